import { formatNumber as n } from "../core/index.ts";
import { STORAGE } from "../standards/index.ts";
import { GALLONS_A_CUBIC_FOOT, measure, type Dimensions } from "./capacity.ts";
import { DEFAULTS } from "./figures.ts";
import { rounded, total } from "./herd.ts";

/** A figure that the portal works out, and how, as a sentence. */
export interface Estimate {
  value: number;
  basis: string;
}

/** In inches: of a year, and of the 25-year, 24-hour storm. */
export interface Weather {
  rain: number;
  evaporation: number;
  storm: number;
}

export const USUAL_WEATHER: Weather = {
  rain: DEFAULTS.rain.value,
  evaporation: DEFAULTS.evaporation.value,
  storm: DEFAULTS.storm.value,
};

/** Ground whose runoff goes to storage. */
export interface RunoffArea {
  squareFeet: number;
  surface: "paved" | "earth";
}

/** The top of a structure. */
export interface Surface {
  squareFeet: number;
  freeboard: Estimate;
}

export const SQUARE_FEET_AN_ACRE = 43_560;

const gallonsOn = (squareFeet: number, inches: number): number =>
  rounded(((squareFeet * inches) / 12) * GALLONS_A_CUBIC_FOOT);

export function surfaceOf(dimensions: Dimensions): Surface {
  const depth = Math.min(dimensions.depth ?? 0, STORAGE.freeboard.value);
  const { squareFeet, gallons } = measure({ ...dimensions, depth });
  return { squareFeet, freeboard: { value: gallons, basis: `It is the volume of the top ${n(depth)} ft.` } };
}

/** For a structure of which only the capacity is known. */
export function assumedSurface(gallons: number): Surface {
  const depth = DEFAULTS.averageDepth.value;
  const basis = `It is the top ${STORAGE.freeboard.value} ft of an assumed average depth of ${depth} ft, since no dimensions are given.`;
  return {
    squareFeet: rounded(gallons / GALLONS_A_CUBIC_FOOT / depth),
    freeboard: { value: rounded((gallons * STORAGE.freeboard.value) / depth), basis },
  };
}

/** `squareFeet` is the storage that is open to the sky. */
export function rainOn(squareFeet: number, weather: Weather, during: "year" | "storm"): Estimate {
  if (squareFeet === 0) return { value: 0, basis: "No rain falls into it." };
  const { rain, evaporation, storm } = weather;
  const inches = during === "storm" ? storm : Math.max(rain - evaporation, 0);
  const less = during === "year" && evaporation > 0 ? `, less ${n(evaporation)} of evaporation,` : "";
  const basis = `It is ${n(during === "storm" ? storm : rain)} inches${less} on ${n(rounded(squareFeet))} square feet of open storage.`;
  return { value: gallonsOn(squareFeet, inches), basis };
}

export function runoffFrom(areas: RunoffArea[], weather: Weather, during: "year" | "storm"): Estimate {
  const inches = during === "storm" ? weather.storm : weather.rain;
  const parts = (["paved", "earth"] as const)
    .map((surface) => ({
      surface,
      squareFeet: total(areas.filter((area) => area.surface === surface).map((area) => area.squareFeet)),
      percent: DEFAULTS[`${surface}${during === "storm" ? "Storm" : "Year"}`].value,
    }))
    .filter(({ squareFeet }) => squareFeet > 0);
  if (parts.length === 0) return { value: 0, basis: "No lot or pad is listed as draining to storage." };
  const words = parts.map(
    ({ surface, squareFeet, percent }) =>
      `${percent}% of ${n(inches)} inches on ${n(rounded(squareFeet))} square feet of ${surface === "paved" ? "pavement" : "earth"}`,
  );
  return {
    value: total(parts.map(({ squareFeet, percent }) => gallonsOn(squareFeet, (inches * percent) / 100))),
    basis: `It is ${words.join(", and ")}.`,
  };
}
