import { ANIMAL_TYPES } from "#lib/animal-units";
import {
  BEDDINGS,
  DEFAULTS,
  EXCRETION,
  excretionSource,
  SQUARE_FEET_AN_ACRE,
  USUAL_WEATHER,
  type Bedding,
  type ManureForm,
  type Practices,
  type RunoffArea,
  type Weather,
} from "#lib/manure";
import type { LegalFigure } from "#lib/core";
import { wholeHerd, type Period } from "../3400-25a/herds.ts";
import type { Condition, Question, QuestionId, Reader } from "../engine/index.ts";
import { measure, oneOf, only } from "../standards/questions.ts";
import { once } from "./offers.ts";

export const FIGURES_BY = {
  planner: "My nutrient planner",
  engineer: "My engineer",
  farm: "The farm’s own records",
};

const typesKept = once(
  (farm) => new Set([...wholeHerd(farm, "current"), ...wholeHerd(farm, "projected")].map(({ type }) => type)),
);
const keeps =
  (type: string): Condition =>
  (farm) =>
    typesKept(farm).has(type);

function assumed(
  id: QuestionId,
  label: string,
  unit: string,
  { value, note }: Pick<LegalFigure, "value" | "note">,
  more: Parameters<typeof measure>[3],
): Question {
  return measure(id, label, unit, { ...more, offer: () => ({ value, note: note ?? "", estimate: true }) });
}

const milks = keeps("dairy-cows");

/** What the estimates take for granted, each of which the farm can change. */
// prettier-ignore
export const ASSUMPTIONS: Question[] = [
  oneOf("figuresBy", "Who worked out the figures that you typed?", FIGURES_BY, { optional: true, hint: "A figure that you type always replaces our estimate. The storage calculation says whose it is." }),
  assumed("dryPercent", "Percent of the cows that are dry", "%", { value: 0, note: "A dry cow gives less manure, and needs no wash water." }, { heading: "The milking herd", max: 100, when: milks }),
  assumed("washWater", "Gallons of parlor wash water for each milking cow a day", "gallons", DEFAULTS.washWater, { max: 200, when: milks }),
  oneOf("bedding", "What bedding goes into storage with the manure?", BEDDINGS, { optional: true, hint: "We assume sand, which takes the most room.", when: milks }),
  ...ANIMAL_TYPES.flatMap(({ id, label }) => [
    oneOf(`manureForm.${id}`, `${label}: is the manure handled as a liquid or a solid?`, { liquid: "Liquid", solid: "Solid" }, { heading: `Manure of ${label.toLowerCase()}`, optional: true, hint: `We assume ${EXCRETION[id].form}.`, when: keeps(id) }),
    assumed(`manurePounds.${id}`, `${id === "dairy-cows" ? "Milking cows" : label}: pounds of manure a head a day`, "lb", { value: EXCRETION[id].lb, note: `Source: ${excretionSource(id)}.` }, { max: 500, when: keeps(id) }),
  ]),
  assumed("rainInches", "Precipitation in a year", "inches", DEFAULTS.rain, { heading: "Weather", max: 100 }),
  assumed("evaporationInches", "Evaporation from open storage in a year", "inches", DEFAULTS.evaporation, { max: 100 }),
  assumed("stormInches", "Rain of the 25-year, 24-hour storm in your county", "inches", { value: DEFAULTS.storm.value, note: "Table 1 of NR 243 sets it by county, from about 4.1 to 5.0 inches." }, { max: 20 }),
];

export const LOT_RUNOFF: Question = oneOf(
  "runoffToStorage",
  "Does its runoff go into manure storage?",
  { no: "No", paved: "Yes, and it is paved", earth: "Yes, and it is earth" },
  { optional: true, hint: "If it does, we count it in your days of storage." },
);

export const FACILITY_RUNOFF: Question = measure(
  "runoffSquareFeet",
  "Square feet of pad or roof that drain into manure storage",
  "square feet",
  {
    ...only("type", "housing", "feed-storage", "raw-materials", "composting"),
    optional: true,
    max: 1e8,
    hint: "Leave it blank if none do. We count this runoff in your days of storage.",
  },
);

export function practicesOf(farm: Reader): Practices {
  const kept = ANIMAL_TYPES.filter(({ id }) => typesKept(farm).has(id));
  return {
    dryPercent: farm.number("dryPercent"),
    washWater: farm.number("washWater"),
    bedding: farm.text("bedding") as Bedding | undefined,
    forms: Object.fromEntries(
      kept.map(({ id }) => [id, farm.text(`manureForm.${id}`) as ManureForm | undefined]),
    ),
    pounds: Object.fromEntries(kept.map(({ id }) => [id, farm.number(`manurePounds.${id}`)])),
  };
}

export const weatherOf = (farm: Reader): Weather => ({
  rain: farm.number("rainInches") ?? USUAL_WEATHER.rain,
  evaporation: farm.number("evaporationInches") ?? USUAL_WEATHER.evaporation,
  storm: farm.number("stormInches") ?? USUAL_WEATHER.storm,
});

/** What is only proposed counts with the projected herd, and not today. */
export const standsIn = (entry: Reader, period: Period): boolean =>
  period === "projected" || entry.text("stage") !== "proposed";

export function runoffAreas(farm: Reader, period: Period): RunoffArea[] {
  const listed = (list: string): Reader[] => farm.entries(list).filter((entry) => standsIn(entry, period));
  return [
    ...listed("lots").flatMap((lot): RunoffArea[] => {
      const surface = lot.text("runoffToStorage");
      const squareFeet = (lot.number("acres") ?? 0) * SQUARE_FEET_AN_ACRE;
      return surface === "paved" || surface === "earth" ? [{ squareFeet, surface }] : [];
    }),
    ...listed("facilities").map((each): RunoffArea => ({
      squareFeet: each.number("runoffSquareFeet") ?? 0,
      surface: "paved",
    })),
  ];
}
