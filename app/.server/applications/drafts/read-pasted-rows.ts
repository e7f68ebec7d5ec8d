import { mostEntries, readAnswers, type FilledForm } from "#forms";
import {
  catalogOf,
  columnsOf,
  optionsOf,
  type Column,
  type FormReader,
  type List,
  type Option,
  type Values,
} from "#forms/engine";
import { formatNumber, InputError, plural } from "#lib/core";
import {
  bestHeader,
  headerKey,
  Ledger,
  listSetAside,
  listUnused,
  quoted,
  readSheets,
  readTable,
  settleRows,
  tableAt,
  textOfRow,
  type Accounting,
  type Decisions,
  type Table,
  type TableRow,
  type TableSpec,
} from "#lib/tables";

interface Pasted {
  bytes: Uint8Array;
  filled: FilledForm;
  listId: string;
  decisions: Decisions;
}

export interface PastedRows extends Accounting {
  /** `updates` is the entry that the row is about, if it is listed already. A blank cell has no key. */
  rows: { updates?: string; values: Values }[];
}

const BLANK = { value: "(blank)", label: "Leave it blank" };
const LONGEST_CELL = 20_000;

/** Rows without headings are taken in the order of the page's own columns, once the person confirms it. */
function tableIn(bytes: Uint8Array, list: List, farm: FormReader, ledger: Ledger): Table {
  const columns = columnsOf(list, farm);
  const heading = (id: string): string => columns.find(({ question }) => question.id === id)?.names[0] ?? id;
  const spec: TableSpec<string> = {
    columns: Object.fromEntries(
      columns.map(({ question, names }) => [question.id, [...names, question.label]]),
    ),
    required: [list.nameQuestion],
    describe: heading,
  };
  const [sheet, ...others] = readSheets(bytes);
  if (!sheet || others.length > 0 || bestHeader(sheet, spec)) return readTable(bytes, spec, ledger);

  const entry = farm.entry(list, "");
  const width = sheet.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const order = columns
    .filter(({ page, question }) => entry.shows(page) && (question.when?.(entry) ?? true))
    .slice(0, width)
    .map(({ question }) => question.id);
  const text = `No row has headings that the portal knows. Are the columns in this order: ${order.map(heading).join("; ")}? If not, start again and put those headings above your rows.`;
  ledger.ask({
    id: "order",
    text,
    options: [{ value: "yes", label: "Yes, and the first row is not headings" }],
  });
  const table = tableAt(
    settleRows(sheet, -1, spec, ledger),
    -1,
    Object.fromEntries(order.map((id, at) => [id, at])),
  );
  listUnused(table, order.keys(), ledger);
  return table;
}

/** Only an option's own names are taken for it. Anything else is asked about, since a near match can be the wrong one. */
function optionIn(
  text: string,
  row: TableRow,
  { question, names }: Column,
  options: readonly Option[],
  ledger: Ledger,
): string {
  const key = headerKey(text);
  const [match, ...rivals] = options.filter(({ value, label, also = [] }) =>
    [label, ...also, ...(question.type === "entry" ? [] : [value])].some(
      (name) => key !== "" && headerKey(name) === key,
    ),
  );
  if (match && rivals.length === 0) return match.value;
  const answer = ledger.ask({
    id: `${question.id}-${encodeURIComponent(text.toLowerCase().slice(0, 200))}`,
    text: `What does ${quoted(text)} mean under ${quoted(names[0])}?`,
    row: row.number,
    options: [...options.map(({ value, label }) => ({ value, label })), BLANK],
  });
  return answer === BLANK.value ? "" : (answer ?? "");
}

