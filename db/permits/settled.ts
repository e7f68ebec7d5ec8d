import { and, eq, inArray } from "drizzle-orm";
import { saveRow, type Db } from "#db/connection";
import { settledDeadlines } from "./schema.ts";

export type SettledDeadline = typeof settledDeadlines.$inferSelect;

export function listSettled(db: Db, operationIds: string[]): SettledDeadline[] {
  return db.select().from(settledDeadlines).where(inArray(settledDeadlines.operationId, operationIds)).all();
}

export function saveSettled(db: Db, settled: SettledDeadline): void {
  saveRow(db, settledDeadlines, settled);
}

export function deleteSettled(db: Db, { operationId, key }: SettledDeadline): void {
  db.delete(settledDeadlines)
    .where(and(eq(settledDeadlines.operationId, operationId), eq(settledDeadlines.key, key)))
    .run();
}
