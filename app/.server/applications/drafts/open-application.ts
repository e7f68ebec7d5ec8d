import { findApplication, type ApplicationInScope, type MemberAbility } from "#db/applications";
import { can, type Person } from "#lib/access";
import { filingType, nounOf } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import { isEditable, stateLabel, type State } from "#lib/workflow";
import { requirePerson } from "#server/people";
import { notFound, portalOf, type Portal } from "#server/platform";

/** "Not found" unless the person has the ability at the application's operation. */
export function requireApplication(
  portal: Portal,
  person: Person,
  ability: MemberAbility,
  id: string,
): ApplicationInScope {
  return findApplication(portal.db, person, ability, id) ?? notFound();
}

export interface ApplicationFrame {
  id: string;
  reference: string;
  kindLabel: string;
  /** What a sentence calls it. */
  noun: string;
  operationId: string;
  operationName: string;
  state: State;
  stateLabel: string;
  filedOn: IsoDate | null;
  awaitsFiling: boolean;
  /** This person may change it, in the state that it is in. */
  canEdit: boolean;
}

/** What `<ApplicationPage>` shows around every page of an application. */
export function frameOf(portal: Portal, person: Person, application: ApplicationInScope): ApplicationFrame {
  const { id, reference, state, filedOn, operation } = application;
  return {
    id,
    reference,
    kindLabel: filingType(application).label,
    noun: nounOf(application),
    operationId: operation.id,
    operationName: operation.name,
    state,
    stateLabel: stateLabel(state, portal.settings.mode),
    filedOn,
    awaitsFiling: application.awaitsFiling,
    canEdit: isEditable(state) && can(person, "prepare", operation),
  };
}

export type ApplicationArgs = Parameters<typeof requirePerson>[0] & { params: { id: string } };

export interface OpenApplication {
  portal: Portal;
  person: Person;
  id: string;
  application: ApplicationInScope;
  frame: ApplicationFrame;
}

/** How a route under a draft starts: it finds who is asking, and the application if they have the ability. */
export function openApplication(args: ApplicationArgs, ability: MemberAbility): OpenApplication {
  const [portal, person, { id }] = [portalOf(args.context), requirePerson(args), args.params];
  const application = requireApplication(portal, person, ability, id);
  return { portal, person, id, application, frame: frameOf(portal, person, application) };
}
