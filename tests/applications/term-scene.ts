import { assessStored, concernsToShow, editApplication } from "#server/applications";
import { farmDeadlines } from "#server/deadlines";
import { appendEntries } from "#server/log";
import { readApplication } from "#db/applications";
import { withValues } from "#forms/engine";
import { blockingItems } from "#lib/completeness";
import { makeDraft, putFile } from "../filings/support.ts";
import { permittedFarm } from "../permits/support.ts";
import { testPortal } from "../support/portal.ts";

/** A permitted farm, with short ways to keep its log and fill in its filings. */
export async function scene({ env = {}, applied = true } = {}) {
  const portal = await testPortal({ env });
  portal.clock.setDate("2024-12-20");
  const { owner, farm } = permittedFarm(portal, { maxAnimalUnits: "1500" });
  if (applied) makeDraft(portal, owner, farm, { kind: "purchase", date: "2022-01-15" });
  const read = (id) => readApplication(portal.db, id);
  return {
    ...{ portal, owner, farm, read },
    log(date, entry) {
      portal.clock.setDate(date);
      appendEntries(portal, owner, farm.id, [{ date, ...entry }]);
    },
    answer: (id, values, list = undefined, entryId = undefined) =>
      editApplication(portal, owner, id, ({ answers }) => ({
        answers: withValues(answers, list && { list, entryId }, values),
      })),
    missing: (id) => blockingItems(assessStored(portal, read(id)).checklist).map((item) => item.id),
    concerns: (id) => concernsToShow(portal, read(id)).map(({ message }) => message),
    due: () => farmDeadlines(portal, owner, farm.id).deadlines.map(({ key, due }) => `${key} ${due}`),
    async attachTheRest(id) {
      for (const item of blockingItems(assessStored(portal, read(id)).checklist))
        await putFile(portal, owner, id, item.id);
    },
  };
}

export const SPREAD = { kind: "spreading", waste: "liquid", amount: 500_000 };
