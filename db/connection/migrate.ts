import { mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { InputError } from "#lib/core";
import type { Db } from "./open.ts";
import { packagePath } from "./package-path.ts";

const versionOf = (db: Db): number => db.$client.pragma("user_version", { simple: true }) as number;

function copyAside(db: Db, version: number): string {
  const copy = join(dirname(db.$client.name), "before-upgrade", `portal-version-${version}.sqlite`);
  const partial = `${copy}.${process.pid}.partial`;
  mkdirSync(dirname(copy), { recursive: true });
  try {
    db.$client.prepare("VACUUM INTO ?").run(partial);
    renameSync(partial, copy);
  } finally {
    rmSync(partial, { force: true });
  }
  return copy;
}

/**
 * Applies the migrations that the database lacks, all or none. Its version is the number applied.
 * @returns where the database was copied first, if it was upgraded.
 */
export function migrate(db: Db, folder: string = packagePath("db", "migrations")): string | undefined {
  const sqlite = db.$client;
  const migrations = readMigrationFiles({ migrationsFolder: folder });
  const found = versionOf(db);
  if (found > migrations.length) {
    throw new InputError(
      `A newer release of the portal wrote this database (version ${found}; this release reads up to ` +
        `${migrations.length}). Install the newer release. Nothing was changed.`,
      { file: sqlite.name },
    );
  }
  if (found === migrations.length) return undefined;

  const copy = found > 0 ? copyAside(db, found) : undefined;
  const upgrade = sqlite.transaction(() => {
    // Read again under the lock: another process may have gotten here first.
    for (const migration of migrations.slice(versionOf(db))) sqlite.exec(migration.sql.join("\n"));
    if ((sqlite.pragma("foreign_key_check") as unknown[]).length > 0) {
      throw new Error("The upgrade would have broken links between records, so it was undone.");
    }
    sqlite.pragma(`user_version = ${migrations.length}`);
  });
  // SQLite alters a table by rebuilding it, which would set off cascading deletes.
  sqlite.pragma("foreign_keys = OFF");
  try {
    upgrade.immediate();
  } finally {
    sqlite.pragma("foreign_keys = ON");
  }
  return copy;
}
