// Writes examples/annual-report again. Its farm keeps its records elsewhere, so they are attached as files.
import { mkdirSync, writeFileSync } from "node:fs";
import { sampleApplication, writeApplicationFile } from "#forms";
import { quarterOf } from "#forms/term";
import { QUARTERS } from "#lib/completeness";
import {
  inspectionCalendar,
  quarterlyReport,
  spansOver,
  yearPeriod,
  type Entry,
  type Recorded,
} from "#lib/log";
import type { Printable } from "#lib/printable";
import { printPdf } from "#server/platform/printing";

const folder = new URL("../examples/annual-report/", import.meta.url);
const year = yearPeriod(2025);
const farm = { name: "Sample Dairy (sample)", permitNumber: "WI-0000000-01-0" };

const recorded: Recorded[] = [
  ...spansOver("day", year).map(({ from }): Recorded => ({
    kind: "inspection",
    duty: "water-lines",
    date: from,
  })),
  ...spansOver("quarter", year).map(({ from }): Recorded => ({
    kind: "inspection",
    duty: "production-area",
    date: from,
  })),
  ...spansOver("week", year).flatMap(({ from }, week): Recorded[] => {
    const date = from < year.from ? year.from : from;
    return [
      { kind: "inspection", duty: "diversions", date },
      { kind: "inspection", duty: "storage", structureId: "pit", level: 120 - ((week + 9) % 26) * 4, date },
    ];
  }),
  {
    kind: "spreading",
    date: "2025-04-28",
    field: "North fields",
    acres: 820,
    waste: "liquid",
    amount: 7_200_000,
  },
  {
    kind: "spreading",
    date: "2025-10-27",
    field: "South fields",
    acres: 700,
    waste: "liquid",
    amount: 6_200_000,
  },
  {
    kind: "transfer",
    date: "2025-10-30",
    recipient: "Sample Neighbor",
    address: "Sample",
    waste: "liquid",
    amount: 1_200_000,
  },
];
const entries = recorded.map((entry, index): Entry => {
  const [id, madeAt] = [String(index), `${entry.date}T15:00:00.000Z`];
  return { ...entry, id, rootId: id, by: "Sample Owner", madeAt, receivedAt: madeAt };
});
const log = {
  today: "2026-01-15",
  since: year.from,
  structures: [{ structureId: "pit", name: "Concrete pit", since: year.from }],
  entries,
};

const fields: Printable = {
  title: "Crops, yields and rates (sample)",
  subtitle: `${farm.name}. These figures are made up.`,
  blocks: [
    {
      kind: "table",
      columns: ["Field", "Acres", "Crop", "Yield", "Manure applied"].map((label) => ({ label })),
      rows: [
        ["North fields", "820", "Corn silage", "22 tons an acre", "7,200,000 gallons"],
        ["South fields", "700", "Alfalfa", "5 tons an acre", "6,200,000 gallons"],
      ],
    },
  ],
};
const documents: [itemId: string, Printable][] = [
  ...QUARTERS.map((quarter): [string, Printable] => [
    `quarterly-report.${quarter}`,
    quarterlyReport(log, farm, quarterOf(year, quarter)),
  ]),
  ["inspection-calendar", inspectionCalendar(log, farm, year)],
  ["field-records", fields],
];

mkdirSync(new URL("attachments", folder), { recursive: true });
const attachments = [];
for (const [itemId, printable] of documents) {
  const path = `attachments/${itemId.replace(".", "-")}.pdf`;
  writeFileSync(new URL(path, folder), await printPdf(printable));
  attachments.push({ itemId, path, confirmed: [] });
}
const filled = sampleApplication({ kind: "annual-report" });
writeFileSync(new URL("application.json", folder), writeApplicationFile({ ...filled, attachments }));
