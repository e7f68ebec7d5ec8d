import type { Position } from "./shape.ts";

/** Feet east and north of a plane's center. */
export type Feet = [east: number, north: number];

/** A flat sheet laid on the ground, with true north straight up at its center. */
export interface Plane {
  center: Position;
  toFeet: (position: Position) => Feet;
  toPosition: (feet: Feet) => Position;
}

export const METERS_PER_FOOT = 0.3048;
export const RADIANS_PER_DEGREE = Math.PI / 180;

// Krüger's series on WGS 84, to the third order: within a millimeter for a thousand miles.
const FLATTENING = 1 / 298.257223563;
const N = FLATTENING / (2 - FLATTENING);
const ECCENTRICITY = (2 * Math.sqrt(N)) / (1 + N);
const RADIUS_FEET = ((6_378_137 / (1 + N)) * (1 + N ** 2 / 4 + N ** 4 / 64)) / METERS_PER_FOOT;
const TO_PLANE = [
  N / 2 - (2 * N ** 2) / 3 + (5 * N ** 3) / 16,
  (13 * N ** 2) / 48 - (3 * N ** 3) / 5,
  (61 * N ** 3) / 240,
];
const TO_SPHERE = [
  -N / 2 + (2 * N ** 2) / 3 - (37 * N ** 3) / 96,
  -(N ** 2) / 48 - N ** 3 / 15,
  (-17 * N ** 3) / 480,
];
const TO_LATITUDE = [
  2 * N - (2 * N ** 2) / 3 - 2 * N ** 3 + (116 * N ** 4) / 45,
  (7 * N ** 2) / 3 - (8 * N ** 3) / 5 - (227 * N ** 4) / 45,
  (56 * N ** 3) / 15 - (136 * N ** 4) / 35,
];

const series = (terms: number[], of: (multiple: number) => number): number =>
  terms.reduce((sum, term, index) => sum + term * of(2 * index + 2), 0);

function corrected(terms: number[], east: number, north: number): [number, number] {
  return [
    east + series(terms, (k) => Math.cos(k * north) * Math.sinh(k * east)),
    north + series(terms, (k) => Math.sin(k * north) * Math.cosh(k * east)),
  ];
}

function project(degreesEast: number, latitude: number): [number, number] {
  const [across, sine] = [degreesEast * RADIANS_PER_DEGREE, Math.sin(latitude * RADIANS_PER_DEGREE)];
  const tangent = Math.sinh(Math.atanh(sine) - ECCENTRICITY * Math.atanh(ECCENTRICITY * sine));
  const east = Math.atanh(Math.sin(across) / Math.hypot(1, tangent));
  return corrected(TO_PLANE, east, Math.atan2(tangent, Math.cos(across)));
}

/**
 * A transverse Mercator centered on a site. Everything is measured and printed in one, because Web Mercator
 * is 40% too large in Wisconsin, and the state's own grid tilts north by up to 2 degrees.
 */
export function planeAt(center: Position): Plane {
  const [, origin] = project(0, center[1]);
  return {
    center,
    toFeet([longitude, latitude]) {
      const [east, north] = project(longitude - center[0], latitude);
      return [east * RADIUS_FEET, (north - origin) * RADIUS_FEET];
    },
    toPosition([x, y]) {
      const [east, north] = corrected(TO_SPHERE, x / RADIUS_FEET, y / RADIUS_FEET + origin);
      const conformal = Math.asin(Math.sin(north) / Math.cosh(east));
      return [
        center[0] + Math.atan2(Math.sinh(east), Math.cos(north)) / RADIANS_PER_DEGREE,
        (conformal + series(TO_LATITUDE, (k) => Math.sin(k * conformal))) / RADIANS_PER_DEGREE,
      ];
    },
  };
}

/** Carries a position from around one place to around another, keeping its distance and direction. */
export function carryOver(from: Position, to: Position): (position: Position) => Position {
  const [here, there] = [planeAt(from), planeAt(to)];
  return (position) => there.toPosition(here.toFeet(position));
}

export const distance = (from: Feet, to: Feet): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

export const feetBetween = (from: Position, to: Position): number => Math.hypot(...planeAt(from).toFeet(to));
