import { formatNumber, plural } from "#lib/core";
import { formatTime, type LogSummary } from "#lib/log";
import { total } from "#lib/manure";
import type { Concern } from "#lib/review";
import { FILING_FORM } from "#lib/completeness";
import {
  entriesOf,
  withValues,
  type Answers,
  type Entry,
  type QuestionId,
  type Reader,
} from "../engine/index.ts";

const totalsOf = ({ transferred, spread }: LogSummary): [QuestionId, number, string][] => [
  ["transferredGallons", transferred.gallons, "gallons transferred"],
  ["transferredTons", transferred.tons, "tons transferred"],
  ["spreadAcres", spread.acres, "acres spread on"],
];

/** Only a log that covers the whole year and holds its hauling has totals, since a zero from any other would be false. */
function wholeTotalsOf(summary: LogSummary): ReturnType<typeof totalsOf> {
  const hauls = summary.entries.some(({ kind, struck }) => !struck && kind === "spreading");
  return totalsOf(summary).filter(([, value]) => summary.whole && (hauls || value > 0));
}

/** A farm that tried the log and went back to paper has no overflow in it either. */
const wasKept = ({ whole, inspections }: LogSummary): boolean =>
  whole && inspections.some(({ every, made, missed }) => every === "day" && made > missed);

const LOGGED = "log-";

/** An annual report's answers, with what the log says of its year. Discharges that were typed stay. */
export function withLog(answers: Answers, summary: LogSummary): Answers {
  const totals = wholeTotalsOf(summary);
  const listed = entriesOf(answers, "discharges");
  const logged = summary.overflows.map(({ rootId, place, date, time, hours, gallons }): Entry => {
    const id = `${LOGGED}${rootId}`.slice(0, 40);
    const values = {
      place,
      dischargedOn: date,
      time: formatTime(time),
      gallons: String(gallons),
      ...(hours !== undefined && { hours: String(hours) }),
    };
    return { ...listed.find((each) => each.id === id), id, ...values };
  });
  const discharges = [...logged, ...listed.filter(({ id }) => !id.startsWith(LOGGED))];
  const { "discharges.none": saidNone, ...rest } = withValues(
    answers,
    undefined,
    Object.fromEntries(totals.map(([id, value]) => [id, String(value)])),
  );
  const none = discharges.length === 0 && (wasKept(summary) || saidNone === "yes");
  return { ...rest, discharges, ...(none && { "discharges.none": "yes" }) };
}

/**
 * A report that says less than the farm's own log would be a false statement to sign. One that says more than a
 * whole year's log may hold totals that were taken before its year was changed, or before a correction.
 */
export function unlikeLog(farm: Reader, summary: LogSummary): Concern[] {
  const discharges = farm.entries("discharges");
  const gallons = total(discharges.map((each) => each.number("gallons") ?? 0));
  const whole = wholeTotalsOf(summary).map(([id]) => id);
  const differences = totalsOf(summary).flatMap(([id, logged, what]) => {
    const reported = farm.number(id) ?? logged;
    return reported < Math.floor(logged) || (whole.includes(id) && reported > Math.ceil(logged))
      ? `The log has ${formatNumber(logged)} ${what}, and the report has ${formatNumber(reported)}.`
      : [];
  });
  if (discharges.length < summary.overflows.length || gallons < Math.floor(summary.overflowGallons)) {
    differences.push(
      `The log has ${plural(summary.overflows.length, "overflow or spill", "overflows and spills")}, of ${plural(summary.overflowGallons, "gallon")} in all. The report lists ${discharges.length}, of ${plural(gallons, "gallon")}.`,
    );
  }
  return differences.map((message) => ({
    code: "report-unlike-log",
    message,
    citation: "NR 243.19(3)(c)",
    itemIds: [FILING_FORM],
  }));
}
