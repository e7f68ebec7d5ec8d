import { href } from "react-router";
import type { IsoDate } from "#lib/dates";
import {
  emergencyPlanDeadline,
  problemDeadline,
  scheduleDeadline,
  varianceDecisionDeadline,
} from "#lib/deadlines";
import { type Db } from "#db/connection";
import { listOpenProblems, listSchedule } from "#db/log";
import { awaitedDecisions } from "#server/standards";
import { byOperation, type FarmRecords } from "./records.ts";
import { track, type TrackedDeadline } from "./tracked-deadline.ts";

const MARK_DONE = { label: "Mark it as done" };

const about = (deadline: TrackedDeadline, what: string): TrackedDeadline => ({
  ...deadline,
  title: `${deadline.title}: ${what}`,
});

function emergencyPlan({ operationId, permit }: FarmRecords, today: IsoDate): TrackedDeadline[] {
  if (!permit) return [];
  const deadline = emergencyPlanDeadline(permit.effective, today);
  // The portal cannot know what was done before it had the permit.
  return deadline.due < permit.trackedSince ? [] : [track(operationId, deadline, permit.id, MARK_DONE)];
}

/**
 * What the permit, the log and a request for a variance add during the term, read for all the farms at once.
 * Without `drafts` the log is left out: that is the view for staff.
 */
export function readTermDeadlines(
  db: Db,
  ids: string[],
  { drafts, today }: { drafts: boolean; today: IsoDate },
): (records: FarmRecords) => TrackedDeadline[] {
  const schedule = byOperation(listSchedule(db, ids));
  const problems = byOperation(drafts ? listOpenProblems(db, ids) : []);
  const variances = byOperation(awaitedDecisions(db, ids));
  return (records) => {
    const { operationId: id, permit, settled } = records;
    const underPermit = [
      ...emergencyPlan(records, today),
      ...schedule(id).map((item) =>
        about(track(id, scheduleDeadline(item.due, today), item.id, MARK_DONE), item.title),
      ),
      ...problems(id).map((each) => {
        const step = {
          label: "Record the correction",
          to: `${href("/operations/:id/today", { id })}#problems`,
        };
        return about(track(id, problemDeadline(each.date, today), each.rootId, step), each.about);
      }),
    ];
    return [
      ...underPermit.filter(({ due }) => due <= (permit?.endedOn ?? due)),
      ...variances(id).map(({ key, requestedOn, path, name }) =>
        about(
          track(id, varianceDecisionDeadline(requestedOn, today), key, {
            label: "See the request",
            to: path,
          }),
          name,
        ),
      ),
    ].filter(({ key }) => !settled.some((each) => each.key === key));
  };
}
