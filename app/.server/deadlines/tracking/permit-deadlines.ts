import { href } from "react-router";
import type { Permit } from "#db/permits";
import { partsOf, type IsoDate } from "#lib/dates";
import { reissuanceDeadline, yearlyDate, yearlyDeadline, type YearlyId } from "#lib/deadlines";
import type { FarmRecords } from "./records.ts";
import { track, type TrackedDeadline } from "./tracked-deadline.ts";

function reissuance(permit: Permit, today: IsoDate): TrackedDeadline[] {
  if (permit.reappliedOn || permit.exemptOn || permit.endedOn) return [];
  const deadline = reissuanceDeadline(permit.expires, today, { printedDue: permit.printedDue ?? undefined });
  const to = href("/operations/:id/reapply", { id: permit.operationId });
  return [
    track(permit.operationId, deadline, permit.id, { label: "Start the reissuance", to, starts: true }),
  ];
}

/** Every yearly filing that is overdue and unsettled, and the next one. */
function yearly(
  id: YearlyId,
  permit: Permit,
  { settled, termInForce }: FarmRecords,
  today: IsoDate,
): TrackedDeadline[] {
  const monthDayOf = (term: Permit): string | undefined =>
    (id === "annual-report" ? term.annualReportOn : term.planUpdateOn) ?? undefined;
  const lastDay = permit.endedOn ?? (permit.exemptOn && permit.expires);
  // The portal cannot know what was sent before it had the permit.
  const from = permit.trackedSince > permit.permittedSince ? permit.trackedSince : permit.permittedSince;

  const deadlines: TrackedDeadline[] = [];
  for (let { year } = partsOf(from); ; year++) {
    const underEarlier = termInForce && yearlyDate(id, year, monthDayOf(termInForce)) < permit.effective;
    const monthDay = monthDayOf(underEarlier ? termInForce : permit);
    const due = yearlyDate(id, year, monthDay);
    if (lastDay && due > lastDay) return deadlines;
    if (due < from) continue;
    const report = `${href("/operations/:id/filings", { id: permit.operationId })}?due=${year}`;
    const step =
      id === "annual-report"
        ? { label: "Prepare the annual report", to: report }
        : { label: "Mark it as sent" };
    const deadline = track(permit.operationId, yearlyDeadline(id, year, today, { monthDay }), year, step);
    if (settled.some(({ key }) => key === deadline.key)) continue;
    deadlines.push(deadline);
    if (due >= today) return deadlines;
  }
}

export function permitDeadlines(records: FarmRecords, today: IsoDate): TrackedDeadline[] {
  const { permit } = records;
  if (!permit) return [];
  return [
    ...reissuance(permit, today),
    ...yearly("annual-report", permit, records, today),
    ...yearly("plan-update", permit, records, today),
  ];
}
