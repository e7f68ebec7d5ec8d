import { and, desc, eq, getTableColumns, inArray } from "drizzle-orm";
import { files, type StoredFile } from "#db/attachments";
import type { Db } from "#db/connection";
import { permitFiles, scheduleItems } from "./schema.ts";

export type ScheduleItem = typeof scheduleItems.$inferSelect;

export const listSchedule = (db: Db, operationIds: string[]): ScheduleItem[] =>
  db.select().from(scheduleItems).where(inArray(scheduleItems.operationId, operationIds)).all();

export function insertScheduleItem(db: Db, item: ScheduleItem): void {
  db.insert(scheduleItems).values(item).run();
}

export const deleteScheduleItem = (db: Db, operationId: string, id: string): ScheduleItem | undefined =>
  db
    .delete(scheduleItems)
    .where(and(eq(scheduleItems.operationId, operationId), eq(scheduleItems.id, id)))
    .returning()
    .get();

/** The latest first. */
export const listPermitFiles = (db: Db, operationId: string): StoredFile[] =>
  db
    .select(getTableColumns(files))
    .from(permitFiles)
    .innerJoin(files, eq(files.id, permitFiles.fileId))
    .where(eq(permitFiles.operationId, operationId))
    .orderBy(desc(files.uploadedAt))
    .all();

export function insertPermitFile(db: Db, operationId: string, fileId: string): void {
  db.insert(permitFiles).values({ operationId, fileId }).run();
}

export function deletePermitFile(db: Db, fileId: string): void {
  db.delete(permitFiles).where(eq(permitFiles.fileId, fileId)).run();
}

/** For when two records turn out to be one farm. */
export function movePermitPapers(db: Db, from: string, to: string): void {
  for (const table of [permitFiles, scheduleItems])
    db.update(table).set({ operationId: to }).where(eq(table.operationId, from)).run();
}
