import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { idOf, type IdColumn } from "#db/connection";
import type { OperationRole, Role } from "#lib/access";
import { users } from "../accounts/schema.ts";

/** A farm. One that came from a permits file has no members until someone accepts it. */
export const operations = sqliteTable(
  "operations",
  {
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    county: text("county").notNull(),
    /** Made by `cafo demo`: not a real farm. */
    sample: integer("sample", { mode: "boolean" }).notNull().default(false),
    createdAt: integer("created_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [index("operations_by_name").on(table.name), index("operations_by_county").on(table.county)],
);

/** The column by which a row belongs to a farm. */
export const operationId = (): IdColumn => idOf("operation_id", () => operations.id);

/** Who has access now. Revoking deletes the row; the audit log keeps the history. */
export const memberships = sqliteTable(
  "memberships",
  {
    operationId: operationId(),
    userId: idOf("user_id", () => users.id),
    role: text("role").$type<OperationRole>().notNull(),
    caretaker: integer("caretaker", { mode: "boolean" }).notNull().default(false),
    createdAt: integer("created_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.operationId] }),
    index("memberships_by_operation").on(table.operationId),
  ],
);

/** An offer of a role that is still open. Accepting or withdrawing it deletes the row. */
export const invitations = sqliteTable(
  "invitations",
  {
    id: text("id").primaryKey(),
    tokenHash: text("token_hash").notNull(),
    /** In lower case. */
    email: text("email").notNull(),
    /** Null for an invitation to the staff. */
    operationId: text("operation_id").references(() => operations.id),
    role: text("role").$type<Role>().notNull(),
    /** Null when a command sent it. */
    invitedBy: text("invited_by").references(() => users.id),
    createdAt: integer("created_at", { mode: "timestamp_ms" }).notNull(),
    expiresAt: integer("expires_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [
    index("invitations_by_email").on(table.email),
    index("invitations_by_operation").on(table.operationId),
  ],
);
