import { eq, inArray, type SQL } from "drizzle-orm";
import { users } from "#db/accounts";
import { saveRow, type Db } from "#db/connection";
import { memberships } from "#db/operations";
import { STAFF_ROLES, type OperationRole } from "#lib/access";
import type { IsoDate } from "#lib/dates";
import { reminderChoices, stoppedReminders } from "./schema.ts";

type Choices = typeof reminderChoices.$inferSelect;

export function findChoices(db: Db, userId: string): Choices | undefined {
  return db.select().from(reminderChoices).where(eq(reminderChoices.userId, userId)).get();
}

export function saveChoices(db: Db, userId: string, change: Partial<Omit<Choices, "userId">>): void {
  saveRow(db, reminderChoices, { userId, ...change });
}

export function findFeedOwner(db: Db, feedHash: string): string | undefined {
  return db.select().from(reminderChoices).where(eq(reminderChoices.feedHash, feedHash)).get()?.userId;
}

/** Which of these addresses have asked for no more reminders. */
export function stoppedAmong(db: Db, emails: string[]): Set<string> {
  const find = db.$client.prepare("SELECT 1 FROM stopped_reminders WHERE email = ?");
  return new Set(emails.filter((email) => find.get(email)));
}

export function saveStopped(db: Db, email: string, stopped: boolean): void {
  if (stopped) db.insert(stoppedReminders).values({ email }).onConflictDoNothing().run();
  else db.delete(stoppedReminders).where(eq(stoppedReminders.email, email)).run();
}

/** Someone with an account, and how they take their reminders. */
export interface Reader {
  userId: string;
  email: string;
  digest: boolean | null;
  lastDigestOn: IsoDate | null;
}

const reader = {
  userId: users.id,
  email: users.email,
  digest: reminderChoices.digest,
  lastDigestOn: reminderChoices.lastDigestOn,
};

const theirChoices: SQL = eq(reminderChoices.userId, users.id);

export type MemberReader = Reader & { operationId: string; role: OperationRole };

export function listMemberReaders(db: Db, operationIds: string[]): MemberReader[] {
  return db
    .select({ ...reader, operationId: memberships.operationId, role: memberships.role })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .leftJoin(reminderChoices, theirChoices)
    .where(inArray(memberships.operationId, operationIds))
    .all();
}

export function listStaffReaders(db: Db): Reader[] {
  return db
    .select(reader)
    .from(users)
    .leftJoin(reminderChoices, theirChoices)
    .where(inArray(users.staffRole, STAFF_ROLES))
    .all();
}
