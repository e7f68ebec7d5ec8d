import { and, asc, desc, eq, getTableColumns, min } from "drizzle-orm";
import { applications } from "#db/applications";
import { everyRow, parseShared, readOnce, type Db } from "#db/connection";
import type { IsoDate } from "#lib/dates";
import type { SubmissionRecord } from "#lib/review";
import { filings, repudiations, submissionFiles, submissions } from "./schema.ts";

type Row = typeof submissions.$inferSelect;

export type SubmissionSummary = Omit<Row, "record"> & {
  filing: typeof filings.$inferSelect | null;
  repudiation: typeof repudiations.$inferSelect | null;
};

/** `text` is the copy of record as it was hashed, and `record` is the same, parsed. */
export type Submission = Omit<Row, "record"> & { text: string; record: SubmissionRecord };

/** Without a number, the newest. The caller has checked that the person may see the application. */
export function findSubmission(db: Db, applicationId: string, number?: number): Submission | undefined {
  const numbered = number === undefined ? undefined : eq(submissions.number, number);
  const { record, ...columns } = getTableColumns(submissions);
  const row = db
    .select(columns)
    .from(submissions)
    .where(and(eq(submissions.applicationId, applicationId), numbered))
    .orderBy(desc(submissions.number))
    .limit(1)
    .get();
  if (!row) return undefined;
  const text = readOnce(row.id + row.sha256, () =>
    String(db.select({ record }).from(submissions).where(eq(submissions.id, row.id)).get()?.record),
  );
  return { ...row, text, record: parseShared<SubmissionRecord>(text) };
}

/** Oldest first. */
export function listSubmissions(db: Db, applicationId: string): SubmissionSummary[] {
  const { record, ...columns } = getTableColumns(submissions);
  const { id, number } = columns;
  return db
    .select({ ...columns, filing: filings, repudiation: repudiations })
    .from(submissions)
    .leftJoin(filings, eq(filings.submissionId, id))
    .leftJoin(repudiations, eq(repudiations.submissionId, id))
    .where(eq(submissions.applicationId, applicationId))
    .orderBy(asc(number))
    .all();
}

/** Every submission, unparsed and a few at a time. */
export const everySubmission = (db: Db): Generator<Row> => everyRow(db, submissions, "id", 100);

export function insertSubmission(db: Db, row: Row, fileIds: string[]): void {
  db.insert(submissions).values(row).run();
  for (const fileId of new Set(fileIds))
    db.insert(submissionFiles).values({ fileId, submissionId: row.id }).run();
  db.update(applications)
    .set({ submissionCount: row.number, awaitsFiling: true })
    .where(eq(applications.id, row.applicationId))
    .run();
}

/** Whether a submission holds the file. If so, staff may open it and nobody may delete it. */
export function isFileSubmitted(db: Db, fileId: string): boolean {
  return (
    db.select().from(submissionFiles).where(eq(submissionFiles.fileId, fileId)).limit(1).get() !== undefined
  );
}

/** Sets or clears one submission's filing. The application's own date is always its earliest filing. */
export function saveFiling(
  db: Db,
  submission: { id: string; applicationId: string },
  filing: { filedOn: IsoDate; confirmation?: string } | null,
): void {
  db.delete(filings).where(eq(filings.submissionId, submission.id)).run();
  if (filing)
    db.insert(filings)
      .values({ submissionId: submission.id, ...filing })
      .run();
  const first = db
    .select({ filedOn: min(filings.filedOn) })
    .from(submissions)
    .innerJoin(filings, eq(filings.submissionId, submissions.id))
    .where(eq(submissions.applicationId, submission.applicationId))
    .get();
  db.update(applications)
    .set({
      filedOn: first?.filedOn ?? null,
      awaitsFiling: !listSubmissions(db, submission.applicationId).at(-1)?.filing,
    })
    .where(eq(applications.id, submission.applicationId))
    .run();
}

export function insertRepudiation(db: Db, values: typeof repudiations.$inferInsert): void {
  db.insert(repudiations).values(values).run();
}

/** The ids are sorted. */
export function submittedFileIds(db: Db, submissionId: string): string[] {
  return db
    .select()
    .from(submissionFiles)
    .where(eq(submissionFiles.submissionId, submissionId))
    .orderBy(submissionFiles.fileId)
    .all()
    .map(({ fileId }) => fileId);
}

export function filedOnOf(db: Db, applicationId: string): IsoDate | null {
  const { id, filedOn } = applications;
  return db.select({ filedOn }).from(applications).where(eq(id, applicationId)).get()?.filedOn ?? null;
}
