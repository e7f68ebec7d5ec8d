import type { ChecklistItem, ItemSort } from "../completeness/index.ts";
import { daysBetween, formatDate, type IsoDate } from "../dates/index.ts";
import { formatNumber, plural } from "../core/index.ts";
import { LARGE_CAFO_AU } from "../animal-units/index.ts";
import { farFigures, type FigureChecks } from "./far-figures.ts";

/** Something that a careful reviewer would ask about. It never blocks signing. */
export interface Concern {
  code:
    | "plan-too-small"
    | "lots-exceed-herd"
    | "site-without-map"
    | "structure-without-plans"
    | "land-without-agreement"
    | "late-filing"
    | "expiry-differs"
    | "manure-far-from-estimate"
    | "capacity-far-from-dimensions"
    | "acres-far-below-estimate"
    | "above-permit-maximum"
    | "report-unlike-log"
    | "file-reused";
  message: string;
  citation: string;
  /** The checklist items that it bears on. */
  itemIds: string[];
}

/** Staff see only what a farm files, so a concern that quotes its log goes into nothing that is filed. */
export const onRecord = (concerns: Concern[]): Concern[] =>
  concerns.filter(({ code }) => code !== "report-unlike-log");

export interface ConcernFacts {
  checklist: readonly ChecklistItem[];
  files: readonly { itemId: string; name: string; sha256: string }[];
  sites: readonly { id: string; name: string }[];
  /** What the applicant says the nutrient plan is sized for. */
  planAnimalUnits: number | undefined;
  firstYearAnimalUnits: number | undefined;
  currentAnimalUnits: number | undefined;
  /** Head at all sites, now or as projected, whichever is more. */
  herdHead: number | undefined;
  lots: readonly { name: string; head: number | undefined }[];
  rentedLand: readonly { owner: string; acres: number | undefined; hasAgreement: boolean }[];
  figures?: FigureChecks;
  deadline: { due: IsoDate; citation: string } | null;
  filedOn: IsoDate | null;
  /** The permit's expiration date, as a reissuance states it and as the portal has it on record. */
  expires?: { stated: IsoDate | undefined; recorded: IsoDate | undefined };
}

const PLAN_CITATION = "NR 243.12(2)(a)6";

const idsOf = (items: readonly ChecklistItem[]): string[] => items.map((item) => item.id);
const nutrientPlans = (facts: ConcernFacts): ChecklistItem[] =>
  facts.checklist.filter((item) => item.sort === "nutrient-plan");

function planTooSmall(facts: ConcernFacts): Concern[] {
  const { planAnimalUnits: plan, firstYearAnimalUnits = 0, currentAnimalUnits = 0 } = facts;
  const items = nutrientPlans(facts);
  if (plan === undefined || items.length === 0) return [];
  const needed = Math.max(LARGE_CAFO_AU, firstYearAnimalUnits);
  if (plan >= Math.max(needed, currentAnimalUnits)) return [];
  const shortfall =
    plan < needed
      ? `It must cover ${formatNumber(needed)} AU, the greater of ${formatNumber(LARGE_CAFO_AU)} AU and the herd at the end of the first permit year.`
      : `The herd is already ${formatNumber(currentAnimalUnits)} AU.`;
  const message = `The nutrient plan is sized for ${formatNumber(plan)} AU. ${shortfall}`;
  return [{ code: "plan-too-small", message, citation: PLAN_CITATION, itemIds: idsOf(items) }];
}

function lotsExceedHerd({ lots, herdHead }: ConcernFacts): Concern[] {
  const onLots = lots.reduce((sum, lot) => sum + (lot.head ?? 0), 0);
  if (herdHead === undefined || onLots <= herdHead) return [];
  const overfull = lots.find((lot) => (lot.head ?? 0) > herdHead);
  const message = overfull
    ? `${overfull.name} holds ${plural(overfull.head ?? 0, "animal")}, but the whole herd is ${formatNumber(herdHead)} head.`
    : `The outside lots hold ${plural(onLots, "animal")} in all, but the whole herd is ${formatNumber(herdHead)} head. That is right only if the same animals use more than one lot.`;
  return [{ code: "lots-exceed-herd", message, citation: "NR 243.12(2)(a)5", itemIds: [] }];
}

const hasFile = (facts: ConcernFacts, item: ChecklistItem): boolean =>
  facts.files.some((file) => file.itemId === item.id);

