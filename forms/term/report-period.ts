import { addDays, addMonths, dateOf, partsOf, type IsoDate } from "#lib/dates";
import { yearlyDate } from "#lib/deadlines";
import type { Period } from "#lib/log";
import type { Reader } from "../engine/index.ts";

/** The twelve months that end with a month of a year. */
export function yearEnding(year: number, month: number = 12): Period {
  const after = addMonths(dateOf(year, month, 1), 1);
  return { from: addMonths(after, -12), to: addDays(after, -1) };
}

/** What an annual report covers. Undefined for any other filing, and until its year is given. */
export function reportPeriod(farm: Reader): Period | undefined {
  const year = farm.number("reportYear");
  return year === undefined ? undefined : yearEnding(year, farm.number("reportEnds"));
}

/** A crop year's quarters are counted from its own start. */
export function quarterOf({ from }: Period, quarter: number): Period {
  return { from: addMonths(from, 3 * (quarter - 1)), to: addDays(addMonths(from, 3 * quarter), -1) };
}

/** The first time that the permit's yearly date comes after a period. `monthDay` is left out for the usual date. */
export function dueAfter({ to }: Period, monthDay?: string): IsoDate {
  const { year } = partsOf(to);
  const sameYear = yearlyDate("annual-report", year, monthDay);
  return sameYear > to ? sameYear : yearlyDate("annual-report", year + 1, monthDay);
}

/** The year in which a report falls due, which names its deadline, and the permit's date if it is not the usual one. */
export function reportDue(farm: Reader): { year: number; monthDay: string | undefined } | undefined {
  const [period, monthDay] = [reportPeriod(farm), farm.date("reportDue")?.slice(5)];
  return period && { year: partsOf(dueAfter(period, monthDay)).year, monthDay };
}
