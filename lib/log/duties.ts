import { addDays, type IsoDate } from "#lib/dates";
import type { Corrected, FactsByKind, FarmLog, LoggedStructure } from "./entries.ts";
import { DUTIES, type Duty, type Frequency } from "./figures.ts";
import { isWithin, spanOf, spansOver, type Period } from "./periods.ts";

/** One thing that must be inspected regularly. */
export interface Subject {
  key: string;
  duty: Duty;
  label: string;
  every: Frequency;
  structure?: LoggedStructure;
}

export const subjectKey = ({ duty, structureId }: FactsByKind["inspection"]): string =>
  structureId === undefined ? duty : `${duty}.${structureId}`;

export function subjectsOf(structures: LoggedStructure[]): Subject[] {
  return (Object.keys(DUTIES) as Duty[]).flatMap((duty): Subject[] => {
    const { label, every } = DUTIES[duty];
    if (!every) return [];
    if (duty !== "storage") return [{ key: duty, duty, label, every }];
    return structures.map((structure) => {
      const key = subjectKey({ duty, structureId: structure.structureId });
      return { key, duty, label: structure.name, every, structure };
    });
  });
}

export const isInUse = ({ since, until }: LoggedStructure, date: IsoDate): boolean =>
  since <= date && (until === undefined || date <= until);

/** What is still to be inspected in today's day, week and quarter. `doneOn` has the dates by subject. */
export function dueOn(today: IsoDate, subjects: Subject[], doneOn: Record<string, IsoDate[]>): Subject[] {
  return subjects.filter(({ key, every, structure }) => {
    const span = spanOf(every, today);
    return (!structure || isInUse(structure, today)) && !doneOn[key]?.some((date) => isWithin(date, span));
  });
}

/** A day, week or quarter of one subject. One that is `open` has yet to end. */
export interface Slot extends Period {
  status: "made" | "missed" | "open";
  inspection?: Corrected<"inspection">;
}

/**
 * A slot belongs to the period in which it ends, so that quarters add up to their year. It can be missed only
 * if the log was kept, the permit in force and the structure in use on every day of it.
 */
export function slotsOf(
  subject: Subject,
  inspections: Corrected<"inspection">[],
  { since, until, today }: Omit<FarmLog, "entries">,
  period: Period,
): Slot[] {
  const { key, every, structure } = subject;
  const made = new Map<IsoDate, Corrected<"inspection">>();
  for (const each of inspections.filter((inspection) => subjectKey(inspection) === key).reverse())
    made.set(spanOf(every, each.date).from, each);
  const isOwed = (date: IsoDate): boolean =>
    isWithin(date, { from: since ?? addDays(today, 1), to: until ?? date }) &&
    (!structure || isInUse(structure, date));

  return spansOver(every, { from: period.from, to: period.to < today ? period.to : today })
    .filter(({ to }) => to <= period.to || today <= period.to)
    .flatMap((span): Slot[] => {
      const inspection = made.get(span.from);
      if (inspection) return [{ ...span, status: "made", inspection }];
      if (!isOwed(span.from) || !isOwed(span.to)) return [];
      return [{ ...span, status: span.to < today ? "missed" : "open" }];
    });
}
