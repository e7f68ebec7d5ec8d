import { findAnimalType, type AnimalTypeId } from "./table.ts";

export const FEDERAL_CITATION = "40 CFR 122.23(b)(4)";

/** A head count at which the federal rule calls an operation a large CAFO, whatever its animal units. */
export interface FederalThreshold {
  id: string;
  label: string;
  types: readonly AnimalTypeId[];
  head: number;
}

const OTHER_CATTLE = ["heifers-800-1200", "heifers-400-800", "steers-cows", "bulls"] as const;

// prettier-ignore
export const FEDERAL_THRESHOLDS: readonly FederalThreshold[] = [
  { id: "dairy-cows", label: "mature dairy cows", types: ["dairy-cows"], head: 700 },
  { id: "other-cattle", label: "heifers, steers, beef cows and bulls", types: OTHER_CATTLE, head: 1000 },
  { id: "veal-calves", label: "veal calves", types: ["veal-calves"], head: 1000 },
  { id: "small-swine", label: "swine under 55 lb", types: ["pigs-under-55"], head: 10_000 },
  { id: "swine", label: "swine of 55 lb or more", types: ["pigs-55-plus", "sows", "boars"], head: 2500 },
  { id: "layers-dry", label: "laying hens with non-liquid manure", types: ["layers-dry"], head: 82_000 },
  { id: "broilers-dry", label: "broilers and pullets with non-liquid manure", types: ["broilers-pullets-dry"], head: 125_000 },
  { id: "chickens-liquid", label: "chickens with liquid manure", types: ["chickens-liquid"], head: 30_000 },
  { id: "ducks-liquid", label: "ducks with liquid manure", types: ["ducks-liquid"], head: 5000 },
  { id: "ducks-dry", label: "ducks with non-liquid manure", types: ["ducks-dry"], head: 30_000 },
  { id: "turkeys", label: "turkeys", types: ["turkeys"], head: 55_000 },
  { id: "sheep", label: "sheep", types: ["sheep"], head: 10_000 },
  { id: "horses", label: "horses", types: ["horses"], head: 500 },
];

/** The federal "other cattle" may or may not take in calves, so this count only ever says "ask DNR". */
export const CATTLE_WITH_CALVES: FederalThreshold = {
  id: "other-cattle-with-calves",
  label: "calves, heifers, steers, beef cows and bulls",
  types: ["calves", ...OTHER_CATTLE],
  head: 1000,
};

/** The head that count toward one threshold. */
export function federalHead(
  rows: readonly { type: string; head: number }[],
  threshold: FederalThreshold,
): number {
  const counted = rows.filter((row) => {
    const type = findAnimalType(row.type);
    return type !== undefined && threshold.types.includes(type.id);
  });
  return counted.reduce((sum, row) => sum + row.head, 0);
}
