import type { IsoDate } from "#lib/dates";
import { changesBetween, reviewOf, type AnswerChange, type ReviewSection } from "./engine/index.ts";
import { factsOf, type ApplicationFacts } from "./facts.ts";
import { datesOf, type FilingDates } from "./filing-dates.ts";
import { describeShapeChanges } from "./map/index.ts";
import { readAnswers, type FilledForm } from "./versions.ts";

export function readFacts(filled: FilledForm): ApplicationFacts {
  return factsOf(readAnswers(filled));
}

/** Far cheaper than an assessment, for sweeps over many applications. */
export function filingDates(filled: FilledForm, today?: IsoDate): FilingDates {
  return datesOf(readAnswers(filled, today));
}

/** Every question asked, with its answer: for check-your-answers and for the reviewer. */
export function reviewSections(filled: FilledForm, today?: IsoDate): ReviewSection[] {
  return reviewOf(readAnswers(filled, today));
}

export function compareAnswers(before: FilledForm, after: FilledForm): AnswerChange[] {
  const [earlier, later] = [readAnswers(before), readAnswers(after)];
  return [...changesBetween(earlier, later), ...describeShapeChanges(earlier, later)];
}
