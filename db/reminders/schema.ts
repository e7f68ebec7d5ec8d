import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { idOf } from "#db/connection";
import type { IsoDate } from "#lib/dates";
import { users } from "../accounts/schema.ts";
import { operationId } from "../operations/schema.ts";

/** The last reminder of each deadline to each address. It is written with the mail, in one transaction. */
export const sentReminders = sqliteTable(
  "sent_reminders",
  {
    operationId: operationId(),
    /** The deadline's key. A reissuance's names the permit term, so the next term starts over. */
    key: text("key").notNull(),
    email: text("email").notNull(),
    due: text("due").$type<IsoDate>().notNull(),
    fallsOn: text("falls_on").$type<IsoDate>().notNull(),
    sentOn: text("sent_on").$type<IsoDate>().notNull(),
    mailJobId: text("mail_job_id").notNull(),
    inDigest: integer("in_digest", { mode: "boolean" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.operationId, table.key, table.email] })],
);

/** Without a row, a person gets single mails and has no calendar feed. */
export const reminderChoices = sqliteTable("reminder_choices", {
  userId: idOf("user_id", () => users.id).primaryKey(),
  digest: integer("digest", { mode: "boolean" }).notNull().default(false),
  lastDigestOn: text("last_digest_on").$type<IsoDate>(),
  /** The SHA-256 of the feed's secret, so that a backup does not give the feed away. */
  feedHash: text("feed_hash").unique(),
});

/** Addresses that have asked for no more reminders. They need have no account. */
export const stoppedReminders = sqliteTable("stopped_reminders", { email: text("email").primaryKey() });

/** The date that calendars were last given for a deadline, and how many dates it has had. */
export const calendarDates = sqliteTable(
  "calendar_dates",
  {
    operationId: operationId(),
    key: text("key").notNull(),
    due: text("due").$type<IsoDate>().notNull(),
    sequence: integer("sequence").notNull(),
  },
  (table) => [primaryKey({ columns: [table.operationId, table.key] })],
);
