import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { migrate, openDatabase, packagePath } from "#db/connection";
import { readState, writeState } from "#db/portal-state";
import { parsePermitNumber } from "#lib/permits";
import { scratchFolder } from "../support/portal.ts";

function open(file) {
  const db = openDatabase(file);
  onTestFinished(() => db.$client.close());
  return db;
}

function portalWithARecord() {
  const db = open(join(scratchFolder(), "portal.sqlite"));
  expect(migrate(db)).toBeUndefined();
  writeState(db, "herd", "700 cows");
  return db;
}

/** A copy of the migrations, with its list of them changed. */
function otherRelease(change) {
  const folder = scratchFolder();
  cpSync(packagePath("db/migrations"), folder, { recursive: true });
  const journal = JSON.parse(readFileSync(join(folder, "meta/_journal.json"), "utf8"));
  journal.entries = change(journal.entries);
  writeFileSync(join(folder, "meta/_journal.json"), JSON.stringify(journal));
  return folder;
}

/** The migrations of a later release, which has one more. */
function laterRelease(statements) {
  const folder = otherRelease((entries) => [...entries, { ...entries.at(-1), tag: "later" }]);
  writeFileSync(join(folder, "later.sql"), statements);
  return folder;
}

test("an upgrade first copies the database as it was", () => {
  const db = portalWithARecord();
  const copy = migrate(db, laterRelease("UPDATE portal_state SET value = upper(value);"));
  expect(readState(db, "herd")).toBe("700 COWS");
  expect(readState(open(copy), "herd")).toBe("700 cows");
});

test("an upgrade that fails part-way changes nothing", () => {
  const db = portalWithARecord();
  expect(() => migrate(db, laterRelease("DELETE FROM portal_state; SELECT * FROM nowhere;"))).toThrow(
    "nowhere",
  );
  expect(readState(db, "herd")).toBe("700 cows");
  expect(migrate(db)).toBeUndefined();
});

test("an older program refuses a newer database", () => {
  const db = portalWithARecord();
  migrate(db, laterRelease("CREATE TABLE later (id);"));
  expect(() => migrate(db)).toThrow("A newer release of the portal wrote this database");
});

test("every commit is flushed to the drive, on macOS too", () => {
  const sqlite = openDatabase(join(scratchFolder(), "portal.sqlite")).$client;
  // SQLite numbers the FULL setting 2.
  expect(["synchronous", "fullfsync"].map((name) => sqlite.pragma(name, { simple: true }))).toEqual([2, 1]);
  sqlite.close();
});

test("an upgrade gives back the leading zeros that a spreadsheet dropped from a permit number", () => {
  // A facility has seven digits. Release 1.0.0 kept any other number whole, as the facility.
  const facilities = {
    "595": "0000595",
    "5953": "0005953",
    "59536": "0059536",
    "159536": "0159536",
    "59537-04": "0059537",
    "59538-4-2": "0059538",
    "159539-04-12": "0159539",
    "0059540": "0059540",
    "12345678": "12345678",
    "2024-01": "2024-01",
    "59541-2024-01": "59541-2024-01",
    "59542-A": "59542-A",
    A59543: "A59543",
  };
  const db = open(join(scratchFolder(), "portal.sqlite"));
  const beforePadding = otherRelease((entries) => entries.slice(0, 3));
  migrate(db, beforePadding);
  const addFarm = db.$client.prepare("INSERT INTO operations VALUES (?, 'Sample Farm', 'Dane', 1, 0)");
  const addPermit = db.$client.prepare(
    `INSERT INTO permits (id, operation_id, number, facility, effective, expires, reapply_by, source, recorded_on)
     VALUES (:number, :number, :number, :number, '2026-06-01', '2031-05-31', '2030-12-02', 'import', '2026-06-01')`,
  );
  for (const number of Object.keys(facilities)) {
    addFarm.run(number);
    addPermit.run({ number });
  }

  migrate(db);
  const stored = db.$client.prepare("SELECT number, facility FROM permits").raw().all();
  expect(Object.fromEntries(stored)).toEqual(facilities);
  // The next list that names one of these permits must find its farm.
  for (const [number, facility] of stored) expect(parsePermitNumber(number).facility, number).toBe(facility);
});
