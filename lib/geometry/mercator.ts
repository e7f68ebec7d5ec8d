import { RADIANS_PER_DEGREE } from "./plane.ts";
import type { Bounds, Position } from "./shape.ts";

// Web Mercator is only for asking for imagery and showing it. Nothing is measured in it.
const RADIUS = 6_378_137;

export const toMercator = ([longitude, latitude]: Position): [number, number] => [
  RADIUS * longitude * RADIANS_PER_DEGREE,
  RADIUS * Math.asinh(Math.tan(latitude * RADIANS_PER_DEGREE)),
];

export const fromMercator = ([x = 0, y = 0]: readonly number[]): Position => [
  x / RADIUS / RADIANS_PER_DEGREE,
  Math.atan(Math.sinh(y / RADIUS)) / RADIANS_PER_DEGREE,
];

export interface Tile {
  zoom: number;
  x: number;
  y: number;
}

/** In Web Mercator's own meters. Rows count from the north. */
export function tileBox({ zoom, x, y }: Tile): Bounds {
  const [half, side] = [Math.PI * RADIUS, (2 * Math.PI * RADIUS) / 2 ** zoom];
  return [x * side - half, half - (y + 1) * side, (x + 1) * side - half, half - y * side];
}

export function tileAt(position: Position, zoom: number): Tile {
  const [[x, y], half] = [toMercator(position), Math.PI * RADIUS];
  const across = (meters: number): number => Math.floor((meters / (2 * half)) * 2 ** zoom);
  return { zoom, x: across(half + x), y: across(half - y) };
}
