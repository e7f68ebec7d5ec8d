import { data } from "react-router";
import { listCurrent } from "#db/log";
import { currentPermit } from "#db/permits";
import { can, type Person } from "#lib/access";
import { InputError } from "#lib/core";
import { addDays, addMonths, parseTypedDate, type IsoDate } from "#lib/dates";
import {
  describeAmounts,
  describeEntry,
  describeGap,
  enteredLateOn,
  firstVersion,
  forecastFull,
  isInUse,
  logRows,
  readingsOf,
  summarizeLog,
  type EntryKind,
  type Forecast,
  type LogSummary,
  type Period,
  type Tally,
} from "#lib/log";
import { requireOperation } from "#server/people";
import { download, downloadTable, offThread, textOf, type Portal } from "#server/platform";
import { printLog } from "./print-log.ts";
import { readLog } from "./read-log.ts";

const PAGE_SIZE = 30;
const LONGEST_MONTHS = 72;

/** The period in a page's address: by default the last three months. With a `problem`, it is that default. */
function periodIn(query: URLSearchParams, today: IsoDate): { period: Period; problem?: string } {
  const usual = { from: addMonths(today, -3), to: today };
  try {
    const [from = usual.from, to = usual.to] = ["from", "to"].map((name) =>
      textOf(query, name) ? parseTypedDate(textOf(query, name)) : undefined,
    );
    if (to < from) throw new InputError("The period ends before it begins.");
    if (to > addMonths(from, LONGEST_MONTHS)) throw new InputError("Choose six years or less.");
    return { period: { from, to } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { period: usual, problem: error.message };
  }
}

export interface LogPage {
  operation: { id: string; name: string };
  today: IsoDate;
  period: Period;
  problem?: string;
  gap: string | undefined;
  totals: { label: string; value: string }[];
  inspections: (Pick<Tally, "key" | "label" | "every" | "made" | "missed" | "late"> & {
    lastMissed: Period[];
  })[];
  levels: (LogSummary["levels"][number] & { forecast: Forecast | undefined })[];
  /** One page of them, latest first. */
  entries: { id: string; date: IsoDate; kind: EntryKind; text: string; by: string; marks: string[] }[];
  page: number;
  pages: number;
  prepares: boolean;
}

export function logPage(
  portal: Portal,
  person: Person,
  operationId: string,
  query: URLSearchParams,
): LogPage {
  const operation = requireOperation(portal, person, "view", operationId);
  const today = portal.today();
  const { period, problem } = periodIn(query, today);
  const log = readLog(portal.db, operationId, period, today);
  const summary = summarizeLog(log, period);
  const recent = listCurrent(portal.db, operationId, "inspection", { from: addDays(today, -90), to: today });
  const pages = Math.max(1, Math.ceil(summary.entries.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, parseInt(textOf(query, "page")) || 1));
  return {
    operation: { id: operationId, name: operation.name },
    today,
    period,
    problem,
    gap: describeGap(log, period),
    totals: [
      { label: "Spread", value: describeAmounts(summary.spread) },
      { label: "Transferred", value: describeAmounts(summary.transferred) },
      {
        label: "Overflows and spills",
        value: describeAmounts({ gallons: summary.overflowGallons, tons: 0 }),
      },
    ],
    inspections: summary.inspections.map(({ key, label, every, made, missed, late, slots }) => {
      const lastMissed = slots.filter(({ status }) => status === "missed").slice(-3);
      return { key, label, every, made, missed, late, lastMissed };
    }),
    levels: summary.levels.map((each) => {
      const { structure } = each;
      const isCurrent = period.to >= today && isInUse(structure, today);
      return {
        ...each,
        forecast: isCurrent ? forecastFull(structure, readingsOf(structure.structureId, recent)) : undefined,
      };
    }),
    entries: summary.entries
      .toReversed()
      .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
      .map((entry) => ({
        id: entry.rootId,
        date: entry.date,
        kind: entry.kind,
        text: describeEntry(entry, log.structures),
        by: firstVersion(entry).by,
        marks: [
          entry.struck ? "Struck out" : entry.earlier.length > 0 && "Corrected",
          entry.kind !== "structure" && enteredLateOn(entry) && "Entered late",
          entry.photoId && "Photo",
        ].filter((mark) => typeof mark === "string"),
      })),
    page,
    pages,
    prepares: can(person, "prepare", operation),
  };
}

const print = offThread(printLog, { name: "print-log", beside: import.meta.url });

/** A period for an inspector: a PDF or, by `format`, a spreadsheet. */
export async function exportLog(
  portal: Portal,
  person: Person,
  operationId: string,
  query: URLSearchParams,
): Promise<Response> {
  const { name } = requireOperation(portal, person, "view", operationId);
  const { period, problem } = periodIn(query, portal.today());
  if (problem) throw data(problem, { status: 400 });
  const log = readLog(portal.db, operationId, period, portal.today());
  const [format, stem] = [query.get("format"), `${name} log ${period.from} to ${period.to}`];
  if (format === "csv" || format === "xlsx")
    return downloadTable(logRows(log, period), { stem, format, sheet: "Log" });
  const farm = { name, permitNumber: currentPermit(portal.db, operationId)?.number };
  return download(await print({ log, farm, period }), "application/pdf", `${stem}.pdf`);
}
