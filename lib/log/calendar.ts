import { addDays, formatDate, MONTHS, partsOf, WEEKDAYS, type IsoDate } from "#lib/dates";
import { heading, note, type Block, type Cell } from "#lib/printable";
import type { Slot } from "./duties.ts";
import { enteredLateOn, firstVersion, ofKind, type Corrected } from "./entries.ts";
import { formatInches } from "./levels.ts";
import { isWithin, overlap, spansOver, type Period } from "./periods.ts";
import type { LogSummary, Tally } from "./summary.ts";

const initialsOf = (name: string): string =>
  name
    .split(" ")
    .slice(0, 3)
    .map(([letter = ""]) => letter.toUpperCase())
    .join("");

const shortDate = (date: IsoDate): string => formatDate(date, "short").replace(/,.*/, "");

/** By name. People with the same initials are told apart by a number. */
type Initials = Map<string, string>;

function initialsAmong(inspections: Corrected<"inspection">[]): Initials {
  const names = [...new Set(inspections.map((each) => firstVersion(each).by))];
  return new Map(
    names.map((name) => {
      const alike = names.filter((other) => initialsOf(other) === initialsOf(name));
      return [name, initialsOf(name) + (alike.length > 1 ? alike.indexOf(name) + 1 : "")];
    }),
  );
}

const markOf = (inspection: Corrected<"inspection">, initials: Initials): string =>
  (initials.get(firstVersion(inspection).by) ?? "") +
  (inspection.faulty ? " !" : "") +
  (enteredLateOn(inspection) ? " *" : "");

function lineOf({ label }: Tally, { status, inspection }: Slot, initials: Initials): string[] {
  if (!inspection) return status === "missed" ? [`${label}: MISSED`] : [];
  const { date, level } = inspection;
  const reading = level === undefined ? "" : `, ${formatInches(level)} ${level < 0 ? "ABOVE" : "below"}`;
  return [`${label}: ${shortDate(date)}, ${markOf(inspection, initials)}${reading}`];
}

function monthBlocks(
  month: Period,
  { inspections, period }: LogSummary,
  daily: Map<IsoDate, Slot>,
  initials: Initials,
): Block[] {
  const shown = overlap(month, period);
  const linesFor = (every: Tally["every"], fits: (slot: Slot) => boolean): string[] =>
    inspections
      .filter((tally) => tally.every === every)
      .flatMap((tally) => tally.slots.filter(fits).flatMap((slot) => lineOf(tally, slot, initials)));
  // A slot that runs past the period is shown on the period's last day.
  const endsIn = (span: Period) => (slot: Slot) => isWithin(overlap(slot, period).to, overlap(span, shown));
  const dayCell = (date: IsoDate): Cell => {
    if (!isWithin(date, shown)) return "";
    const { status, inspection } = daily.get(date) ?? {};
    const text = `${partsOf(date).day}\n${inspection ? markOf(inspection, initials) : status === "missed" ? "Missed" : ""}`;
    return { text, bold: status === "missed" };
  };
  const { year, month: number } = partsOf(month.from);
  return [
    heading(`${MONTHS[number - 1]} ${year}`, 3),
    {
      kind: "table",
      columns: [
        ...WEEKDAYS.map((day) => ({ label: day.slice(0, 3) })),
        { label: "Weekly inspections", width: 4.6 },
      ],
      rows: spansOver("week", shown).map((week) => [
        ...WEEKDAYS.map((_, day) => dayCell(addDays(week.from, day))),
        linesFor("week", endsIn(week)).join("\n"),
      ]),
    },
    ...linesFor("quarter", endsIn(month)).map((line) => note(`Quarterly inspection. ${line}`)),
  ];
}

/** A grid for each month, with the daily inspection in each day and the weekly ones beside each week. */
export function calendarBlocks(summary: LogSummary): Block[] {
  const days = summary.inspections.find(({ every }) => every === "day")?.slots ?? [];
  const daily = new Map(days.map((slot) => [slot.from, slot]));
  const inspections = ofKind("inspection", summary.entries);
  const initials = initialsAmong(
    summary.inspections.flatMap(({ slots }) => slots.flatMap(({ inspection }) => inspection ?? [])),
  );
  const equipment = inspections.filter(({ duty }) => duty === "equipment").map(({ date }) => shortDate(date));
  return [
    note(
      "Each day shows who checked the water lines. Levels are measured from the margin of safety. " +
        "A ! marks a problem found, and a * an entry made on a later day. A week is shown in the month in which it ends. " +
        [...initials].map(([name, letters]) => `${letters} is ${name}.`).join(" "),
    ),
    ...spansOver("month", summary.period).flatMap((month) => monthBlocks(month, summary, daily, initials)),
    ...(equipment.length > 0 ? [note(`Spreading equipment was inspected on ${equipment.join(", ")}.`)] : []),
  ];
}
