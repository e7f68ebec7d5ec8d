import { formatNumber } from "../core/index.ts";
import { measure, SQUARE_FEET_PER_ACRE } from "./measure.ts";
import { distance, planeAt, RADIANS_PER_DEGREE, type Feet } from "./plane.ts";
import { centerOf, mapShape, sidesOf, type Position, type Shape } from "./shape.ts";

/** In feet. `bearing` is the direction of the length, in degrees clockwise from north, from 0 up to 180. */
export type Dimensions =
  | { form: "rectangle"; length: number; width: number; bearing: number }
  | { form: "circle"; diameter: number };

/** With this many, a circle's drawn area is within 0.08% of πr². */
const CIRCLE_CORNERS = 96;
const FEWEST_CIRCLE_CORNERS = 16;
/** How far a traced shape may be out of square or out of round. */
const TOLERANCE = 0.02;

function cornersOf(dimensions: Dimensions): Feet[] {
  if (dimensions.form === "circle") {
    return Array.from({ length: CIRCLE_CORNERS }, (_, index) => {
      const [angle, radius] = [(2 * Math.PI * index) / CIRCLE_CORNERS, dimensions.diameter / 2];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
  }
  const angle = dimensions.bearing * RADIANS_PER_DEGREE;
  const corner = (right: number, ahead: number): Feet => {
    const [x, y] = [(right * dimensions.width) / 2, (ahead * dimensions.length) / 2];
    return [x * Math.cos(angle) + y * Math.sin(angle), y * Math.cos(angle) - x * Math.sin(angle)];
  };
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** The rectangle or circle of these dimensions, around a center. */
export function shapeFrom(dimensions: Dimensions, center: Position): Shape {
  return mapShape({ kind: "area", paths: [cornersOf(dimensions)] }, planeAt(center).toPosition);
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const agree = (values: number[]): boolean => Math.min(...values) >= Math.max(...values) * (1 - TOLERANCE);
const tenths = (value: number): number => Math.round(value * 10) / 10;

function rectangleOf([a, b, c, d, more]: Feet[]): Dimensions | undefined {
  if (!a || !b || !c || !d || more) return undefined;
  const one = [distance(a, b), distance(c, d)];
  const other = [distance(b, c), distance(d, a)];
  const [length, width] = [Math.max(mean(one), mean(other)), Math.min(mean(one), mean(other))];
  // A long, thin shape has nearly equal diagonals however much it leans, so the corner itself is tested.
  const lean = ((b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1])) / (length * width);
  if (!agree(one) || !agree(other) || Math.abs(lean) > 2 * TOLERANCE) return undefined;
  const [from, to] = tenths(mean(one)) > tenths(mean(other)) ? [a, b] : [b, c];
  const degrees = Math.atan2(to[0] - from[0], to[1] - from[1]) / RADIANS_PER_DEGREE;
  return {
    form: "rectangle",
    length: tenths(length),
    width: tenths(width),
    bearing: tenths(tenths(degrees + 360) % 180),
  };
}

function circleOf(ring: Feet[]): Dimensions | undefined {
  if (ring.length < FEWEST_CIRCLE_CORNERS || ring.length > 1000) return undefined;
  const middle: Feet = [mean(ring.map(([x]) => x)), mean(ring.map(([, y]) => y))];
  const radii = ring.map((corner) => distance(middle, corner));
  const isEven = sidesOf(ring, true).every((side) => distance(...side) < mean(radii) / 2);
  return agree(radii) && isEven ? { form: "circle", diameter: tenths(2 * mean(radii)) } : undefined;
}

/** To a tenth of a foot, if the shape is a rectangle or a circle, whether it was typed, traced or imported. */
export function dimensionsOf(shape: Shape): Dimensions | undefined {
  const [path, more] = shape.paths;
  if (shape.kind !== "area" || !path || more) return undefined;
  const ring = path.map(planeAt(centerOf([shape])).toFeet);
  return rectangleOf(ring) ?? circleOf(ring);
}

const areaOf = (size: Dimensions): number =>
  size.form === "circle" ? (Math.PI * size.diameter ** 2) / 4 : size.length * size.width;

/** For example "200 ft by 100 ft, 20,000 sq ft", "340 ft long" or "A point". */
export function describeSize(shape: Shape): string {
  if (shape.kind === "point") return shape.paths.length > 1 ? `${shape.paths.length} points` : "A point";
  const measures = measure(shape);
  if (shape.kind === "line") return `${formatNumber(Math.round(measures.feet))} ft long`;
  const dimensions = dimensionsOf(shape);
  // Storing corners to a millimeter must not make 300 ft by 150 ft come to 45,001.
  const product = dimensions ? areaOf(dimensions) : 0;
  const squareFeet = Math.abs(product / measures.squareFeet - 1) < 0.001 ? product : measures.squareFeet;
  const acres = Math.round((100 * squareFeet) / SQUARE_FEET_PER_ACRE) / 100;
  const area = `${formatNumber(Math.round(squareFeet))} sq ft${acres > 1 ? ` (${formatNumber(acres)} acres)` : ""}`;
  if (!dimensions) return area;
  return dimensions.form === "circle"
    ? `${formatNumber(dimensions.diameter)} ft across, ${area}`
    : `${formatNumber(dimensions.length)} ft by ${formatNumber(dimensions.width)} ft, ${area}`;
}
