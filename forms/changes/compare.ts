import { animalUnitTotals, findAnimalType, type HerdEntry } from "#lib/animal-units";
import { formatDate } from "#lib/dates";
import { draftStatementOfChanges, growthFlags, type FarmOutline } from "#lib/permits";
import { formatNumber, type Flag } from "#lib/core";
import type { Period } from "../3400-25a/index.ts";
import type { Filed } from "../carry.ts";
import type { ApplicationFacts, Facility, Lot, Structure } from "../facts.ts";
import { describeFiling } from "./filings.ts";
import { readFacts } from "../read.ts";
import type { FilledForm } from "../versions.ts";

export interface FarmChanges {
  /** Since the last application, with what was filed since. Undefined when there is neither. */
  made: string[] | undefined;
  expected: string[];
  /** Growth of 20% or 1,000 AU, and a herd above the permit's maximum. */
  flags: Flag[];
  /** A first draft of the statement, by question id. */
  suggestions: Record<string, string>;
}

type Built = Facility & Partial<Pick<Structure, "capacityGallons" | "capacityTons"> & Pick<Lot, "acres">>;

const builtOf = ({ structures, facilities, lots }: ApplicationFacts): Built[] => [
  ...structures,
  ...facilities,
  ...lots,
];
const unitsOf = (herd: HerdEntry[]): number => animalUnitTotals(herd).animalUnits;

function describe({ type, capacityGallons, capacityTons, acres }: Built): string {
  const sizes = Object.entries({ gallons: capacityGallons, tons: capacityTons, acres }).flatMap(
    ([unit, size]) => (size === undefined ? [] : `${formatNumber(size)} ${unit}`),
  );
  return [type?.replaceAll("-", " ") ?? "kind not given", ...sizes].join(", ");
}

/** A site whose projection is not given yet is taken as it is today, not as emptied. */
function outlineOf(facts: ApplicationFacts, period: Period): FarmOutline {
  const sites = facts.sites.map((site) => ({
    ...site,
    herd: site[period].length > 0 ? site[period] : site.current,
  }));
  const herd = sites.flatMap((site) => site.herd);
  return {
    animalUnits: unitsOf(herd),
    herd: herd.map(({ type, head }) => ({ label: findAnimalType(type)?.label ?? type, head })),
    sites: sites.map(({ id, name, herd: kept }) => ({ id, name, animalUnits: unitsOf(kept) })),
    structures: builtOf(facts)
      .filter(({ stage }) => stage === "existing" || stage === "modified")
      .map((built) => ({ id: built.id, name: built.name, description: describe(built) })),
  };
}

function plannedWork(facts: ApplicationFacts): string[] {
  return builtOf(facts).flatMap((built) => {
    const { name, stage, constructionStart } = built;
    if (stage !== "proposed" && stage !== "modified") return [];
    const start = constructionStart ? `, starting ${formatDate(constructionStart)}` : "";
    return `To be ${stage === "proposed" ? "built" : "changed"}: ${name} (${describe(built)})${start}.`;
  });
}

/** NR 243.12(2)(b)1: compares a reissuance's herds, sites and structures with those of the last application, and lists the term's filings. */
export function compareFarms(
  last: FilledForm | undefined,
  reissuance: FilledForm,
  filings: Filed[] = [],
): FarmChanges {
  const [before, now] = [last && readFacts(last), readFacts(reissuance)];
  const [current, projected] = [outlineOf(now, "current"), outlineOf(now, "projected")];
  const differences = before && draftStatementOfChanges(outlineOf(before, "current"), current);
  const filed = filings.map(describeFiling);
  const made = differences || filed.length > 0 ? [...(differences ?? []), ...filed] : undefined;
  const unchanged =
    differences?.length === 0
      ? ["The herd, the sites and the structures are as in the last application."]
      : [];
  const expected = [...draftStatementOfChanges(current, projected, "future"), ...plannedWork(now)];
  return {
    made,
    expected,
    flags: growthFlags({
      // Growth that the last application announced was reviewed then.
      before:
        before &&
        Math.max(outlineOf(before, "current").animalUnits, outlineOf(before, "projected").animalUnits),
      current: current.animalUnits,
      projected: Math.max(projected.animalUnits, now.termAnimalUnits ?? 0),
      maxAnimalUnits: now.permitMaxAnimalUnits,
    }),
    suggestions: {
      ...(made && {
        changesMade: [...unchanged, ...made].join("\n"),
      }),
      changesExpected:
        expected.join("\n") || "No change to the herd, the sites or the structures is planned.",
    },
  };
}

/** Differs whenever a change of answers would change the statement that the portal drafts. */
export function statementBasis(reissuance: FilledForm): string {
  const facts = readFacts(reissuance);
  return JSON.stringify([outlineOf(facts, "current"), outlineOf(facts, "projected"), plannedWork(facts)]);
}
