import type { List, Page, Question } from "./declaration.ts";
import type { FormReader } from "./reader.ts";
import { askFor, parseAnswer } from "./values.ts";

export interface Problem {
  /** The question to fix; for a page as a whole, its first. */
  question: string;
  /** Names the question and says how to fix the answer. */
  message: string;
  /** The same without the question, for showing beside it. */
  cause?: string;
  /** An answer is missing, rather than wrong. */
  blank: boolean;
}

export function isOptional({ optional = false }: Question, answers: FormReader): boolean {
  return typeof optional === "function" ? optional(answers) : optional;
}

export function problemWith(question: Question, answers: FormReader): Problem | undefined {
  const typed = answers.typed[question.id]?.trim();
  if (!typed) {
    return isOptional(question, answers) || answers.isEstimate(question.id)
      ? undefined
      : {
          question: question.id,
          message: askFor(question),
          blank: true,
          ...(question.label.endsWith("?") && { cause: "Answer this question." }),
        };
  }
  const parsed = parseAnswer(question, typed, answers);
  const cause = parsed.value === undefined ? parsed.cause : question.check?.(parsed.value, answers);
  if (!cause) return undefined;
  const message = `${question.label}${question.label.endsWith("?") ? "" : ":"} ${cause}`;
  return { question: question.id, message, cause, blank: false };
}

export function problemsOn(page: Page, answers: FormReader): Problem[] {
  if (page.parts) return page.parts.flatMap((part) => problemsOn(part, answers));
  const asked = page.questions.filter((question) => answers.asks(question));
  const problems = asked.flatMap((question) => problemWith(question, answers) ?? []);
  const message = problems.length === 0 ? page.check?.(answers) : undefined;
  return message ? [{ question: asked[0]?.id ?? "", message, blank: true }] : problems;
}

/** The key, among the whole farm's answers, of the statement that a list has no entries. */
export const noneKey = (list: List): string => `${list.id}.none`;

export function problemWithList(list: List, farm: FormReader): Problem | undefined {
  if (list.optional || list.managedAt || farm.entries(list.id).length > 0) return undefined;
  if (list.none && farm.typed[noneKey(list)] === "yes") return undefined;
  const message = list.none
    ? `Add each ${list.noun}, or say that there are none.`
    : `Add at least one ${list.noun}.`;
  return { question: noneKey(list), message, blank: true };
}
