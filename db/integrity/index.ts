import { everyRow, type Db } from "#db/connection";
import { storedObjects, type StoredObject } from "#db/attachments";

/** Every object that the portal relies on, read a page at a time. */
export const everyObject = (db: Db): Generator<StoredObject> => everyRow(db, storedObjects, "key", 1000);

/** What SQLite itself finds wrong: damaged pages, and rows that name a record which is gone. */
export function checkDatabase(db: Db): string[] {
  const pages = db.$client.prepare("PRAGMA integrity_check").pluck().all() as string[];
  const links = db.$client.pragma("foreign_key_check") as { table: string; parent: string }[];
  return [
    ...pages.filter((line) => line !== "ok").map((line) => `The database is damaged: ${line}`),
    ...links.map(({ table, parent }) => `A row of ${table} names a row of ${parent} that is missing.`),
  ];
}

/** Writes the database, as it stands at one moment, to a new file. Others may go on writing meanwhile. */
export function snapshotDatabase(db: Db, file: string): void {
  db.$client.prepare("VACUUM INTO ?").run(file);
}
