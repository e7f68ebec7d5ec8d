import type { Finding, Outcome, Step } from "#lib/core";

/** `unknown` waits on a fact from the farm; `ask` waits on DNR's judgment. */
export type Verdict = "yes" | "no" | "unknown" | "ask";

export const VERDICT_LABELS: Record<Verdict, string> = {
  yes: "Yes",
  no: "No",
  unknown: "Needs input",
  ask: "Ask DNR",
};

/** One condition of a rule. Conditions join with `all` and `any`, as the rule's "and" and "or" do. */
export interface Check {
  verdict: Verdict;
  /** The sentences that decided the verdict. */
  reasons: string[];
  /** Every sentence considered, decisive or not. */
  steps: string[];
  missing: string[];
  fixes: string[];
}

const said = (verdict: Verdict, text: string, fix?: string): Check => ({
  verdict,
  reasons: [text],
  steps: [text],
  missing: [],
  fixes: fix ? [fix] : [],
});

export const yes = (text: string): Check => said("yes", text);
export const no = (text: string, fix?: string): Check => said("no", text, fix);
export const ask = (text: string, fix?: string): Check => said("ask", text, fix);

export function unknown(...missing: string[]): Check {
  return { verdict: "unknown", reasons: [], steps: [], missing, fixes: [] };
}

/** Judges a fact only if it is there, so that a blank never counts as zero or as "no". */
export function given<T>(value: T | undefined, name: string, judge: (value: T) => Check): Check {
  return value === undefined ? unknown(name) : judge(value);
}

const unique = (texts: string[]): string[] => [...new Set(texts)];

function join(checks: Check[], precedence: Verdict[], whenEmpty: Verdict): Check {
  const verdict = precedence.find((each) => checks.some((check) => check.verdict === each)) ?? whenEmpty;
  const decisive = checks.filter((check) => check.verdict === verdict);
  return {
    verdict,
    reasons: unique(decisive.flatMap((check) => check.reasons)),
    steps: unique(checks.flatMap((check) => check.steps)),
    missing: unique(decisive.flatMap((check) => check.missing)),
    fixes: unique(decisive.flatMap((check) => check.fixes)),
  };
}

export function all(...checks: Check[]): Check {
  return join(checks, ["no", "unknown", "ask", "yes"], "yes");
}

export function any(...checks: Check[]): Check {
  const joined = join(checks, ["yes", "unknown", "ask", "no"], "no");
  if (joined.verdict === "unknown") {
    // While one way out is still open, the farm should hear which are already closed.
    const closed = checks.filter((check) => check.verdict !== "unknown").flatMap((check) => check.reasons);
    return { ...joined, reasons: unique([...closed, ...joined.reasons]) };
  }
  const [first, ...others] = joined.fixes;
  const alternatives = others.map((fix) => `Or ${lowerFirst(fix)}`);
  return { ...joined, fixes: first ? [[first, ...alternatives].join(" ")] : [] };
}

export function not(check: Check): Check {
  const opposite: Record<Verdict, Verdict> = { yes: "no", no: "yes", unknown: "unknown", ask: "ask" };
  return { ...check, verdict: opposite[check.verdict], fixes: [] };
}

/** The same verdict, with earlier conditions shown first in the math. */
export function after(earlier: Check, check: Check): Check {
  return { ...check, steps: unique([...earlier.steps, ...check.steps]) };
}

/** Replaces the many reasons for a "no" with one sentence. The math still lists them all. */
export function inBrief(check: Check, whenNo: string): Check {
  return check.verdict === "no" ? { ...check, reasons: [whenNo] } : check;
}

/** Wording for a yes-or-no fact: the answer that passes, and what to say either way. */
export interface Wording {
  passes: boolean;
  met: string;
  broken: string;
  fix?: string;
}

export function answered(value: boolean | undefined, name: string, wording: Wording): Check {
  return given(value, name, (answer) =>
    answer === wording.passes ? yes(wording.met) : no(wording.broken, wording.fix),
  );
}

/** Lowers the first letter to continue a sentence, but leaves "DNR" and "P index" alone. */
export function lowerFirst(text: string): string {
  return text.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
}

export interface Rule {
  id: string;
  title: string;
  citation: string;
  /** What the rule asks, in plain words: the first line of the math. */
  requires: string;
  /** Said with every verdict when the rule's figures could not be compared with an official copy. */
  caveat?: string;
}

const OUTCOMES: Record<Verdict, Outcome> = {
  yes: "meets",
  no: "fails",
  unknown: "needs-input",
  ask: "ask-dnr",
};

function stillNeeded(missing: string[]): string {
  return `Still needed: ${missing.map(lowerFirst).join("; ")}.`;
}

export function judge(rule: Rule, check: Check): Finding {
  const waiting = check.verdict === "unknown";
  const working: Step[] = [
    { text: rule.requires, citation: rule.citation },
    ...check.steps.map((text) => ({ text })),
  ];
  const closing = waiting ? stillNeeded(check.missing) : rule.caveat;
  return {
    id: rule.id,
    title: rule.title,
    outcome: OUTCOMES[check.verdict],
    message: [...check.reasons, ...(closing ? [closing] : [])].join(" "),
    citation: rule.citation,
    working,
    ...(check.fixes.length > 0 && { fix: check.fixes.join(" ") }),
    ...(waiting && { missing: check.missing }),
    ...(rule.caveat !== undefined && { unconfirmed: true }),
  };
}

export function doesNotApply(rule: Rule, why: string | Check): Finding {
  const check = typeof why === "string" ? yes(why) : { ...why, verdict: "yes" as const, fixes: [] };
  return { ...judge({ ...rule, caveat: undefined }, check), outcome: "not-applicable" };
}

/** A rule that binds only when `applies` holds. While that is unknown, a breach is not yet a failure. */
export function judgeWhere(rule: Rule, applies: Check, check: Check): Finding {
  if (applies.verdict === "no") return doesNotApply(rule, applies);
  if (applies.verdict === "yes" || check.verdict === "yes") return judge(rule, after(applies, check));
  return judge(rule, any(check, not(applies)));
}

/** A question that the rules answer with yes or no, where neither answer is a failure. */
export interface Determination {
  title: string;
  answer: Verdict;
  message: string;
  citation: string;
  working: Step[];
}

export function determine(rule: Rule, check: Check): Determination {
  const { title, message, citation, working } = judge(rule, check);
  return { title, answer: check.verdict, message, citation, working };
}
