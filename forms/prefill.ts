import {
  ANIMAL_TYPES,
  DEFAULT_SITE,
  findAnimalType,
  nameKey,
  siteOf,
  type HerdEntry,
  type SiteLinks,
} from "#lib/animal-units";
import type { Handoff } from "#lib/growth";
import { headKey, type Period } from "./3400-25a/index.ts";
import {
  entriesOf,
  valuesAt,
  withValues,
  type Answers,
  type NamedEntry,
  type NamedValues,
} from "./engine/index.ts";

type NewId = () => string;

function listedCounts(site: NamedValues, period: Period, herd: readonly HerdEntry[]): NamedValues {
  const counts = ANIMAL_TYPES.map(({ id }): [string, string] => {
    const head = herd.filter(({ type }) => type === id).reduce((sum, entry) => sum + entry.head, 0);
    // A kind that is there today must be given again in the projection, if only as 0.
    const due = period === "projected" && Boolean(site[headKey("current", id)]);
    return [headKey(period, id), head > 0 || due ? String(head) : ""];
  });
  const none = counts.every(([, head]) => head === "");
  return { ...Object.fromEntries(counts), ...(none && { [headKey(period, "dairy-cows")]: "0" }) };
}

function withUnlisted(
  answers: Answers,
  siteId: string,
  period: Period,
  herd: readonly HerdEntry[],
  newId: NewId,
): Answers {
  const onlySite = entriesOf(answers, "sites").length === 1;
  const here = (from: Answers): NamedEntry[] =>
    entriesOf(from, "otherAnimals").filter(({ site }: NamedValues) => onlySite || site === siteId);
  const write = (from: Answers, entryId: string, values: NamedValues): Answers =>
    withValues(from, { list: "otherAnimals", entryId }, values);

  const emptied = here(answers).reduce((from, { id }) => write(from, id, { [period]: "0" }), answers);
  return herd
    .filter(({ type }) => !findAnimalType(type))
    .reduce((from, { type, head, weightLb = "", equivalency = "" }) => {
      const same = here(from).find(
        (each) => nameKey(each.name ?? "") === nameKey(type) && (each.weightLb ?? "") === String(weightLb),
      );
      return write(from, same?.id ?? newId(), {
        name: type,
        site: siteId,
        weightLb: String(weightLb),
        equivalency: equivalency ? String(equivalency) : undefined,
        [period]: String(Number(same?.[period] ?? 0) + head),
      });
    }, emptied);
}

/** Puts a herd in place of one site's counts for a period. */
export function withSiteHerd(
  answers: Answers,
  siteId: string,
  period: Period,
  herd: readonly HerdEntry[],
  newId: NewId,
): Answers {
  const site = entriesOf(answers, "sites").find(({ id }) => id === siteId) ?? {};
  const values: NamedValues = {
    ...listedCounts(site, period, herd),
    herdChanges: period === "projected" ? "yes" : undefined,
  };
  return withUnlisted(
    withValues(answers, { list: "sites", entryId: siteId }, values),
    siteId,
    period,
    herd,
    newId,
  );
}

/** The site that a herd's site name most likely means. A herd that names none is the main site's. */
export function matchSite(answers: Answers, name: string): string | undefined {
  const sites: NamedEntry[] = entriesOf(answers, "sites");
  const named = sites.find((site) => nameKey(site.name ?? "") === nameKey(name));
  return (named ?? (name === DEFAULT_SITE ? sites[0] : undefined))?.id;
}

const yesOrNo = (given: boolean | undefined): string | undefined =>
  given === undefined ? undefined : given ? "yes" : "no";

function linkAnswers({ commonOwnership, adjacent, sharedLand, sharedStorage }: SiteLinks): NamedValues {
  const given = Object.entries({ adjacent, "shared-land": sharedLand, "shared-storage": sharedStorage });
  const ties = given.every(([, tied]) => tied === false)
    ? "none"
    : given.flatMap(([tie, tied]) => (tied ? tie : [])).join(",");
  return {
    commonOwnership: yesOrNo(commonOwnership),
    ties: ties || undefined,
  };
}

