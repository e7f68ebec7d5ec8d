import { describeEntry, describeHistory, KIND_LABELS } from "./describe.ts";
import { firstVersion, WASTES, type Corrected, type FarmLog } from "./entries.ts";
import { describePeriod, type Period } from "./periods.ts";
import { summarizeLog } from "./summary.ts";

type Row = (string | number | undefined)[];

const HEADINGS = [
  "Date",
  "Record",
  "Details",
  "By",
  "Field",
  "Acres",
  "Gallons",
  "Tons",
  "Inches below the margin of safety",
  "Made and corrected",
];

/** An entry that was struck out has none, so that a column can be added up. */
function figuresOf(entry: Corrected): Row {
  const none = [undefined, undefined, undefined, undefined, undefined];
  if (entry.struck) return none;
  if (entry.kind === "inspection") return [...none.slice(1), entry.level];
  if (entry.kind === "overflow") return [undefined, undefined, entry.gallons, undefined, undefined];
  if (entry.kind !== "spreading" && entry.kind !== "transfer") return none;
  const amounts = ["gallons", "tons"].map((unit) =>
    WASTES[entry.waste].unit === unit ? entry.amount : undefined,
  );
  return [
    ...(entry.kind === "spreading" ? [entry.field, entry.acres] : none.slice(3)),
    ...amounts,
    undefined,
  ];
}

/** A period as a spreadsheet: every entry, and every inspection that was missed. */
export function logRows(log: FarmLog, period: Period): Row[] {
  const { entries, inspections } = summarizeLog(log, period);
  const rows = [
    ...entries.map((entry): Row => [
      entry.date,
      `${entry.struck ? "Struck out: " : ""}${KIND_LABELS[entry.kind]}`,
      describeEntry(entry, log.structures),
      firstVersion(entry).by,
      ...figuresOf(entry),
      describeHistory(entry, log.structures).join(" "),
    ]),
    ...inspections.flatMap(({ label, slots }) =>
      slots
        .filter(({ status }) => status === "missed")
        .map((slot): Row => [
          slot.to,
          "Missed inspection",
          `${label}, ${describePeriod(slot)}.`,
          ...HEADINGS.slice(3).map(() => undefined),
        ]),
    ),
  ];
  return [HEADINGS, ...rows.sort(([a = ""], [b = ""]) => Number(a > b) - Number(a < b))];
}
