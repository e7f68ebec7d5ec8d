import { isEntryId, readAnswers, type FilledForm } from "#forms";
import {
  columnsOf,
  holdsUp,
  isOptional,
  screenOf,
  type FormReader,
  type List,
  type Page,
  type Values,
  type Waiting,
} from "#forms/engine";
import type { Person } from "#lib/access";
import type { IsoDate } from "#lib/dates";
import { notFound, type Portal, type Problem } from "#server/platform";
import { editApplication } from "./edit-application.ts";
import { findList, type FoundScreen } from "./find-screen.ts";
import { newEntryId } from "./go-on.ts";
import { offeredValues } from "./page-parts.ts";
import { fieldsOf, type FieldView } from "./question-fields.ts";
import { conflictState, savedState, unsavedState, type PageState } from "./question-page.ts";
import { readJson, readPage, VALUES, type SentPage } from "./read-page.ts";
import { answeredEvent, withPage, type SavedPage } from "./save-page.ts";

const ROWS_ON_A_PAGE = 25;
const FEWEST_ROWS = 3;

function rowPage(list: List, entry: FormReader): Page {
  const questions = columnsOf(list, entry).flatMap(({ page, question }) =>
    entry.shows(page) ? question : [],
  );
  return { id: list.id, title: list.title, list: list.id, questions };
}

/** A row is a page of its own, so that it is saved, merged and checked as one. */
export function rowScreen(list: List, farm: FormReader, entryId: string): FoundScreen {
  const answers = farm.entry(list, entryId);
  return {
    ...screenOf(rowPage(list, answers), answers),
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

const isEdited = ({ typed, seen, unanswered }: SentPage): boolean =>
  Object.entries(typed).some(
    ([id, value]) => value !== seen?.[id] || unanswered?.some((attempt) => id in attempt),
  );

/** The buttons that show only beside the table. */
const BESIDE_TABLE: unknown[] = ["continue-wide", "add-row"];

/** A narrow window sends the table without showing it, so there a row that holds only suggestions is left out. */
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
  const suggested = BESIDE_TABLE.includes(form.get("intent")) ? {} : readJson(form, "_suggested", VALUES);
  const unseen = Object.entries(suggested ?? {}).filter(([name]) => !whole.seen?.[name]);
  const opened = { ...whole.seen, ...Object.fromEntries(unseen) };
  return new Map(
    entryIds.flatMap((entryId) => {
      const row = {
        typed: rowOf(whole.typed, entryId),
        seen: whole.seen && rowOf(whole.seen, entryId),
        unanswered: whole.unanswered?.map((attempt) => rowOf(attempt, entryId)),
      };
      return isEdited({ ...row, seen: rowOf(opened, entryId) }) ? [[entryId, row]] : [];
    }),
  );
}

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
  /** The cells that the portal filled in, which are not saved yet. */
  suggested: Values;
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

/** An optional column may be scrolled out of sight, so only required cells are filled in. */
function suggestionsFor(screen: FoundScreen, { values, seen, problems }: PageState): Values {
  const offered = offeredValues(screen);
  return Object.fromEntries(
    screen.page.questions.flatMap((question) => {
      const { id } = question;
      const open = values[id] === "" && !seen[id] && !problems.some(({ field }) => field === id);
      return offered[id] && open && !isOptional(question, screen.answers) ? [[id, offered[id]]] : [];
    }),
  );
}

/** Where a narrow window, which hides the table, asks a cell's question. Relative to the list's address. */
function pageOfCell(list: List, entry: FormReader, questionId: string): string {
  const column = columnsOf(list, entry).find(({ question }) => question.id === questionId);
  const own = column && !list.managedAt && `${screenOf(column.page, entry).path}#${questionId}`;
  return `../${own || `${list.managedAt}/${entry.id}`}`;
}

function tableState(
  list: List,
  screens: FoundScreen[],
  showing: Showing,
): Pick<TableView, "state" | "suggested"> {
  const rows = screens.map((screen, index) => {
    const { answers: entry, exists } = screen;
    const state = rowState(screen, showing);
    // A suggestion in a spare row would add an entry that nobody asked for.
    const suggested = exists || index === 0 ? suggestionsFor(screen, state) : {};
    return { ...state, id: entry.id, name: entry.name, entry, suggested };
  });
  const cells = (part: "values" | "seen" | "suggested"): Values =>
    Object.fromEntries(
      rows.flatMap((row) => Object.entries(row[part]).map(([id, value]) => [cellName(row.id, id), value])),
    );
  const { sent } = showing;
  const problems = rows.flatMap(({ id, name, entry, problems }) =>
    problems.map(({ field = "", message, cause }) => ({
      field: cellName(id, field),
      message: `${name}: ${message}`,
      cause: cause ?? "Answer this.",
      elsewhere: pageOfCell(list, entry, field),
    })),
  );
  const conflicts = rows.flatMap(({ name, conflicts = [] }) =>
    conflicts.map((each) => ({ ...each, label: `${name}: ${each.label}` })),
  );
  const suggested = cells("suggested");
  const state: PageState = {
    key: newEntryId(),
    values: { ...cells("values"), ...suggested },
    seen: cells("seen"),
    problems: sent && "problems" in sent ? sent.problems : problems,
    ...(sent && { autosave: "off" }),
    ...(conflicts.length > 0 && { conflicts }),
  };
  return { state, suggested };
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
    ...tableState(list, screens, showing),
    page,
    pages,
  };
}

/** The first page of the table with a cell to fix, other than those left for the consultant. */
export function pageToFix(
  filled: FilledForm,
  list: List,
  today: IsoDate,
  waiting: Waiting,
): number | undefined {
  const farm = readAnswers(filled, today);
  const index = farm
    .entries(list.id)
    .findIndex((entry) => holdsUp(screenOf(rowPage(list, entry), entry), waiting));
  return index < 0 ? undefined : Math.floor(index / ROWS_ON_A_PAGE) + 1;
}