const spelled = (herd: readonly HerdEntry[]): string =>
  herd
    .map(({ type, head, weightLb }) => `${type} ${head} ${weightLb}`)
    .sort()
    .join();

/** Lays what the calculator or the planner knows over an application's first answers. */
export function withHandoff(answers: Answers, handoff: Handoff, newId: NewId): Answers {
  const { becomesLarge, purchased, expires, firstYearAu, termAu, links } = handoff;
  const known: NamedValues = valuesAt(answers, undefined);
  // A filing or a permit on record is surer than what was typed into the calculator or the planner.
  let result = withValues(answers, undefined, {
    becomesLarge,
    preliminaryFiledOn: known.preliminaryFiledOn ?? handoff.preliminaryFiledOn,
    permitStart: handoff.permitStart,
    purchased,
    purchasedName: handoff.purchasedName,
    permitExpires: known.permitExpires ?? expires,
    permitMaxAu: known.permitMaxAu ?? handoff.maxAnimalUnits?.toString(),
    firstYearAu: firstYearAu?.toString(),
    termAu: termAu?.toString(),
  });

  const names = new Map<string, string>();
  for (const name of handoff.sites) {
    const match = matchSite(result, name);
    const entryId = match && !names.has(match) ? match : newId();
    const further = entriesOf(result, "sites").length > 0;
    if (entryId !== match)
      result = withValues(result, { list: "sites", entryId }, { name, ...(further && linkAnswers(links)) });
    names.set(entryId, name);
  }

  if (handoff.storage && entriesOf(result, "structures").length === 0) {
    const structure = { ...handoff.storage, name: "Manure storage", holds: "liquid" };
    result = withValues(result, { list: "structures", entryId: newId() }, structure);
  }

  // The handoff is the whole operation, so a site that it does not name holds nothing, or animals count twice.
  for (const { id } of entriesOf(result, "sites")) {
    const isHere = (entry: { site?: string }): boolean =>
      nameKey(siteOf(entry)) === nameKey(names.get(id) ?? "");
    const [current, projected] = [handoff.current.filter(isHere), handoff.projected.filter(isHere)];
    if (handoff.current.length > 0) result = withSiteHerd(result, id, "current", current, newId);
    if (handoff.projected.length === 0) continue;

    const [expansion1 = "", expansion2 = "", expansion3 = ""] = [
      ...new Set(handoff.expansionDates.filter(isHere).map(({ date }) => date)),
    ];
    const steady = handoff.current.length > 0 && spelled(current) === spelled(projected);
    result = withValues(
      withSiteHerd(result, id, "projected", projected, newId),
      { list: "sites", entryId: id },
      {
        herdChanges: steady ? "no" : "yes",
        expansion1,
        expansion2,
        expansion3,
      },
    );
  }
  return result;
}

const ADVISERS = ["consultant", "engineer"] as const;
const DETAILS = ["Name", "Firm", "Phone", "Email"] as const;

/** A consultant's firm, and its usual planner and engineer by the ids of the form's questions. */
export type FirmProfile = Partial<
  Record<"firm" | "firmPhone" | `${(typeof ADVISERS)[number]}${(typeof DETAILS)[number]}`, string>
>;

/** Names the firm's people where the answers name nobody. Two people's details are never mixed. */
export function withFirm(answers: Answers, profile: FirmProfile): Answers {
  return ADVISERS.reduce((from, adviser) => {
    const name = profile[`${adviser}Name`];
    if (!name || DETAILS.some((detail) => from[adviser + detail])) return from;
    const firm = profile[`${adviser}Firm`] || profile.firm;
    return withValues(from, undefined, {
      [`${adviser}Name`]: name,
      [`${adviser}Firm`]: firm,
      [`${adviser}Phone`]: profile[`${adviser}Phone`] || (firm === profile.firm ? profile.firmPhone : ""),
      [`${adviser}Email`]: profile[`${adviser}Email`],
    });
  }, answers);
}
