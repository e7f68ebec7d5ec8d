import { isEntryId, readAnswers, type FilledForm } from "#forms";
import { columnsOf, problemsOn, screenOf, type FormReader, type List, type Values } from "#forms/engine";
import type { Person } from "#lib/access";
import type { IsoDate } from "#lib/dates";
import { notFound, type Portal, type Problem } from "#server/platform";
import { editApplication } from "./edit-application.ts";
import { findList, type FoundScreen } from "./find-screen.ts";
import { newEntryId } from "./go-on.ts";
import { fieldsOf, type FieldView } from "./question-fields.ts";
import { conflictState, savedState, unsavedState, type PageState } from "./question-page.ts";
import { readPage, type SentPage } from "./read-page.ts";
import { answeredEvent, withPage, type SavedPage } from "./save-page.ts";

const ROWS_ON_A_PAGE = 25;
const FEWEST_ROWS = 3;

/** A row is a page of its own, so that it is saved, merged and checked as one. */
export function rowScreen(list: List, farm: FormReader, entryId: string): FoundScreen {
  const answers = farm.entry(list, entryId);
  const questions = columnsOf(list, farm).flatMap(({ page, question }) =>
    answers.shows(page) ? question : [],
  );
  return {
    ...screenOf({ id: list.id, title: list.title, list: list.id, questions }, answers),
    section: farm.form.sections.find(({ lists }) => lists?.includes(list)) ?? notFound(),
    list,
    exists: farm.entries(list.id).includes(answers),
    adds: farm.shows(list),
  };
}

/** For saving a row: every column, since the answers that are being saved decide which of them it is asked. */
export function wholeRow(list: List, farm: FormReader, entryId: string): FoundScreen {
  const screen = rowScreen(list, farm, entryId);
  return {
    ...screen,
    page: { ...screen.page, questions: columnsOf(list, farm).map(({ question }) => question) },
  };
}

/** The name of a cell's field. No entry's id holds a colon. */
const cellName = (entryId: string, question: string): string => `${entryId}:${question}`;

/** A table as a browser sent it, by its rows' ids. */
export type SentRows = Map<string, SentPage>;

const rowIdsIn = (names: Iterable<string>): string[] =>
  [...new Set([...names].flatMap((name) => /^([^:]*):/.exec(name)?.[1] ?? []))].filter(isEntryId);

export function readRows(form: FormData, list: List): SentRows {
  const questions = Object.keys(list.columns ?? {});
  const entryIds = rowIdsIn(form.keys());
  const whole = readPage(form, {
    questions: entryIds.flatMap((entryId) => questions.map((id) => ({ id: cellName(entryId, id) }))),
  });
  const rowOf = (values: Values, entryId: string): Values =>
    Object.fromEntries(
      questions.flatMap((id) => {
        const value = values[cellName(entryId, id)];
        return value === undefined ? [] : [[id, value]];
      }),
    );
  return new Map(
    entryIds.map((entryId) => [
      entryId,
      {
        typed: rowOf(whole.typed, entryId),
        seen: whole.seen && rowOf(whole.seen, entryId),
        unanswered: whole.unanswered?.map((attempt) => rowOf(attempt, entryId)),
      },
    ]),
  );
}

const isEdited = ({ typed, seen, unanswered }: SentPage): boolean =>
  Object.entries(typed).some(
    ([id, value]) => value !== seen?.[id] || unanswered?.some((attempt) => id in attempt),
  );

/** Saves every row that was changed, or none. A blank row adds nothing. */
export function saveRows(
  portal: Portal,
  person: Person,
  id: string,
  listId: string,
  rows: SentRows,
): SavedPage {
  const conflicts: string[] = [];
  const application = editApplication(portal, person, id, (before) => {
    const [list, farm] = [findList(before, listId), readAnswers(before)];
    let { answers } = before;
    for (const [entryId, sent] of rows) {
      if (!isEdited(sent)) continue;
      const merged = withPage(answers, wholeRow(list, farm, entryId), sent);
      answers = merged.answers ?? answers;
      conflicts.push(...merged.conflicts.map((question) => cellName(entryId, question)));
    }
    return answers !== before.answers && { answers, event: answeredEvent(portal, person, id) };
  });
  return { application, conflicts };
}

export interface TableView {
  columns: { heading: string; label: string; hint: string | undefined }[];
  /** A cell is absent where its row is not asked that question. */
  rows: { id: string; name: string; exists: boolean; cells: (FieldView | undefined)[] }[];
  state: PageState;
  page: number;
  pages: number;
}

