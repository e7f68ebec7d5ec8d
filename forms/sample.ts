import { checklistOf } from "./assess.ts";
import { duringTerm, type ApplicationKind, type Evidence } from "#lib/completeness";
import { addDays, addMonths, partsOf, type IsoDate } from "#lib/dates";
import { keptBy } from "./carry.ts";
import { entriesOf, type Answers, type NamedEntry, type NamedValues } from "./engine/index.ts";
import { newestFormVersion, type FilledForm } from "./versions.ts";

export interface SampleOptions {
  kind?: ApplicationKind;
  name?: string;
  county?: string;
  /** The day it becomes large, was bought, its permit expires or its report is due, as the kind has it. */
  date?: IsoDate;
  permitNumber?: string;
}

interface Sample {
  date: IsoDate;
  /** The herd is still under 1,000 AU, and reaches it on the date. */
  growing: boolean;
  timing: (date: IsoDate, permitNumber: string) => NamedValues;
}

const SAMPLES: Record<ApplicationKind, Sample> = {
  preliminary: { date: "2028-06-01", growing: true, timing: (date) => ({ becomesLarge: date }) },
  final: {
    date: "2028-06-01",
    growing: true,
    timing: (date) => ({ becomesLarge: date, preliminaryFiledOn: addMonths(date, -18) }),
  },
  purchase: {
    date: "2027-01-15",
    growing: false,
    timing: (date) => ({ purchased: date, purchasedName: "Sample Heifer Farm (sample)" }),
  },
  reissuance: {
    date: "2027-05-31",
    growing: false,
    timing: (date, permitNumber) => ({
      permitNumber,
      permitEffective: addMonths(addDays(date, 1), -60),
      permitExpires: date,
      changesMade: "The heifers moved to the second site. The herd is otherwise as permitted.",
      changesExpected: "A second lagoon will be built at the home farm.",
      changesToComply: "None.",
    }),
  },
  "annual-report": {
    date: "2026-01-31",
    growing: false,
    timing: (date, permitNumber) => ({
      permitNumber,
      permitMaxAu: "1500",
      reportYear: String(partsOf(date).year - 1),
      generatedGallons: "14600000",
      generatedTons: "2300",
      transferredGallons: "1200000",
      transferredTons: "0",
      planAcres: "1740",
      spreadAcres: "1520",
      certifiedPlanner: "yes",
      ...{ "discharges.none": "yes" },
    }),
  },
  plans: {
    date: "2027-06-01",
    growing: false,
    timing: (_, permitNumber) => ({
      permitNumber,
      projectSummary: "A second lagoon at the home farm, for more days of storage.",
      projectMeetsRules:
        "It keeps a foot of freeboard and room for the 25-year storm, as the design report shows.",
    }),
  },
};

// 857 AU and 1,480 AU, both by the combined method.
const SMALL = {
  home: { "dairy-cows": 480, calves: 100 },
  heifers: { "heifers-800-1200": 90, "heifers-400-800": 110 },
};
const LARGE = {
  home: { "dairy-cows": 850, calves: 150 },
  heifers: { "heifers-800-1200": 160, "heifers-400-800": 140 },
};

function herd(site: keyof typeof SMALL, kind: ApplicationKind, date: IsoDate): NamedValues {
  const counts = (period: string, herd: Record<string, number>): NamedValues =>
    Object.fromEntries(Object.entries(herd).map(([type, head]) => [`${period}.${type}`, String(head)]));
  return !SAMPLES[kind].growing
    ? { ...counts("current", LARGE[site]), herdChanges: "no" }
    : {
        ...counts("current", SMALL[site]),
        herdChanges: "yes",
        ...counts("projected", LARGE[site]),
        expansion1: date,
      };
}

function sites(county: string, kind: ApplicationKind, date: IsoDate): NamedEntry[] {
  const place = { county, municipality: "Town of Sample", township: "24", range: "23", rangeDirection: "E" };
  // prettier-ignore
  return [
    { id: "home", name: "Home farm", address: "100 Sample Road", ...place, section: "14", quarter: "NE", quarterQuarter: "SW", ...herd("home", kind, date) },
    { id: "heifers", name: "Heifer site", address: "200 Sample Road", ...place, section: "23", quarter: "NW", quarterQuarter: "NW", commonOwnership: "yes", ties: "shared-land", ...herd("heifers", kind, date) },
  ];
}

