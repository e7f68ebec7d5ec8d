import { animalLabel, animalUnitTotals } from "#lib/animal-units";
import { formatNumber } from "#lib/core";
import { describeDimensions } from "#lib/manure";
import { facts, heading, paragraph, type Block, type Cell } from "#lib/printable";
import { FACILITY_TYPES, siteIdOf } from "../3400-25/index.ts";
import { herdAt } from "../3400-25a/index.ts";
import type { FormReader } from "../engine/index.ts";
import { measured } from "../estimates/index.ts";
import { pages, type MadeDocument } from "./declaration.ts";
import { capacityOf, listed, lowerFirst, sentences, shown, unanswered } from "./wording.ts";

const GROUPS = {
  housing: "Housing, feed and raw materials",
  storage: "Manure storage, transfer and treatment",
  system: "Runoff control, wells and spreading systems",
  area: "Outside lots and ancillary areas",
};

const after = (lead: string, value: string): string => value && `${lead} ${value}.`;

function statusOf(entry: FormReader): string {
  const approved = entry.yes("approved");
  return sentences(
    `${shown(entry, "stage")}.`,
    after("Built in", shown(entry, "yearBuilt")),
    after("Work is to start", shown(entry, "constructionStart")),
    approved && (after("Approved by DNR on", shown(entry, "approvedOn")) || "Approved by DNR."),
    approved === false && "Not approved by DNR.",
  );
}

function describeStructure(structure: FormReader): string {
  const dimensions = measured(structure)?.dimensions;
  return sentences(
    `${structure.text("type") === "other" ? "Storage" : shown(structure, "type")} for ${lowerFirst(shown(structure, "holds"))}.`,
    dimensions && `It is ${describeDimensions(dimensions)}.`,
    after("Its total capacity is", capacityOf(structure)),
    structure.yes("belowGrade") ? "It is at least partly at or below grade." : "It is wholly above grade.",
  );
}

function describeLot(lot: FormReader): string {
  return sentences(
    `${shown(lot, "type")} of ${shown(lot, "acres").replace(/^1 acres/, "1 acre")}, in use ${shown(lot, "days")} a year.`,
    after("It holds", shown(lot, "animals")),
    `Plant cover: ${lowerFirst(shown(lot, "cover"))}, kept at ${shown(lot, "coverPercent")}.`,
  );
}

/** A structure, a facility or a lot, in whole sentences. */
export function describeEntry(entry: FormReader): string {
  if (entry.place?.list === "structures") return describeStructure(entry);
  if (entry.place?.list === "lots") return describeLot(entry);
  return sentences(`${shown(entry, "type")}.`, entry.text("description"));
}

export const legalDescription = (site: FormReader): string =>
  `${shown(site, "quarterQuarter")}¼ of the ${shown(site, "quarter")}¼ of Section ${shown(site, "section")}, T${site.text("township")}N, R${site.text("range")}${site.text("rangeDirection")}`;

function inventoryTable(site: FormReader): Block {
  const here = (list: string): FormReader[] =>
    site.entries(list).filter((entry) => siteIdOf(entry) === site.id);
  const all = [
    ...here("structures").map((entry) => ({ entry, family: "storage" })),
    ...here("facilities").map((entry) => ({
      entry,
      family: FACILITY_TYPES.find(({ value }) => value === entry.text("type"))?.family,
    })),
    ...here("lots").map((entry) => ({ entry, family: "area" })),
  ];
  const rows = Object.entries(GROUPS).flatMap(([group, label]): Cell[][] => {
    const members = all.filter(({ family }) => family === group);
    const cells = members.map(({ entry }) => [
      { text: entry.name, bold: true },
      describeEntry(entry),
      statusOf(entry),
    ]);
    return members.length > 0 ? [[{ text: label, heading: true }], ...cells] : [];
  });
  const columns = [{ label: "Name" }, { label: "Description", width: 2.6 }, { label: "Status", width: 1.6 }];
  return rows.length > 0 ? { kind: "table", columns, rows } : paragraph("This site has no facilities.");
}

function siteBlocks(site: FormReader): Block[] {
  const [current, projected] = (["current", "projected"] as const).map((period) => {
    const herd = herdAt(site, period);
    const counts = herd.map(({ type, head }) => `${animalLabel(type)}: ${formatNumber(head)}`);
    const total = `${formatNumber(animalUnitTotals(herd).animalUnits)} animal units at this site`;
    return herd.length > 0 ? [...counts, total].join("\n") : "None";
  });
  const expansions = ([1, 2, 3] as const).flatMap((number) => shown(site, `expansion${number}`) || []);
  return [
    heading(site.name, 1),
    facts({
      Address: `${shown(site, "address")}, ${shown(site, "municipality")}, ${shown(site, "county")} County`,
      "Legal description": legalDescription(site),
      "Animals today": current,
      "Animals as projected": projected === current ? "No change" : projected,
      "Planned expansion": listed(expansions),
    }),
    inventoryTable(site),
  ];
}

export const siteDescriptions: MadeDocument = ({ farm }) => {
  const [id, title] = ["site-descriptions", "Description of each site's facilities"];
  const make = () =>
    unanswered(farm, ["sites", "animals", "manure", "facilities"]) ??
    pages(farm, {
      title,
      about: "To be read with the scaled drawings",
      caveat: "It is not an engineer's plan or evaluation.",
      blocks: farm.entries("sites").flatMap(siteBlocks),
    });
  return [{ id, itemId: id, title, make }];
};
