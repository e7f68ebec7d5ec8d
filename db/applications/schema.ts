import { index, integer, primaryKey, sqliteTable, text, type AnySQLiteColumn } from "drizzle-orm/sqlite-core";
import type { ApplicationKind } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import type { State } from "#lib/workflow";
import { users } from "../accounts/schema.ts";
import { operationId } from "../operations/schema.ts";
import { idOf, sharedJson } from "#db/connection";

type StoredAnswers = Record<string, string | (Record<string, string> & { id: string })[]>;

export const applications = sqliteTable(
  "applications",
  {
    id: text("id").primaryKey(),
    operationId: operationId(),
    /** Short enough to read over the phone, such as `CAFO-7K2M-9QXD`. */
    reference: text("reference").notNull().unique(),
    kind: text("kind").$type<ApplicationKind>().notNull(),
    formVersion: integer("form_version").notNull(),
    state: text("state").$type<State>().notNull().default("draft"),
    /** Rises with every edit, of attachments too. A signature is bound to one revision. */
    revision: integer("revision").notNull().default(1),
    submissionCount: integer("submission_count").notNull().default(0),
    /** The day DNR received it. Signing alone does not set it in preparer mode. */
    filedOn: text("filed_on").$type<IsoDate>(),
    /** Its latest signed version is not filed, though an earlier one may be. */
    awaitsFiling: integer("awaits_filing", { mode: "boolean" }).notNull().default(false),
    /** The application whose answers this one started from. */
    basedOnId: text("based_on_id").references((): AnySQLiteColumn => applications.id),
    createdAt: integer("created_at", { mode: "timestamp_ms" }).notNull(),
    updatedAt: integer("updated_at", { mode: "timestamp_ms" }).notNull(),
    /** As typed, valid or not. Last, so that listing applications never reads past it. */
    answers: sharedJson<StoredAnswers>("answers").notNull(),
  },
  (table) => [
    index("applications_by_operation").on(table.operationId, table.createdAt),
    index("applications_by_state").on(table.state),
  ],
);

/** A page that was sent after its sign-in had lapsed. It is shown again, unsaved, once the person is back. */
export const parkedPages = sqliteTable(
  "parked_pages",
  {
    id: text("id").primaryKey(),
    applicationId: idOf("application_id", () => applications.id, "cascade"),
    /** Under the application's own address. */
    path: text("path").notNull(),
    parkedAt: integer("parked_at", { mode: "timestamp_ms" }).notNull(),
    seen: text("seen", { mode: "json" }).$type<Record<string, string>>().notNull(),
    typed: text("typed", { mode: "json" }).$type<Record<string, string>>().notNull(),
  },
  (table) => [index("parked_pages_by_application").on(table.applicationId)],
);

/** A question that the farm has left for its consultant. Whether it is still open is read from the answers. */
export const askedQuestions = sqliteTable(
  "asked_questions",
  {
    applicationId: idOf("application_id", () => applications.id, "cascade"),
    /** The site or other entry that it is about. Empty for the whole farm. */
    entryId: text("entry_id").notNull(),
    question: text("question").notNull(),
    /** The answer as it stood when it was marked. */
    typed: text("typed").notNull(),
    note: text("note").notNull(),
    askedBy: idOf("asked_by", () => users.id),
    askedAt: integer("asked_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.applicationId, table.entryId, table.question] })],
);

export type ParkedPage = typeof parkedPages.$inferSelect;
export type Application = typeof applications.$inferSelect;