function sitesWithoutMaps(facts: ConcernFacts): Concern[] {
  return facts.sites.flatMap((site): Concern[] => {
    const maps = facts.checklist.filter((item) => item.sort === "map" && item.siteId === site.id);
    const [first] = maps;
    if (!first || maps.some((item) => hasFile(facts, item))) return [];
    const message = `The site "${site.name}" has no map.`;
    return [{ code: "site-without-map", message, citation: first.citation, itemIds: idsOf(maps) }];
  });
}

function structuresWithoutPlans(facts: ConcernFacts): Concern[] {
  return facts.checklist
    .filter((item) => (item.sort === "plans" || item.sort === "evaluation") && item.status === "missing")
    .filter((item) => item.deferralRequested === true || !hasFile(facts, item))
    .map((item) => ({
      code: "structure-without-plans",
      message: item.deferralRequested
        ? `${item.title}: put off into the permit term, which DNR has not yet approved.`
        : `${item.title}: nothing is attached.`,
      citation: item.citation,
      itemIds: [item.id],
    }));
}

function landWithoutAgreement(facts: ConcernFacts): Concern[] {
  return facts.rentedLand
    .filter((land) => !land.hasAgreement)
    .map(({ owner, acres }) => ({
      code: "land-without-agreement",
      message: `The spreading land rented from ${owner}${acres === undefined ? "" : ` (${plural(acres, "acre")})`} has no written agreement, so DNR cannot verify that it is available.`,
      citation: PLAN_CITATION,
      itemIds: idsOf(nutrientPlans(facts)),
    }));
}

function lateFiling({ deadline, filedOn }: ConcernFacts, today: IsoDate): Concern[] {
  const daysLate = deadline ? daysBetween(deadline.due, filedOn ?? today) : 0;
  if (!deadline || daysLate <= 0) return [];
  const due = formatDate(deadline.due);
  const message = filedOn
    ? `It was due ${due} and was filed ${plural(daysLate, "day")} late.`
    : `It was due ${due}. If filed on ${formatDate(today)}, it is ${plural(daysLate, "day")} late. A late filing is still taken.`;
  return [{ code: "late-filing", message, citation: deadline.citation, itemIds: [] }];
}

/** Lateness is judged from the stated date, so a wrong one could make a late filing look timely. */
function expiryDiffers({ expires }: ConcernFacts): Concern[] {
  if (!expires?.stated || !expires.recorded || expires.stated === expires.recorded) return [];
  const message = `The application says that the permit expires ${formatDate(expires.stated)}, and its deadline is counted from that. The permit on record expires ${formatDate(expires.recorded)}.`;
  return [{ code: "expiry-differs", message, citation: "NR 243.12(1)(d)", itemIds: [] }];
}

// Plan sets and evaluations hold drawings, a drawing is often laid over a map, and nutrient plans hold maps.
const FOUND_TOGETHER: readonly (readonly ItemSort[])[] = [
  ["drawing", "plans"],
  ["drawing", "evaluation"],
  ["drawing", "map"],
  ["nutrient-plan", "map"],
];

function related(a: ChecklistItem, b: ChecklistItem): boolean {
  // Items that differ only in their site or facility share the part of the id before the dot.
  if (a.id.split(".")[0] === b.id.split(".")[0]) return true;
  if (a.sort === b.sort) return a.sort !== "other";
  return FOUND_TOGETHER.some((sorts) => sorts.includes(a.sort) && sorts.includes(b.sort));
}

function reusedFiles({ files, checklist }: ConcernFacts): Concern[] {
  // By hash, so that a renamed copy is caught too.
  const names = new Map(files.toReversed().map((file) => [file.sha256, file.name]));
  const itemIds = new Map([...names.keys()].map((sha256) => [sha256, new Set<string>()]));
  for (const { sha256, itemId } of files) itemIds.get(sha256)?.add(itemId);
  return [...names].flatMap(([sha256, name]): Concern[] => {
    const given = itemIds.get(sha256);
    if (!given || given.size < 2) return [];
    const items = checklist.filter((item) => given.has(item.id));
    const odd = items.filter((item) => items.some((other) => !related(item, other)));
    const [first] = odd;
    if (!first) return [];
    const message = `The same file, ${name}, is given for unrelated items: ${odd.map((item) => item.title).join("; ")}.`;
    return [{ code: "file-reused", message, citation: first.citation, itemIds: idsOf(odd) }];
  });
}

/** A fact that is not known yet raises no concern: the checklist already asks for it. */
export function findConcerns(facts: ConcernFacts, today: IsoDate): Concern[] {
  return [
    lateFiling,
    expiryDiffers,
    planTooSmall,
    lotsExceedHerd,
    farFigures,
    sitesWithoutMaps,
    structuresWithoutPlans,
    landWithoutAgreement,
    reusedFiles,
  ].flatMap((check) => check(facts, today));
}
