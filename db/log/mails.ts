import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Db } from "#db/connection";
import type { IsoDate } from "#lib/dates";
import { inspectionMails } from "./schema.ts";

const theirs = (operationId: string, userId: string): SQL | undefined =>
  and(eq(inspectionMails.operationId, operationId), eq(inspectionMails.userId, userId));
const unchecked = (today: IsoDate): SQL => sql`${inspectionMails.lastCheckedOn} IS NOT ${today}`;

export const isMailed = (db: Db, operationId: string, userId: string): boolean =>
  db.select().from(inspectionMails).where(theirs(operationId, userId)).get() !== undefined;

export function saveMailed(db: Db, operationId: string, userId: string, wanted: boolean): void {
  if (wanted) db.insert(inspectionMails).values({ operationId, userId }).onConflictDoNothing().run();
  else db.delete(inspectionMails).where(theirs(operationId, userId)).run();
}

export const listUnchecked = (db: Db, today: IsoDate): (typeof inspectionMails.$inferSelect)[] =>
  db.select().from(inspectionMails).where(unchecked(today)).all();

/** True for only the first to ask each day. */
export const claimInspectionMail = (db: Db, operationId: string, userId: string, today: IsoDate): boolean =>
  db
    .update(inspectionMails)
    .set({ lastCheckedOn: today })
    .where(and(theirs(operationId, userId), unchecked(today)))
    .run().changes > 0;
