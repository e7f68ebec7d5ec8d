import { formatNumber } from "#lib/core";
import {
  assumedSurface,
  DEFAULTS,
  describeDimensions,
  faultIn,
  measure as measureVolume,
  missingFrom,
  rainOn,
  runoffFrom,
  surfaceOf,
  total,
  type Capacity,
  type Dimensions,
  type Estimate,
  type Surface,
} from "#lib/manure";
import type { ReservedVolume } from "#lib/standards";
import type { Period } from "../3400-25a/herds.ts";
import type { Offer, Question, Reader } from "../engine/index.ts";
import { drawnSquareFeet, offerDrawnSide } from "../map/offers.ts";
import { runoffAreas, standsIn, weatherOf } from "./assumptions.ts";
import { asOffer, once } from "./offers.ts";

const givenDimensions = (structure: Reader): Dimensions => ({
  length: structure.number("length"),
  width: structure.number("width"),
  diameter: structure.number("diameter"),
  depth: structure.number("depth"),
  slope: structure.number("slope"),
});

/** Undefined unless they are all given, readable and possible. */
export const measured = once((structure): (Capacity & { dimensions: Dimensions }) | undefined => {
  const dimensions = givenDimensions(structure);
  // A slope that cannot be read must not pass for straight walls.
  const unread = dimensions.slope === undefined && structure.typed.slope?.trim() && maySlope(structure);
  if (unread || missingFrom(dimensions) || faultIn(dimensions)) return undefined;
  return { ...measureVolume(dimensions), dimensions };
});

const SLOPED = ["earthen-lagoon", "concrete-pit", "other"];
const RECTANGULAR = [...SLOPED, "under-barn-pit"];
const ROUND = ["concrete-pit", "above-ground-tank", "other"];
const ANY_SHAPE = [...RECTANGULAR, "above-ground-tank"];

const maySlope = (structure: Reader): boolean => SLOPED.includes(structure.text("type") ?? "");

function dimension(id: keyof Dimensions, label: string, types: string[], hint?: Question["hint"]): Question {
  return {
    id,
    type: "number",
    label,
    hint,
    ...(id === "slope" ? { readAs: "slope" } : { unit: "feet" }),
    optional: true,
    onlyIf: { question: "type", is: types },
    ...(id !== "depth" && id !== "slope" && { offer: (structure: Reader) => offerDrawnSide(structure, id) }),
    check: (_, structure) => {
      const fault = faultIn(givenDimensions(structure));
      return fault?.field === id ? fault.message : undefined;
    },
  };
}

const { value: POND_SLOPE } = DEFAULTS.pondSlope;

/** The kind of structure and the dimensions that are given tell its shape, so that is not asked. */
export const DIMENSIONS: Question[] = [
  dimension(
    "length",
    "Length",
    RECTANGULAR,
    (structure) =>
      `Measure inside the top edge.${structure.text("holds") === "solid" ? "" : " We work out the gallons from these."}`,
  ),
  dimension("width", "Width", RECTANGULAR),
  dimension("diameter", "Diameter, if it is round", ROUND),
  dimension("depth", "Depth", ANY_SHAPE, "From the top edge to the floor."),
  {
    ...dimension(
      "slope",
      "Slope of the sides",
      SLOPED,
      `Feet across for each foot down. If it is blank, we assume ${POND_SLOPE} for an earthen pond, and straight walls otherwise.`,
    ),
    offer: (structure) =>
      structure.text("type") === "earthen-lagoon" && structure.number("depth") !== undefined
        ? asOffer({ value: POND_SLOPE, basis: "That is feet across for each foot down." })
        : undefined,
  },
];

export function offerCapacity(structure: Reader): Offer | undefined {
  const found = measured(structure);
  return asOffer(found && { value: found.gallons, basis: `It is ${describeDimensions(found.dimensions)}.` });
}

const surfaceAt = once((structure): Surface | undefined => {
  const [found, gallons] = [measured(structure), structure.number("capacityGallons")];
  if (found) return surfaceOf(found.dimensions);
  const assumed = gallons === undefined ? undefined : assumedSurface(gallons);
  // Rain falls on the drawn outline, whatever its form.
  return assumed && { ...assumed, squareFeet: drawnSquareFeet(structure) ?? assumed.squareFeet };
});

const isOpen = (structure: Reader): boolean =>
  structure.text("type") !== "under-barn-pit" && structure.yes("openToRain") !== false;

/** The structures that count toward days of storage. One that may hold liquid is among them. */
export const liquidStructures = (farm: Reader, period: Period): Reader[] =>
  farm
    .entries("structures")
    .filter(
      (each) => each.text("holds") !== "solid" && each.text("use") !== "ceased" && standsIn(each, period),
    );

export const openSquareFeet = (farm: Reader, period: Period): number =>
  total(
    liquidStructures(farm, period).map((each) => (isOpen(each) ? (surfaceAt(each)?.squareFeet ?? 0) : 0)),
  );

/** The structures that stand today share the storm's runoff by their size, so that it has room in both periods. */
const stormRunoff = once((farm) => {
  const standing = liquidStructures(farm, "current");
  const sharing = standing.length > 0 ? standing : liquidStructures(farm, "projected");
  return {
    all: runoffFrom(runoffAreas(farm, "projected"), weatherOf(farm), "storm"),
    sharing: new Set(sharing),
    gallons: total(sharing.map((each) => each.number("capacityGallons") ?? 0)),
  };
});

function shareOfRunoff(structure: Reader): Estimate {
  const { all, sharing, gallons } = stormRunoff(structure.farm);
  if (all.value === 0) return all;
  if (!sharing.has(structure))
    return { value: 0, basis: "The structures that stand today keep room for it." };
  if (sharing.size === 1 || gallons === 0) return all;
  return {
    value: Math.round((all.value * (structure.number("capacityGallons") ?? 0)) / gallons),
    basis: all.basis.replace(
      "It is",
      `It is this structure’s share, by capacity, of ${formatNumber(all.value)} gallons:`,
    ),
  };
}

export const NOT_ESTIMATED: Estimate = { value: 0, basis: "We count none unless you enter it." };

export function offerReserved(structure: Reader, part: ReservedVolume): Offer | undefined {
  const surface = surfaceAt(structure);
  if (!surface) return undefined;
  const estimates: Record<ReservedVolume, () => Estimate> = {
    solids: () => NOT_ESTIMATED,
    stormRain: () => rainOn(isOpen(structure) ? surface.squareFeet : 0, weatherOf(structure.farm), "storm"),
    stormRunoff: () => shareOfRunoff(structure),
    freeboard: () => surface.freeboard,
  };
  return asOffer(estimates[part]());
}
