import type { ApplicationKind } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import type { QuestionId } from "../question-ids.ts";
import type { NamedValues } from "./answers.ts";

/**
 * Reads the answers of the whole farm, or of one entry of a list. An answer that is blank, malformed or
 * no longer asked for reads as undefined.
 */
export interface Reader {
  readonly kind: ApplicationKind;
  /** The entry's id and name. Both are empty for the whole farm. */
  readonly id: string;
  readonly name: string;
  readonly farm: Reader;
  /** Given only while the answers are being prepared. What was signed is never judged against a later day. */
  readonly today: IsoDate | undefined;
  /** The answers exactly as typed. */
  readonly typed: NamedValues;
  /** Also the value of a `choice`, and the entry id of an `entry` question. */
  text(question: QuestionId): string | undefined;
  number(question: QuestionId): number | undefined;
  date(question: QuestionId): IsoDate | undefined;
  yes(question: QuestionId): boolean | undefined;
  choices(question: QuestionId): string[];
  entries(list: string): Reader[];
  /** What the portal offers for a question that is asked, whatever is typed. */
  offered(question: QuestionId): Offer | undefined;
  /** The answer is blank, and reads as its estimate. */
  isEstimate(question: QuestionId): boolean;
}

/** An answer that the portal knows or can work out. */
export interface Offer {
  value: string | number;
  /** Where it comes from, as a sentence. */
  note: string;
  /** An estimate is not saved. A blank answer reads as it, and so follows the answers that it rests on. */
  estimate?: true;
}

export type Condition = (answers: Reader) => boolean;

export interface Option {
  value: string;
  label: string;
  hint?: string;
  /** Other names for it in a pasted table. */
  also?: readonly string[];
}

export type QuestionType =
  | { type: "text"; pattern?: { test: RegExp; advice: string }; autocomplete?: string }
  | { type: "long-text" | "email" | "phone" }
  /** A `past` date is of something that is done, so it cannot be in the future. */
  | { type: "date"; past?: boolean }
  /** Kept as `yes` or `no`. */
  | { type: "yes-no" }
  /**
   * Not below 0 unless `min` says so. `plain` prints it without separators, as for a year.
   * `readAs` names the spellings in lib/quantities to take, where they are not those of `unit`.
   */
  | {
      type: "number";
      unit?: string;
      readAs?: string;
      whole?: boolean;
      min?: number;
      max?: number;
      plain?: boolean;
    }
  /** `choices` takes several, kept with commas between them. */
  | { type: "choice" | "choices"; options: readonly Option[] }
  /** One entry of a list, such as the site that a structure stands on. */
  | { type: "entry"; list: string };

export type Question = QuestionType & {
  /** Unique among the whole farm's questions, or among those of its list. */
  id: QuestionId;
  label: string;
  /** Completes “Enter the …”, where the label does not. */
  name?: string;
  hint?: string | ((answers: Reader) => string | undefined);
  citation?: string;
  /** Starts a group of questions on the page. */
  heading?: string;
  optional?: boolean | Condition;
  /** Asked only after one of these answers to an earlier question about the same thing. */
  onlyIf?: { question: QuestionId; is: readonly string[] };
  /** Asked only when this holds of answers on other pages. */
  when?: Condition;
  /** It must not read its own question, even through another's offer or condition. */
  offer?: (answers: Reader) => Offer | undefined;
  /** How to fix a well-formed answer that contradicts others. */
  check?: (value: string, answers: Reader) => string | undefined;
};

export interface Page {
  /** Unique in the form. It is part of the page's address. */
  id: string;
  title: string;
  intro?: string;
  citation?: string;
  /** Asked once for each entry of this list, which its conditions then read. */
  list?: string;
  when?: Condition;
  /** What is wanted of the page as a whole, such as one answer among many optional ones. */
  check?: (answers: Reader) => string | undefined;
  /** Groups with no answers start folded, and blanks are left out of summaries. For long runs of counts. */
  sparse?: boolean;
  /** Pages with the same step are shown together, under this title. Each keeps its own address. */
  step?: string;
  /** In a step, it starts folded while it is blank. For a page of optional questions. */
  folded?: boolean;
  /** The pages that it stands for. Only `stepOf` makes such a page. */
  parts?: readonly Page[];
  questions: readonly Question[];
}

export interface List {
  id: string;
  title: string;
  noun: string;
  intro?: string;
  /** The question whose answer names an entry. */
  nameQuestion: QuestionId;
  /** With none, the applicant must say so: this is the statement they confirm. Absent, one is needed. */
  none?: string;
  /**
   * Makes it a table that takes pasted rows. Each question has its heading, then other headings that mean it.
   * A question comes after the one that it hangs on.
   */
  columns?: Partial<Record<QuestionId, readonly [string, ...string[]]>>;
  /** The choice whose options are the list's check boxes in the inventory. */
  kinds?: QuestionId;
  /** It may be left empty without a word. */
  optional?: boolean;
  /** The list is filled on a page of its own at this path under the application, not by the engine. */
  managedAt?: string;
  /** The questions of such a list's table. Under `managedAt` it has `new`, `import` and a page for each entry's id. */
  cells?: Page;
  when?: Condition;
}

export interface Section {
  id: string;
  title: string;
  /** Which paper form prints it: `filing` is the form of a report or plans during the term. An `advisory` section is on neither, and never blocks completeness. */
  part: "3400-25" | "3400-25A" | "changes" | "filing" | "advisory";
  /** Lists whose entries are added and removed here. Later sections may ask more of each entry. */
  lists?: readonly List[];
  pages: readonly Page[];
}

export interface Form {
  version: number;
  sections: readonly Section[];
}
