import { fromGeometry, isWithin, toGeometry, type Geometry, type Shape } from "./shape.ts";

/** How many lists deep each type's positions lie. */
const DEPTHS = { Point: 0, MultiPoint: 1, LineString: 1, MultiLineString: 2, Polygon: 2, MultiPolygon: 3 };
const TYPES = Object.keys(DEPTHS) as Geometry["type"][];

function holdsPositions(value: unknown, depth: number): boolean {
  if (!Array.isArray(value)) return false;
  return depth > 0
    ? value.every((each) => holdsPositions(each, depth - 1))
    : Number.isFinite(value[0]) && Number.isFinite(value[1]);
}

/** A geometry from outside, if its type is known and its coordinates are numbers in the lists that it needs. */
export function asGeometry(given: unknown, coordinates: unknown): Geometry | undefined {
  const type = TYPES.find((each) => each.toLowerCase() === String(given).toLowerCase());
  return type && holdsPositions(coordinates, DEPTHS[type]) ? ({ type, coordinates } as Geometry) : undefined;
}

export const isOnEarth = ({ paths }: Shape): boolean =>
  paths.every((path) => path.every((position) => isWithin([-180, -85, 180, 85], position)));

function textOf(value: unknown[]): string {
  return Array.isArray(value[0])
    ? `(${(value as unknown[][]).map(textOf).join(",")})`
    : (value as number[]).map((degrees) => degrees.toFixed(8).replace(/\.?0+$/, "")).join(" ");
}

/** A shape as well-known text, which is how it is stored: `POINT(-88 44.5)`. */
export function toWkt(shape: Shape): string {
  const { type, coordinates } = toGeometry(shape);
  return type.toUpperCase() + textOf(type === "Point" ? [coordinates] : coordinates);
}

/** Undefined unless the text is a point, a line or an area in longitude and latitude. */
export function fromWkt(text: string): Shape | undefined {
  const start = text.indexOf("(");
  const type = text.slice(0, Math.max(start, 0)).trim();
  const json = text
    .slice(start)
    .replace(/[^(),]+/g, (pair) => pair.trim() && `[${pair.trim().split(/\s+/).join(",")}]`)
    .replaceAll("(", "[")
    .replaceAll(")", "]");
  try {
    const lists = JSON.parse(json) as unknown[];
    const geometry = asGeometry(type, /^point$/i.test(type) && lists.length === 1 ? lists[0] : lists);
    const shape = geometry && fromGeometry(geometry);
    return shape && isOnEarth(shape) ? shape : undefined;
  } catch {
    return undefined;
  }
}
