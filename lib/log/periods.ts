import { addDays, dateOf, formatDate, partsOf, type IsoDate } from "#lib/dates";
import { weekOf } from "#lib/reminders";
import type { Frequency } from "./figures.ts";

/** Both days are included. */
export interface Period {
  from: IsoDate;
  to: IsoDate;
}

export const isWithin = (date: IsoDate, { from, to }: Period): boolean => from <= date && date <= to;

export const yearPeriod = (year: number): Period => ({ from: dateOf(year, 1, 1), to: dateOf(year, 12, 31) });

export const describePeriod = ({ from, to }: Period): string =>
  from === to ? formatDate(from) : `${formatDate(from)} to ${formatDate(to)}`;

/** The day, week, month or calendar quarter that holds a date. */
export function spanOf(every: Frequency | "month", date: IsoDate): Period {
  if (every === "day") return { from: date, to: date };
  if (every === "week") {
    const { monday, sunday } = weekOf(date);
    return { from: monday, to: sunday };
  }
  const { year, month } = partsOf(date);
  const length = every === "month" ? 1 : 3;
  const first = month - ((month - 1) % length);
  return { from: dateOf(year, first, 1), to: dateOf(year, first + length, 0) };
}

/** Every whole span that has a day in the period. */
export function spansOver(every: Frequency | "month", { from, to }: Period): Period[] {
  const spans: Period[] = [];
  for (let day = from; day <= to;) {
    const span = spanOf(every, day);
    spans.push(span);
    day = addDays(span.to, 1);
  }
  return spans;
}

export const overlap = (one: Period, other: Period): Period => ({
  from: one.from > other.from ? one.from : other.from,
  to: one.to < other.to ? one.to : other.to,
});

/** The calendar quarters of a period, cut to it. */
export const quartersOf = (period: Period): Period[] =>
  spansOver("quarter", period).map((quarter) => overlap(quarter, period));

/** A period, reaching back to the start of the week and quarter that end in it. */
export function withLeadIn({ from, to }: Period): Period {
  const [week, quarter] = [spanOf("week", from).from, spanOf("quarter", from).from];
  return { from: week < quarter ? week : quarter, to };
}
