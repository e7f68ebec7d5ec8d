import { and, between, desc, eq, inArray, max, ne, sql, type SQL } from "drizzle-orm";
import { everyRow, type Db } from "#db/connection";
import type { IsoDate } from "#lib/dates";
import { type Duty, type Entry, type EntryKind, type Period } from "#lib/log";
import { logEntries } from "./schema.ts";

// Callers have checked that the person may see the farm's log.

export type EntryRow = typeof logEntries.$inferSelect;

export function rowOf(operationId: string, userId: string, entry: Entry): Omit<EntryRow, "sequence"> {
  const { id, rootId, kind, date, struck = false, photoId = null } = entry;
  const problemId = entry.kind === "repair" ? entry.problemId : null;
  return {
    id,
    rootId,
    operationId,
    kind,
    date,
    problemId,
    struck,
    userId,
    photoId,
    entry: JSON.stringify(entry),
  };
}

export function insertEntry(db: Db, row: Omit<EntryRow, "sequence">): void {
  db.insert(logEntries).values(row).run();
}

export function hasEntry(db: Db, id: string): boolean {
  return db.select({ id: logEntries.id }).from(logEntries).where(eq(logEntries.id, id)).get() !== undefined;
}

/** Rises with every entry and correction of the farm's log. */
export function latestSequence(db: Db, operationId: string): number {
  return (
    db
      .select({ latest: max(logEntries.sequence) })
      .from(logEntries)
      .where(eq(logEntries.operationId, operationId))
      .get()?.latest ?? 0
  );
}

const parsed = <Kind extends EntryKind = EntryKind>({ entry }: { entry: string }): Entry<Kind> =>
  JSON.parse(entry) as Entry<Kind>;
const ofFarm = (operationId: string): SQL => eq(logEntries.operationId, operationId);
const dated = ({ from, to }: Period): SQL => between(logEntries.date, from, to);

/** The row is its entry's latest version, and is not struck out. */
const counts = (row: string): SQL =>
  sql.raw(`NOT ${row}.struck AND NOT EXISTS (
    SELECT 1 FROM log_entries later WHERE later.root_id = ${row}.root_id AND later.sequence > ${row}.sequence)`);

/** Every version of each entry that ever had a date in the period, and of every problem and repair. */
export function listVersions(db: Db, operationId: string, period: Period): Entry[] {
  const roots = (only: SQL) =>
    db
      .select({ id: logEntries.rootId })
      .from(logEntries)
      .where(and(ofFarm(operationId), only));
  const wanted = roots(dated(period)).unionAll(roots(inArray(logEntries.kind, ["problem", "repair"])));
  return db
    .select({ entry: logEntries.entry })
    .from(logEntries)
    .where(inArray(logEntries.rootId, wanted))
    .orderBy(logEntries.sequence)
    .all()
    .map(parsed);
}

export function versionsOf(db: Db, operationId: string, rootId: string): Entry[] {
  return db
    .select({ entry: logEntries.entry, operationId: logEntries.operationId })
    .from(logEntries)
    .where(eq(logEntries.rootId, rootId))
    .orderBy(logEntries.sequence)
    .all()
    .filter((row) => row.operationId === operationId)
    .map(parsed);
}

/** The entries of one kind as last corrected, by date. */
export function listCurrent<Kind extends EntryKind>(
  db: Db,
  operationId: string,
  kind: Kind,
  period?: Period,
  duty?: Duty,
): Entry<Kind>[] {
  const ofDuty = duty && sql`${logEntries.entry} ->> 'duty' = ${duty}`;
  return db
    .select({ entry: logEntries.entry })
    .from(logEntries)
    .where(
      and(
        ofFarm(operationId),
        eq(logEntries.kind, kind),
        period && dated(period),
        ofDuty,
        counts("log_entries"),
      ),
    )
    .orderBy(logEntries.date, logEntries.sequence)
    .all()
    .map(parsed<Kind>);
}

/** What one person has entered for the period, as last corrected, latest first. */
export function listOwnEntries(
  db: Db,
  operationId: string,
  userId: string,
  period: Period,
  most: number,
): Entry[] {
  const isOwn = sql`(SELECT user_id FROM log_entries first WHERE first.id = log_entries.root_id) = ${userId}`;
  return db
    .select({ entry: logEntries.entry })
    .from(logEntries)
    .where(
      and(ofFarm(operationId), dated(period), ne(logEntries.kind, "structure"), isOwn, counts("log_entries")),
    )
    .orderBy(desc(logEntries.date), desc(logEntries.sequence))
    .limit(most)
    .all()
    .map(parsed);
}

export const isAuthor = (db: Db, id: string, userId: string): boolean =>
  db.select({ userId: logEntries.userId }).from(logEntries).where(eq(logEntries.id, id)).get()?.userId ===
  userId;

export function firstInspectionOn(db: Db, operationId: string): IsoDate | undefined {
  return db
    .select({ date: logEntries.date })
    .from(logEntries)
    .where(and(ofFarm(operationId), eq(logEntries.kind, "inspection"), counts("log_entries")))
    .orderBy(logEntries.date)
    .limit(1)
    .get()?.date;
}

export type OpenProblem = Entry<"problem"> & { operationId: string };

/** The problems that no repair has corrected, oldest first. */
export function listOpenProblems(db: Db, operationIds: string[]): OpenProblem[] {
  const unrepaired = sql`NOT EXISTS (
    SELECT 1 FROM log_entries repair WHERE repair.problem_id = log_entries.root_id AND ${counts("repair")})`;
  const isProblem = and(inArray(logEntries.operationId, operationIds), eq(logEntries.kind, "problem"));
  return db
    .select({ entry: logEntries.entry, operationId: logEntries.operationId })
    .from(logEntries)
    .where(and(isProblem, unrepaired, counts("log_entries")))
    .orderBy(logEntries.operationId, logEntries.kind, logEntries.date)
    .all()
    .map((row) => ({ ...parsed<"problem">(row), operationId: row.operationId }));
}

/** Every farm's entries, read a page at a time. */
export const everyEntryRow = (db: Db): Generator<EntryRow> => everyRow(db, logEntries, "sequence", 2000);