interface Showing {
  page: number;
  /** Blank answers are problems too. */
  checked?: boolean;
  /** What was sent after a sign-in lapsed, whose rows must be there to take it. */
  parked?: Values | undefined;
  /** Typing that was not saved, with the cause, or that was saved but for these cells. */
  sent?: { rows: SentRows } & ({ problems: Problem[] } | { conflicts: string[] });
}

function rowState(screen: FoundScreen, { checked = false, sent }: Showing): PageState {
  const { id } = screen.answers;
  const typed = sent?.rows.get(id);
  if (!sent || !typed || !isEdited(typed)) return savedState(screen, checked && screen.exists);
  if ("problems" in sent) return unsavedState(screen, typed, []);
  const contested = Object.keys(typed.typed).filter((question) =>
    sent.conflicts.includes(cellName(id, question)),
  );
  return conflictState(screen, typed, contested);
}

function tableState(screens: FoundScreen[], showing: Showing): PageState {
  const rows = screens.map((screen) => ({
    id: screen.answers.id,
    name: screen.answers.name,
    ...rowState(screen, showing),
  }));
  const cells = (part: "values" | "seen"): Values =>
    Object.fromEntries(
      rows.flatMap((row) => Object.entries(row[part]).map(([id, value]) => [cellName(row.id, id), value])),
    );
  const { sent } = showing;
  const problems = rows.flatMap(({ id, name, problems }) =>
    problems.map(({ field = "", message, cause }) => ({
      field: cellName(id, field),
      message: `${name}: ${message}`,
      cause: cause ?? "Answer this.",
    })),
  );
  const conflicts = rows.flatMap(({ name, conflicts = [] }) =>
    conflicts.map((each) => ({ ...each, label: `${name}: ${each.label}` })),
  );
  return {
    key: newEntryId(),
    values: cells("values"),
    seen: cells("seen"),
    problems: sent && "problems" in sent ? sent.problems : problems,
    ...(sent && { autosave: "off" }),
    ...(conflicts.length > 0 && { conflicts }),
  };
}

function cellOf(field: FieldView, { id, name }: { id: string; name: string }, heading: string): FieldView {
  const { control, choices, unit, quantity, needs, estimate } = field;
  const chosen = control === "radios" || control === "yes-no";
  return {
    id: cellName(id, field.id),
    label: `${heading}, ${name}`,
    control: chosen ? "select" : control,
    choices,
    unit,
    quantity,
    needs,
    hint: estimate && `Estimate: ${estimate.shown}`,
  };
}

/** One page of a list as a table, with blank rows under the last. A list without columns gets an empty one. */
export function tableView(filled: FilledForm, list: List, today: IsoDate, showing: Showing): TableView {
  const farm = readAnswers(filled, today);
  const saved = farm.entries(list.id).map(({ id }) => id);
  const pages = Math.max(1, Math.ceil(saved.length / ROWS_ON_A_PAGE));
  const page = Math.min(pages, Math.max(1, Math.floor(showing.page) || 1));
  const edited = [...(showing.sent?.rows ?? [])].flatMap(([id, sent]) => (isEdited(sent) ? id : []));
  const shown = [
    ...new Set([
      ...saved.slice((page - 1) * ROWS_ON_A_PAGE, page * ROWS_ON_A_PAGE),
      ...edited,
      ...rowIdsIn(Object.keys(showing.parked ?? {})),
    ]),
  ];
  const blanks = page === pages ? Math.max(1, FEWEST_ROWS - shown.length) : 0;
  const screens = [...shown, ...Array.from({ length: blanks }, newEntryId)].map((id) =>
    rowScreen(list, farm, id),
  );

  const fields = screens.map((screen) => new Map(fieldsOf(screen).map((field) => [field.id, field])));
  const columns = columnsOf(list, farm).filter(({ question }) => fields.some((row) => row.has(question.id)));
  return {
    columns: columns.map(({ question: { label, hint }, names: [heading] }) => ({
      heading,
      label,
      hint: typeof hint === "string" ? hint : undefined,
    })),
    rows: screens.map(({ answers: { id, name }, exists }, index) => {
      const row = { id, name: exists ? name : `new row ${index + 1}` };
      const cells = columns.map(({ question, names: [heading] }) => {
        const field = fields[index]?.get(question.id);
        return field && cellOf(field, row, heading);
      });
      return { ...row, exists, cells };
    }),
    state: tableState(screens, showing),
    page,
    pages,
  };
}

/** The first page of the table with a cell to fix. */
export function pageToFix(filled: FilledForm, list: List, today: IsoDate): number | undefined {
  const farm = readAnswers(filled, today);
  const index = farm
    .entries(list.id)
    .findIndex((entry) => problemsOn(rowScreen(list, farm, entry.id).page, entry).length > 0);
  return index < 0 ? undefined : Math.floor(index / ROWS_ON_A_PAGE) + 1;
}
