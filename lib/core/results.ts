/** One line of the math, written by the code that did the sum. */
export interface Step {
  text: string;
  citation?: string;
}

/** Something to know about a result that does not change it. */
export interface Flag {
  code: string;
  message: string;
  citation: string;
}

export type Outcome = "meets" | "fails" | "needs-input" | "ask-dnr" | "not-applicable";

export const OUTCOME_LABELS: Record<Outcome, string> = {
  meets: "Meets",
  fails: "Fails",
  "needs-input": "Needs input",
  "ask-dnr": "Ask DNR",
  "not-applicable": "Does not apply",
};

/** One rule applied to one set of facts. A missing fact gives `needs-input`, never `meets`. */
export interface Finding {
  id: string;
  title: string;
  outcome: Outcome;
  message: string;
  citation: string;
  working: Step[];
  /** What would turn a failure into a pass. */
  fix?: string;
  /** The facts still needed. */
  missing?: string[];
  /** The outcome rests on a figure that could not be compared with an official copy. */
  unconfirmed?: boolean;
}

/** A number or wording taken from the law. The public rules page lists every one. */
export interface LegalFigure {
  id: string;
  label: string;
  value: string | number;
  unit?: string;
  citation: string;
  /** The date from which it applies, where known. */
  since?: string;
  confirmed: boolean;
  note?: string;
}

type Particulars = Partial<Pick<LegalFigure, "unit" | "since" | "confirmed" | "note">>;

/** A figure is confirmed unless `more` says otherwise. */
export function legalFigure<Value extends string | number>(
  id: string,
  label: string,
  value: Value,
  citation: string,
  more?: Particulars,
): LegalFigure & { value: Value } {
  return { id, label, value, citation, confirmed: true, ...more };
}
