import { addMonths, formatDate, isDate, parseDate, partsOf, type IsoDate } from "../dates/index.ts";
import { InputError } from "../core/index.ts";
import { countBack, earliestEvent, readClock } from "./counting.ts";
import type { Deadline } from "./deadline.ts";
import { PERMIT_TERMS_CITATION, USUAL_YEARLY_DATES } from "./figures.ts";

export interface ReissuanceFacts {
  /** A reapplication date printed in the permit. The earlier date governs. */
  printedDue?: IsoDate;
  filedOn?: IsoDate;
}

/** NR 243.12(1)(d): a permit holder reapplies at least 180 days before expiration. */
export function reissuanceDeadline(expires: IsoDate, today: IsoDate, facts: ReissuanceFacts = {}): Deadline {
  const event = { label: "Permit expires", date: parseDate(expires, "expires") };
  const clock = countBack("reissuance", event);
  if (facts.printedDue !== undefined) {
    const printed = parseDate(facts.printedDue, "printedDue");
    if (printed < clock.due) clock.due = printed;
    clock.working.push({
      text: `The permit prints its own date, ${formatDate(printed)}. The earlier date governs: ${formatDate(clock.due)}.`,
      citation: PERMIT_TERMS_CITATION,
    });
  }
  const ending = `${event.date < today ? "expired" : "expires"} on ${formatDate(event.date)}`;
  return readClock(clock, today, facts.filedOn, (status) => ({
    message: `${status === "missed" ? "File now and contact DNR." : "Ask DNR where this leaves the permit."} The permit ${ending}, and only a timely, complete application keeps it in force after that (Wis. Stat. 227.51(2)).`,
  }));
}

/** NR 108.04: plans go to DNR at least 90 days before building a reviewable facility. */
export function plansDeadline(construction: IsoDate, today: IsoDate, filedOn?: IsoDate): Deadline {
  const event = { label: "Construction starts", date: parseDate(construction, "construction") };
  return readClock(countBack("plans", event), today, filedOn, () => {
    const earliestDate = earliestEvent("plans", filedOn ?? today);
    const condition = filedOn ? "With this filing date" : "If you send the plans today";
    return {
      earliestDate,
      message: `${condition}, the earliest date to start building is ${formatDate(earliestDate)}, and only once DNR has approved the plans.`,
    };
  });
}

export type YearlyId = keyof typeof USUAL_YEARLY_DATES;

export interface YearlyFacts {
  /** `MM-DD`, where the permit sets another date than the usual one. */
  monthDay?: string;
  filedOn?: IsoDate;
}

/** The date of a yearly filing in a year. February 29 becomes the 28th where the year lacks it. */
export function yearlyDate(id: YearlyId, year: number, monthDay: string = USUAL_YEARLY_DATES[id]): IsoDate {
  const inLeapYear = `2000-${monthDay}`;
  if (!isDate(inLeapYear)) {
    throw new InputError(`"${monthDay}" is not a month and day. Write it like 01-31.`, { field: "monthDay" });
  }
  return addMonths(inLeapYear, (year - partsOf(inLeapYear).year) * 12);
}

/** The annual report or the nutrient plan update that falls due in `year`. */
export function yearlyDeadline(
  id: YearlyId,
  year: number,
  today: IsoDate,
  facts: YearlyFacts = {},
): Deadline {
  const due = yearlyDate(id, year, facts.monthDay);
  const text = facts.monthDay
    ? `The permit sets this date each year: ${formatDate(due, "weekday")}.`
    : `Most permits set this date each year: ${formatDate(due, "weekday")}. Check the date in yours.`;
  const citation = PERMIT_TERMS_CITATION;
  return readClock({ id, due, citation, working: [{ text, citation }] }, today, facts.filedOn, (status) =>
    status === "missed" ? { message: "Send it to DNR now, and say why it is late." } : undefined,
  );
}
