import { formatDate, parseTypedDate, type IsoDate } from "#lib/dates";
import { formatNumber, InputError } from "#lib/core";
import { parseQuantity, type Quantity } from "#lib/quantities";
import type { Option, Question, Reader } from "./declaration.ts";

const LONGEST_LINE = 200;
export const LONGEST_TEXT = 20_000;
const LARGEST_NUMBER = 1e12;

const YES_NO: Option[] = [
  { value: "yes", label: "Yes" },
  { value: "no", label: "No" },
];

/** An answer in its one standard spelling, or why it cannot be used. */
export type Parsed = { value: string; cause?: undefined } | { value?: undefined; cause: string };

type NumberQuestion = Extract<Question, { type: "number" }>;

const showNumber = (question: NumberQuestion, value: number): string =>
  question.plain ? String(value) : formatNumber(value);

export const quantityOf = ({ readAs, unit, label }: NumberQuestion): Quantity => ({
  unit: readAs ?? unit,
  label,
});

function parseNumber(question: NumberQuestion, text: string): Parsed {
  const { min = 0, max = LARGEST_NUMBER, whole } = question;
  const value = parseQuantity(text, quantityOf(question));
  if (value === undefined) {
    return {
      cause: whole ? "Enter a whole number in digits, like 120." : "Enter a number in digits, like 1,250.5.",
    };
  }
  if (value < 0 && min === 0) return { cause: "It cannot be negative. Enter 0 or more." };
  if (value < min || value > max) {
    return { cause: `Enter a number from ${showNumber(question, min)} to ${showNumber(question, max)}.` };
  }
  if (whole && !Number.isInteger(value)) return { cause: "Enter a whole number, with no fraction." };
  return { value: String(value) };
}

function parseDay(text: string, latest: IsoDate | undefined): Parsed {
  const value = parseTypedDate(text);
  return latest && value > latest
    ? { cause: `${formatDate(value)} is in the future. Enter the date once it has happened.` }
    : { value };
}

export function optionsOf(question: Question, answers: Reader): readonly Option[] {
  if (question.type === "yes-no") return YES_NO;
  if (question.type === "entry") {
    return answers.farm.entries(question.list).map(({ id, name }) => ({ value: id, label: name }));
  }
  return "options" in question ? question.options : [];
}

/** Only a file that was written by hand can hold such an answer, so this gives the values to write. */
function notAnOption(text: string, options: readonly Option[]): string {
  const values = options.map(({ value }) => value);
  return `"${text}" is not one of the options: ${values.slice(0, 12).join(", ")}${values.length > 12 ? " and so on" : ""}.`;
}

export const PHONE = {
  fits: (text: string): boolean => /^(\+?1)?\d{10}((x|ext)\d+)?$/i.test(text.replace(/[\s().,-]/g, "")),
  advice: "Enter 10 digits with the area code, like 608-555-0100.",
};

export function parseAnswer(question: Question, typed: string, answers: Reader): Parsed {
  try {
    return parseText(question, typed.trim(), answers);
  } catch (error) {
    if (error instanceof InputError) return { cause: error.message };
    throw error;
  }
}

function parseText(question: Question, text: string, answers: Reader): Parsed {
  const longest = question.type === "long-text" || question.type === "choices" ? LONGEST_TEXT : LONGEST_LINE;
  if (text.length > longest) return { cause: `Use ${formatNumber(longest)} characters or fewer.` };
  const accept = (ok: boolean, cause: string): Parsed => (ok ? { value: text } : { cause });
  const isOption = (value: string): boolean =>
    optionsOf(question, answers).some((each) => each.value === value);

  switch (question.type) {
    case "text":
      return question.pattern
        ? accept(question.pattern.test.test(text), question.pattern.advice)
        : { value: text };
    case "long-text":
      return { value: text.replaceAll("\r\n", "\n") };
    case "email":
      return accept(/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(text), "Enter an address like name@example.com.");
    case "phone":
      return accept(PHONE.fits(text), PHONE.advice);
    case "number":
      return parseNumber(question, text);
    case "date":
      return parseDay(text, question.past ? answers.today : undefined);
    case "choices":
      return accept(text.split(",").every(isOption), notAnOption(text, question.options));
    case "entry":
      return accept(isOption(text), "The one that was chosen is no longer listed. Choose another.");
    case "yes-no":
    case "choice":
      return accept(isOption(text), notAnOption(text, optionsOf(question, answers)));
  }
}

/** A well-formed answer as people read it. */
export function showAnswer(question: Question, value: string, answers: Reader): string {
  if (question.type === "date") return formatDate(value);
  if (question.type === "number")
    return [showNumber(question, Number(value)), question.unit].join(question.unit === "%" ? "" : " ").trim();
  const chosen = question.type === "choices" ? value.split(",") : [value];
  const labels = optionsOf(question, answers).filter((option) => chosen.includes(option.value));
  return labels.length > 0 ? labels.map(({ label }) => label).join("; ") : value;
}

/** The instruction for a question that is left blank. */
export function askFor({ label, name, type }: Question): string {
  if (label.endsWith("?")) return `Answer “${label}”`;
  const verb =
    type === "choice" || type === "choices" || type === "entry" || type === "yes-no" ? "Choose" : "Enter";
  return `${verb} the ${name ?? label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase())}.`;
}
