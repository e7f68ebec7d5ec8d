import { and, asc, eq, getTableColumns, sql } from "drizzle-orm";
import { users } from "#db/accounts";
import { saveRow, type Db } from "#db/connection";
import { inScope } from "#db/operations";
import type { Person } from "#lib/access";
import type { State } from "#lib/workflow";
import { applications, askedQuestions } from "./schema.ts";

type Row = typeof askedQuestions.$inferSelect;
export type AskedKey = Pick<Row, "applicationId" | "entryId" | "question">;
export type AskedRow = Row & { askerName: string };

export function saveAskedQuestion(db: Db, row: Row): void {
  saveRow(db, askedQuestions, row);
}

export function deleteAskedQuestion(db: Db, { applicationId, entryId, question }: AskedKey): void {
  db.delete(askedQuestions)
    .where(
      and(
        eq(askedQuestions.applicationId, applicationId),
        eq(askedQuestions.entryId, entryId),
        eq(askedQuestions.question, question),
      ),
    )
    .run();
}

/** Answered ones too. The caller has checked that the person may view the application. */
export function listAskedQuestions(db: Db, applicationId: string): AskedRow[] {
  return db
    .select({ ...getTableColumns(askedQuestions), askerName: users.name })
    .from(askedQuestions)
    .innerJoin(users, eq(users.id, askedQuestions.askedBy))
    .where(eq(askedQuestions.applicationId, applicationId))
    .all();
}

/** The applications that a person prepares in which a question was ever marked, the longest waiting first. */
export function listApplicationsWithQuestions(db: Db, person: Person): { id: string; state: State }[] {
  return db
    .select({ id: applications.id, state: applications.state })
    .from(askedQuestions)
    .innerJoin(applications, eq(applications.id, askedQuestions.applicationId))
    .where(inScope(person, "prepare", applications.operationId))
    .groupBy(applications.id)
    .orderBy(asc(sql`min(${askedQuestions.askedAt})`))
    .all();
}
