import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { idOf } from "#db/connection";
import type { StaffRole } from "#lib/access";

/** A row exists only once its address is verified. Rows are never deleted: signatures name them. */
export const users = sqliteTable(
  "users",
  {
    id: text("id").primaryKey(),
    /** In lower case. */
    email: text("email").notNull().unique(),
    name: text("name").notNull(),
    staffRole: text("staff_role").$type<StaffRole>(),
    createdAt: integer("created_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [index("users_by_staff_role").on(table.staffRole)],
);

const userId = () => idOf("user_id", () => users.id);

/** Apart from `users`, so that selecting a whole user never carries a secret into a page. */
export const credentials = sqliteTable("credentials", {
  userId: userId().primaryKey(),
  passwordHash: text("password_hash").notNull(),
  /** The authenticator's key, sealed with the installation's secret. */
  secondFactor: text("second_factor"),
  /** The time step of the last code accepted: no code works twice. */
  lastStep: integer("last_step").notNull().default(0),
  recoveryCodeHashes: text("recovery_code_hashes", { mode: "json" }).$type<string[]>().notNull().default([]),
  disabled: integer("disabled", { mode: "boolean" }).notNull().default(false),
});

/** One for each browser that is signed in. Only a hash of the cookie is kept. */
export const signIns = sqliteTable(
  "sign_ins",
  {
    id: text("id").primaryKey(),
    tokenHash: text("token_hash").notNull().unique(),
    userId: userId(),
    /** The password was right, and the second factor is still to come. */
    awaitingCode: integer("awaiting_code", { mode: "boolean" }).notNull(),
    device: text("device").notNull(),
    address: text("address").notNull(),
    createdAt: integer("created_at", { mode: "timestamp_ms" }).notNull(),
    lastSeenAt: integer("last_seen_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [index("sign_ins_by_user").on(table.userId)],
);

export type LinkPurpose = "sign-up" | "reset-password" | "change-email" | "first-administrator";

/** Links that work once. Only a hash of the token is kept. */
export const accountLinks = sqliteTable(
  "account_links",
  {
    tokenHash: text("token_hash").primaryKey(),
    purpose: text("purpose").$type<LinkPurpose>().notNull(),
    /** Where the link was sent. */
    email: text("email").notNull(),
    userId: text("user_id").references(() => users.id),
    /** The page that the person was on the way to. */
    next: text("next"),
    expiresAt: integer("expires_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [
    index("account_links_by_email").on(table.email),
    index("account_links_by_user").on(table.userId),
  ],
);

/** A consultant's firm, and the planner and engineer that it usually works with. */
export const firmProfiles = sqliteTable("firm_profiles", {
  userId: userId().primaryKey(),
  details: text("details", { mode: "json" }).$type<Record<string, string>>().notNull(),
});
