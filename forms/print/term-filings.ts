import { animalLabel, animalUnitTotals, findAnimalType, type HerdEntry } from "#lib/animal-units";
import { formatNumber, plural } from "#lib/core";
import { describePeriod } from "#lib/log";
import { facts, heading, type Block } from "#lib/printable";
import { herdAt, wholeHerd } from "../3400-25a/index.ts";
import type { Assessment } from "../assess.ts";
import { aboveMaximum } from "../concerns.ts";
import type { FormReader, Reader } from "../engine/index.ts";
import { storageCalculation } from "../standards/index.ts";
import { reportPeriod, toBuild } from "../term/index.ts";
import { printedSections } from "./answer-blocks.ts";
import { NOT_ANSWERED } from "./schedules.ts";

export type PrintedSection = ReturnType<typeof printedSections>[number];

const columns = (...numbers: string[]) => [
  { label: "Site" },
  { label: "Kind of animal", width: 2 },
  ...numbers.map((label) => ({ label, align: "right" as const, width: 0.8 })),
];
const units = ({ counted }: Assessment, herd: HerdEntry[]): string =>
  counted ? `${formatNumber(animalUnitTotals(herd).animalUnits)} animal units` : NOT_ANSWERED;

function whereKept(site: Reader, { type, head }: HerdEntry): string[] {
  const [housing, listed] = [site.text("housing"), findAnimalType(type)];
  if (housing === "both" && !listed) return ["–", "–"];
  const open =
    housing === "both" && listed
      ? site.number(`inOpen.${listed.id}`)
      : { roof: 0, open: head }[housing ?? ""];
  return open === undefined ? [NOT_ANSWERED, NOT_ANSWERED] : [formatNumber(head - open), formatNumber(open)];
}

export function annualReportSections(farm: FormReader, assessment: Assessment): PrintedSection[] {
  const period = reportPeriod(farm);
  const rows = farm
    .entries("sites")
    .flatMap((site) =>
      herdAt(site, "current").map((entry) => [
        site.name,
        animalLabel(entry.type),
        formatNumber(entry.head),
        ...whereKept(site, entry),
      ]),
    );
  const animals: Block[] = [
    { kind: "table", columns: columns("Head", "Under roof", "In the open"), rows },
    facts({
      "Period covered": period && describePeriod(period),
      "Size of the herd": units(assessment, wholeHerd(farm, "current")),
    }),
    ...aboveMaximum(assessment).map(({ message }): Block => ({
      kind: "callout",
      tone: "warning",
      // Its last sentence is advice to the farm.
      title: message.replace(/\. .*/, "."),
    })),
  ];
  return printedSections(farm, "filing").toSpliced(1, 0, { title: "Animals", blocks: animals });
}

export function buildingSections(farm: FormReader, assessment: Assessment): PrintedSection[] {
  const days = (period: "current" | "projected"): string | undefined => {
    const { estimated, result } = storageCalculation(farm, period);
    return result.days === undefined
      ? undefined
      : `${estimated ? "About " : ""}${plural(Math.floor(result.days), "day")}${estimated ? ", by the portal's estimates" : ""}`;
  };
  const rows = farm.entries("sites").flatMap((site) => {
    const herds = [herdAt(site, "current"), herdAt(site, "projected")];
    const types = new Set(herds.flat().map(({ type }) => type));
    return [...types].map((type) => [
      site.name,
      animalLabel(type),
      ...herds.map((herd) => formatNumber(herd.find((each) => each.type === type)?.head ?? 0)),
    ]);
  });
  const summary = facts({
    "Plans for":
      toBuild(farm)
        .map(({ name }) => name)
        .join("\n") || NOT_ANSWERED,
    "Herd today": units(assessment, wholeHerd(farm, "current")),
    "Herd as projected": units(assessment, wholeHerd(farm, "projected")),
    "Liquid storage today": days("current"),
    "Liquid storage afterward": days("projected"),
  });
  return [
    {
      title: "In brief",
      blocks: [summary, heading("Animals"), { kind: "table", columns: columns("Today", "Projected"), rows }],
    },
    ...printedSections(farm, "filing"),
    ...printedSections(farm, "3400-25"),
  ];
}
