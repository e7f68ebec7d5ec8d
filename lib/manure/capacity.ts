import { formatNumber as n, InputError, type Step } from "../core/index.ts";
import { rounded } from "./herd.ts";

/** In feet, inside the top edge. A structure has a length and a width, or a diameter. */
export interface Dimensions {
  length?: number;
  width?: number;
  diameter?: number;
  depth?: number;
  /** Feet across for each foot down. Straight walls have none. */
  slope?: number;
}

/** Filled to the top. */
export interface Capacity {
  cubicFeet: number;
  gallons: number;
  /** Inside the top edge. */
  squareFeet: number;
  working: Step[];
}

export const GALLONS_A_CUBIC_FOOT = 7.48052;

/** The most that each can be, in feet. More is taken for a slip, such as inches or gallons typed as feet. */
const LARGEST = { length: 5000, width: 5000, diameter: 1000, depth: 100, slope: 20 };
export const DIMENSION_NAMES = Object.keys(LARGEST) as (keyof Dimensions)[];

/** What makes these dimensions impossible, if anything. Those that are missing are not judged. */
export function faultIn(given: Dimensions): InputError | undefined {
  const fault = (field: keyof Dimensions, message: string): InputError => new InputError(message, { field });
  for (const field of DIMENSION_NAMES) {
    const value = given[field];
    if (value === undefined || (field === "slope" && value === 0)) continue;
    const least = field === "slope" ? "0 or more" : "more than 0";
    if (!(value > 0 && value <= LARGEST[field]))
      return fault(field, `The ${field} must be ${least}, and at most ${n(LARGEST[field])} ft.`);
  }
  const { length, width, diameter, depth = 0, slope = 0 } = given;
  if (diameter !== undefined && (length ?? width) !== undefined)
    return fault("diameter", "Give a length and a width, or a diameter, but not both.");
  const across = Math.min(diameter ?? Infinity, length ?? Infinity, width ?? Infinity);
  if (rounded(2 * slope * depth, 6) <= across) return undefined;
  return fault(
    "depth",
    `At a slope of ${n(slope)} to 1, sides that are ${n(across)} ft apart meet ${n(rounded(across / 2 / slope, 1))} ft down, so it cannot be ${n(depth)} ft deep. Check the depth and the slope.`,
  );
}

/** The first dimension that is still needed. */
export function missingFrom(given: Dimensions): keyof Dimensions | undefined {
  const needed =
    given.diameter === undefined ? (["length", "width", "depth"] as const) : (["depth"] as const);
  return needed.find((field) => given[field] === undefined);
}

function levelAt({ length = 0, width = 0, diameter, slope = 0 }: Dimensions, down: number): [number, string] {
  const less = (feet: number): number => rounded(feet - 2 * slope * down, 6);
  return diameter === undefined
    ? [less(length) * less(width), `${n(less(length))} × ${n(less(width))}`]
    : [(Math.PI * less(diameter) ** 2) / 4, `π × ${n(less(diameter))}² ÷ 4`];
}

/** The prismoidal formula, which is exact for straight sides at any slope. The dimensions are not checked. */
export function measure(given: Dimensions): Capacity {
  const { depth = 0, slope = 0 } = given;
  const levels = [levelAt(given, 0), levelAt(given, depth / 2), levelAt(given, depth)] as const;
  const [[top], [middle], [bottom]] = levels;
  const exact = (depth / 6) * (top + bottom + 4 * middle);
  const [cubicFeet, gallons] = [rounded(exact, 2), rounded(exact * GALLONS_A_CUBIC_FOOT)];
  const area = (value: number): string => n(rounded(value, 2));
  const areas = levels
    .slice(0, slope > 0 ? 3 : 1)
    .map(
      ([value, math], index) =>
        `${["Top", "Middle", "Bottom"][index]}: ${math} = ${area(value)} square feet.`,
    );
  const volume =
    slope > 0
      ? `${n(depth)} ÷ 6 × (${area(top)} + ${area(bottom)} + 4 × ${area(middle)})`
      : `${area(top)} × ${n(depth)}`;
  const working = [
    { text: areas.join(" ") },
    {
      text: `Volume: ${volume} = ${n(cubicFeet)} cubic feet.`,
      ...(slope > 0 && { citation: "NRCS worksheet 10A-2" }),
    },
    {
      text: `${n(cubicFeet)} × ${GALLONS_A_CUBIC_FOOT} gallons a cubic foot = ${n(gallons)} gallons, filled to the top.`,
    },
  ];
  return { cubicFeet, gallons, squareFeet: rounded(top, 2), working };
}

/** @throws InputError whose `field` is the dimension that is missing or impossible. */
export function capacityOf(given: Dimensions): Capacity {
  const fault = faultIn(given);
  if (fault) throw fault;
  const field = missingFrom(given);
  if (!field) return measure(given);
  throw new InputError(`The ${field} is missing. Give a length, width and depth, or a diameter and depth.`, {
    field,
  });
}

/** For example "272 × 187 ft and 12 ft deep, with sides that slope 3 to 1". */
export function describeDimensions({
  length = 0,
  width = 0,
  diameter,
  depth = 0,
  slope,
}: Dimensions): string {
  const top = diameter === undefined ? `${n(length)} × ${n(width)} ft` : `${n(diameter)} ft across`;
  return `${top} and ${n(depth)} ft deep${slope ? `, with sides that slope ${n(slope)} to 1` : ""}`;
}
