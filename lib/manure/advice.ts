import { animalUnitTotals, type HerdEntry } from "../animal-units/index.ts";
import { formatNumber as n, plural, type Step } from "../core/index.ts";
import { STORAGE, type StorageDays } from "../standards/index.ts";
import { describeDimensions, measure, type Dimensions } from "./capacity.ts";
import { DAYS_A_YEAR, DEFAULTS } from "./figures.ts";
import { rounded } from "./herd.ts";
import { rainOn, surfaceOf, type Weather } from "./weather.ts";

/** The answer to "Is my pit big enough?" */
export interface StorageAdvice {
  /** Whole days, rounded down. */
  days: number;
  headline: string;
  /** Present when there are too few days. */
  shortfall?: {
    gallons: number;
    pond: Dimensions;
    /** The same kinds of animal, in the same proportions. */
    largestHerd: HerdEntry[];
    /** These, as sentences. */
    sentences: string[];
  };
  working: Step[];
}

interface Setting {
  herd: readonly HerdEntry[];
  /** The part of the yearly liquid, from 0 to 1, that comes from the animals and so shrinks with the herd. */
  herdShare: number;
  weather: Weather;
  /** Some of the storage that was counted is not built yet. */
  planned?: boolean;
}

const POND_STEP_FT = 5;

/** A new pond needs its own freeboard and room for the storm, and catches its own rain. */
function gainFrom(pond: Dimensions, weather: Weather): number {
  const { squareFeet, freeboard } = surfaceOf(pond);
  const rain = (rainOn(squareFeet, weather, "year").value * STORAGE.days.value) / DAYS_A_YEAR;
  return Math.floor(
    measure(pond).gallons - freeboard.value - rainOn(squareFeet, weather, "storm").value - rain,
  );
}

/** The smallest square pond, to the next 5 ft, that adds these gallons. */
function pondFor(gallons: number, weather: Weather): Dimensions {
  const [depth, slope] = [DEFAULTS.pondDepth.value, DEFAULTS.pondSlope.value];
  const pond = (steps: number): Dimensions => ({
    length: steps * POND_STEP_FT,
    width: steps * POND_STEP_FT,
    depth,
    slope,
  });
  let [low, high] = [Math.ceil((2 * slope * depth) / POND_STEP_FT), 2 ** 20];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (gainFrom(pond(middle), weather) >= gallons) high = middle;
    else low = middle + 1;
  }
  return pond(low);
}

function describeLargest(herd: HerdEntry[], planned: boolean | undefined): string {
  const storage = planned ? "With what you propose to build, storage" : "Today’s storage";
  if (herd.length === 0) return `${storage} serves no herd for ${STORAGE.days.value} days.`;
  const { rows, animalUnits } = animalUnitTotals(herd);
  const main = rows.reduce((most, row) => (row.combined > most.combined ? row : most));
  const rest = rows.length > 1 ? ", with the other animals in proportion" : "";
  return `${storage} serves a herd of about ${n(Math.floor(animalUnits))} AU: ${n(main.head)} ${main.label.toLowerCase()}${rest}.`;
}

/** Undefined until the days are counted. */
export function adviseOnStorage({ days, gallons }: StorageDays, setting: Setting): StorageAdvice | undefined {
  if (days === undefined || !gallons) return undefined;
  const least = STORAGE.days.value;
  const whole = Math.floor(days);
  const headline = `You have about ${plural(whole, "day")} of storage, and need ${least}`;
  const { usable, yearly, short } = gallons;
  if (short === 0) return { days: whole, headline, working: [] };

  const { herd, herdShare, weather, planned } = setting;
  const pond = pondFor(short, weather);
  const [served, fromHerd] = [Math.floor((usable * DAYS_A_YEAR) / least), rounded(yearly * herdShare)];
  const scale = fromHerd > 0 ? Math.max(served - (yearly - fromHerd), 0) / fromHerd : 0;
  const largestHerd = herd
    .map((entry) => ({ ...entry, head: Math.floor(entry.head * scale) }))
    .filter(({ head }) => head > 0);
  const sentences = [
    `You are about ${n(short)} gallons short.`,
    `A pond of ${describeDimensions(pond)}, would cover it.`,
    // Where only rain and runoff fill the storage, fewer animals would not help.
    ...(fromHerd > 0 ? [describeLargest(largestHerd, planned)] : []),
  ];
  const working = [
    `Shortfall: ${n(yearly)} × ${least} ÷ ${DAYS_A_YEAR} − ${n(usable)} = ${n(short)} gallons.`,
    `That pond holds ${n(measure(pond).gallons)} gallons. After its own freeboard, the storm and ${least} days of rain, it adds ${n(gainFrom(pond, weather))}.`,
    ...(fromHerd > 0
      ? [
          `Storage serves ${n(usable)} × ${DAYS_A_YEAR} ÷ ${least} = ${n(served)} gallons a year. Rain, runoff and other sources take ${n(rounded(yearly - fromHerd))}, which leaves room for ${n(Math.floor(scale * 1000) / 10)}% of the herd’s ${n(fromHerd)}.`,
        ]
      : []),
  ].map((text) => ({ text }));
  return { days: whole, headline, shortfall: { gallons: short, pond, largestHerd, sentences }, working };
}
