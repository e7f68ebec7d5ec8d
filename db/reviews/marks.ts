import { asc, eq, getTableColumns, sql } from "drizzle-orm";
import { users } from "#db/accounts";
import { saveRow, type Db } from "#db/connection";
import { reviewMarks, reviewNotes } from "./schema.ts";

export type StoredMark = typeof reviewMarks.$inferSelect & { reviewerName: string };
type Note = typeof reviewNotes.$inferSelect;

export function listMarks(db: Db, applicationId: string): StoredMark[] {
  return db
    .select({ ...getTableColumns(reviewMarks), reviewerName: users.name })
    .from(reviewMarks)
    .innerJoin(users, eq(users.id, reviewMarks.reviewerId))
    .where(eq(reviewMarks.applicationId, applicationId))
    .orderBy(sql`${reviewMarks}.rowid`)
    .all();
}

export function saveMark(db: Db, mark: typeof reviewMarks.$inferSelect): void {
  saveRow(db, reviewMarks, mark);
}

export function listNotes(db: Db, applicationId: string): (Note & { authorName: string })[] {
  return db
    .select({ ...getTableColumns(reviewNotes), authorName: users.name })
    .from(reviewNotes)
    .innerJoin(users, eq(users.id, reviewNotes.authorId))
    .where(eq(reviewNotes.applicationId, applicationId))
    .orderBy(asc(reviewNotes.at))
    .all();
}

export function insertNote(db: Db, note: Note): void {
  db.insert(reviewNotes).values(note).run();
}
