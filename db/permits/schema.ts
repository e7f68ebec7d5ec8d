import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { idOf } from "#db/connection";
import type { IsoDate } from "#lib/dates";
import { users } from "../accounts/schema.ts";
import { applications } from "../applications/schema.ts";
import { operationId, operations } from "../operations/schema.ts";

/** One row a term: a reissuance adds a row, and a modification changes one. */
export const permits = sqliteTable(
  "permits",
  {
    id: text("id").primaryKey(),
    operationId: operationId(),
    number: text("number").notNull(),
    /** The part of the number that stays the same from term to term. */
    facility: text("facility").notNull(),
    effective: text("effective").$type<IsoDate>().notNull(),
    expires: text("expires").$type<IsoDate>().notNull(),
    maxAnimalUnits: real("max_animal_units"),
    printedDue: text("printed_due").$type<IsoDate>(),
    annualReportOn: text("annual_report_on"),
    planUpdateOn: text("plan_update_on"),
    /** Follows from `expires` and `printedDue`; stored so that staff lists can sort and count by it. */
    reapplyBy: text("reapply_by").$type<IsoDate>().notNull(),
    /** The effective date of the operation's next term; null on its latest. */
    replacedOn: text("replaced_on").$type<IsoDate>(),
    exemptOn: text("exempt_on").$type<IsoDate>(),
    /** Staff recorded the exemption, or have looked at the holder's claim to it. */
    exemptionChecked: integer("exemption_checked", { mode: "boolean" }).notNull().default(false),
    endedOn: text("ended_on").$type<IsoDate>(),
    /** The application that this term was issued on. */
    applicationId: text("application_id").references(() => applications.id),
    source: text("source", { enum: ["holder", "staff", "import"] }).notNull(),
    recordedOn: text("recorded_on").$type<IsoDate>().notNull(),
    /** The import that added the farm. The term is hidden while that import is in `unfinished_imports`. */
    importId: text("import_id"),
  },
  (table) => [
    uniqueIndex("permits_by_operation").on(table.operationId, table.effective),
    index("permits_by_facility").on(table.facility),
    index("permits_by_reapplication").on(table.replacedOn, table.reapplyBy, table.id),
  ],
);

/** What happened during a term, in words. */
export const permitChanges = sqliteTable(
  "permit_changes",
  {
    id: text("id").primaryKey(),
    permitId: idOf("permit_id", () => permits.id, "cascade"),
    kind: text("kind", {
      enum: ["modification", "correction", "new-owner", "exemption", "ending", "reinstatement"],
    }).notNull(),
    date: text("date").$type<IsoDate>().notNull(),
    description: text("description").notNull(),
    recordedBy: text("recorded_by").references(() => users.id),
    recordedAt: integer("recorded_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [index("permit_changes_by_permit").on(table.permitId)],
);

/** A permit holder known by address alone: from a permits file, or a change of owner. */
export const permitHolders = sqliteTable(
  "permit_holders",
  {
    operationId: idOf("operation_id", () => operations.id).primaryKey(),
    /** In lower case. Null once the holder has claimed the operation, since reminders then go to its people. */
    email: text("email"),
    /** Set while a new owner has yet to take over: the day from which they may. */
    takeoverFrom: text("takeover_from").$type<IsoDate>(),
    /** Staff know that the address belongs to none of the farm's people, and want it reminded all the same. */
    accepted: integer("accepted", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("permit_holders_by_email").on(table.email)],
);

/** A change to who may claim a farm, which waits for a second member of staff. */
export const claimChanges = sqliteTable("claim_changes", {
  operationId: idOf("operation_id", () => operations.id).primaryKey(),
  /** New for each proposal, so that nobody confirms one that replaced the one they read. */
  id: text("id").notNull().unique(),
  change: text("change", { mode: "json" }).$type<ClaimChange>().notNull(),
  proposedBy: idOf("proposed_by", () => users.id),
});

export type ClaimChange =
  | { kind: "address" | "invitation"; email: string }
  | { kind: "new-owner"; email: string; name: string; date: IsoDate }
  | { kind: "same-farm"; typedId: string; typedName: string };

/** An import that is still writing its new farms, or that stopped before it had finished. */
export const unfinishedImports = sqliteTable("unfinished_imports", {
  id: text("id").primaryKey(),
  startedAt: integer("started_at", { mode: "timestamp_ms" }).notNull(),
  /** Once set, the import cannot finish, and its farms may be deleted. */
  abandoned: integer("abandoned", { mode: "boolean" }).notNull().default(false),
});

/** A deadline that was settled outside the portal. */
export const settledDeadlines = sqliteTable(
  "settled_deadlines",
  {
    operationId: operationId(),
    /** The deadline's key, such as `annual-report:2027`. */
    key: text("key").notNull(),
    /** Null when the deadline no longer applies. */
    filedOn: text("filed_on").$type<IsoDate>(),
    title: text("title").notNull(),
    recordedOn: text("recorded_on").$type<IsoDate>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.operationId, table.key] })],
);

/** A permits file between its preview and its confirmation; each person has at most one. */
export const pendingImports = sqliteTable("pending_imports", {
  userId: idOf("user_id", () => users.id).primaryKey(),
  id: text("id").notNull(),
  fileName: text("file_name").notNull(),
  /** The file itself, in base64, so that confirming reads it against the permits of that moment. */
  content: text("content").notNull(),
});
