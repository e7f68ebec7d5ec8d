import { formatNumber as n } from "../core/index.ts";
import { DEFAULTS, POUNDS_A_TON } from "../manure/index.ts";
import type { Concern } from "./concerns.ts";

interface Amounts {
  gallons: number;
  tons: number;
}

/** An application's figures beside the portal's estimates. A part is absent until both sides are known. */
export interface FigureChecks {
  manure?: { given: Amounts; estimated: Amounts; head: number };
  capacities: { name: string; given: number; estimated: number; dimensions: string }[];
  acres?: { listed: number; low: number; high: number; animalUnits: number };
}

const FAR = DEFAULTS.farVolume.value;

const pounds = ({ gallons, tons }: Amounts): number =>
  gallons * DEFAULTS.gallonWeight.value + tons * POUNDS_A_TON;
const amounts = ({ gallons, tons }: Amounts): string =>
  `${n(gallons)} gallons and ${n(Math.round(tons))} tons`;

/** By weight, since a farm may haul as a solid what the estimate counts as liquid. */
function manureFar({ manure }: FigureChecks): Concern[] {
  if (!manure || pounds(manure.estimated) === 0) return [];
  const { given, estimated } = manure;
  const ratio = pounds(given) / pounds(estimated);
  // The solid manure that was expected anyway must not hide too little liquid, on which the days rest.
  const liquid = pounds({ ...given, tons: Math.max(given.tons - estimated.tons, 0) });
  const tooLittle =
    ratio < 1 / FAR || (given.gallons > 0 && liquid * FAR < pounds({ ...estimated, tons: 0 }));
  if (!tooLittle && ratio <= FAR) return [];
  const risk = tooLittle
    ? "Too small an amount overstates the days of storage."
    : "It may hold runoff or waste that is not listed.";
  const message = `The application gives ${amounts(given)} of manure a year, but ${n(manure.head)} head would give about ${amounts(estimated)}, counting any rain and runoff. ${risk}`;
  return [{ code: "manure-far-from-estimate", message, citation: "NR 243.12(2)(a)6.a", itemIds: [] }];
}

function capacitiesFar({ capacities }: FigureChecks): Concern[] {
  return capacities
    .filter(
      ({ given, estimated }) => 100 * Math.abs(given - estimated) > DEFAULTS.farCapacity.value * estimated,
    )
    .map(({ name, given, estimated, dimensions }) => ({
      code: "capacity-far-from-dimensions",
      message: `${name} is said to hold ${n(given)} gallons, but at ${dimensions}, it holds ${n(estimated)}.`,
      citation: "NR 243.12(2)(a)3",
      itemIds: [],
    }));
}

/** Permitted dairies hold less land than the estimate, so the lower of the two is the measure. */
function tooFewAcres({ acres }: FigureChecks): Concern[] {
  if (!acres || acres.listed * FAR >= Math.min(acres.low, acres.animalUnits * DEFAULTS.acresHeld.value))
    return [];
  const message = `The application lists ${n(acres.listed)} acres for spreading, but the herd’s manure takes roughly ${n(acres.low)} to ${n(acres.high)}. The nutrient plan must show where the rest goes.`;
  return [{ code: "acres-far-below-estimate", message, citation: "NR 243.12(2)(a)6", itemIds: [] }];
}

export const farFigures = ({ figures }: { figures?: FigureChecks }): Concern[] =>
  figures ? [manureFar, capacitiesFar, tooFewAcres].flatMap((check) => check(figures)) : [];
