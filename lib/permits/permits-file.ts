import { parseEmail, parseName } from "../access/index.ts";
import { findCounty } from "../counties/index.ts";
import { parseDate, wisconsinDate, type IsoDate } from "../dates/index.ts";
import { InputError } from "../core/index.ts";
import {
  headerKey,
  LEAVE_OUT,
  Ledger,
  listSetAside,
  quoted,
  readTable,
  type Accounting,
  type Decisions,
  type TableRow,
} from "../tables/index.ts";
import { parsePermitNumber } from "./number.ts";
import { COLUMNS, EXEMPTION_MARK, meaningOfStatus, type Column } from "./permit-columns.ts";
import { termProblems } from "./terms.ts";

export interface PermitsFileRow {
  row: number;
  number: string;
  facility: string;
  operation: string;
  county: string;
  effective: IsoDate;
  expires: IsoDate;
  email?: string;
  maxAnimalUnits?: number;
  printedDue?: IsoDate;

  reappliedOn?: IsoDate;
  /** The file says that the permit was terminated: on this date, or `"undated"` if it gives none. */
  ended?: string;
}

export interface PermitsFile {
  /** In order of facility. */
  permits: PermitsFileRow[];
  /** Each names its row and column. */
  problems: InputError[];
  /** Rows that can be imported but deserve a look. */
  notes: { row: number; message: string }[];
  accounting: Accounting;
}

function refuse(message: string): never {
  throw new InputError(message);
}

/** Also takes the `Name <address>` and `mailto:` that mail programs paste. */
function readAddress(text: string): string {
  if (text.split("@").length > 2) refuse(`${quoted(text)} holds more than one address. Give one.`);
  return parseEmail((/<([^<>]+)>$/.exec(text)?.[1] ?? text).replace(/^mailto:/i, ""));
}

const UTC_TIME = /^(\d{4})[/-](\d\d)[/-](\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d+)? ?(?:Z|UTC|\+00(?::?00)?)$/i;

/**
 * GIS programs write a date as a moment in UTC, in text or in milliseconds. One on the hour is midnight somewhere in
 * America or in Greenwich, so its day is right. Any other, such as 04:59:59, falls on its day in Wisconsin.
 */
function dateIn(row: TableRow<Column>, column: Column): IsoDate | undefined {
  const text = row.text(column);
  const [, year, month, day, time] = UTC_TIME.exec(text) ?? [];
  const inMilliseconds = /^\d{12,13}$/.test(text);
  if (!inMilliseconds && !time) return row.date(column);
  const moment = new Date(inMilliseconds ? Number(text) : `${year}-${month}-${day}T${time}Z`);
  const written = inMilliseconds ? moment.toISOString().slice(0, 10) : parseDate(`${year}-${month}-${day}`);
  return moment.getTime() % 3_600_000 > 0 ? wisconsinDate(moment) : written;
}

/** Each unclear word is asked about once, however many rows have it. */
function statusOf(row: TableRow<Column>, ledger: Ledger): string | undefined {
  const word = row.text("status");
  if (row.isBlank("status")) return "current";
  return (
    meaningOfStatus(word) ??
    ledger.ask({
      id: `status-${headerKey(word)}`,
      text: `What does the status ${quoted(word)} mean?`,
      row: row.number,
      options: [
        { value: "current", label: "The permit has not ended: remind its holder" },
        { value: "ended", label: "The permit has ended: send no reminders" },
        { value: LEAVE_OUT, label: "Leave these rows out" },
      ],
    })
  );
}

