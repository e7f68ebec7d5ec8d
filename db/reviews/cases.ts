import { and, asc, desc, eq, getTableColumns, inArray, lt, sql, type SQL } from "drizzle-orm";
import { integer, sqliteTable } from "drizzle-orm/sqlite-core";
import { users } from "#db/accounts";
import { applications } from "#db/applications";
import type { Db } from "#db/connection";
import type { ApplicationKind } from "#lib/completeness";
import { foldText } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import { reviewCases } from "./schema.ts";

type Row = typeof reviewCases.$inferSelect;
export type ReviewCase = Row & { reviewerName: string | null; filedOn: IsoDate | null };
export type Stage = Row["stage"];

export interface CaseFilter {
  county?: string;
  kind?: ApplicationKind;
  reviewerId?: string;
}

/** Where the page before ended. */
export type Cursor = Pick<Row, "position" | "id">;

// An FTS5 table of trigrams, which the migration makes by hand.
const reviewSearch = sqliteTable("review_search", { rowid: integer("rowid").notNull() });
const TRIGRAM = 3;

const columns = { ...getTableColumns(reviewCases), reviewerName: users.name, filedOn: applications.filedOn };

function select(db: Db, where: SQL | undefined, limit: number): ReviewCase[] {
  return db
    .select(columns)
    .from(reviewCases)
    .leftJoin(applications, eq(applications.id, reviewCases.applicationId))
    .leftJoin(users, eq(users.id, reviewCases.reviewerId))
    .where(where)
    .orderBy(asc(reviewCases.position), asc(reviewCases.id))
    .limit(limit)
    .all();
}

function matching({ county, kind, reviewerId }: CaseFilter): SQL | undefined {
  return and(
    county === undefined ? undefined : eq(reviewCases.county, county),
    kind === undefined ? undefined : eq(reviewCases.kind, kind),
    reviewerId === undefined ? undefined : eq(reviewCases.reviewerId, reviewerId),
  );
}

export function findCase(db: Db, applicationId: string): ReviewCase | undefined {
  return select(db, eq(reviewCases.applicationId, applicationId), 1)[0];
}

export function listCases(
  db: Db,
  stage: Stage,
  filter: CaseFilter,
  limit: number,
  after?: Cursor,
): ReviewCase[] {
  const rest = after && sql`(${reviewCases.position}, ${reviewCases.id}) > (${after.position}, ${after.id})`;
  return select(db, and(eq(reviewCases.stage, stage), matching(filter), rest), limit);
}

/** The unfinished cases that are assigned to a reviewer. */
export function listOpenCasesOf(db: Db, reviewerId: string): (Row & { operationId: string })[] {
  return db
    .select({ ...getTableColumns(reviewCases), operationId: applications.operationId })
    .from(reviewCases)
    .innerJoin(applications, eq(applications.id, reviewCases.applicationId))
    .where(and(inArray(reviewCases.stage, ["claimed", "waiting"]), eq(reviewCases.reviewerId, reviewerId)))
    .all();
}

/** Stops counting at `most`, so that the count stays fast after years of cases. */
export function countCases(db: Db, stage: Stage, filter: CaseFilter, most: number): number {
  const some = db
    .select({ id: reviewCases.id })
    .from(reviewCases)
    .where(and(eq(reviewCases.stage, stage), matching(filter)))
    .limit(most);
  return db.get<{ count: number }>(sql`SELECT count(*) AS count FROM ${some}`).count;
}

/** The filters are part of the full-text query, so that the index can skip other counties and reviewers. */
function searchQuery(words: string[], { county, reviewerId }: CaseFilter): string {
  const terms = [
    ...words.map((word) => ["search_text", word]),
    ["county", county],
    ["reviewer_id", reviewerId?.slice(-6)],
  ];
  return terms
    .map(([column, text = ""]) => [column, foldText(text)] as const)
    .filter(([, text]) => text.length >= TRIGRAM)
    .map(([column, text]) => `${column}:"${text}"`)
    .join(" AND ");
}

/** Cases of every stage, newest first, whose name, permit number or reference holds every word of `text`. */
export function searchCases(
  db: Db,
  text: string,
  filter: CaseFilter,
  limit: number,
  after?: Cursor,
): ReviewCase[] {
  const words = foldText(text).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [];
  const long = words.filter((word) => [...word].length >= TRIGRAM);
  const short = words.filter((word) => !long.includes(word));
  const where = and(
    matching(filter),
    ...short.map((word) => sql`instr(${reviewCases.searchText}, ${word}) > 0`),
  );

  const rows = db.select(columns);
  const order = long.length > 0 ? reviewSearch.rowid : reviewCases.id;
  const indexed = and(
    sql`${reviewSearch} MATCH ${searchQuery(long, filter)}`,
    eq(reviewCases.id, reviewSearch.rowid),
  );
  // A cross join keeps the search table outermost, where it yields rows in order and stops at the limit.
  const source =
    long.length > 0
      ? rows.from(reviewSearch).crossJoin(reviewCases).$dynamic()
      : rows.from(reviewCases).$dynamic();
  return source
    .leftJoin(applications, eq(applications.id, reviewCases.applicationId))
    .leftJoin(users, eq(users.id, reviewCases.reviewerId))
    .where(and(long.length > 0 ? indexed : undefined, where, after && lt(order, after.id)))
    .orderBy(desc(order))
    .limit(limit)
    .all();
}

/** `names` are any others that a search should find it by. */
export function saveCase(db: Db, values: Omit<Row, "id" | "searchText">, names: string[] = []): void {
  const searchText = foldText(
    [values.operationName, values.permitNumber, values.reference, ...names].join(" "),
  );
  db.insert(reviewCases)
    .values({ ...values, searchText })
    .onConflictDoUpdate({ target: reviewCases.applicationId, set: { ...values, searchText } })
    .run();
}

export function updateCase(
  db: Db,
  applicationId: string,
  change: Partial<Omit<Row, "id" | "searchText">>,
): void {
  db.update(reviewCases).set(change).where(eq(reviewCases.applicationId, applicationId)).run();
}
