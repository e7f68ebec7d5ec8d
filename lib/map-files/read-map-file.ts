import { formatNumber, InputError, plural } from "../core/index.ts";
import {
  boundsOf,
  centerOf,
  cornerCount,
  crossesItself,
  fromGeometry,
  isOnEarth,
  isWithin,
  WISCONSIN,
  type Geometry,
  type Position,
  type Shape,
} from "../geometry/index.ts";
import type { Drawn, Layer, LeftOut } from "./layer.ts";
import { layersIn } from "./layers.ts";
import { MAP_FILE_LIMITS, requireWithin } from "./limits.ts";
import { findProjection, likelyProjections, type Projection, type ProjectionChoice } from "./projections.ts";

export interface FileFeature {
  name: string;
  shape: Shape;
  /** The file's other attributes, by their names in lower case. */
  properties: Record<string, string>;
}

export interface MapFile {
  features: FileFeature[];
  leftOut: LeftOut[];
  notes: string[];
  /** Given, with nothing read, while a layer's projection is unknown. */
  question?: { text: string; choices: ProjectionChoice[] };
}

export interface MapFileRequest {
  bytes: Uint8Array;
  /** The EPSG code for each layer that does not state its own. */
  projection?: number | undefined;
}

/** Across more, one plane no longer measures within 0.1%. */
const WIDEST_DEGREES = 8;

const positionsOf = (value: unknown[]): Position[] =>
  Array.isArray(value[0])
    ? (value as unknown[][]).flatMap(positionsOf)
    : value.length > 0
      ? [value as Position]
      : [];

const positionsIn = ({ records }: Layer): Position[] =>
  records.flatMap(({ geometries }) => geometries.flatMap((each) => positionsOf(each?.coordinates ?? [])));

function projected({ type, coordinates }: Geometry, { toPosition }: Projection): Geometry {
  const move = (value: unknown[]): unknown[] =>
    typeof value[0] === "number" ? toPosition(value as Position) : (value as unknown[][]).map(move);
  return { type, coordinates: move(coordinates) } as Geometry;
}

function faultOf(shape: Shape): string | undefined {
  const [x, y] = centerOf([shape]);
  if (isWithin(WISCONSIN, [y, x]))
    return "Its latitude and longitude are swapped. Longitude must come first.";
  if (!isOnEarth(shape)) return "Its coordinates do not fit the file's projection.";
  if (cornerCount(shape) > MAP_FILE_LIMITS.cornersInShape)
    return `It has more than ${formatNumber(MAP_FILE_LIMITS.cornersInShape)} corners.`;
  const [west, , east] = boundsOf([shape]);
  if (east - west > WIDEST_DEGREES) return "It is too wide to measure, at hundreds of miles.";
  return crossesItself(shape) ? "Its outline crosses itself, so it has no true area." : undefined;
}

/** One shape for each kind of part that a record has, and the reason for each that is left out. */
function shapesOf({ geometries }: Drawn, projection: Projection): (Shape | string)[] {
  if (geometries.every((each) => each?.coordinates.length === 0)) return ["It has no point, line or area."];
  const read = geometries.filter((each) => each !== undefined);
  if (read.length < geometries.length) return ["Its coordinates cannot be read."];
  const parts = read.flatMap((each) => fromGeometry(projected(each, projection)) ?? []);
  if (parts.length === 0) return ["It has too few corners to make a shape."];
  return (["area", "line", "point"] as const)
    .map((kind) => ({
      kind,
      paths: parts.filter((part) => part.kind === kind).flatMap(({ paths }) => paths),
    }))
    .filter(({ paths }) => paths.length > 0)
    .map((shape) => faultOf(shape) ?? shape);
}

function questionAbout(layer: Layer): MapFile {
  const [first] = positionsIn(layer);
  const fault =
    layer.projection === undefined
      ? "does not say which projection it is in"
      : "names a projection that the portal does not know";
  const text = `${layer.name || "The file"} ${fault}, so its shapes cannot be placed or measured yet.`;
  return {
    features: [],
    leftOut: [],
    notes: [],
    question: { text, choices: first ? likelyProjections(first) : [] },
  };
}

export const liesElsewhere = (shape: Shape): boolean => !isWithin(WISCONSIN, centerOf([shape]));

/** Reads KML, KMZ, GeoJSON or a zipped shapefile. Every record becomes a shape or is listed as left out. @throws InputError */
export function readMapFile({ bytes, projection: code }: MapFileRequest): MapFile {
  const layers = layersIn(bytes);
  const count = (of: (layer: Layer) => unknown[]): number =>
    layers.reduce((sum, layer) => sum + of(layer).length, 0);
  requireWithin(
    "shapes",
    count(({ records, leftOut }) => [...records, ...leftOut]),
  );
  requireWithin("corners", count(positionsIn));
  const chosen = code === undefined ? undefined : findProjection(code);
  if (code !== undefined && !chosen)
    throw new InputError(`EPSG:${code} is not a projection that the portal knows.`);

  const file: MapFile = { features: [], leftOut: layers.flatMap(({ leftOut }) => leftOut), notes: [] };
  const notes = new Set<string>();
  let place = 0;
  for (const layer of layers) {
    const stated = layer.projection === undefined ? undefined : findProjection(layer.projection);
    const projection = stated ?? chosen;
    if (!projection) return questionAbout(layer);
    if (chosen && stated) notes.add(`${layer.name || "The file"} states its own projection, which was used.`);
    if (projection.isOld)
      notes.add(
        "The file is on the datum of 1927, so its shapes may lie about 30 feet off. Their sizes are true.",
      );
    for (const record of layer.records) {
      place += 1;
      const name = record.name || `Shape ${place}`;
      for (const shape of shapesOf(record, projection)) {
        if (typeof shape === "string") file.leftOut.push({ name, reason: shape });
        else file.features.push({ name, shape, properties: record.properties });
      }
    }
  }
  const elsewhere = file.features.filter(({ shape }) => liesElsewhere(shape)).length;
  if (elsewhere > 0) notes.add(`${plural(elsewhere, "shape lies", "shapes lie")} outside Wisconsin.`);
  return { ...file, notes: [...notes] };
}
