import { deleteSigningCodes, setState } from "#db/submissions";
import { can, type Ability } from "#lib/access";
import { isEditable, moverOf, nextState, type Move, type Mover } from "#lib/workflow";
import { settleByFilings } from "#server/applications";
import { notFound, recordEvent, type Portal } from "#server/platform";
import { syncCase } from "#db/reviews";
import type { ApplicationAccess } from "./access.ts";
import { reviewedState } from "./review-outcome.ts";

interface TimelineEvent {
  type: string;
  summary: string;
  details?: Record<string, unknown>;
}

const ABILITIES: Record<Mover, Ability> = { preparer: "prepare", signer: "sign", reviewer: "review" };

export function addToTimeline(
  portal: Portal,
  { person, application }: ApplicationAccess,
  event: TimelineEvent,
): void {
  const { id: applicationId, operationId } = application;
  recordEvent(portal, { ...event, actor: person, applicationId, operationId });
}

/**
 * The one way in which an application changes state. Call it inside the transaction that read `access`.
 * @returns the application as it now stands.
 */
export function move(
  portal: Portal,
  access: ApplicationAccess,
  step: Move,
  event: TimelineEvent,
): ApplicationAccess {
  // A signer who has since been made a viewer can still disown their own signature.
  const ability = step === "repudiate" ? "view" : ABILITIES[moverOf(step)];
  if (!can(access.person, ability, access.operation)) notFound();
  const { id, operationId } = access.application;
  // The event comes first, because the state to go back to is read from the log.
  addToTimeline(portal, access, event);
  const state = nextState(access.application.state, step, portal.settings.mode, () =>
    reviewedState(portal, id, operationId),
  );
  setState(portal.db, id, state, portal.now());
  if (!isEditable(state)) deleteSigningCodes(portal.db, id);
  syncCase(portal, id);
  settleByFilings(portal, access.application);
  return { ...access, application: { ...access.application, state } };
}
