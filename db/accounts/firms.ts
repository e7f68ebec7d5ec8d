import { eq } from "drizzle-orm";
import { saveRow, type Db } from "#db/connection";
import { firmProfiles } from "./schema.ts";

/** Empty for someone who keeps no profile. */
export function readFirmProfile(db: Db, userId: string): Record<string, string> {
  return db.select().from(firmProfiles).where(eq(firmProfiles.userId, userId)).get()?.details ?? {};
}

export function writeFirmProfile(db: Db, userId: string, details: Record<string, string>): void {
  saveRow(db, firmProfiles, { userId, details });
}
