import {
  animalUnitTotals,
  DEFAULT_SITE,
  groupBySite,
  LARGE_CAFO_AU,
  type HerdEntry,
  type SiteLinks,
} from "../animal-units/index.ts";
import type { ApplicationKind } from "../completeness/index.ts";
import type { IsoDate } from "../dates/index.ts";
import { QueryReader, readFacts, readPit, readSites } from "../herd/query/index.ts";
import { describeChange } from "./describe.ts";
import type { Outlook } from "./outlook.ts";
import { UNNAMED_PURCHASE } from "./plan.ts";
import { readPlanQuery } from "./query.ts";

/** What the calculator or the planner knows that an application can start from. */
export interface Handoff {
  kind?: ApplicationKind;
  /** The plan's name, which is often the farm's. */
  name?: string;
  sites: string[];
  /** Empty when the calculator held a planned herd, since today's is then not known. */
  current: HerdEntry[];
  /** Empty when nothing is known of the future. */
  projected: HerdEntry[];
  expansionDates: { date: IsoDate; site: string; description: string }[];
  becomesLarge?: IsoDate;
  preliminaryFiledOn?: IsoDate;
  permitStart?: IsoDate;
  purchased?: IsoDate;
  /** The name of the operation that is bought. */
  purchasedName?: string;
  maxAnimalUnits?: number;
  expires?: IsoDate;
  firstYearAu?: number;
  /** The most at any time in the permit's term. */
  termAu?: number;
  storesOrSpreads?: boolean;
  links: SiteLinks;
  /** The storage that was measured, as answers for a structure. */
  storage?: Record<string, string>;
}

type Course = Omit<Handoff, "sites" | "links" | "storesOrSpreads">;

function fromPlan({ plan, crossing, current, term }: Outlook): Course {
  const cause = plan.permit ? undefined : crossing?.cause;
  const ahead = plan.changes.filter(
    ({ kind, date, until }) => kind !== "sell" && (until ?? date) > current.date,
  );
  const bought = plan.changes.filter(({ kind, date }) => kind === "purchase" && date === crossing?.date);
  const boughtNames = bought.flatMap(({ site = UNNAMED_PURCHASE }) =>
    site === UNNAMED_PURCHASE || site === DEFAULT_SITE || plan.herd.some((entry) => entry.site === site)
      ? []
      : site,
  );
  const first = plan.filed?.preliminary ? "final" : "preliminary";
  return {
    kind: plan.permit ? "reissuance" : cause === "purchase" ? "purchase" : first,
    name: plan.name,
    current: current.herd.filter(({ head }) => head > 0),
    projected: term.projected,
    expansionDates: ahead
      .map((change) => ({ date: change.date, site: change.site ?? "", description: describeChange(change) }))
      .sort((a, b) => a.date.localeCompare(b.date)),
    becomesLarge: cause === "growth" ? crossing?.date : undefined,
    purchased: cause === "purchase" ? crossing?.date : undefined,
    purchasedName: boughtNames.join("; ") || undefined,
    preliminaryFiledOn: plan.filed?.preliminary,
    permitStart: plan.permitStart,
    expires: plan.permit?.expires,
    maxAnimalUnits: plan.permit?.maxAnimalUnits,
    firstYearAu: term.firstYear.animalUnits,
    termAu: term.peak.animalUnits,
  };
}

function fromCalculator(reader: QueryReader): Course {
  const herd = readSites(reader).flatMap((site) => site.entries);
  const { situation, becomesLarge, purchased, expires } = readFacts(reader);
  const planned = situation === "planned" && animalUnitTotals(herd).animalUnits >= LARGE_CAFO_AU;
  const kinds = {
    planned: "preliminary",
    unpermitted: "preliminary",
    purchased: "purchase",
    permitted: "reissuance",
  } as const;
  const herds = { current: planned ? [] : herd, projected: planned ? herd : [] };
  return {
    kind: situation && kinds[situation],
    ...herds,
    expansionDates: [],
    becomesLarge,
    purchased,
    expires,
  };
}

const isPlan = (params: URLSearchParams): boolean =>
  [...params.keys()].some((field) => /^(start$|c\d+\.)/.test(field));

/** A plan that is unfinished or past a limit must be fixed in the planner, or part of it would be dropped. */
export const hasPlanProblems = (params: URLSearchParams, today: IsoDate): boolean =>
  isPlan(params) && readPlanQuery(params, today).problems.length > 0;

/** Reads the address to which "Start an application" leads. It never throws; without a herd it is undefined. */
export function readHandoff(params: URLSearchParams, today: IsoDate): Handoff | undefined {
  const reader = new QueryReader(params);
  const outlook = isPlan(params) ? readPlanQuery(params, today).outlook : undefined;
  const course = outlook ? fromPlan(outlook) : fromCalculator(reader);
  const sites = groupBySite([...course.current, ...course.projected]).map(({ site }) => site);
  if (sites.length === 0) return undefined;
  const { links, storesOrSpreads } = readFacts(reader);
  return { ...course, sites, links, storesOrSpreads, storage: readPit(params).answers };
}
