import type { Block, Cell, Column } from "#lib/printable";
import { formatNumber } from "#lib/core";
import type { List, QuestionId, Reader, ReviewRow } from "../engine/index.ts";

export const NOT_ANSWERED = "NOT ANSWERED";

export function printedValue({ value, problem }: ReviewRow): string {
  if (!problem) return value;
  return value ? `${value} (TO BE CORRECTED)` : NOT_ANSWERED;
}

/** Gives an answer as printed, after `lead` if there is one to print, and notes that the table holds it. */
type Take = (question: QuestionId, lead?: string) => string;
type ScheduleColumn = Column & { cell: (take: Take, entry: Reader) => string };

const lines = (...parts: string[]): string => parts.filter(Boolean).join("\n");
const plain = (label: string, question: QuestionId, width = 1): ScheduleColumn => ({
  label,
  width,
  cell: (take) => take(question),
});
const figure = (label: string, question: QuestionId, width: number): ScheduleColumn => ({
  ...plain(label, question, width),
  align: "right",
});

const SITE: ScheduleColumn = {
  label: "Site",
  cell: (take, entry) => take("site") || (entry.entries("sites")[0]?.name ?? ""),
};
const STATUS: ScheduleColumn = {
  label: "Status",
  width: 1.45,
  cell: (take) =>
    lines(take("stage"), take("yearBuilt", "Built "), take("constructionStart", "Work starts ")),
};
const APPROVAL: ScheduleColumn = {
  label: "Approved by DNR",
  width: 1.1,
  cell: (take) => lines(take("approved"), take("approvedOn")),
};

function legalDescription(take: Take, site: Reader): string {
  const parts = ["quarterQuarter", "quarter", "section", "township", "range", "rangeDirection"] as const;
  const values = parts.map((question) => site.text(question));
  if (values.includes(undefined)) return NOT_ANSWERED;
  for (const question of parts) take(question);
  const [quarterQuarter, quarter, section, township, range, direction] = values;
  return lines(
    `${quarterQuarter}¼ of the ${quarter}¼`,
    `Section ${section}, T${township}N, R${range}${direction}`,
    [take("latitude"), take("longitude")].filter(Boolean).join(", "),
  );
}

function capacity(take: Take): string {
  const feet = (question: QuestionId, lead: string): string => take(question, lead).replace(" feet", " ft");
  return lines(
    take("capacityGallons") + take("capacityTons"),
    feet("length", "Length "),
    feet("width", "Width "),
    feet("diameter", "Diameter "),
    feet("depth", "Depth "),
    take("slope", "Slope ").replace(/^Slope [\d.]+/, "$&:1"),
  );
}

/** The columns after each entry's name. An answer that none of them takes is printed under the table. */
const SCHEDULES: Record<string, ScheduleColumn[]> = {
  sites: [
    { label: "Address", width: 1.3, cell: (take) => lines(take("address"), take("municipality")) },
    plain("County", "county", 0.8),
    { label: "Legal description", width: 1.6, cell: legalDescription },
    {
      label: "Tie to the main site",
      width: 2,
      cell: (take) =>
        lines(
          take("commonOwnership", "Same owner or management: "),
          take("ties").replace("None of these", "No other tie"),
        ) || "This is the main site",
    },
  ],
  structures: [
    SITE,
    { label: "Kind", width: 1.5, cell: (take) => lines(take("type"), take("holds")) },
    { label: "Capacity", width: 1.5, cell: capacity },
    plain("At or below grade", "belowGrade", 0.95),
    STATUS,
    APPROVAL,
  ],
  facilities: [SITE, plain("Kind", "type", 1.3), STATUS, APPROVAL],
  lots: [
    SITE,
    plain("Kind", "type", 1.2),
    {
      label: "Size and use",
      width: 1.2,
      cell: (take) => lines(take("acres"), take("animals"), take("days").replace(/days$/, "days a year")),
    },
    { label: "Plant cover", cell: (take) => lines(take("cover"), take("coverPercent")) },
    STATUS,
  ],
  discharges: [
    plain("Date", "dischargedOn"),
    plain("Time", "time"),
    figure("Lasted", "hours", 0.8),
    figure("Volume", "gallons", 1),
  ],
  land: [
    plain("Held", "tenure", 1.4),
    plain("Agreement in writing", "inWriting"),
    figure("Area", "acres", 0.9),
  ],
};

const TENURES = { owned: "Owned", rented: "Rented", agreement: "Under a spreading agreement" };

function landTotals(parcels: Reader[]): Cell[][] {
  const acres = (of: Reader[]): string => {
    const sum = of.reduce((total, each) => total + (each.number("acres") ?? 0), 0);
    return `${formatNumber(Number(sum.toFixed(4)))} acres`;
  };
  const held = (tenure: string): Reader[] => parcels.filter((each) => each.text("tenure") === tenure);
  return [
    ...Object.entries(TENURES).map(([tenure, label], index) => [
      index === 0 ? "Totals" : "",
      label,
      "",
      acres(held(tenure)),
    ]),
    ["", "All spreading land", "", acres(parcels)],
  ];
}

/** A list as one table, as an engineer's schedule has it. */
export function scheduleBlocks(list: List, entries: { entry: Reader; rows: ReviewRow[] }[]): Block[] {
  const columns = SCHEDULES[list.id] ?? [];
  const printed = entries.map(({ entry, rows }) => {
    const left = new Map(rows.map((row) => [row.question, row]));
    const take: Take = (question, lead = "") => {
      const row = left.get(question);
      left.delete(question);
      const value = row ? printedValue(row) : "";
      return value && lead + value;
    };
    const cells = [
      { text: take(list.nameQuestion), bold: true },
      ...columns.map(({ cell }) => cell(take, entry) || "–"),
    ];
    const notes = [...left.values()].flatMap((row) => {
      const value = printedValue(row);
      return value && `${row.label}${row.label.endsWith("?") ? "" : ":"} ${value}`;
    });
    return { cells, note: { label: entry.name, value: lines(...notes) } };
  });
  const notes = printed.map(({ note }) => note).filter(({ value }) => value);
  return [
    {
      kind: "table",
      columns: [
        { label: list.noun.replace(/^./, (first) => first.toUpperCase()), width: 1.25 },
        ...columns.map(({ cell, ...column }) => column),
      ],
      rows: printed.map(({ cells }) => cells),
      ...(list.id === "land" && { totals: landTotals(entries.map(({ entry }) => entry)) }),
    },
    ...(notes.length > 0 ? [{ kind: "facts", rows: notes } as const] : []),
  ];
}
