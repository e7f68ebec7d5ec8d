import type { HerdEntry } from "#lib/animal-units";
import { blockingItems, duringTerm, FILING_FORM, type ChecklistItem } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import { growthFlags } from "#lib/permits";
import { findConcerns, type Concern, type ConcernFacts } from "#lib/review";
import type { Assessment } from "./assess.ts";

interface Context {
  /** `sha256` only has to be the same for the same file. */
  files: ConcernFacts["files"];
  filedOn?: IsoDate | null | undefined;
  /** When the permit expires, as the portal has it on record. */
  recordedExpiry?: IsoDate | undefined;
}

const headOf = (herd: HerdEntry[]): number => herd.reduce((sum, { head }) => sum + head, 0);

/** A reissuance is told of this beside its statement of changes. */
export function aboveMaximum({ facts, current, projected }: Assessment): Concern[] {
  if (!duringTerm(facts)) return [];
  return growthFlags({
    current: current.animalUnits,
    projected: projected.animalUnits,
    maxAnimalUnits: facts.permitMaxAnimalUnits,
  })
    .filter(({ code }) => code.endsWith("above-permit-maximum"))
    .map(({ message, citation }) => ({
      code: "above-permit-maximum",
      message,
      citation,
      itemIds: [FILING_FORM],
    }));
}

/** What a reviewer is likely to ask about. None of it keeps an application from being complete. */
export function concernsIn(
  assessment: Assessment,
  { files, filedOn, recordedExpiry }: Context,
  today: IsoDate,
): Concern[] {
  const { facts, checklist, counted } = assessment;
  const herds = [facts.sites.flatMap((site) => site.current), facts.sites.flatMap((site) => site.projected)];
  const found = findConcerns(
    {
      checklist,
      files,
      sites: facts.sites,
      planAnimalUnits: facts.statedPlanAnimalUnits,
      firstYearAnimalUnits: facts.firstYearAnimalUnits,
      currentAnimalUnits: counted ? assessment.current.animalUnits : undefined,
      herdHead: counted ? Math.max(...herds.map(headOf)) : undefined,
      lots: facts.lots.map(({ name, animals }) => ({ name, head: animals })),
      rentedLand: facts.land
        .filter(({ tenure }) => tenure === "rented")
        .map(({ owner, acres, inWriting }) => ({ owner, acres, hasAgreement: inWriting !== false })),
      figures: assessment.figures,
      deadline: assessment.filingDeadline ?? null,
      filedOn: filedOn ?? null,
      expires: { stated: assessment.dates.expires, recorded: recordedExpiry },
    },
    today,
  );
  return [...aboveMaximum(assessment), ...found];
}

/** While required items are missing, this leaves out the concerns that only say that a file is not attached. */
export function beyondChecklist(concerns: Concern[], checklist: readonly ChecklistItem[]): Concern[] {
  if (blockingItems(checklist).length === 0) return concerns;
  return concerns.filter(({ code }) => code !== "site-without-map" && code !== "structure-without-plans");
}
