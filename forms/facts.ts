import { testOneOperation, type HerdEntry, type OneOperation } from "#lib/animal-units";
import type { ApplicationKind, FacilityFacts } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import { FACILITY_TYPES, siteIdOf } from "./3400-25/index.ts";
import { herdAt } from "./3400-25a/index.ts";
import type { Reader } from "./engine/index.ts";

// Throughout, undefined is an answer that is blank or unusable: never read it as zero or no.

export interface Site {
  id: string;
  name: string;
  county: string | undefined;
  current: HerdEntry[];
  projected: HerdEntry[];
  expansions: IsoDate[];
  /** Whether it is one operation with the main site. Undefined for the main site itself. */
  link: OneOperation | undefined;
}

export interface Facility extends FacilityFacts {
  type: string | undefined;
  /** Its plans go to DNR 90 days before it is built. */
  reviewable: boolean;
  plansSentOn: IsoDate | undefined;
}

export interface Structure extends Facility {
  holds: string | undefined;
  belowGrade: boolean | undefined;
  yearBuilt: number | undefined;
  capacityGallons: number | undefined;
  capacityTons: number | undefined;
}

export interface Lot extends Facility {
  acres: number | undefined;
  animals: number | undefined;
  days: number | undefined;
}

export interface Land {
  id: string;
  owner: string;
  acres: number | undefined;
  tenure: "owned" | "rented" | "agreement" | undefined;
  inWriting: boolean | undefined;
}

export interface ApplicationFacts {
  kind: ApplicationKind;
  legalName: string | undefined;
  /** `llc`, `corporation`, `partnership`, `sole-proprietor` or `other`. */
  entityType: string | undefined;
  ownerName: string | undefined;
  permitNumber: string | undefined;
  permitMaxAnimalUnits: number | undefined;
  /** The year that an annual report covers. */
  reportYear: number | undefined;
  sites: Site[];
  /** Manure and wastewater storage. */
  structures: Structure[];
  /** Everything else that is built: housing, feed storage, treatment, runoff control, wells. */
  facilities: Facility[];
  lots: Lot[];
  land: Land[];
  liquidGallons: number | undefined;
  solidTons: number | undefined;
  landApplies: boolean | undefined;
  firstYearAnimalUnits: number | undefined;
  termAnimalUnits: number | undefined;
  /** What the applicant says the nutrient plan is written for. */
  statedPlanAnimalUnits: number | undefined;
}

function linkOf(site: Reader): OneOperation {
  const ties = site.choices("ties");
  const tie = (value: string): boolean | undefined => (ties.length > 0 ? ties.includes(value) : undefined);
  return testOneOperation({
    commonOwnership: site.yes("commonOwnership"),
    adjacent: tie("adjacent"),
    sharedLand: tie("shared-land"),
    sharedStorage: tie("shared-storage"),
  });
}

function siteOf(site: Reader, index: number): Site {
  return {
    id: site.id,
    name: site.name,
    county: site.text("county"),
    current: herdAt(site, "current"),
    projected: herdAt(site, "projected"),
    expansions: ([1, 2, 3] as const).flatMap((number) => site.date(`expansion${number}`) ?? []).sort(),
    link: index === 0 ? undefined : linkOf(site),
  };
}

function facilityOf(entry: Reader, family: Facility["family"], reviewable: boolean): Facility {
  return {
    id: entry.id,
    name: entry.name,
    siteId: siteIdOf(entry),
    type: entry.text("type"),
    family,
    reviewable,
    stage: entry.text("stage") as Facility["stage"],
    approved: entry.yes("approved"),
    constructionStart: entry.date("constructionStart"),
    plansSentOn: entry.date("plansSentOn"),
    deferPlans: entry.yes("deferPlans") ?? false,
    deferEvaluation: entry.yes("deferEvaluation") ?? false,
  };
}

export function inventoryOf(farm: Reader): Pick<ApplicationFacts, "structures" | "facilities" | "lots"> {
  return {
    structures: farm.entries("structures").map((entry) => ({
      ...facilityOf(entry, "storage", true),
      holds: entry.text("holds"),
      belowGrade: entry.yes("belowGrade"),
      yearBuilt: entry.number("yearBuilt"),
      capacityGallons: entry.number("capacityGallons"),
      capacityTons: entry.number("capacityTons"),
    })),
    facilities: farm.entries("facilities").map((entry) => {
      const type = FACILITY_TYPES.find(({ value }) => value === entry.text("type"));
      return facilityOf(entry, type?.family, type?.reviewable ?? false);
    }),
    lots: farm.entries("lots").map((entry) => ({
      ...facilityOf(entry, "area", false),
      acres: entry.number("acres"),
      animals: entry.number("animals"),
      days: entry.number("days"),
    })),
  };
}

export function factsOf(farm: Reader): ApplicationFacts {
  return {
    kind: farm.kind,
    legalName: farm.text("legalName"),
    entityType: farm.text("entityType"),
    ownerName: farm.text("ownerName"),
    permitNumber: farm.text("permitNumber"),
    permitMaxAnimalUnits: farm.number("permitMaxAu"),
    reportYear: farm.number("reportYear"),
    sites: farm.entries("sites").map(siteOf),
    ...inventoryOf(farm),
    land: farm.entries("land").map((entry) => ({
      id: entry.id,
      owner: entry.name,
      acres: entry.number("acres"),
      tenure: entry.text("tenure") as Land["tenure"],
      inWriting: entry.yes("inWriting"),
    })),
    liquidGallons: farm.number("liquidGallons"),
    solidTons: farm.number("solidTons"),
    landApplies: farm.yes("landApplies"),
    firstYearAnimalUnits: farm.number("firstYearAu"),
    termAnimalUnits: farm.number("termAu"),
    statedPlanAnimalUnits: farm.number("planAu"),
  };
}
