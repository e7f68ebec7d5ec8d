import { newId } from "#db/connection";
import { withHandoff, type Answers } from "#forms";
import type { Person } from "#lib/access";
import type { ApplicationKind } from "#lib/completeness";
import type { Handoff } from "#lib/growth";
import { transact, type Portal } from "#server/platform";
import { chosenFarmId, type FarmChoice } from "./choose-farm.ts";
import { editApplication } from "./edit-application.ts";
import { addressAfter } from "./go-on.ts";
import { requireApplication } from "./open-application.ts";
import { startApplication, withMainSite } from "./start-application.ts";

interface Start {
  farm: FarmChoice;
  kind: ApplicationKind;
  /** The herd and dates from the calculator or the planner, if the person came from there. */
  handoff: Handoff | undefined;
  /** The person agreed to put that herd in place of an open draft's. */
  replace: boolean;
}

/**
 * `mustAsk` means that a draft is already open. Its herd is not written over until the person agrees.
 * `to` is the first thing to answer.
 */
export function startWithHerd(
  portal: Portal,
  person: Person,
  { farm, kind, handoff, replace }: Start,
): { id: string; operationId: string; mustAsk: boolean; to: string } {
  return transact(portal, () => {
    const operationId = chosenFarmId(portal, person, farm);
    const answers = (start: Answers): Answers =>
      withMainSite(portal, person, operationId, handoff ? withHandoff(start, handoff, newId) : start);
    const { id, started } = startApplication(portal, person, { operationId, kind, answers });
    const clashes = !started && handoff !== undefined;
    if (clashes && replace) {
      const event = {
        type: "application.herd-imported",
        summary: "Replaced the head counts with the calculator's",
      };
      editApplication(portal, person, id, (draft) => ({ answers: answers(draft.answers), event }));
    }
    const to = addressAfter({ portal, person }, requireApplication(portal, person, "prepare", id));
    return { id, operationId, mustAsk: clashes && !replace, to };
  });
}
