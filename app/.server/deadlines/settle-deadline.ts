import { z } from "zod";
import type { OperationInScope } from "#db/operations";
import { deleteSettled, listSettled, saveSettled, type SettledDeadline } from "#db/permits";
import { can, type Person } from "#lib/access";
import { formatDate, type IsoDate } from "#lib/dates";
import { InputError } from "#lib/core";
import { field, recordEvent, transact, type Portal } from "#server/platform";
import { requireOperation } from "#server/people";
import { ruleOfKey, type TrackedDeadline } from "./tracking/tracked-deadline.ts";
import { farmDeadlines, type FarmDeadlinesPage } from "./tracking/farm-deadlines.ts";

/** The ways in which a person may close a deadline without filing through the portal. */
export function waysToSettle(
  portal: Portal,
  person: Person,
  { rule: { settledBy } }: TrackedDeadline,
): { filed: boolean; dropped: boolean } {
  // In agency mode only submitting files an application, unless staff say that one came on paper.
  const filedHere =
    portal.settings.mode === "agency" && settledBy.includes("application") && !can(person, "review");
  return {
    filed: settledBy.includes("marked-done") || (settledBy.includes("marked-sent") && !filedHere),
    dropped: settledBy.includes("dropped"),
  };
}

const howSettled = (key: string): string =>
  ruleOfKey(key).settledBy.includes("marked-done") ? "done" : "sent to DNR";

export const deadlineKeyForm = z.object({ key: field.optionalText() });

export function markSentForm(
  { permit, today }: FarmDeadlinesPage,
  deadline: TrackedDeadline | undefined,
): z.ZodType<{ key: string; filedOn: string }> {
  const from = {
    date: deadline?.id === "reissuance" ? permit?.effective : undefined,
    what: "the permit took effect",
  };
  return deadlineKeyForm.extend({
    filedOn: field.pastDate(
      `Enter the date it was ${deadline?.rule.settledBy.includes("marked-done") ? "done" : "sent"}.`,
      today,
      from,
    ),
  });
}

/** Records that a deadline was met outside the portal or, without `filedOn`, that it no longer applies. */
export function settleDeadline(
  portal: Portal,
  person: Person,
  operationId: string,
  { key, filedOn = null }: { key: string; filedOn?: IsoDate | null },
): void {
  transact(portal, () => {
    requireOperation(portal, person, "record-permit", operationId);
    const { deadlines, today } = farmDeadlines(portal, person, operationId);
    const deadline = deadlines.find((each) => each.key === key);
    if (!deadline) return;
    if (!waysToSettle(portal, person, deadline)[filedOn ? "filed" : "dropped"]) {
      throw new InputError("This deadline cannot be closed that way.");
    }
    const title = `${deadline.title}, due ${formatDate(deadline.due)}`;
    saveSettled(portal.db, { operationId, key, filedOn, title, recordedOn: today });
    recordEvent(portal, {
      type: "deadline.settled",
      summary: `${title}: ${filedOn ? `${howSettled(key)} on ${formatDate(filedOn)}` : "no longer applies"}`,
      actor: person,
      operationId,
      details: { key, filedOn },
    });
  });
}

/** The latest first. Staff do not see those that come from drafts. */
export function visibleSettled(
  portal: Portal,
  person: Person,
  operation: OperationInScope,
): (SettledDeadline & { how: string })[] {
  return listSettled(portal.db, [operation.id])
    .filter((each) => can(person, "view", operation) || ruleOfKey(each.key).seenBy !== "farm")
    .map((each) => ({ ...each, how: howSettled(each.key) }))
    .sort((a, b) => b.recordedOn.localeCompare(a.recordedOn));
}

export function reopenDeadline(
  portal: Portal,
  person: Person,
  operationId: string,
  { key }: { key: string },
): void {
  transact(portal, () => {
    const operation = requireOperation(portal, person, "record-permit", operationId);
    const settled = visibleSettled(portal, person, operation).find((each) => each.key === key);
    if (!settled) return;
    deleteSettled(portal.db, settled);
    recordEvent(portal, {
      type: "deadline.reopened",
      summary: `${settled.title}: open again`,
      actor: person,
      operationId,
      details: { key },
    });
  });
}
