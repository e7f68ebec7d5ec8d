/** Longitude and latitude in degrees, on WGS 84. */
export type Position = [longitude: number, latitude: number];

export type Bounds = [west: number, south: number, east: number, north: number];

export interface Shape {
  kind: "point" | "line" | "area";
  /**
   * A point's path has one position. An area's paths are rings that do not repeat their first corner: each
   * outline runs counterclockwise, and is followed by its holes, which run clockwise.
   */
  paths: Position[][];
}

/** The geometries of GeoJSON that hold one kind of shape. */
export type Geometry =
  | { type: "Point"; coordinates: Position }
  | { type: "MultiPoint"; coordinates: Position[] }
  | { type: "LineString"; coordinates: Position[] }
  | { type: "MultiLineString"; coordinates: Position[][] }
  | { type: "Polygon"; coordinates: Position[][] }
  | { type: "MultiPolygon"; coordinates: Position[][][] };

type Pair = readonly [number, number];

/** Each pair of neighbors on a path, and for a ring the pair that closes it. */
export function sidesOf<Corner>(path: readonly Corner[], closed: boolean): [Corner, Corner][] {
  const ends = closed ? [...path.slice(1), ...path.slice(0, 1)] : path.slice(1);
  return ends.map((end, index) => [path[index] as Corner, end]);
}

/** Positive for a ring that runs counterclockwise, in the square of its own unit. */
export function signedArea(ring: readonly Pair[]): number {
  const [x, y] = ring[0] ?? [0, 0];
  const twice = sidesOf(ring, true).reduce(
    (sum, [from, to]) => sum + (from[0] - x) * (to[1] - y) - (to[0] - x) * (from[1] - y),
    0,
  );
  return twice / 2;
}

const same = (one: Pair, other: Pair | undefined): boolean => one[0] === other?.[0] && one[1] === other[1];

/** Eight decimals are a millimeter. A corner given twice in a row is kept once. */
function tidy(path: Position[]): Position[] {
  return path
    .map(([x, y]): Position => [Math.round(x * 1e8) / 1e8 + 0, Math.round(y * 1e8) / 1e8 + 0])
    .filter((position, index, all) => !same(position, all[index - 1]));
}

function ringsOf(polygon: Position[][]): Position[][] {
  const rings = polygon.map((given, index) => {
    const path = tidy(given);
    const [first] = path;
    const ring = first && same(first, path.at(-1)) ? path.slice(0, -1) : path;
    const area = signedArea(ring);
    if (area === 0) return [];
    return area > 0 === (index === 0) ? ring : [...ring.slice(0, 1), ...ring.slice(1).reverse()];
  });
  return rings[0]?.length ? rings.filter((ring) => ring.length > 0) : [];
}

function partsOf({ type, coordinates }: Geometry): Shape {
  const long = (paths: Position[][]): Position[][] => paths.map(tidy).filter((path) => path.length > 1);
  switch (type) {
    case "Point":
      return { kind: "point", paths: [tidy([coordinates])] };
    case "MultiPoint":
      return { kind: "point", paths: coordinates.map((position) => tidy([position])) };
    case "LineString":
      return { kind: "line", paths: long([coordinates]) };
    case "MultiLineString":
      return { kind: "line", paths: long(coordinates) };
    case "Polygon":
      return { kind: "area", paths: ringsOf(coordinates) };
    case "MultiPolygon":
      return { kind: "area", paths: coordinates.flatMap(ringsOf) };
  }
}

/** Undefined for a line with no length, or an area with no inside. */
export function fromGeometry(geometry: Geometry): Shape | undefined {
  const shape = partsOf(geometry);
  return shape.paths.length > 0 ? shape : undefined;
}

export function toGeometry({ kind, paths }: Shape): Geometry {
  const [first = [], second] = paths;
  if (kind === "point") {
    return first[0] && !second
      ? { type: "Point", coordinates: first[0] }
      : { type: "MultiPoint", coordinates: paths.flat() };
  }
  if (kind === "line")
    return second
      ? { type: "MultiLineString", coordinates: paths }
      : { type: "LineString", coordinates: first };
  const polygons: Position[][][] = [];
  for (const ring of paths) {
    if (signedArea(ring) > 0) polygons.push([]);
    polygons.at(-1)?.push([...ring, ...ring.slice(0, 1)]);
  }
  return polygons[0] && !polygons[1]
    ? { type: "Polygon", coordinates: polygons[0] }
    : { type: "MultiPolygon", coordinates: polygons };
}

/** The same shape with every corner moved. `move` must not mirror it. */
export function mapShape({ kind, paths }: Shape, move: (position: Position) => Position): Shape {
  return { kind, paths: paths.map((path) => tidy(path.map(move))) };
}

export const pointAt = (position: Position): Shape => ({ kind: "point", paths: [tidy([position])] });

/** Of one shape on a site's map. */
export const MOST_CORNERS = 2000;

export const cornerCount = ({ paths }: Shape): number => paths.reduce((sum, path) => sum + path.length, 0);

export function boundsOf(shapes: readonly Shape[]): Bounds {
  const bounds: Bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of shapes.flatMap(({ paths }) => paths.flat())) {
    bounds[0] = Math.min(bounds[0], x);
    bounds[1] = Math.min(bounds[1], y);
    bounds[2] = Math.max(bounds[2], x);
    bounds[3] = Math.max(bounds[3], y);
  }
  return bounds;
}

/** The middle of the box around one or more shapes. */
export function centerOf(shapes: readonly Shape[]): Position {
  const [west, south, east, north] = boundsOf(shapes);
  return [(west + east) / 2, (south + north) / 2];
}

/** Whether a position lies inside an area, and not in one of its holes. */
export function contains({ kind, paths }: Shape, [x, y]: Position): boolean {
  const crossed = paths
    .flatMap((ring) => sidesOf(ring, true))
    .filter(([[x1, y1], [x2, y2]]) => y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1));
  return kind === "area" && crossed.length % 2 === 1;
}

/** The box that the form accepts for a site's latitude and longitude. */
export const WISCONSIN: Bounds = [-93, 42.4, -86.2, 47.4];

export const isWithin = ([west, south, east, north]: Bounds, [x, y]: Position): boolean =>
  x >= west && x <= east && y >= south && y <= north;