// prettier-ignore
function inventory(constructionStart: IsoDate): Record<string, NamedEntry[]> {
  const liquid = { site: "home", holds: "liquid", belowGrade: "yes" };
  return {
    structures: [
      { id: "pit", name: "Concrete pit", type: "concrete-pit", ...liquid, capacityGallons: "4000000", stage: "existing", yearBuilt: "2009", approved: "no" },
      { id: "lagoon", name: "North lagoon", type: "earthen-lagoon", ...liquid, capacityGallons: "6000000", stage: "proposed", constructionStart },
    ],
    facilities: [
      { id: "freestall", name: "Freestall barn", site: "home", type: "housing", description: "Six rows, sand bedded.", stage: "existing" },
      { id: "heifer-barn", name: "Heifer barn", site: "heifers", type: "housing", stage: "existing" },
      { id: "bunkers", name: "Feed bunkers", site: "home", type: "feed-storage", stage: "existing", approved: "yes", approvedOn: "2016-08-12" },
      { id: "runoff", name: "Feed pad runoff collection", site: "home", type: "runoff-control", stage: "existing", approved: "yes", approvedOn: "2016-08-12" },
    ],
    lots: [
      { id: "heifer-lot", name: "Heifer lot", site: "heifers", type: "outside-lot", acres: "2.5", animals: "80", days: "180", cover: "Grass", coverPercent: "70", stage: "existing" },
    ],
    land: [
      { id: "own", owner: "Sample Owner", acres: "1100", tenure: "owned" },
      { id: "rented", owner: "Sample Neighbor", acres: "640", tenure: "rented", inWriting: "yes" },
    ],
  };
}

/** Complete answers for a made-up dairy with two sites, an unapproved pit and a proposed lagoon. */
export function sampleAnswers(options: SampleOptions = {}): Answers {
  const { kind = "final", name = "Sample Dairy (sample)", county = "Kewaunee" } = options;
  const { date = SAMPLES[kind].date, permitNumber = "WI-0000000-01-0" } = options;
  const farm: NamedValues = {
    legalName: name,
    entityType: "llc",
    ownerName: "Sample Owner",
    phone: "920-555-0100",
    email: "owner@example.com",
    street: "100 Sample Road",
    city: "Sample",
    state: "WI",
    zip: "54000",
    consultantName: "Sample Agronomist",
    consultantEmail: "agronomist@example.com",
    engineerName: "Sample Engineer",
    engineerEmail: "engineer@example.com",
    ...SAMPLES[kind].timing(date, permitNumber),
    firstYearAu: SAMPLES[kind].growing ? "1250" : "1480",
    termAu: "1480",
    planAu: "1480",
    liquidGallons: "15000000",
    solidTons: "2400",
    landApplies: "yes",
  };
  // No sample value is undefined.
  const answers = { ...farm, sites: sites(county, kind, date), ...inventory(addMonths(date, 10)) } as Answers;
  if (!duringTerm({ kind })) return answers;
  const housed = entriesOf(answers, "sites").map((site) => ({ ...site, housing: "roof" }));
  return keptBy({ kind, formVersion: newestFormVersion(kind), answers: { ...answers, sites: housed } });
}

export function sampleApplication(options: SampleOptions = {}): FilledForm {
  const { kind = "final" } = options;
  return { kind, formVersion: newestFormVersion(kind), answers: sampleAnswers(options) };
}

/** One confirmed attachment for each required item: what it takes to make an application complete. */
export function sampleEvidence(filled: FilledForm): Evidence {
  const items = checklistOf(filled, { attachments: [] }).filter((item) => item.required && item.takesFiles);
  return {
    attachments: items.map(({ id, confirmations }) => ({
      itemId: id,
      confirmed: confirmations.map((each) => each.id),
    })),
  };
}
