import { getTableColumns, gt } from "drizzle-orm";
import { getTableConfig, type SQLiteColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Db } from "./open.ts";

/** Inserts a row. If its primary key is taken, the given columns of that row are changed instead. */
export function saveRow<Table extends SQLiteTable>(db: Db, table: Table, row: Table["$inferInsert"]): void {
  const { columns, primaryKeys } = getTableConfig(table);
  const target = primaryKeys[0]?.columns ?? columns.filter((column) => column.primary);
  db.insert<SQLiteTable>(table).values(row).onConflictDoUpdate({ target, set: row }).run();
}

/** A whole table in the order of a unique column, read a page at a time. */
export function* everyRow<Table extends SQLiteTable>(
  db: Db,
  table: Table,
  key: keyof Table["$inferSelect"] & string,
  pageSize: number,
): Generator<Table["$inferSelect"]> {
  const column = getTableColumns<SQLiteTable>(table)[key] as SQLiteColumn;
  let last: Table["$inferSelect"] | undefined;
  do {
    const rest = db
      .select()
      .from(table as SQLiteTable)
      .where(last && gt(column, last[key]));
    const page = rest.orderBy(column).limit(pageSize).all() as Table["$inferSelect"][];
    last = page.at(-1);
    yield* page;
  } while (last);
}
