import { InputError } from "../core/index.ts";
import { asGeometry } from "../geometry/index.ts";
import { LONGITUDE_AND_LATITUDE, recordOf, type Drawn, type Layer } from "./layer.ts";

type Json = Record<string, unknown>;

const objectIn = (value: unknown): Json => (typeof value === "object" && value ? (value as Json) : {});

/** A file that was made from a spreadsheet can have its numbers in quotes. */
function withNumbers(value: unknown, depth = 0): unknown {
  if (Array.isArray(value) && depth < 4) return value.map((each) => withNumbers(each, depth + 1));
  return typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
}

function geometriesIn(value: unknown, depth = 0): Drawn["geometries"] {
  if (value === null || value === undefined) return [];
  const { type, coordinates, geometries } = objectIn(value);
  return Array.isArray(geometries) && depth < 10
    ? geometries.flatMap((each) => geometriesIn(each, depth + 1))
    : [asGeometry(type, withNumbers(coordinates))];
}

function recordIn(value: unknown): Drawn {
  const { properties, geometry, coordinates, geometries } = objectIn(value);
  return recordOf(objectIn(properties), geometriesIn((coordinates ?? geometries) ? value : geometry));
}

/** The `crs` member of older GeoJSON, which GIS programs still write for a file in meters or feet. */
function statedProjection(crs: unknown): Layer["projection"] {
  const { name, code } = objectIn(objectIn(crs).properties);
  const stated = typeof name === "string" ? name : `EPSG:${Number(code)}`;
  if (/CRS:?8[34]$/i.test(stated)) return LONGITUDE_AND_LATITUDE;
  const epsg = /EPSG\b.*?(\d{4,6})$/i.exec(stated.slice(0, 200))?.[1];
  return epsg ? Number(epsg) : stated;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      "This GeoJSON is damaged or was cut short. Save it again from the program that made it.",
    );
  }
}

/** Coordinates in meters or feet are told by being far beyond any longitude or latitude. */
function isProjected(records: Drawn[]): boolean {
  const firstOf = (value: unknown): unknown =>
    Array.isArray(value) && Array.isArray(value[0]) ? firstOf(value[0]) : value;
  return records.some(({ geometries }) =>
    geometries.some(
      (each) => each && (firstOf(each.coordinates) as number[]).slice(0, 2).some((n) => Math.abs(n) > 360),
    ),
  );
}

export function readGeoJson(text: string, name: string): Layer {
  const given = parse(text);
  const { type, features, crs, spatialReference } = objectIn(given);
  const isOne =
    typeof type === "string" &&
    ["geometry", "coordinates", "geometries"].some((key) => key in objectIn(given));
  const listed = Array.isArray(features)
    ? features
    : Array.isArray(given)
      ? given
      : isOne
        ? [given]
        : undefined;
  if (!listed || spatialReference)
    throw new InputError("This file is JSON, but not GeoJSON. Export the shapes as GeoJSON or KML.");
  const records = listed.map(recordIn);
  const unstated = isProjected(records) ? undefined : LONGITUDE_AND_LATITUDE;
  return { name, projection: crs ? statedProjection(crs) : unstated, records, leftOut: [] };
}