function readRow(row: TableRow<Column>, problems: InputError[], ledger: Ledger): PermitsFileRow | undefined {
  const problemsBefore = problems.length;
  function cell<T>(column: Column, read: (text: string) => T): T | undefined {
    try {
      return read(row.isBlank(column) ? "" : row.text(column));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(row.error(column, error.message));
      return undefined;
    }
  }

  const status = cell("status", () => statusOf(row, ledger));
  if (status === LEAVE_OUT)
    ledger.leaveOut(row.number, row.shown("operation"), `Its status is ${quoted(row.shown("status"))}`);
  if (status === undefined || status === LEAVE_OUT) return undefined;

  const number = cell("permit_number", parsePermitNumber);
  const operation = cell("operation", (text) => parseName(text, "the operation's"));
  const county = cell(
    "county",
    (text) =>
      findCounty(text) ?? refuse(text ? `${quoted(text)} is not a Wisconsin county.` : "Enter the county."),
  );
  const effective = cell("effective", () => dateIn(row, "effective") ?? refuse("Enter the effective date."));
  const expires = cell("expires", () => dateIn(row, "expires") ?? refuse("Enter the expiration date."));
  const email = cell("email", (text) => (text ? readAddress(text) : undefined));
  const printedDue = cell("reapply_by", () => dateIn(row, "reapply_by"));
  const dateInTerm = (column: Column): IsoDate | undefined =>
    cell(column, () => {
      const date = dateIn(row, column);
      return date && effective && date < effective ? refuse("That is before the permit took effect.") : date;
    });
  const [reappliedOn, endedOn] = [dateInTerm("reapplied_on"), dateInTerm("terminated_on")];
  const maxAnimalUnits = cell("max_animal_units", () => {
    const most = row.numeric("max_animal_units", { unit: / ?(AU|animal units)$/i });
    return most === undefined || most > 0 ? most : refuse("The maximum must be more than 0.");
  });
  if (!effective || !expires) return undefined;

  for (const { field, message } of termProblems({ effective, expires, printedDue: printedDue ?? null })) {
    problems.push(row.error(field === "printedDue" ? "reapply_by" : "expires", message));
  }
  if (!number || !operation || !county || problems.length > problemsBefore) return undefined;
  const { text, facility } = number;
  return {
    row: row.number,
    number: text,
    facility,
    operation,
    county,
    effective,
    expires,
    email,
    maxAnimalUnits,
    printedDue,
    reappliedOn,
    ended: endedOn ?? (status === "ended" ? "undated" : undefined),
  };
}

function byFacility(rows: TableRow<Column>[]): TableRow<Column>[] {
  const facilityOf = (row: TableRow<Column>): string => {
    try {
      return parsePermitNumber(row.shown("permit_number")).facility;
    } catch {
      // `readRow` reports the bad number.
      return "";
    }
  };
  return rows
    .map((row) => ({ row, facility: facilityOf(row) }))
    .sort((a, b) => Number(a.facility > b.facility) - Number(a.facility < b.facility))
    .map(({ row }) => row);
}

/**
 * Reads a CSV or XLSX file of permits, and reports every bad cell rather than the first. Each permit goes to
 * `keep`, with those of one facility together, so that a long list is never in memory twice.
 * @throws InputError when it is no such table at all.
 */
export function scanPermitsFile(
  content: Uint8Array | string,
  decisions: Decisions,
  keep: (permit: PermitsFileRow) => void,
): Omit<PermitsFile, "permits"> {
  const ledger = new Ledger(decisions);
  const required = ["permit_number", "operation", "county", "effective", "expires"] as const;
  const table = readTable(
    content,
    { columns: COLUMNS, required, labels: ["operation"], key: ["permit_number", "effective"] },
    ledger,
  );
  if (table.rows.length === 0) refuse("The file has a header but no permits.");

  listSetAside(table, ledger);

  const hasEmails = table.columns.email !== undefined;
  const file = {
    problems: [] as InputError[],
    notes: [] as PermitsFile["notes"],
  };
  const note = (row: number, message: string): number => file.notes.push({ row, message });
  if (!hasEmails) note(table.headerRow, "The file has no email column, so it adds nobody to remind.");
  for (const row of byFacility(table.rows)) {
    const permit = readRow(row, file.problems, ledger);
    if (!permit) continue;
    keep(permit);
    if (permit.ended) note(row.number, "The permit has ended, so it gets no reminders.");
    else if (hasEmails && !permit.email)
      note(row.number, "No email address, so this row adds nobody to remind.");
    if (row.shown("status").endsWith(EXEMPTION_MARK))
      note(row.number, "An exemption is not imported. Record it on the permit's page, if it is not there.");
  }
  for (const found of [file.problems, file.notes]) found.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return { ...file, accounting: ledger.result() };
}

export function readPermitsFile(content: Uint8Array | string, decisions: Decisions = {}): PermitsFile {
  const permits: PermitsFileRow[] = [];
  return { ...scanPermitsFile(content, decisions, (permit) => permits.push(permit)), permits };
}
