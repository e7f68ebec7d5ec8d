import type { Option, Question, QuestionId } from "../engine/index.ts";

type More = Partial<
  Pick<
    Question,
    "hint" | "citation" | "heading" | "optional" | "onlyIf" | "when" | "check" | "name" | "offer"
  >
>;

export const yesNo = (id: QuestionId, label: string, more?: More): Question => ({
  id,
  type: "yes-no",
  label,
  ...more,
});

export const date = (id: QuestionId, label: string, more?: More): Question => ({
  id,
  type: "date",
  label,
  ...more,
});

/** The date of something that is done. */
export const pastDate = (id: QuestionId, label: string, more?: More): Question => ({
  id,
  type: "date",
  past: true,
  label,
  ...more,
});

export const prose = (id: QuestionId, label: string, more?: More): Question => ({
  id,
  type: "long-text",
  label,
  ...more,
});

export function measure(
  id: QuestionId,
  label: string,
  unit: string,
  more?: More & { max?: number },
): Question {
  return { id, type: "number", unit, label, ...more };
}

const optionsFrom = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function oneOf(id: QuestionId, label: string, options: Record<string, string>, more?: More): Question {
  return { id, type: "choice", label, options: optionsFrom(options), ...more };
}

/** "None of these" makes an empty list an answer, unlike a blank. */
export function anyOf(id: QuestionId, label: string, options: Record<string, string>, more?: More): Question {
  return {
    id,
    type: "choices",
    label,
    options: optionsFrom({ ...options, none: "None of these" }),
    check: (chosen) =>
      chosen !== "none" && chosen.split(",").includes("none")
        ? "Choose “None of these” only on its own."
        : undefined,
    ...more,
  };
}

/** The options chosen for an `anyOf` question; undefined while it is blank. */
export function chosenIn<Value extends string>(chosen: string[]): Value[] | undefined {
  return chosen.length === 0 ? undefined : (chosen.filter((value) => value !== "none") as Value[]);
}

export const only = (question: QuestionId, ...is: string[]): More => ({ onlyIf: { question, is } });
