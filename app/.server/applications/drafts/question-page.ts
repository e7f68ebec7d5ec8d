import { newId } from "#db/connection";
import { herdAt } from "#forms/3400-25a";
import { parseAnswer, problemsOn, showAnswer, type Values } from "#forms/engine";
import { findAnimalType, type HerdEntry } from "#lib/animal-units";
import type { Problem } from "#server/platform";
import type { FoundScreen } from "./find-screen.ts";
import type { SentPage } from "./read-page.ts";
import { fieldsOf } from "./question-fields.ts";
import { savedValues } from "./save-page.ts";

export interface PageState {
  /** New for each state, so that React rebuilds the fields with that state's values. */
  key: string;
  values: Record<string, string>;
  /** The saved answers that these values were typed over, by which the server tells whose change is whose. */
  seen: Record<string, string>;
  problems: (Problem & { cause?: string; elsewhere?: string })[];
  /** For values that the person has yet to accept: merely opening the page must not save them. */
  autosave?: "after-typing" | "off";
  conflicts?: { label: string; theirs: string; yours: string }[];
}

/** The page with what is saved. A blank answer is a problem only once the page is checked. */
export function savedState(screen: FoundScreen, checked: boolean): PageState {
  const saved = savedValues(screen);
  const values = Object.fromEntries(fieldsOf(screen).map(({ id }) => [id, saved[id] ?? ""]));
  const problems = problemsOn(screen.page, screen.answers)
    .filter(({ blank }) => checked || !blank)
    .map(({ question, message, cause }) => ({ field: question, message, cause }));
  return { key: newId(), values, seen: values, problems };
}

/** The page with this person's typing, which could not be saved, laid over it. */
export function unsavedState(screen: FoundScreen, sent: SentPage, problems: Problem[]): PageState {
  const { key, values, seen } = savedState(screen, false);
  if (!screen.exists) return { key, values: { ...values, ...sent.typed }, seen, problems, autosave: "off" };
  const edited = Object.keys(sent.typed).filter((id) => sent.typed[id] !== sent.seen?.[id]);
  const over = (base: Values, from: Values = base): Values => ({
    ...base,
    ...Object.fromEntries(edited.map((id) => [id, from[id] ?? ""])),
  });
  return {
    key,
    values: over(values, sent.typed),
    seen: over(seen, sent.seen),
    problems,
    autosave: "after-typing",
  };
}

/** Puts the portal's own draft in the answers that are still blank. */
export function suggestedState(state: PageState, suggestions: Values = {}): PageState {
  const offered = Object.entries(suggestions).filter(
    ([id]) => state.values[id] === "" && !state.problems.some(({ field }) => field === id),
  );
  return { ...state, values: { ...state.values, ...Object.fromEntries(offered) }, autosave: "after-typing" };
}

/** Both answers to each contested question. Saving again then puts this person's in place of the other's. */
export function conflictState(screen: FoundScreen, sent: SentPage, conflicts: string[]): PageState {
  const { key, values, seen } = savedState(screen, false);
  const contested = screen.page.questions.filter(({ id }) => conflicts.includes(id));
  return {
    key,
    values: { ...values, ...Object.fromEntries(contested.map(({ id }) => [id, sent.typed[id] ?? ""])) },
    seen,
    problems: [],
    autosave: "off",
    conflicts: contested.map((question) => {
      const shown = (typed = ""): string => {
        const { value } = parseAnswer(question, typed, screen.answers);
        return typed && value !== undefined ? showAnswer(question, value, screen.answers) : typed;
      };
      return {
        label: question.label,
        theirs: shown(values[question.id]),
        yours: shown(sent.typed[question.id]),
      };
    }),
  };
}

export interface HerdContext {
  period: "current" | "projected";
  /** The rest of the operation's herd in that period, and this site's unlisted types. */
  elsewhere: HerdEntry[];
  unlisted: HerdEntry[];
}

export const herdPeriodOf = (page: { id: string }): HerdContext["period"] | undefined =>
  (["current", "projected"] as const).find((period) => page.id === `${period}-herd`);

/** For the running totals of a site's worksheets. */
export function herdContextsOf({ page, answers: site }: FoundScreen): HerdContext[] {
  return (page.parts ?? [page])
    .flatMap((part) => herdPeriodOf(part) ?? [])
    .map((period) => ({
      period,
      elsewhere: site
        .entries("sites")
        .flatMap((other) => (other.id === site.id ? [] : herdAt(other, period))),
      unlisted: herdAt(site, period).filter(({ type }) => !findAnimalType(type)),
    }));
}
