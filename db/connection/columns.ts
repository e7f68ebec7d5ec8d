import type { NotNull } from "drizzle-orm";
import { text, type AnySQLiteColumn, type SQLiteTextBuilderInitial } from "drizzle-orm/sqlite-core";

export type IdColumn = NotNull<SQLiteTextBuilderInitial<string, [string, ...string[]], number | undefined>>;

/** A required column that holds another row's id. With "cascade", the row is deleted when that one is. */
export const idOf = (name: string, target: () => AnySQLiteColumn, onDelete?: "cascade"): IdColumn =>
  text(name).notNull().references(target, { onDelete });
