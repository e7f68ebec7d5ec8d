import { isNotNull } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { idOf } from "#db/connection";
import type { IsoDate } from "#lib/dates";
import type { EntryKind } from "#lib/log";
import { users } from "../accounts/schema.ts";
import { files } from "../attachments/schema.ts";
import { operationId } from "../operations/schema.ts";

const userId = () => idOf("user_id", () => users.id);

/** A farm's inspections and records. Triggers refuse any change: a correction is a later row with the same root. */
export const logEntries = sqliteTable(
  "log_entries",
  {
    sequence: integer("sequence").primaryKey({ autoIncrement: true }),
    /** Follows from an id that the phone made, so an entry that is sent twice is stored once. */
    id: text("id").notNull().unique(),
    rootId: text("root_id").notNull(),
    operationId: operationId(),
    kind: text("kind").$type<EntryKind>().notNull(),
    date: text("date").$type<IsoDate>().notNull(),
    /** The root of the problem that a repair corrects. */
    problemId: text("problem_id"),
    struck: integer("struck", { mode: "boolean" }).notNull(),
    userId: userId(),
    photoId: text("photo_id").references(() => files.id),
    /** The whole entry as JSON. The columns above repeat what queries need. */
    entry: text("entry").notNull(),
  },
  (table) => [
    index("log_entries_by_kind").on(table.operationId, table.kind, table.date),
    index("log_entries_by_date").on(table.operationId, table.date),
    index("log_entries_by_root").on(table.rootId),
    index("log_entries_by_problem").on(table.problemId).where(isNotNull(table.problemId)),
    index("log_entries_by_photo").on(table.photoId).where(isNotNull(table.photoId)),
  ],
);

/** Who has asked for a mail when an inspection is still due. */
export const inspectionMails = sqliteTable(
  "inspection_mails",
  { operationId: operationId(), userId: userId(), lastCheckedOn: text("last_checked_on").$type<IsoDate>() },
  (table) => [primaryKey({ columns: [table.operationId, table.userId] })],
);

/** The permit as DNR issued it. A modification or a new term adds another. */
export const permitFiles = sqliteTable(
  "permit_files",
  {
    fileId: idOf("file_id", () => files.id).primaryKey(),
    operationId: operationId(),
  },
  (table) => [index("permit_files_by_operation").on(table.operationId)],
);

/** A date in the permit's compliance schedule. */
export const scheduleItems = sqliteTable(
  "schedule_items",
  {
    id: text("id").primaryKey(),
    operationId: operationId(),
    title: text("title").notNull(),
    due: text("due").$type<IsoDate>().notNull(),
  },
  (table) => [index("schedule_items_by_operation").on(table.operationId)],
);
