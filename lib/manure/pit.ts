import type { HerdEntry } from "../animal-units/index.ts";
import { formatNumber as n, InputError, type Step } from "../core/index.ts";
import { parseQuantity } from "../quantities/index.ts";
import { screenStorageDays, STORAGE, type StorageDays } from "../standards/index.ts";
import { adviseOnStorage, type StorageAdvice } from "./advice.ts";
import { capacityOf, DIMENSION_NAMES, type Capacity, type Dimensions } from "./capacity.ts";
import { DEFAULTS } from "./figures.ts";
import { estimateManure, type Manure } from "./herd.ts";
import { assumedSurface, rainOn, surfaceOf, USUAL_WEATHER, type Surface } from "./weather.ts";

/** Storage as the tools that need no account know it: one structure, in the usual weather, with no runoff. */
export interface Pit {
  gallons: number;
  surface: Surface;
  roofed: boolean;
  working: Step[];
}

/** A typed amount, such as "272 ft" or a slope of "3:1". Undefined when blank. @throws InputError */
export function readAmount(typed: string, unit: string, field: string): number | undefined {
  if (typed.trim() === "") return undefined;
  try {
    const value = parseQuantity(typed, { unit });
    if (value !== undefined) return value;
    throw new InputError(`“${typed.slice(0, 40)}” is not a number. Use digits, like 12.`);
  } catch (error) {
    throw error instanceof InputError ? error.at({ field }) : error;
  }
}

/** @throws InputError whose `field` is the dimension. */
export const readDimensions = (typed: (name: keyof Dimensions) => string): Dimensions =>
  Object.fromEntries(
    DIMENSION_NAMES.map((name) => [name, readAmount(typed(name), name === "slope" ? "slope" : "feet", name)]),
  );

/** A known capacity wins over the dimensions, which then give only the surface. @throws InputError */
export function pitOf(dimensions: Dimensions | undefined, gallons: number | undefined, roofed: boolean): Pit {
  const measured = dimensions && capacityOf(dimensions);
  const total = gallons ?? measured?.gallons ?? 0;
  return {
    gallons: total,
    surface: dimensions ? surfaceOf(dimensions) : assumedSurface(total),
    roofed,
    working: measured && gallons === undefined ? measured.working : [],
  };
}

function reservedIn({ surface, roofed }: Pit): { freeboard: number; stormRain: number; working: Step[] } {
  const { freeboard } = surface;
  const storm = rainOn(roofed ? 0 : surface.squareFeet, USUAL_WEATHER, "storm");
  const working = [
    {
      text: `The margin of safety takes ${n(freeboard.value)} gallons. ${freeboard.basis}`,
      citation: STORAGE.freeboard.citation,
    },
    {
      text: `The 25-year storm takes ${n(storm.value)} gallons. ${storm.basis}`,
      citation: DEFAULTS.storm.citation,
    },
  ];
  return { freeboard: freeboard.value, stormRain: storm.value, working };
}

function count(pit: Pit, liquid: Manure["liquid"], precipitation: number): StorageDays {
  const { freeboard, stormRain } = reservedIn(pit);
  const structure = { name: "Storage", total: pit.gallons, freeboard, stormRain, stormRunoff: 0, solids: 0 };
  const sources = { ...liquid, precipitation, runoff: 0, leachate: 0, offSite: 0 };
  return screenStorageDays({ structures: [structure], liquid: sources, estimated: true }, "current");
}

/** With what is usable, if it is open to the rain. @throws InputError whose `field` is the dimension. */
export function usableCapacityOf(dimensions: Dimensions): Capacity & { usableGallons: number } {
  const capacity = capacityOf(dimensions);
  const pit = pitOf(dimensions, undefined, false);
  const usableGallons = count(pit, { manure: 0, bedding: 0, parlor: 0 }, 0).structures[0]?.usable ?? 0;
  const left = {
    text: `That leaves ${n(usableGallons)} gallons, before settled solids and the storm’s runoff.`,
  };
  return { ...capacity, usableGallons, working: [...capacity.working, ...reservedIn(pit).working, left] };
}

/** Undefined for a herd that gives no liquid. Its math goes on from the herd's own. */
export function adviseOnPit(herd: readonly HerdEntry[], pit: Pit): StorageAdvice | undefined {
  const { liquid, gallonsPerYear } = estimateManure(herd);
  if (gallonsPerYear === 0) return undefined;
  const rain = rainOn(pit.roofed ? 0 : pit.surface.squareFeet, USUAL_WEATHER, "year");
  const days = count(pit, liquid, rain.value);
  const herdShare = gallonsPerYear / (gallonsPerYear + rain.value);
  const advice = adviseOnStorage(days, { herd, herdShare, weather: USUAL_WEATHER });
  const math = [
    ...pit.working,
    ...reservedIn(pit).working,
    {
      text: `Rain and snow add ${n(rain.value)} gallons a year. ${rain.basis}`,
      citation: DEFAULTS.rain.citation,
    },
    ...days.finding.working,
  ];
  return advice && { ...advice, working: [...math, ...advice.working] };
}
