import type { ApplicationInScope } from "#db/applications";
import { listEvents } from "#db/audit";
import type { Answers } from "#forms";
import {
  catalogOf,
  entriesOf,
  mergeValues,
  noneKey,
  optionsOf,
  withValues,
  type Merge,
  type Values,
} from "#forms/engine";
import type { Person } from "#lib/access";
import { wisconsinDate } from "#lib/dates";
import { InputError } from "#lib/core";
import type { Portal } from "#server/platform";
import { editApplication, type Edit } from "./edit-application.ts";
import { findScreen, type FoundScreen, type PageAddress } from "./find-screen.ts";
import { tidy, type SentPage } from "./read-page.ts";

export interface SavedPage {
  application: ApplicationInScope;
  /** The questions that someone else changed too. Their answers stand; the rest of the page is saved. */
  conflicts: string[];
}

const ANSWERED = "application.answered";

/** One line on the timeline for a person's day of work, however often it is saved. */
export function answeredEvent(portal: Portal, person: Person, applicationId: string): Edit["event"] {
  const last = listEvents(portal.db, { applicationId }).findLast(({ type }) =>
    type.startsWith("application."),
  );
  const noted =
    last?.type === ANSWERED && last.actorId === person.id && wisconsinDate(last.at) === portal.today();
  return noted ? undefined : { type: ANSWERED, summary: "Worked on the answers" };
}

export function savedValues({ page, answers }: FoundScreen): Values {
  return Object.fromEntries(page.questions.map(({ id }) => [id, tidy(answers.typed[id] ?? "")]));
}

/** A farm with one site is not asked which site. The answer is saved anyway, in case a second is added. */
function impliedValues({ page, answers }: FoundScreen): Values {
  return Object.fromEntries(
    page.questions.flatMap((question) => {
      const [only, ...more] = question.type === "entry" ? optionsOf(question, answers) : [];
      return only && more.length === 0 && !answers.asks(question) ? [[question.id, only.value]] : [];
    }),
  );
}

function checkEntry(answers: Answers, screen: FoundScreen, seen: Values): void {
  const { list, exists, adds } = screen;
  if (!list || exists) return;
  const taken = [...catalogOf(screen.answers.form).lists.keys()].some((id) =>
    entriesOf(answers, id).some((entry) => entry.id === screen.answers.id),
  );
  if (!adds || taken)
    throw new InputError(`This ${list.noun} is no longer in the application, so the page was not saved.`);
  if (Object.values(seen).some(Boolean)) {
    throw new InputError(
      `This ${list.noun} was removed while you had the page open. Save again to add it back.`,
    );
  }
}

interface Merged {
  /** Undefined if the page changes nothing. */
  answers: Answers | undefined;
  conflicts: string[];
}

/** An autosave that got no answer may have been saved, and must not then look like someone else's work. */
export function mergeSent({ typed, seen, unanswered = [] }: SentPage, saved: Values): Merge {
  const ownSaves = unanswered
    .flatMap(Object.entries<string>)
    .filter(([id, value]) => value === (saved[id] ?? ""));
  return mergeValues({ ...(seen ?? saved), ...Object.fromEntries(ownSaves) }, typed, saved);
}

/** The answers with a page's typing laid over them. */
export function withPage(before: Answers, screen: FoundScreen, sent: SentPage): Merged {
  checkEntry(before, screen, sent.seen ?? {});
  const { changes, conflicts } = mergeSent(sent, savedValues(screen));
  if (Object.keys(changes).length === 0) return { answers: undefined, conflicts };
  const answers = withValues(before, screen.answers.place, { ...changes, ...impliedValues(screen) });
  return {
    answers: screen.list ? withValues(answers, undefined, { [noneKey(screen.list)]: "" }) : answers,
    conflicts,
  };
}

/** Saves whatever was typed, valid or not, without undoing what others saved meanwhile. */
export function savePage(
  portal: Portal,
  person: Person,
  id: string,
  address: PageAddress,
  sent: SentPage,
): SavedPage {
  let conflicts: string[] = [];
  const application = editApplication(portal, person, id, (before) => {
    const merged = withPage(before.answers, findScreen(before, address), sent);
    conflicts = merged.conflicts;
    return merged.answers ? { answers: merged.answers, event: answeredEvent(portal, person, id) } : false;
  });
  return { application, conflicts };
}
