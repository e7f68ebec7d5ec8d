import {
  isOptional,
  optionsOf,
  quantityOf,
  showAnswer,
  type Option,
  type Question,
  type Screen,
} from "#forms/engine";
import type { Quantity } from "#lib/quantities";

type TypedControl = "text" | "email" | "phone" | "date" | "whole" | "decimal" | "signed";

export interface FieldView {
  id: string;
  label: string;
  control: TypedControl | "long-text" | "yes-no" | "radios" | "select" | "checkboxes";
  choices: (Option & { className?: string | undefined })[];
  optional?: boolean;
  heading?: string;
  hint?: string;
  citation?: string;
  unit?: string;
  quantity?: Quantity;
  autoComplete?: string;
  /** What a blank answer counts as, and why. */
  estimate?: { shown: string; note: string };
  /** The classes that hide it until an earlier answer calls for it. */
  needs?: string;
}

const MOST_RADIO_BUTTONS = 12;
const DATE_HINT = "Like 6/1/2028 or 2028-06-01.";

const conditionKey = ({ onlyIf }: Question): string | undefined => onlyIf && JSON.stringify(onlyIf);

function controlOf(question: Question, choices: number): FieldView["control"] {
  if (question.type === "choices") return "checkboxes";
  if (question.type === "yes-no") return "yes-no";
  if (question.type === "choice" || question.type === "entry")
    return choices > MOST_RADIO_BUTTONS ? "select" : "radios";
  return question.type === "number"
    ? (question.min ?? 0) < 0
      ? "signed"
      : question.whole
        ? "whole"
        : "decimal"
    : question.type;
}

/**
 * A page's questions as fields. Those that hang on an earlier answer are all sent, and the style sheet
 * shows a `needs-N` field while an `opens-N` choice is chosen, so no script is involved.
 */
export function fieldsOf({ page, answers }: Screen): FieldView[] {
  const possible: Question[] = [];
  const parentOf = ({ onlyIf }: Question): Question | undefined =>
    possible.find(({ id }) => id === onlyIf?.question);
  for (const question of page.questions) {
    const reachable = parentOf(question) ? (question.when?.(answers) ?? true) : answers.asks(question);
    if (reachable) possible.push(question);
  }
  const hanging = possible.filter((question) => parentOf(question));
  const conditions = [...new Set(hanging.map(conditionKey))];
  const slot = (question: Question): number => conditions.indexOf(conditionKey(question));
  const needs = (question: Question): string[] => {
    const parent = parentOf(question);
    return parent ? [`needs-${slot(question)}`, ...needs(parent)] : [];
  };
  const opens = (question: Question, value: string): string | undefined => {
    const opened = hanging.filter(
      ({ onlyIf }) => onlyIf?.question === question.id && onlyIf.is.includes(value),
    );
    return [...new Set(opened.map((each) => `opens-${slot(each)}`))].join(" ") || undefined;
  };

  return possible.map((question) => {
    const { id, label, heading, citation, hint, type } = question;
    const choices = optionsOf(question, answers).map((option) => ({
      ...option,
      className: opens(question, option.value),
    }));
    const hints = [typeof hint === "function" ? hint(answers) : hint, type === "date" && DATE_HINT];
    const offer = answers.offered(id);
    return {
      id,
      label,
      heading,
      citation,
      choices,
      control: controlOf(question, choices.length),
      hint: hints.filter(Boolean).join(" ") || undefined,
      optional: isOptional(question, answers),
      estimate: offer?.estimate && {
        shown: showAnswer(question, String(offer.value), answers),
        note: offer.note,
      },
      unit: type === "number" ? question.unit : undefined,
      quantity: type === "number" ? quantityOf(question) : undefined,
      autoComplete: type === "text" ? question.autocomplete : undefined,
      needs: needs(question).join(" ") || undefined,
    };
  });
}
