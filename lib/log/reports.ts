import { formatNumber, plural } from "#lib/core";
import { formatDate, type IsoDate } from "#lib/dates";
import {
  facts,
  heading,
  note,
  paragraph,
  type Block,
  type Cell,
  type Column,
  type Printable,
} from "#lib/printable";
import { calendarBlocks } from "./calendar.ts";
import { describeEntry, describeHistory, formatTime, KIND_LABELS } from "./describe.ts";
import { enteredLateOn, type FarmLog } from "./entries.ts";
import { FREQUENCY_LABELS, INSPECTIONS_CITATION, QUARTERLY_CITATION, RECORDS_CITATION } from "./figures.ts";
import { describeLevel } from "./levels.ts";
import { describePeriod, type Period } from "./periods.ts";
import { summarizeLog, type Amounts, type LogSummary } from "./summary.ts";

/** Whose log it is. */
export interface LogKeeper {
  name: string;
  permitNumber?: string | undefined;
}

const short = (date: IsoDate): string => formatDate(date, "short");
const right = (label: string): Column => ({ label, align: "right" });

const section = (title: string, columns: Column[], rows: Cell[][], none: string): Block[] => [
  heading(title),
  rows.length > 0 ? { kind: "table", columns, rows } : paragraph(none),
];

export const describeAmounts = ({ gallons, tons }: Amounts): string =>
  [gallons > 0 && plural(gallons, "gallon"), tons > 0 && plural(tons, "ton")].filter(Boolean).join(" and ") ||
  "None";

/** What a reader must know when the log was begun during the period, or after it. */
export function describeGap({ since }: Pick<FarmLog, "since">, { from, to }: Period): string | undefined {
  if (since === undefined || since > to)
    return "No inspection was logged here in this period, so none is counted as missed.";
  return since > from
    ? `The log was begun on ${formatDate(since)}. It says nothing of inspections before that day.`
    : undefined;
}

function paper(
  title: string,
  citation: string,
  log: FarmLog,
  farm: LogKeeper,
  period: Period,
  blocks: Block[],
): Printable {
  const gap = describeGap(log, period);
  return {
    title,
    subtitle: `${farm.name}, ${describePeriod(period)}`,
    footer: `From the farm's own log, under ${citation}.`,
    blocks: [
      ...(farm.permitNumber ? [facts({ Permit: farm.permitNumber })] : []),
      ...(gap ? [{ kind: "callout", tone: "warning", title: gap } as const] : []),
      ...(period.to >= log.today
        ? [note(`The period is not over. This is the log as of ${formatDate(log.today)}.`)]
        : []),
      ...blocks,
    ],
  };
}

const tallyBlocks = ({ inspections, missed }: LogSummary): Block[] => [
  heading("Inspections"),
  {
    kind: "table",
    columns: [
      { label: "What", width: 2.5 },
      { label: "How often" },
      ...["Made", "Entered late", "Missed"].map(right),
    ],
    rows: inspections.map(({ label, every, made, late, missed }) => [
      label,
      FREQUENCY_LABELS[every],
      ...[made, late, missed].map(formatNumber),
    ]),
    totals: [["Missed in all", "", "", "", formatNumber(missed)]],
  },
];

/** The parts that NR 243.19(3)(b) lists. */
function reportBlocks(summary: LogSummary): Block[] {
  const { overflows, problems, levels } = summary;
  const high = levels.flatMap(({ readings }) => readings.filter(({ above }) => above));
  return [
    heading("In brief"),
    facts({
      "Missed inspections": formatNumber(summary.missed),
      "Overflows and spills": formatNumber(overflows.length),
      "Readings above a limit": formatNumber(high.length),
      "Problems open for more than 30 days": formatNumber(problems.filter(({ overdue }) => overdue).length),
      Spread: describeAmounts(summary.spread),
      Transferred: describeAmounts(summary.transferred),
    }),
    ...tallyBlocks(summary),
    ...section(
      "Overflows, spills and other discharges",
      [
        { label: "When", width: 1.5 },
        { label: "Where", width: 1.5 },
        right("Gallons"),
        right("Hours"),
        { label: "What was done", width: 2.5 },
      ],
      overflows.map(({ date, time, place, gallons, hours, action }) => [
        `${short(date)}, ${formatTime(time)}`,
        place,
        formatNumber(gallons),
        hours === undefined ? "" : formatNumber(hours),
        action ?? "",
      ]),
      "None was logged.",
    ),
    ...section(
      "Condition of storage and runoff controls, and corrections",
      [{ label: "Found" }, { label: "Problem", width: 2.5 }, { label: "Correction", width: 2.5 }],
      problems.map(({ date, about, found, repair, overdue }) => [
        short(date),
        `${about}: ${found}`,
        (repair ? `${short(repair.date)}: ${repair.action}` : "Still open") +
          (overdue ? " (past 30 days)" : ""),
      ]),
      "No problem was logged.",
    ),
    ...section(
      "Storage levels",
      [{ label: "Date" }, { label: "Level", width: 2.4 }, { label: "Limit passed", width: 2 }],
      levels.flatMap(({ structure, readings, emptiedOn }): Cell[][] => [
        [{ text: structure.name, heading: true }],
        ...readings.map(({ date, level, above }) => [
          short(date),
          describeLevel(level),
          above ? { text: `Above the ${above}`, bold: true } : "",
        ]),
        ...emptiedOn.map((date) => [short(date), KIND_LABELS.emptying, ""]),
        ...(readings.length === 0 ? [["", "No level was logged.", ""]] : []),
      ]),
      "The log lists no liquid storage.",
    ),
  ];
}

export function quarterlyReport(log: FarmLog, farm: LogKeeper, quarter: Period): Printable {
  return paper(
    "Quarterly report",
    QUARTERLY_CITATION,
    log,
    farm,
    quarter,
    reportBlocks(summarizeLog(log, quarter)),
  );
}

export function inspectionCalendar(log: FarmLog, farm: LogKeeper, period: Period): Printable {
  const summary = summarizeLog(log, period);
  const blocks = [...tallyBlocks(summary), heading("Calendar"), ...calendarBlocks(summary)];
  return paper("Inspection calendar", INSPECTIONS_CITATION, log, farm, period, blocks);
}

/** Everything that an inspector may ask for: the report, the calendar, and each entry that the calendar cannot show. */
export function inspectorsCopy(log: FarmLog, farm: LogKeeper, period: Period): Printable {
  const summary = summarizeLog(log, period);
  const listed = summary.entries.filter(
    (entry) => entry.kind !== "inspection" || entry.note || entry.earlier.length > 0 || enteredLateOn(entry),
  );
  return paper("Inspections and records", RECORDS_CITATION, log, farm, period, [
    ...reportBlocks(summary),
    heading("Calendar"),
    ...calendarBlocks(summary),
    ...section(
      "Other records, late entries and corrections",
      [{ label: "Date" }, { label: "Entry", width: 3.2 }, { label: "Made and corrected", width: 2.4 }],
      listed.map((entry) => [
        short(entry.date),
        `${entry.struck ? "STRUCK OUT. " : ""}${KIND_LABELS[entry.kind]}. ${describeEntry(entry, log.structures)}`,
        describeHistory(entry, log.structures).join("\n"),
      ]),
      "There are none.",
    ),
  ]);
}
