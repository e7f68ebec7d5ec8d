import { describeDimensions, estimateManure, rounded, total } from "#lib/manure";
import type { FigureChecks } from "#lib/review";
import { sizeIn } from "../3400-25a/herds.ts";
import type { Reader } from "../engine/index.ts";
import { manureOf, sourceAmount, weighedHerd } from "./amounts.ts";
import { practicesOf } from "./assumptions.ts";
import { typedNumber } from "./offers.ts";
import { measured } from "./structures.ts";

function manureCheck(farm: Reader): FigureChecks["manure"] {
  const [gallons, tons] = [farm.number("liquidGallons"), farm.number("solidTons")];
  if (gallons === undefined || tons === undefined || !manureOf(farm, "projected")) return undefined;
  const herd = weighedHerd(farm, "projected");
  // The farm's own pounds a head are among the figures that are checked.
  const usual = estimateManure(herd, { ...practicesOf(farm), pounds: {} });
  const others = (["leachate", "runoff", "precipitation", "offSite"] as const).map(
    (source) => sourceAmount(farm, "projected", source).value ?? 0,
  );
  return {
    given: { gallons, tons },
    estimated: { gallons: usual.gallonsPerYear + total(others), tons: usual.tonsPerYear },
    head: total(herd.map(({ head }) => head)),
  };
}

/** The acres that the projected herd needs, beside those listed so far. */
export function acresOf(farm: Reader): FigureChecks["acres"] {
  const range = manureOf(farm, "projected")?.acresRange;
  const listed = rounded(total(farm.entries("land").map((land) => land.number("acres") ?? 0)), 2);
  return range && { ...range, listed, animalUnits: sizeIn(farm, "projected") };
}

export function figureChecks(farm: Reader): FigureChecks {
  const land = farm.entries("land");
  const allListed = land.length > 0 && land.every((each) => each.number("acres") !== undefined);
  return {
    manure: manureCheck(farm),
    capacities: farm.entries("structures").flatMap((structure) => {
      const [given, found] = [typedNumber(structure, "capacityGallons"), measured(structure)];
      if (given === undefined || !found) return [];
      return {
        name: structure.name,
        given,
        estimated: found.gallons,
        dimensions: describeDimensions(found.dimensions),
      };
    }),
    acres: allListed ? acresOf(farm) : undefined,
  };
}
