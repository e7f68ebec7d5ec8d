import { blob, index, integer, primaryKey, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import { idOf } from "#db/connection";
import type { IsoDate } from "#lib/dates";
import { users } from "../accounts/schema.ts";
import { applications } from "../applications/schema.ts";

/** Append-only, by trigger. */
export const submissions = sqliteTable(
  "submissions",
  {
    id: text("id").primaryKey(),
    applicationId: idOf("application_id", () => applications.id),
    /** 1 for an application's first submission. */
    number: integer("number").notNull(),
    reference: text("reference").notNull().unique(),
    signerId: idOf("signer_id", () => users.id),
    submittedAt: integer("submitted_at", { mode: "timestamp_ms" }).notNull(),
    /** A hash of what the signer was shown. A repeated request to sign finds its receipt by this. */
    seal: text("seal").notNull(),
    /** The hash of `record`. The audit event holds it too. */
    sha256: text("sha256").notNull(),
    /** A `SubmissionRecord` as JSON. Last, so that listing submissions never reads past it. */
    record: text("record").notNull(),
  },
  (table) => [unique("submissions_in_order").on(table.applicationId, table.number)],
);

/**
 * The standards findings of a submission, as they were at signing. They are kept beside the copy of record
 * because a large farm's run to megabytes. The signing event holds their hash. Release 1.0.0 kept none.
 */
export const submissionFindings = sqliteTable("submission_findings", {
  submissionId: idOf("submission_id", () => submissions.id).primaryKey(),
  /** A `StandardsSummary` as JSON. */
  summary: text("summary").notNull(),
  /** A `Screening` as gzipped JSON. */
  screening: blob("screening", { mode: "buffer" }).notNull(),
});

/** The files that some submission holds. Append-only, by trigger. */
export const submissionFiles = sqliteTable(
  "submission_files",
  {
    fileId: text("file_id").notNull(),
    submissionId: idOf("submission_id", () => submissions.id),
  },
  (table) => [
    primaryKey({ columns: [table.fileId, table.submissionId] }),
    index("submission_files_by_submission").on(table.submissionId),
  ],
);

/** The day DNR got a submission: set by submitting in agency mode, and by the user in preparer mode. */
export const filings = sqliteTable("filings", {
  submissionId: idOf("submission_id", () => submissions.id).primaryKey(),
  filedOn: text("filed_on").$type<IsoDate>().notNull(),
  /** The number that DNR's own system gave, if any. */
  confirmation: text("confirmation").notNull().default(""),
});

/** Append-only, by trigger. */
export const repudiations = sqliteTable("repudiations", {
  submissionId: idOf("submission_id", () => submissions.id).primaryKey(),
  at: integer("at", { mode: "timestamp_ms" }).notNull(),
  reason: text("reason").notNull(),
});

/** A signature under way: the signer has stated their authority and been mailed a code. */
export const signingCodes = sqliteTable(
  "signing_codes",
  {
    applicationId: idOf("application_id", () => applications.id),
    signerId: idOf("signer_id", () => users.id),
    seal: text("seal").notNull(),
    title: text("title").notNull(),
    authority: text("authority").notNull(),
    /** Keyed with the portal's secret: six digits are too few for a plain hash. */
    codeHash: text("code_hash").notNull(),
    mailJobId: text("mail_job_id"),
    wrongTries: integer("wrong_tries").notNull().default(0),
    expiresAt: integer("expires_at", { mode: "timestamp_ms" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.applicationId, table.signerId] })],
);
