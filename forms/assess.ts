import {
  duringTerm,
  filingType,
  blockingItems,
  buildChecklist,
  nutrientPlanSize,
  type ChecklistItem,
  type Evidence,
} from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import type { Deadline } from "#lib/deadlines";
import type { Flag } from "#lib/core";
import type { FigureChecks } from "#lib/review";
import { withEquivalencies } from "./3400-25a/index.ts";
import { adviceOn } from "./advice.ts";
import { formProblems, type FormReader, type PlacedProblem } from "./engine/index.ts";
import { figureChecks } from "./estimates/index.ts";
import { factsOf, type ApplicationFacts } from "./facts.ts";
import { datesOf, deadlinesOf, type FilingDates } from "./filing-dates.ts";
import { largerHerd, sizeOf, type Size } from "./size.ts";
import { toBuild } from "./term/index.ts";
import { readAnswers, type FilledForm } from "./versions.ts";

/** All that follows from an application's answers and documents. It is plain data, fit to freeze as JSON. */
export interface Assessment extends Size {
  facts: ApplicationFacts;
  dates: FilingDates;
  deadlines: Deadline[];
  /** The deadline that this filing satisfies. Undefined until its date is given. */
  filingDeadline: Deadline | undefined;
  checklist: ChecklistItem[];
  /** Missing and unusable answers on the forms. Advisory sections are not among them. */
  problems: PlacedProblem[];
  /** What the nutrient management plan must be sized for. */
  planAnimalUnits: number | undefined;
  advice: Flag[];
  /** The amounts, capacities and acres beside the portal's estimates of them. */
  figures: FigureChecks;
  /** Nothing that the rule requires is missing. It does not ask for the signature. */
  complete: boolean;
}

const INVENTORY_PATH = /^(lists\/(structures|facilities|lots)|questions\/facility\/.*)$/;

function checklistFor(
  farm: FormReader,
  facts: ApplicationFacts,
  problems: PlacedProblem[],
  evidence: Evidence,
): ChecklistItem[] {
  const on = (part: PlacedProblem["part"]): string[] =>
    problems.filter((problem) => problem.part === part).map(({ where, message }) => `${where}. ${message}`);
  const noSites = facts.sites.length === 0 ? ["Add a site, then count its animals."] : [];
  return buildChecklist({
    ...evidence,
    kind: facts.kind,
    needsSiteMaps: farm.form.version >= 2,
    unanswered: {
      application: on("3400-25"),
      worksheet: [...noSites, ...on("3400-25A")],
      changes: on("changes"),
      filing: on("filing"),
    },
    sites: facts.sites,
    facilities: [...facts.structures, ...facts.facilities, ...facts.lots],
    inventoryDone: !problems.some(({ path }) => INVENTORY_PATH.test(path)),
    firstYearAnimalUnits: facts.firstYearAnimalUnits,
    termStart: datesOf(farm).termStart,
    ...(duringTerm(farm) && {
      spreadsLand: farm.number("spreadAcres") !== 0,
      toBuild: toBuild(farm),
      makesLiquid: farm.number("liquidGallons") !== 0,
    }),
    usesOthersLand: facts.land.some(({ tenure }) => tenure === "rented" || tenure === "agreement"),
  });
}

/** The checklist alone, which needs no date. */
export function checklistOf(filled: FilledForm, evidence: Evidence): ChecklistItem[] {
  const farm = readAnswers(filled);
  return checklistFor(farm, factsOf(farm), formProblems(farm), evidence);
}

export function assessApplication(
  filled: FilledForm & { filedOn?: IsoDate | null },
  evidence: Evidence & { equivalencies?: Record<string, number> },
  today: IsoDate,
): Assessment {
  const farm = readAnswers(
    { ...filled, answers: withEquivalencies(filled.answers, evidence.equivalencies) },
    today,
  );
  const facts = factsOf(farm);
  const dates = datesOf(farm);
  const problems = formProblems(farm);
  const size = sizeOf(facts, problems);
  const checklist = checklistFor(farm, facts, problems, evidence);

  const holdsPlans = (id: string): boolean =>
    checklist.some((item) => item.id === `plans.${id}` && item.status === "met");
  const deadlines = deadlinesOf(
    dates,
    { kind: filled.kind, filedOn: filled.filedOn ?? undefined, holdsPlans },
    today,
  );
  return {
    ...size,
    facts,
    dates,
    deadlines,
    filingDeadline: deadlines.find(({ id }) => id === filingType(filled).deadline),
    checklist,
    problems,
    planAnimalUnits: nutrientPlanSize(facts.firstYearAnimalUnits).animalUnits,
    advice: adviceOn(facts, dates, size.counted ? largerHerd(size) : undefined),
    figures: figureChecks(farm),
    complete: blockingItems(checklist).length === 0,
  };
}
