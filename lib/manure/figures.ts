import { ANIMAL_TYPES, type AnimalTypeId } from "../animal-units/index.ts";
import { legalFigure, type LegalFigure } from "../core/index.ts";

export type ManureForm = "liquid" | "solid";
type Figure = LegalFigure & { value: number };

const TABLES = "Planning tables (ASABE D384.2, NRCS, MWPS-18), read second hand";
const NRCS = "NRCS (2008), read second hand";
const PLANNING = "Planning figure";
const OURS = "The portal's own assumption";

function planning(
  id: string,
  label: string,
  value: number,
  unit: string,
  source: string,
  note?: string,
): Figure {
  return legalFigure(`manure-${id}`, label, value, source, { unit, confirmed: false, ...(note && { note }) });
}

const A_DAY = "lb a head a day";
const PER_COW = "gallons a milking cow a day";

// prettier-ignore
export const DEFAULTS = {
  gallonWeight: planning("gallon", "Weight of a gallon of manure", 8.3, "lb", PLANNING),
  dryCow: planning("dry-cow", "Manure: dry cows", 85, A_DAY, NRCS, "Every cow counts as milking unless the farm says how many are dry."),
  unlisted: planning("unlisted", "Manure: a type that Table 2A does not list", 80, "lb a day for 1,000 lb of live weight", OURS, "It is counted as solid, like the same weight of beef cattle."),
  washWater: planning("wash-water", "Parlor wash water", 8, PER_COW, "Michigan State University", "Published figures run from 2.9 to 11."),
  sand: planning("sand", "Sand bedding", 3.1, PER_COW, PLANNING, "That is 50 lb at 120 lb a cubic foot. Sand is assumed unless the farm says otherwise."),
  sawdust: planning("sawdust", "Sawdust bedding", 1.4, PER_COW, PLANNING, "That is 4.6 lb."),
  rain: planning("rain", "Precipitation in a year", 34, "inches", PLANNING, "It runs from 30 to 38 across the state."),
  evaporation: planning("evaporation", "Evaporation credited to open storage", 0, "inches", OURS, "A pond loses 23 to 29 inches in the open-water season, but storage has to last through the winter, when it loses none."),
  storm: planning("storm", "The 25-year, 24-hour storm", 5, "inches", "NR 243, Table 1", "The table sets it by county, from about 4.1 to 5.0 inches. It was not at hand."),
  pavedStorm: planning("paved-storm", "Storm runoff from pavement, roofs and feed pads", 95, "%", "Curve number 98, at 4.7 inches"),
  earthStorm: planning("earth-storm", "Storm runoff from earth lots", 79, "%", "Curve number 91, at 4.7 inches"),
  pavedYear: planning("paved-year", "Yearly runoff from pavement, roofs and feed pads", 65, "%", PLANNING),
  earthYear: planning("earth-year", "Yearly runoff from earth lots", 30, "%", PLANNING),
  pondSlope: planning("pond-slope", "Side slope of an earthen pond", 3, "ft across for each foot down", "NRCS worksheet 10A-2"),
  pondDepth: planning("pond-depth", "Depth of the pond that is suggested for a shortfall", 12, "ft", OURS),
  averageDepth: planning("average-depth", "Average depth of storage whose dimensions are not given", 8, "ft", OURS, "It gives the surface that catches rain, and the volume of the top foot."),
  uncounted: planning("uncounted", "Settled solids, feed leachate and off-site waste", 0, "gallons", OURS, "They differ too much between farms to estimate, so they count only when the farm enters them."),
  cornSilage: planning("corn-silage", "Phosphate that corn silage removes", 80, "lb P2O5 an acre", PLANNING),
  corn: planning("corn", "Phosphate that corn removes", 65, "lb P2O5 an acre", PLANNING),
  soybeans: planning("soybeans", "Phosphate that soybeans remove", 44, "lb P2O5 an acre", PLANNING),
  acresHeld: planning("acres-held", "Land that permitted dairies hold", 1.1, "acres an AU", "Two Wisconsin permit notices", "They give 1.1 and 1.3."),
  farVolume: planning("far-volume", "A typed amount or acreage is questioned when it is off by a factor of more than", 2, "", OURS),
  farCapacity: planning("far-capacity", "A typed capacity is questioned when it differs from the dimensions by more than", 25, "%", OURS),
};

export const DAYS_A_YEAR = 365;

interface Excretion {
  lb: number;
  form: ManureForm;
  /** Pounds of P2O5 a head a day, or the type that it is scaled from by the weight of manure. */
  phosphate: number | AnimalTypeId;
}

const liquid = (lb: number, phosphate: Excretion["phosphate"]): Excretion => ({
  lb,
  form: "liquid",
  phosphate,
});
const solid = (lb: number, phosphate: Excretion["phosphate"]): Excretion => ({
  lb,
  form: "solid",
  phosphate,
});

export const EXCRETION: Record<AnimalTypeId, Excretion> = {
  "dairy-cows": liquid(148, 175 / DAYS_A_YEAR),
  calves: solid(21, "dairy-cows"),
  "heifers-400-800": liquid(65, "dairy-cows"),
  "heifers-800-1200": liquid(82, "dairy-cows"),
  "steers-cows": solid(80, 0.18),
  bulls: solid(115, "steers-cows"),
  "veal-calves": liquid(9, "dairy-cows"),
  "pigs-under-55": liquid(3.1, "pigs-55-plus"),
  "pigs-55-plus": liquid(10.9, 0.05),
  sows: liquid(12, 0.04),
  boars: liquid(7.2, "sows"),
  "layers-dry": solid(0.26, 0.0008),
  "chickens-liquid": liquid(0.26, 0.0008),
  "broilers-pullets-dry": solid(0.19, 0.0014),
  "ducks-liquid": liquid(0.44, "broilers-pullets-dry"),
  "ducks-dry": solid(0.44, "broilers-pullets-dry"),
  turkeys: solid(0.9, "broilers-pullets-dry"),
  sheep: solid(5, 0.02),
  horses: solid(51, 0.06),
};

export const excretionSource = (type: string): string => (type === "dairy-cows" ? NRCS : TABLES);

/** Pounds of P2O5 a head a year. */
export function phosphateOf(type: AnimalTypeId): number {
  const { lb, phosphate } = EXCRETION[type];
  return typeof phosphate === "number"
    ? phosphate * DAYS_A_YEAR
    : (phosphateOf(phosphate) * lb) / EXCRETION[phosphate].lb;
}

export const MANURE_FIGURES: LegalFigure[] = [
  ...ANIMAL_TYPES.flatMap(({ id, label }) => {
    const { lb, form, phosphate } = EXCRETION[id];
    const name = id === "dairy-cows" ? "milking cows" : label.toLowerCase();
    const scaled =
      typeof phosphate === "string" ? "It is scaled from the nearest type by the weight of manure." : "";
    const yearly = Number(phosphateOf(id).toPrecision(3));
    return [
      planning(
        id,
        `Manure: ${name}`,
        lb,
        A_DAY,
        excretionSource(id),
        `It counts as ${form} unless the farm says otherwise.`,
      ),
      planning(`phosphate-${id}`, `Phosphate: ${name}`, yearly, "lb P2O5 a head a year", PLANNING, scaled),
    ];
  }),
  ...Object.values(DEFAULTS),
];
