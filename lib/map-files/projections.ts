import { createRequire } from "node:module";
import proj4 from "proj4";
import { isWithin, type Position } from "../geometry/index.ts";
import { LONGITUDE_AND_LATITUDE } from "./layer.ts";

/** Turns a file's own coordinates into longitude and latitude. */
export interface Projection {
  toPosition: (coordinates: Position) => Position;
  /** On the datum of 1927, from which positions can be shifted only to within about 30 feet. */
  isOld: boolean;
}

interface Registered {
  name: string;
  proj4: string | null;
  /** Where it is meant for: north, west, south and east. */
  bbox: [number, number, number, number];
}

// One small file for each code, so that the whole register of 8 MB is never loaded.
const load = createRequire(import.meta.url);

function registered(code: number): Registered | undefined {
  try {
    return load(`epsg-index/s/${code}.json`) as Registered;
  } catch {
    return undefined;
  }
}

/** NAD27's grid files are not at hand, so this is its average shift for the contiguous states. */
const NAD27_SHIFT = "+towgs84=-8,160,176";

/** From an EPSG code or the text of a .prj file. Undefined if it is not understood. */
export function findProjection(stated: number | string): Projection | undefined {
  const definition = typeof stated === "number" ? registered(stated)?.proj4 : stated;
  if (!definition) return undefined;
  const isOld = /clrk66|NAD27|1927/.test(definition);
  try {
    const { inverse } = proj4(definition.replace(/\+nadgrids=(?!@null)\S+/, isOld ? NAD27_SHIFT : ""));
    const toPosition = ([x, y]: Position): Position => inverse<Position>([x, y]) ?? [NaN, NaN];
    return { toPosition, isOld };
  } catch {
    return undefined;
  }
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Wisconsin Transverse Mercator, the UTM zones, the state plane zones, and each county's own system. */
const USED_IN_WISCONSIN = [
  LONGITUDE_AND_LATITUDE,
  3071,
  26915,
  26916,
  ...range(2287, 2289),
  ...range(32152, 32154),
  ...range(7528, 7645),
];

export interface ProjectionChoice {
  code: number;
  name: string;
  /** Where it would put the shapes. */
  position: Position;
}

/** The systems used in Wisconsin in which these coordinates fall where the system is meant for. */
export function likelyProjections(coordinates: Position): ProjectionChoice[] {
  return USED_IN_WISCONSIN.flatMap((code) => {
    const [entry, position] = [registered(code), findProjection(code)?.toPosition(coordinates)];
    if (!entry || !position) return [];
    const [north, west, south, east] = entry.bbox;
    const name = code === LONGITUDE_AND_LATITUDE ? "Longitude and latitude" : entry.name;
    return isWithin([west, south, east, north], position) ? [{ code, name, position }] : [];
  });
}
