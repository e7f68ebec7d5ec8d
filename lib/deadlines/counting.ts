import {
  addDays,
  addMonths,
  daysBetween,
  formatDate,
  parseDate,
  partsOf,
  type IsoDate,
} from "../dates/index.ts";
import { plural, type Flag, type Step } from "../core/index.ts";
import {
  type Deadline,
  type DeadlineId,
  type DeadlineOf,
  type DeadlineStatus,
  type WayForward,
} from "./deadline.ts";
import { COUNTING_CITATION, OFFICE_DAYS_CITATION, ALL_PERIODS, type CountedId } from "./figures.ts";
import { lastOpenDay, nextOpenDay, officeClosure } from "./office-days.ts";
import { DEADLINE_RULES, type DeadlineRuleId } from "./rules.ts";

/** A due date and its reasons, before it is compared with today. */
export interface Clock<Id extends DeadlineRuleId = DeadlineId> {
  id: Id;
  due: IsoDate;
  citation: string;
  working: Step[];
  event?: Deadline["event"];
  notes?: Flag[];
}

type ClockEvent = NonNullable<Deadline["event"]>;

function shift(id: CountedId, from: IsoDate, direction: 1 | -1): IsoDate {
  const { length, unit } = ALL_PERIODS[id];
  return (unit === "month" ? addMonths : addDays)(from, direction * length);
}

function count<Id extends CountedId>(id: Id, event: ClockEvent, direction: 1 | -1): Clock<Id> {
  const { length, unit, citation } = ALL_PERIODS[id];
  const due = shift(id, event.date, direction);
  const period = `${plural(length, unit)} ${direction === 1 ? "after" : "before"}`;
  return {
    id,
    due,
    citation,
    event,
    working: [
      { text: `${event.label}: ${formatDate(event.date)}. The rule sets ${period} that date.`, citation },
      {
        text: `Leaving out the first day and counting the last gives ${formatDate(due, "weekday")}.`,
        citation: COUNTING_CITATION,
      },
    ],
  };
}

/** A clock that ends some time before an event. */
export function countBack<Id extends CountedId>(id: Id, event: ClockEvent): Clock<Id> {
  const clock = count(id, event, -1);
  const { day } = partsOf(event.date);
  if (ALL_PERIODS[id].unit !== "month" || partsOf(clock.due).day === day) return clock;
  const note = {
    code: "short-month",
    message: `That month has no day ${day}, so its last day is used. This is the earlier reading, and it is unconfirmed.`,
    citation: "Wis. Stat. 990.001(4)",
  };
  return { ...clock, notes: [note] };
}

/** A clock that starts with an event. The law may allow the next business day; the date never moves later. */
export function countForward<Id extends CountedId>(id: Id, event: ClockEvent): Clock<Id> {
  const clock = count(id, event, 1);
  if (!officeClosure(clock.due)) return clock;
  const note = {
    code: "next-working-day",
    message: `The law may allow the next business day, ${formatDate(nextOpenDay(clock.due), "weekday")}. Do not rely on that without asking DNR.`,
    citation: "Wis. Stat. 990.001(4)(b) and (c)",
  };
  return { ...clock, notes: [note] };
}

/** The earliest event whose backward clock ends on or after `filedOn`. */
export function earliestEvent(id: CountedId, filedOn: IsoDate): IsoDate {
  const event = shift(id, filedOn, 1);
  // Twelve months after February 29 is February 28, which counts back to a day before the filing.
  return shift(id, event, -1) < filedOn ? addDays(event, 1) : event;
}

function statusOf(due: IsoDate, today: IsoDate, filedOn: IsoDate | undefined): DeadlineStatus {
  if (filedOn) return filedOn <= due ? "on-time" : "late";
  return today <= due ? "open" : "missed";
}

/** Compares a clock with today and with the filing, if any. */
export function readClock<Id extends DeadlineRuleId>(
  clock: Clock<Id>,
  today: IsoDate,
  filedOn: IsoDate | undefined,
  ifMissed: (status: "missed" | "late") => WayForward | undefined,
): DeadlineOf<Id> {
  const { id, due, citation, event, notes = [] } = clock;
  const { title, party } = DEADLINE_RULES[id];
  const fileBy = lastOpenDay(due);
  const filed = filedOn === undefined ? undefined : parseDate(filedOn, "filedOn");
  const daysLeft = daysBetween(parseDate(today, "today"), due);
  const status = statusOf(due, today, filed);
  const wayForward = status === "missed" || status === "late" ? ifMissed(status) : undefined;

  const working = [...clock.working];
  const closure = officeClosure(due);
  if (closure) {
    working.push({
      text: `${formatDate(due)} is ${closure}, when state offices are closed. The last open day before it is ${formatDate(fileBy, "weekday")}.`,
      citation: OFFICE_DAYS_CITATION,
    });
  }

  return {
    id,
    title,
    party,
    due,
    fileBy,
    daysLeft,
    status,
    ...(filed && { filedOn: filed }),
    ...(event && { event }),
    citation,
    working,
    notes,
    ...(wayForward && { wayForward }),
  };
}
