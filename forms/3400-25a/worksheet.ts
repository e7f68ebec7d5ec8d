import {
  ANIMAL_TYPES,
  LARGE_CAFO_AU,
  MAX_HEAD,
  nameKey,
  type AnimalTypeId,
  type Species,
} from "#lib/animal-units";
import { filingType } from "#lib/completeness";
import { formatNumber } from "#lib/core";
import { SITE_QUESTION, SIZE_STEP } from "../3400-25/index.ts";
import type { Question, Reader, Section } from "../engine/index.ts";
import { countedPeriod, hasCounts, headKey, sizeIn, type Period } from "./herds.ts";

const SPECIES: Record<Species, string> = {
  cattle: "Cattle",
  swine: "Swine",
  poultry: "Poultry",
  other: "Sheep and horses",
};
const HEAD = { type: "number", whole: true, max: MAX_HEAD, unit: "head" } as const;
const IF_CHANGING = { question: "herdChanges", is: ["yes"] } as const;

function headCounts(
  period: Period,
  more: (type: AnimalTypeId) => Pick<Question, "optional" | "hint" | "onlyIf">,
): Question[] {
  return ANIMAL_TYPES.map(({ id, label, species }, index) => ({
    ...HEAD,
    id: headKey(period, id),
    label,
    name: `${period} number of “${label}”`,
    ...(ANIMAL_TYPES[index - 1]?.species !== species && { heading: SPECIES[species] }),
    ...more(id),
  }));
}

function wantOneCount(site: Reader, period: Period): string | undefined {
  if (hasCounts(site, period)) return undefined;
  return "Enter the number of each kind of animal. If the site has none of these, enter 0 in any box.";
}

function projectedCount(type: AnimalTypeId): Pick<Question, "optional" | "hint" | "onlyIf"> {
  const today = (site: Reader): number => site.number(headKey("current", type)) ?? 0;
  return {
    onlyIf: IF_CHANGING,
    // A kind that is there today must be given again, or a blank would drop it from the projection.
    optional: (site) => today(site) === 0,
    hint: (site) => (today(site) > 0 ? `Today: ${formatNumber(today(site))}` : undefined),
  };
}

const expansionDate = (number: 1 | 2 | 3, label: string): Question => ({
  id: `expansion${number}`,
  type: "date",
  label,
  optional: true,
  onlyIf: IF_CHANGING,
  ...(number === 1 && { heading: "Expansion dates" }),
});

function checkUnlisted(name: string): string | undefined {
  const listed = ANIMAL_TYPES.find(({ id, label }) => [id, nameKey(label)].includes(nameKey(name)));
  return listed && `“${listed.label}” has its own row on the worksheet. Count them there.`;
}

function sizeHint(farm: Reader): string {
  const size = (period: Period): string => formatNumber(sizeIn(farm, period));
  return `Your worksheets give ${size("current")} AU today and ${size("projected")} AU projected.`;
}

/** Offered only once every site is counted, or it would be too small. */
const countedSize =
  (size: (farm: Reader) => number, note: string): Question["offer"] =>
  (farm) => {
    const isCounted = (site: Reader): boolean => hasCounts(site, countedPeriod(site, "projected"));
    return farm.entries("sites").every(isCounted) && size(farm) > 0 ? { value: size(farm), note } : undefined;
  };

/** The only site of a farm that applies because it will grow. */
const mustGrow = (site: Reader): boolean =>
  filingType(site).countsFrom === "growth" &&
  site.entries("sites").length === 1 &&
  sizeIn(site.farm, "current") < LARGE_CAFO_AU;

export const WORKSHEET: Section = {
  id: "animals",
  title: "Animals",
  part: "3400-25A",
  lists: [
    {
      id: "otherAnimals",
      title: "Other kinds of animals",
      noun: "kind of animal",
      intro:
        "Goats, bison, mink and others that the worksheet does not list count by their live weight. Most farms have none.",
      nameQuestion: "name",
      columns: {
        name: ["Kind of animal", "Animal", "Kind"],
        site: ["Site"],
        weightLb: ["Weight in pounds", "Weight", "Weight (lb)"],
        current: ["Number today", "Today"],
        projected: ["Number projected"],
      },
      optional: true,
    },
  ],
  pages: [
    {
      id: "current-herd",
      title: "Animals today",
      step: "Animals",
      intro: "Enter the most of each kind that this site holds at one time. Leave the other kinds blank.",
      citation: "NR 243.05",
      list: "sites",
      sparse: true,
      check: (site) => wantOneCount(site, "current"),
      questions: headCounts("current", () => ({ optional: true })),
    },
    {
      id: "projected-herd",
      title: "Animals projected",
      step: "Animals",
      intro: "The herd that you are planning for.",
      citation: "NR 243.05",
      list: "sites",
      sparse: true,
      check: (site) => (site.yes("herdChanges") ? wantOneCount(site, "projected") : undefined),
      questions: [
        {
          id: "herdChanges",
          type: "yes-no",
          label: "Will the herd at this site change in the next five years?",
          hint: "If so, enter the whole herd as it will be, not only what you add.",
          offer: (site) => (mustGrow(site) ? { value: "yes", note: "" } : undefined),
        },
        ...headCounts("projected", projectedCount),
        expansionDate(1, "Date of the first expansion"),
        expansionDate(2, "Date of the second expansion"),
        expansionDate(3, "Date of the third expansion"),
      ],
    },
    {
      id: "other-animals",
      title: "Other animals",
      intro: "Every 1,000 lb of live weight counts as one animal unit.",
      citation: "NR 243.05(4)",
      list: "otherAnimals",
      questions: [
        { id: "name", type: "text", label: "Kind of animal", hint: "Like goats.", check: checkUnlisted },
        SITE_QUESTION,
        {
          id: "weightLb",
          type: "number",
          min: 0.01,
          max: 20_000,
          unit: "lb",
          label: "Average live weight in pounds",
        },
        { ...HEAD, id: "current", label: "Number today" },
        { ...HEAD, id: "projected", label: "Number projected" },
        {
          id: "equivalency",
          type: "number",
          min: 0.00001,
          max: 20,
          unit: "AU per head",
          label: "Animal units per head, if DNR has set a figure",
          hint: "It replaces the estimate from weight. Keep DNR's letter.",
          optional: true,
        },
      ],
    },
    {
      id: "expected-size",
      title: "Animal units expected under the permit",
      step: SIZE_STEP,
      intro:
        "Count all sites together. The first year's figure sets the size of your nutrient management plan.",
      citation: "NR 243.12(2)(a)6",
      questions: [
        {
          id: "firstYearAu",
          type: "number",
          unit: "AU",
          label: "Animal units at the end of the first permit year",
          hint: sizeHint,
          offer: countedSize(
            (farm) => sizeIn(farm, "projected"),
            "Lower it if you will not be there in the first year.",
          ),
        },
        {
          id: "termAu",
          type: "number",
          unit: "AU",
          label: "Most animal units during the permit term",
          offer: countedSize(
            (farm) => Math.max(sizeIn(farm, "current"), sizeIn(farm, "projected")),
            "Filled in from your worksheets.",
          ),
          check: (most, farm) =>
            Number(most) < (farm.number("firstYearAu") ?? 0)
              ? "It cannot be less than the first year's."
              : undefined,
        },
      ],
    },
  ],
};
