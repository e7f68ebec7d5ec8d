import { animalUnitTotals, findAnimalType, type AnimalUnitRow, type Herd } from "../animal-units/index.ts";
import { formatNumber as n, type Step } from "../core/index.ts";
import {
  DAYS_A_YEAR,
  DEFAULTS,
  EXCRETION,
  excretionSource,
  phosphateOf,
  type ManureForm,
} from "./figures.ts";

export const BEDDINGS = { sand: "Sand", sawdust: "Sawdust or shavings", none: "None that reaches storage" };
export type Bedding = keyof typeof BEDDINGS;

/** How a farm differs from the defaults. */
export interface Practices {
  /** Of the milking and dry cows. */
  dryPercent?: number;
  /** Gallons a milking cow a day. */
  washWater?: number;
  bedding?: Bedding;
  /** By animal type. */
  forms?: Partial<Record<string, ManureForm>>;
  /** Pounds a head a day, by animal type. */
  pounds?: Partial<Record<string, number>>;
}

export interface ManureRow {
  type: string;
  label: string;
  head: number;
  poundsPerDay: number;
  form: ManureForm;
  gallonsPerYear: number;
  tonsPerYear: number;
  /** Pounds of P2O5 a year. */
  phosphate: number;
}

/** A year's manure, before rain and runoff. */
export interface Manure {
  /** Liquid manure with its wash water and bedding. */
  gallonsPerYear: number;
  /** Solid manure. */
  tonsPerYear: number;
  liquid: { manure: number; bedding: number; parlor: number };
  /** If it were all in corn. */
  acres: number;
  acresRange: { low: number; high: number };
  rows: ManureRow[];
  working: Step[];
}

export const POUNDS_A_TON = 2000;
const FARMS_OWN = "The farm's own figure";

export const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
export const rounded = (value: number, places: number = 0): number => Number(value.toFixed(places));

/** Animals that give the same manure. `phosphate` is pounds of P2O5 a head a year. */
type Kind = Pick<ManureRow, "type" | "label" | "head" | "poundsPerDay" | "form" | "phosphate"> & {
  source: string;
};

function kindsOf(row: AnimalUnitRow, { dryPercent = 0, forms, pounds }: Practices): Kind[] {
  const { type, label, head } = row;
  const listed = findAnimalType(type);
  if (!listed) {
    const poundsPerDay = rounded(row.combinedFactor * DEFAULTS.unlisted.value, 4);
    const phosphate = row.combinedFactor * phosphateOf("steers-cows");
    return [
      { type, label, head, poundsPerDay, form: "solid", phosphate, source: DEFAULTS.unlisted.citation },
    ];
  }
  const usual = EXCRETION[listed.id];
  const poundsPerDay = pounds?.[type] ?? usual.lb;
  const source = poundsPerDay === usual.lb ? excretionSource(type) : FARMS_OWN;
  const form = forms?.[type] ?? usual.form;
  const kind = { type, label, head, poundsPerDay, form, phosphate: phosphateOf(listed.id), source };
  if (type !== "dairy-cows") return [kind];
  const dry = Math.floor((head * dryPercent) / 100);
  const { value, citation } = DEFAULTS.dryCow;
  const phosphate = (kind.phosphate * value) / usual.lb;
  return [
    { ...kind, label: "Milking cows", head: head - dry },
    {
      type: "dry-cows",
      label: "Dry cows",
      head: dry,
      poundsPerDay: value,
      form,
      phosphate,
      source: citation,
    },
  ];
}

function yearOf({ source, ...kind }: Kind): { row: ManureRow; step: Step } {
  const { label, head, poundsPerDay, form } = kind;
  const divisor = form === "liquid" ? DEFAULTS.gallonWeight.value : POUNDS_A_TON;
  const amount = rounded((head * poundsPerDay * DAYS_A_YEAR) / divisor, form === "liquid" ? 0 : 1);
  const [gallonsPerYear, tonsPerYear] = form === "liquid" ? [amount, 0] : [0, amount];
  const unit = form === "liquid" ? "gallon" : "ton";
  return {
    row: { ...kind, gallonsPerYear, tonsPerYear, phosphate: rounded(kind.phosphate * head, 1) },
    step: {
      text: `${label}: ${n(head)} head × ${n(poundsPerDay)} lb a day × ${DAYS_A_YEAR} ÷ ${n(divisor)} lb a ${unit} = ${n(amount)} ${unit}s.`,
      citation: source,
    },
  };
}

function acresFor(rows: ManureRow[]): Pick<Manure, "acres" | "acresRange"> & { step: Step } {
  const phosphate = rounded(total(rows.map((row) => row.phosphate)));
  const { corn, cornSilage, soybeans } = DEFAULTS;
  const rotation = (corn.value + soybeans.value) / 2;
  const at = (removal: number): number => Math.ceil(phosphate / removal);
  const [low, acres, high] = [at(cornSilage.value), at(corn.value), at(rotation)];
  const text = `The herd gives ${n(phosphate)} lb of P2O5 a year. Crops take that up on ${n(low)} acres of corn silage (${cornSilage.value} lb an acre), ${n(acres)} of corn (${corn.value} lb), or ${n(high)} of corn and soybeans in turn (${rotation} lb). Only the nutrient plan decides.`;
  return { acres, acresRange: { low, high }, step: { text, citation: corn.citation } };
}

/** @throws InputError for a herd that cannot be counted. */
export function estimateManure(herd: Herd, practices: Practices = {}): Manure {
  const years = animalUnitTotals(herd)
    .rows.flatMap((row) => kindsOf(row, practices))
    .filter(({ head }) => head > 0)
    .map(yearOf);
  const rows = years.map(({ row }) => row);
  const working = years.map(({ step }) => step);
  const cows = rows.find(({ type }) => type === "dairy-cows");
  const added = (what: string, gallons: number, citation: string): number => {
    if (!cows || gallons === 0) return 0;
    const yearly = rounded(cows.head * gallons * DAYS_A_YEAR);
    const text = `${what}: ${n(cows.head)} milking cows × ${n(gallons)} gallons a day × ${DAYS_A_YEAR} = ${n(yearly)} gallons.`;
    working.push({ text, citation });
    return yearly;
  };
  const { washWater = DEFAULTS.washWater.value, bedding = "sand" } = practices;
  // The parlor is washed even where the manure is hauled as a solid, but then the bedding goes with the manure.
  const bedded = bedding === "none" || cows?.form === "solid" ? undefined : DEFAULTS[bedding];
  const washSource = washWater === DEFAULTS.washWater.value ? DEFAULTS.washWater.citation : FARMS_OWN;
  const liquid = {
    manure: total(rows.map((row) => row.gallonsPerYear)),
    parlor: added(DEFAULTS.washWater.label, washWater, washSource),
    bedding: bedded ? added(bedded.label, bedded.value, bedded.citation) : 0,
  };
  const gallonsPerYear = total(Object.values(liquid));
  const tonsPerYear = rounded(total(rows.map((row) => row.tonsPerYear)), 1);
  const { step, ...acres } = acresFor(rows);
  const inAll = `In all, ${n(gallonsPerYear)} gallons of liquid and ${n(tonsPerYear)} tons of solid manure a year, before rain and runoff.`;
  return {
    gallonsPerYear,
    tonsPerYear,
    liquid,
    ...acres,
    rows,
    working: [...working, { text: inAll }, step],
  };
}
