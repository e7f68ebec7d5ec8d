import { catalogOf, formProblems, showAnswer, type FormReader, type QuestionId } from "../engine/index.ts";
import type { Needs } from "./declaration.ts";

const AND = new Intl.ListFormat("en-US");
export const listed = (parts: string[]): string => AND.format(parts);
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");
export const lowerFirst = (text: string): string =>
  text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());

/** An answer as people read it. Empty where there is none. */
export function shown(answers: FormReader, id: QuestionId): string {
  const value = answers.text(id);
  const declared = catalogOf(answers.form)
    .questions.get(answers.place?.list ?? "")
    ?.get(id);
  return value !== undefined && declared ? showAnswer(declared.question, value, answers) : "";
}

const MOST_NEEDS = 5;

export function needing(needs: string[]): Needs | undefined {
  const more =
    needs.length > MOST_NEEDS ? [`Then there are ${needs.length - MOST_NEEDS} more to answer.`] : [];
  return needs.length > 0 ? { needs: [...needs.slice(0, MOST_NEEDS), ...more] } : undefined;
}

const problemsByFarm = new WeakMap<FormReader, ReturnType<typeof formProblems>>();

/** What is blank or unusable in these sections of the form, since a document that left it out would mislead. */
export function unanswered(farm: FormReader, sectionIds: string[]): Needs | undefined {
  const problems = problemsByFarm.get(farm) ?? formProblems(farm);
  problemsByFarm.set(farm, problems);
  const ids = farm.form.sections
    .filter(({ id }) => sectionIds.includes(id))
    .flatMap(({ pages, lists = [] }) => [...pages, ...lists].map(({ id }) => id));
  const within = problems.filter(({ path }) => ids.includes(path.split("/")[1] ?? ""));
  return needing(within.map(({ where, message }) => `${where}. ${message}`));
}

/** An amount as people read it, such as "about 9,000 gallons" where it is the portal's estimate. */
export const amountOf = (answers: FormReader, id: QuestionId): string =>
  `${answers.isEstimate(id) && answers.number(id) ? "about " : ""}${shown(answers, id)}`;

export const capacityOf = (structure: FormReader): string =>
  amountOf(structure, "capacityGallons") || shown(structure, "capacityTons");
