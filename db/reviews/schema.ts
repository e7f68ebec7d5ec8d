import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { idOf } from "#db/connection";
import type { ApplicationKind } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import type { Printable } from "#lib/printable";
import type { Mark, Part } from "#lib/review";
import type { State } from "#lib/workflow";
import { users } from "../accounts/schema.ts";
import { applications } from "../applications/schema.ts";
import { operationId } from "../operations/schema.ts";
import { submissions } from "../submissions/schema.ts";

const applicationId = () => idOf("application_id", () => applications.id);
const moment = (name: string) => integer(name, { mode: "timestamp_ms" }).notNull();

/**
 * One row for each application that has been submitted. It holds all that the queue shows, filters and sorts
 * by, so that a page of the queue is one walk along one index. Triggers copy `search_text` into `review_search`,
 * and follow the operation when it is renamed or gets a permit.
 */
export const reviewCases = sqliteTable(
  "review_cases",
  {
    id: integer("id").primaryKey(),
    applicationId: applicationId().unique(),
    reference: text("reference").notNull(),
    operationName: text("operation_name").notNull(),
    county: text("county").notNull(),
    kind: text("kind").$type<ApplicationKind>().notNull(),
    permitNumber: text("permit_number"),
    animalUnits: real("animal_units"),
    /** As staff see it: never "draft" or "awaiting-signature". */
    state: text("state").$type<State>().notNull(),
    stage: text("stage").$type<"unclaimed" | "claimed" | "waiting" | "done">().notNull(),
    /** Sorts a stage: the oldest first while open, and the latest to close first once done. */
    position: integer("position").notNull(),
    reviewerId: text("reviewer_id").references(() => users.id),
    submissionCount: integer("submission_count").notNull(),
    /** When the first submission came in. Signing again does not change it. */
    receivedAt: moment("received_at"),
    due: text("due").$type<IsoDate>(),
    answerBy: text("answer_by").$type<IsoDate>(),
    daysBanked: integer("days_banked").notNull(),
    runningSince: text("running_since").$type<IsoDate>(),
    searchText: text("search_text").notNull(),
  },
  (table) => [
    index("review_cases_by_stage").on(table.stage, table.position),
    index("review_cases_by_county").on(table.stage, table.county, table.position),
    index("review_cases_by_kind").on(table.stage, table.kind, table.position),
    index("review_cases_by_reviewer").on(table.stage, table.reviewerId, table.position),
    index("review_cases_by_county_and_kind").on(table.stage, table.county, table.kind, table.position),
    index("review_cases_by_county_and_reviewer").on(
      table.stage,
      table.county,
      table.reviewerId,
      table.position,
    ),
    index("review_cases_by_kind_and_reviewer").on(table.stage, table.kind, table.reviewerId, table.position),
    index("review_cases_by_all").on(table.stage, table.county, table.kind, table.reviewerId, table.position),
  ],
);

/** A reviewer's finding on one item. Each is its own row, so that reviewers never overwrite each other. */
export const reviewMarks = sqliteTable(
  "review_marks",
  {
    applicationId: applicationId(),
    itemId: text("item_id").notNull(),
    /** Set for an item that a reviewer added to the checklist. */
    added: text("added", { mode: "json" }).$type<{ title: string; citation: string; part: Part }>(),
    mark: text("mark").$type<Mark>().notNull(),
    /** For a deficient item, what the letter will ask for. */
    comment: text("comment").notNull(),
    /** A hash of what was judged. The mark lapses when a resubmission changes that. */
    evidence: text("evidence").notNull(),
    submissionNumber: integer("submission_number").notNull(),
    revision: integer("revision").notNull(),
    reviewerId: idOf("reviewer_id", () => users.id),
    markedAt: moment("marked_at"),
  },
  (table) => [primaryKey({ columns: [table.applicationId, table.itemId] })],
);

/** For staff alone. They never reach a letter, a mail or the timeline. */
export const reviewNotes = sqliteTable(
  "review_notes",
  {
    id: text("id").primaryKey(),
    applicationId: applicationId(),
    itemId: text("item_id"),
    authorId: idOf("author_id", () => users.id),
    at: moment("at"),
    text: text("text").notNull(),
  },
  (table) => [index("review_notes_by_application").on(table.applicationId, table.at)],
);

/** Append-only, by trigger. */
export const letters = sqliteTable(
  "letters",
  {
    id: text("id").primaryKey(),
    applicationId: applicationId(),
    kind: text("kind").$type<"deficiency" | "details" | "completeness" | "rejection">().notNull(),
    sentOn: text("sent_on").$type<IsoDate>().notNull(),
    at: moment("at"),
    printable: text("printable", { mode: "json" }).$type<Printable>().notNull(),
  },
  (table) => [index("letters_by_application").on(table.applicationId, table.at)],
);

/** One thing that the applicant has been asked for, with their answer. */
export const requests = sqliteTable(
  "requests",
  {
    id: text("id").primaryKey(),
    applicationId: applicationId(),
    operationId: operationId(),
    /** Null when the user typed it in from a letter that DNR sent outside the portal. */
    letterId: text("letter_id").references(() => letters.id),
    /** A deficiency is answered by signing again, and a request for details by the answer alone. */
    kind: text("kind").$type<"deficiency" | "details">().notNull(),
    itemId: text("item_id"),
    title: text("title").notNull(),
    citation: text("citation").notNull(),
    request: text("request").notNull(),
    sentOn: text("sent_on").$type<IsoDate>().notNull(),
    due: text("due").$type<IsoDate>().notNull(),
    /** A draft until a submission holds it or, for details, until it is sent. */
    response: text("response").notNull().default(""),
    submissionId: text("submission_id").references(() => submissions.id),
    /** The day the answer reached whoever asked. */
    answeredOn: text("answered_on").$type<IsoDate>(),
  },
  (table) => [
    index("requests_by_application").on(table.applicationId),
    index("requests_by_operation").on(table.operationId, table.answeredOn),
  ],
);

/** DNR's approval to hand in plans or an evaluation during the permit term, NR 243.12(2)(a)3 and 4. */
export const deferrals = sqliteTable(
  "deferrals",
  {
    applicationId: applicationId(),
    itemId: text("item_id").notNull(),
    conditions: text("conditions").notNull(),
    reviewerId: idOf("reviewer_id", () => users.id),
    approvedOn: text("approved_on").$type<IsoDate>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.applicationId, table.itemId] })],
);

/** DNR's animal units per head for a type that Table 2A does not list, NR 243.05(4). */
export const equivalencies = sqliteTable(
  "equivalencies",
  {
    operationId: operationId(),
    /** In lower case. */
    animalType: text("animal_type").notNull(),
    perHead: real("per_head").notNull(),
    basis: text("basis").notNull(),
    decidedOn: text("decided_on").$type<IsoDate>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.operationId, table.animalType] })],
);
