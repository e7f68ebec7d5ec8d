import { and, eq } from "drizzle-orm";
import { saveRow, type Db } from "#db/connection";
import { pendingImports } from "./schema.ts";

type PendingImport = typeof pendingImports.$inferSelect;

export function savePendingImport(db: Db, pending: PendingImport): void {
  saveRow(db, pendingImports, pending);
}

/** Removes it and returns it, so that a second click finds nothing. */
export function takePendingImport(db: Db, userId: string, id: string): PendingImport | undefined {
  return db
    .delete(pendingImports)
    .where(and(eq(pendingImports.userId, userId), eq(pendingImports.id, id)))
    .returning()
    .get();
}
