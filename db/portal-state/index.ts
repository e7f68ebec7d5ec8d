import { eq } from "drizzle-orm";
import { saveRow, type Db } from "#db/connection";
import { portalState } from "./schema.ts";

export function readState(db: Db, key: string): string | undefined {
  return db.select().from(portalState).where(eq(portalState.key, key)).get()?.value;
}

/** `undefined` forgets the key. */
export function writeState(db: Db, key: string, value: string | undefined): void {
  if (value === undefined) db.delete(portalState).where(eq(portalState.key, key)).run();
  else saveRow(db, portalState, { key, value });
}
