import { isNotNull } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { idOf } from "#db/connection";
import { users } from "../accounts/schema.ts";
import { applications } from "../applications/schema.ts";
import { operationId, operations } from "../operations/schema.ts";

const moment = (name: string) => integer(name, { mode: "timestamp_ms" });

/** Every object in storage that the portal relies on. A row is written only once its object is whole. */
export const storedObjects = sqliteTable(
  "stored_objects",
  {
    key: text("key").primaryKey(),
    size: integer("size").notNull(),
    sha256: text("sha256").notNull(),
    /** Whose quotas it counts against. */
    operationId: text("operation_id").references(() => operations.id),
    createdBy: text("created_by").references(() => users.id),
    createdAt: moment("created_at").notNull(),
  },
  (table) => [
    index("stored_objects_by_operation").on(table.operationId, table.size),
    index("stored_objects_by_account").on(table.createdBy, table.size),
  ],
);

/**
 * Keys that may be in storage though nothing relies on them: being written, left by a crash, or discarded.
 * The sweep deletes these alone, so a wrong or older database can never empty a bucket.
 */
export const looseObjects = sqliteTable(
  "loose_objects",
  {
    key: text("key").primaryKey(),
    size: integer("size").notNull(),
    createdBy: text("created_by"),
    since: moment("since").notNull(),
  },
  (table) => [index("loose_objects_by_account").on(table.createdBy, table.size)],
);

const objectKey = (name: string) => text(name).references(() => storedObjects.key);

/** A file as it arrived. Its content never changes; several applications of an operation may share it. */
export const files = sqliteTable(
  "files",
  {
    id: text("id").primaryKey(),
    operationId: operationId(),
    name: text("name").notNull(),
    /** One of intake's kinds, judged from the bytes. */
    kind: text("kind").notNull(),
    mediaType: text("media_type").notNull(),
    bytes: integer("bytes").notNull(),
    sha256: text("sha256").notNull(),
    /** 0 for a kind that does not become pages. */
    pages: integer("pages").notNull(),
    sheetSizes: text("sheet_sizes").notNull(),
    notes: text("notes", { mode: "json" }).$type<string[]>().notNull(),
    /** The words of its first page, largest first, from which its checklist item is suggested. */
    firstPageText: text("first_page_text").notNull().default(""),
    originalKey: objectKey("original_key").notNull(),
    /** The PDF that is merged in place of an image or a protected original. */
    workingCopyKey: objectKey("working_copy_key"),
    thumbnailKey: objectKey("thumbnail_key"),
    /** Part of a submission, and so kept for good. */
    frozen: integer("frozen", { mode: "boolean" }).notNull().default(false),
    uploadedBy: idOf("uploaded_by", () => users.id),
    uploadedAt: moment("uploaded_at").notNull(),
  },
  (table) => [
    index("files_by_operation").on(table.operationId, table.sha256),
    index("files_by_original").on(table.originalKey),
    index("files_by_working_copy").on(table.workingCopyKey),
    index("files_by_thumbnail").on(table.thumbnailKey),
  ],
);

/** An attachment of one application, through all its versions. Stored names call it a "document". */
export const attachments = sqliteTable(
  "documents",
  {
    id: text("id").primaryKey(),
    applicationId: idOf("application_id", () => applications.id, "cascade"),
    /** The number of the current version, from 1. */
    version: integer("version").notNull(),
    /** The applicant claims it as confidential under NR 200.024(2). */
    confidential: integer("confidential", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("documents_by_application").on(table.applicationId)],
);

const documentId = () => idOf("document_id", () => attachments.id, "cascade");

export const attachmentVersions = sqliteTable(
  "document_versions",
  {
    documentId: documentId(),
    version: integer("version").notNull(),
    fileId: idOf("file_id", () => files.id),
  },
  (table) => [
    primaryKey({ columns: [table.documentId, table.version] }),
    index("document_versions_by_file").on(table.fileId),
  ],
);

/** An attachment under a checklist item. One attachment may answer several items. */
export const placements = sqliteTable(
  "attachments",
  {
    documentId: documentId(),
    itemId: text("item_id").notNull(),
    /** Its place among the item's attachments. */
    position: integer("position").notNull(),
    /** Ids of the item's confirmations that the applicant gave for the current version, and `predates` notes. */
    confirmed: text("confirmed", { mode: "json" }).$type<string[]>().notNull(),
    /** Set while a removal can still be undone. Until then it is no part of the application. */
    removedAt: moment("removed_at"),
  },
  (table) => [
    primaryKey({ columns: [table.documentId, table.itemId] }),
    index("attachments_removed").on(table.removedAt).where(isNotNull(table.removedAt)),
  ],
);

/** An assembled package, or one on its way. */
export const packages = sqliteTable(
  "packages",
  {
    id: text("id").primaryKey(),
    applicationId: idOf("application_id", () => applications.id),
    /** Null for a package of the draft, which staff never see. */
    submissionId: text("submission_id"),
    /** A hash of all that goes into it, which tells whether it is out of date. */
    sourceHash: text("source_hash").notNull(),
    jobId: text("job_id").notNull(),
    requestedBy: text("requested_by").references(() => users.id),
    requestedAt: moment("requested_at").notNull(),
    pdfKey: objectKey("pdf_key"),
    zipKey: objectKey("zip_key"),
    pages: integer("pages"),
    finishedAt: moment("finished_at"),
  },
  (table) => [
    index("packages_by_application").on(table.applicationId, table.submissionId),
    index("packages_by_pdf").on(table.pdfKey),
    index("packages_by_zip").on(table.zipKey),
  ],
);

export type StoredObject = typeof storedObjects.$inferSelect;
export type StoredFile = typeof files.$inferSelect;
export type StoredPackage = typeof packages.$inferSelect;