function answerIn(row: TableRow, column: Column, farm: FormReader, ledger: Ledger): string {
  const { question } = column;
  const { id } = question;
  if (row.isBlank(id)) return "";
  const text = row.text(id);
  if (text.length > LONGEST_CELL)
    throw row.error(id, `Use ${formatNumber(LONGEST_CELL)} characters or fewer.`);
  const choose = (part: string): string =>
    optionIn(part.trim(), row, column, optionsOf(question, farm), ledger);
  switch (question.type) {
    case "date":
      return row.date(id) ?? "";
    case "number":
      // The table knows the file's decimal mark. With a unit, the cell is read as a typed answer is.
      return /^[\d\s.,'+-]+(e[+-]?\d+)?$/i.test(text)
        ? String(row.numeric(id, { whole: question.whole ?? false }) ?? "")
        : text;
    case "yes-no":
      return row.yesNo(id) ? "yes" : "no";
    case "choice":
    case "entry":
      return choose(text);
    case "choices":
      return [
        ...new Set(
          text
            .split(/[,;]/)
            .filter((part) => part.trim())
            .map(choose),
        ),
      ]
        .filter(Boolean)
        .join(",");
    default:
      return text;
  }
}

/** Among fuller rows, one with a single cell may be a footnote or a subheading. */
function withoutNotes(rows: TableRow[], ledger: Ledger): TableRow[] {
  const lone = rows.filter(({ cells }) => cells.filter(Boolean).length === 1);
  if (lone.length === 0 || lone.length === rows.length) return rows;
  const texts = lone.slice(0, 5).map((row) => quoted(textOfRow(row)));
  const text = `Some rows have only one cell, as a note would: ${texts.join(", ")}. Do they belong in the list?`;
  if (ledger.keeps("lone-cells", text, lone[0]?.number, "them")) return rows;
  for (const row of lone) ledger.leaveOut(row.number, textOfRow(row), "A note");
  return rows.filter((row) => !lone.includes(row));
}

/** A row with a listed name may correct that entry, or be a second one, as with two parcels of one owner. */
function withUpdates(rows: Values[], list: List, farm: FormReader, ledger: Ledger): PastedRows["rows"] {
  const free = new Set(farm.entries(list.id));
  const matched = rows.map((values) => {
    const name = values[list.nameQuestion]?.toLowerCase();
    const same = [...free].find((entry) => entry.name.toLowerCase() === name);
    if (same) free.delete(same);
    return { updates: same?.id, values };
  });
  const names = matched.flatMap(({ updates, values }) =>
    updates ? quoted(values[list.nameQuestion] ?? "") : [],
  );
  if (names.length === 0) return matched;
  const answer = ledger.ask({
    id: "listed",
    text: `${plural(names.length, "row has a name that is", "rows have names that are")} listed already: ${names.slice(0, 5).join(", ")}${names.length > 5 ? " and more" : ""}. What should happen?`,
    options: [
      { value: "update", label: "Update what is listed. A blank cell changes nothing" },
      { value: "add", label: "Add the rows as new ones" },
    ],
  });
  return answer === "add" ? rows.map((values) => ({ values })) : matched;
}

/** Reads a spreadsheet, or rows pasted from one, as entries of a list. @throws InputError */
export function readPastedRows({ bytes, filled, listId, decisions }: Pasted): PastedRows {
  const [farm, ledger] = [readAnswers(filled), new Ledger(decisions)];
  const list = catalogOf(farm.form).lists.get(listId);
  if (!list?.columns || list.managedAt) throw new InputError("This list takes no pasted rows.");
  const table = tableIn(bytes, list, farm, ledger);
  listSetAside(table, ledger);
  if (table.rows.length === 0) throw new InputError("There are headings, but no rows under them.");
  if (table.rows.length > mostEntries(list))
    throw new InputError(`“${list.title}” can have at most ${formatNumber(mostEntries(list))} entries.`);

  const rows = withoutNotes(table.rows, ledger).map((row) => {
    if (row.isBlank(list.nameQuestion))
      throw new InputError(`This row has no name for its ${list.noun}. Give it one, or leave the row out.`, {
        row: row.number,
      });
    const cells = columnsOf(list, farm).map((column): [string, string] => {
      try {
        return [column.question.id, answerIn(row, column, farm, ledger)];
      } catch (error) {
        // The person knows the column by its heading, not by the question's id.
        if (!(error instanceof InputError)) throw error;
        throw new InputError(error.message, { row: row.number, field: column.names[0] });
      }
    });
    return Object.fromEntries(cells.filter(([, value]) => value !== ""));
  });
  return { rows: withUpdates(rows, list, farm, ledger), ...ledger.result() };
}
