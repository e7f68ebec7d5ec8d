import { and, asc, eq, exists, inArray, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import { applications, type Application } from "#db/applications";
import type { Db } from "#db/connection";
import { submissions } from "../submissions/schema.ts";
import { notices, variances } from "./schema.ts";

export type Variance = typeof variances.$inferSelect;

/** Oldest first. The caller has checked that the person may see the notice or the application. */
export function listVariances(db: Db, of: { noticeIds: string[] } | { applicationId: string }): Variance[] {
  // With an empty list, SQLite would plan to read the whole table.
  if ("noticeIds" in of && of.noticeIds.length === 0) return [];
  const only =
    "noticeIds" in of
      ? inArray(variances.noticeId, of.noticeIds)
      : eq(variances.applicationId, of.applicationId);
  return db.select().from(variances).where(only).orderBy(asc(variances.createdAt)).all();
}

export function insertVariance(db: Db, variance: typeof variances.$inferInsert): void {
  db.insert(variances).values(variance).run();
}

export function updateVariance(db: Db, id: string, change: Partial<Variance>): void {
  db.update(variances).set(change).where(eq(variances.id, id)).run();
}

export function deleteVariance(db: Db, id: string): void {
  db.delete(variances).where(eq(variances.id, id)).run();
}

/** The requests on notices that have been sent and not decided, at every operation. */
export function listUndecided(db: Db): { varianceId: string; noticeId: string; id: string }[] {
  return db
    .select({ varianceId: variances.id, noticeId: notices.id, id: notices.operationId })
    .from(variances)
    .innerJoin(notices, eq(notices.id, variances.noticeId))
    .where(and(isNotNull(variances.requestedOn), isNull(variances.decision)))
    .all();
}

/** The applications that have a submission with a variance request in it: at these operations, or at all. */
export function listAskingForVariances(
  db: Db,
  operationIds?: string[],
): Pick<Application, "id" | "operationId" | "state">[] {
  const { id, operationId, state } = applications;
  // The index `submissions_with_variances` has this very condition, so no record is read.
  const holdsRequest = sql`instr(record, '"variances":[{') > 0`;
  const asking = (only?: SQL) =>
    db.select({ id: submissions.applicationId }).from(submissions).where(and(only, holdsRequest));
  const wanted = operationIds
    ? and(inArray(operationId, operationIds), exists(asking(eq(submissions.applicationId, id))))
    : inArray(id, asking());
  return db.select({ id, operationId, state }).from(applications).where(wanted).all();
}
