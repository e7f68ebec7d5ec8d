import { formatDate, type IsoDate } from "../dates/index.ts";
import { countForward, readClock, type Clock } from "./counting.ts";
import type { DeadlineOf } from "./deadline.ts";
import { PERMIT_TERMS_CITATION } from "./figures.ts";
import type { DeadlineRuleId } from "./rules.ts";

/** Work on the farm does not wait for state offices to open, so their days play no part. */
function onTheFarm<Id extends DeadlineRuleId>(
  clock: Clock<Id>,
  today: IsoDate,
  ifMissed: string,
): DeadlineOf<Id> {
  const deadline = readClock(clock, today, undefined, () => ({ message: ifMissed }));
  return { ...deadline, fileBy: clock.due, working: clock.working, notes: [] };
}

/** NR 243.19(3)(a): a problem that is not corrected within 30 days is reported to DNR at once. */
export function problemDeadline(foundOn: IsoDate, today: IsoDate): DeadlineOf<"problem"> {
  const clock = countForward("problem", { label: "Problem found", date: foundOn });
  return onTheFarm(clock, today, "If it is not corrected yet, contact DNR now and say why.");
}

/** NR 243.13(6)(a): the plan is written or updated within 30 days of each issuance or reissuance. */
export function emergencyPlanDeadline(effective: IsoDate, today: IsoDate): DeadlineOf<"emergency-plan"> {
  const clock = countForward("emergency-plan", { label: "Permit takes effect", date: effective });
  const text =
    "The rule counts from issuance. If your permit was issued before it took effect, count from that day.";
  const working = [...clock.working, { text, citation: clock.citation }];
  return onTheFarm({ ...clock, working }, today, "Write or update the plan now.");
}

/** A date in the permit's compliance schedule. */
export function scheduleDeadline(due: IsoDate, today: IsoDate): DeadlineOf<"schedule"> {
  const citation = PERMIT_TERMS_CITATION;
  const working = [
    { text: `The permit's compliance schedule sets the date: ${formatDate(due, "weekday")}.`, citation },
  ];
  return readClock({ id: "schedule", due, citation, working }, today, undefined, () => ({
    message: "Do it now, and contact DNR to say why it is late.",
  }));
}
