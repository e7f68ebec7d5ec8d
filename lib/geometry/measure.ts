import { distance, planeAt, type Feet } from "./plane.ts";
import { centerOf, sidesOf, signedArea, type Shape } from "./shape.ts";

export const SQUARE_FEET_PER_ACRE = 43_560;

export interface Measures {
  /** Of an area, less its holes. Otherwise 0. */
  squareFeet: number;
  /** A line's length, or the distance around an area and its holes. */
  feet: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** On the ground, each shape in a plane of its own. */
export function measure(shape: Shape): Measures {
  const { toFeet } = planeAt(centerOf([shape]));
  const paths = shape.paths.map((path) => path.map(toFeet));
  const closed = shape.kind === "area";
  return {
    squareFeet: closed ? sum(paths.map(signedArea)) : 0,
    feet: sum(paths.flatMap((path) => sidesOf(path, closed).map((side) => distance(...side)))),
  };
}

const turn = (from: Feet, to: Feet, point: Feet): number =>
  Math.sign((to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]));

const straddles = (side: [Feet, Feet], [one, other]: [Feet, Feet]): boolean =>
  turn(...side, one) * turn(...side, other) < 0;

/** An outline that crosses itself, like a bow tie, has no true area. Sides that only touch do not cross. */
export function crossesItself({ kind, paths }: Shape): boolean {
  if (kind !== "area") return false;
  const sides = paths
    .flatMap((ring) => sidesOf(ring, true))
    .map((side) => ({ side, west: Math.min(side[0][0], side[1][0]), east: Math.max(side[0][0], side[1][0]) }))
    .sort((one, other) => one.west - other.west);
  // Sweeping from west to east compares a side only with those beside it.
  let beside: typeof sides = [];
  for (const next of sides) {
    beside = beside.filter(({ east }) => east >= next.west);
    if (beside.some(({ side }) => straddles(side, next.side) && straddles(next.side, side))) return true;
    beside.push(next);
  }
  return false;
}
