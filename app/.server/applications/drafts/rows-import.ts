import { z } from "zod";
import type { ApplicationInScope } from "#db/applications";
import { readAnswers, type Answers, type FilledForm } from "#forms";
import { columnsOf, parseAnswer, problemWith, showAnswer, type List } from "#forms/engine";
import type { Person } from "#lib/access";
import { InputError, plural } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import { isOpen, type Accounting } from "#lib/tables";
import { decisionsIn, field, isQuickToRead, offThread, type Import, type Portal } from "#server/platform";
import { editApplication } from "./edit-application.ts";
import { newEntryId } from "./go-on.ts";
import { wholeRow } from "./list-table.ts";
import { readPastedRows, type PastedRows } from "./read-pasted-rows.ts";
import { withPage } from "./save-page.ts";

/** Room for the longest list as a workbook, within what a page of answers may send. */
const MOST_PASTED_BYTES = 500_000;

const readOffThread = offThread(
  readPastedRows,
  { name: "read-pasted-rows", beside: import.meta.url },
  isQuickToRead,
);

export interface RowsPreview extends Accounting {
  headings: string[];
  /** Each answer as it is read. `note` is what is wrong with it, or why it does not count. */
  rows: { updates: boolean; cells: { text: string; note?: string | undefined }[] }[];
}

function withRows(
  filled: FilledForm,
  list: List,
  rows: PastedRows["rows"],
): { answers: Answers; ids: string[] } {
  const farm = readAnswers(filled);
  const ids = rows.map(({ updates }) => updates ?? newEntryId());
  const answers = rows.reduce((all, { updates, values }, index) => {
    const screen = wholeRow(list, farm, ids[index] ?? "");
    if (updates && !screen.exists)
      throw new InputError(`A ${list.noun} was removed meanwhile. Check the rows again.`);
    return withPage(all, screen, { typed: values }).answers ?? all;
  }, filled.answers);
  return { answers, ids };
}

function previewOf(
  filled: FilledForm,
  list: List,
  { rows, ...accounting }: PastedRows,
  today: IsoDate,
): RowsPreview {
  const { answers, ids } = withRows(filled, list, rows);
  const farm = readAnswers({ ...filled, answers }, today);
  const columns = columnsOf(list, farm).filter(({ question }) =>
    rows.some(({ values }) => question.id in values),
  );
  return {
    ...accounting,
    headings: columns.map(({ names }) => names[0]),
    rows: rows.map(({ updates, values }, index) => {
      const entry = farm.entry(list, ids[index] ?? "");
      const cells = columns.map(({ page, question }) => {
        const typed = values[question.id];
        if (typed === undefined) return { text: "" };
        const { value } = parseAnswer(question, typed, entry);
        const counts = question.type === "entry" || (entry.shows(page) && entry.asks(question));
        return {
          text: value === undefined ? typed : showAnswer(question, value, entry),
          note: counts
            ? problemWith(question, entry)?.cause
            : "Not used unless the row's other answers call for it.",
        };
      });
      return { updates: updates !== undefined, cells };
    }),
  };
}

const rowsForm = z.object({ confirmed: field.optionalText() });

/** Adds pasted rows to a list. Its result is how many there were. */
export function rowsImport(
  portal: Portal,
  person: Person,
  application: ApplicationInScope,
  list: List,
): Import<z.ZodType<{ confirmed: string }>, PastedRows, RowsPreview, { added: number }> {
  const { id, kind, formVersion, answers } = application;
  return {
    portal,
    reader: person.id,
    maxBytes: MOST_PASTED_BYTES,
    schema: rowsForm,
    read: ({ bytes }, _, sent) =>
      readOffThread({
        bytes,
        filled: { kind, formVersion, answers },
        listId: list.id,
        decisions: decisionsIn(sent),
      }),
    preview: (reading) => previewOf(application, list, reading, portal.today()),
    confirm: (reading, { confirmed }) => {
      if (!confirmed || isOpen(reading)) return undefined;
      const { rows } = reading;
      const event = {
        type: "application.rows-imported",
        summary: `Put ${plural(rows.length, "row")} from a spreadsheet in “${list.title}”`,
      };
      editApplication(portal, person, id, (before) => ({
        answers: withRows(before, list, rows).answers,
        event,
      }));
      return { added: rows.length };
    },
  };
}
