import { expect, test } from "vitest";
import { sendReminders } from "#server/deadlines";
import { claimOperation, importSteps, permitsDashboard } from "#server/permits";
import { discardSteps } from "#app/.server/permits/import-permits.ts";
import { readPermits } from "#app/.server/permits/permits-list.ts";
import { renameOperation } from "#server/people";
import { listClaimable } from "#db/permits";
import { makePerson } from "../support/people.ts";
import { testPortal } from "../support/portal.ts";
import { HEADER, importRows, ROW } from "./support.ts";

const NEW_FARMS = Array.from(
  { length: 150 },
  (_, index) => `WI-${9_100_000 + index}-01-0,Farm ${index},Dane,2022-06-01,2027-05-31,new@example.com`,
);
const ROWS = [ROW.replace("Sample Dairy", "Renamed Dairy"), ...NEW_FARMS];
const stored = (portal) => portal.db.$client.prepare("SELECT count(*) FROM operations").pluck().get();

/** One farm is there already. The import renames it and adds 150, and has written some of those. */
async function halfway() {
  const portal = await testPortal({ today: "2026-12-02" });
  const staff = makePerson(portal, { staffRole: "reviewer" });
  importRows(portal, ROW);
  const list = readPermits({ bytes: Buffer.from([HEADER, ...ROWS].join("\n")) });
  const steps = importSteps(portal, list, { fileName: "permits.csv" });
  while (stored(portal) < 100) steps.next();
  const served = async () => ({
    permits: permitsDashboard(portal, staff, new URLSearchParams()).counts.total,
    renamed: permitsDashboard(portal, staff, new URLSearchParams("search=Renamed")).rows.length,
    claimable: listClaimable(portal.db, "new@example.com").length,
    reminded: (await sendReminders(portal, { dryRun: true })).length,
  });
  return { portal, steps, served };
}

const NOTHING = { permits: 1, renamed: 0, claimable: 0, reminded: 1 };
const ALL = { permits: 151, renamed: 1, claimable: 150, reminded: 151 };

test("an import holds no lock between batches, and shows nothing until it shows everything", async () => {
  const { portal, steps, served } = await halfway();
  do {
    expect([portal.db.$client.inTransaction, await served()]).toEqual([false, NOTHING]);
    // 2 is FULL: other people's saves still wait for the disk.
    expect(portal.db.$client.pragma("synchronous", { simple: true })).toBe(2);
  } while (!steps.next().done);
  expect(await served()).toEqual(ALL);
});

test("what a farm's people change during an import is not overwritten", async () => {
  const { portal, steps, served } = await halfway();
  const holder = makePerson(portal, { email: "holder@example.com" });
  const [{ id }] = listClaimable(portal.db, holder.email);
  claimOperation(portal, holder, id);
  renameOperation(portal, holder, id, { name: "Sample Family Dairy", county: "Dane" });
  Array.from(steps);
  expect(await served()).toEqual({ ...ALL, renamed: 0 });
});

test("the next import takes the place of one that was cut short, which can no longer finish", async () => {
  const { portal, steps, served } = await halfway();
  expect(importRows(portal, ...ROWS)).toMatchObject({ imported: 151, unchanged: 0 });
  expect(() => [...steps]).toThrow(/Another import/);
  expect([await served(), stored(portal)]).toEqual([ALL, 151]);
});

test("what a stopped import wrote is deleted after an hour", async () => {
  const { portal, served } = await halfway();
  Array.from(discardSteps(portal));
  expect(stored(portal)).toBeGreaterThanOrEqual(100);
  portal.clock.passSeconds(3601);
  Array.from(discardSteps(portal));
  expect([await served(), stored(portal)]).toEqual([NOTHING, 1]);
});

test("a failure in the last transaction leaves nothing imported", async () => {
  const { portal, steps, served } = await halfway();
  portal.db.$client
    .exec(`CREATE TEMP TRIGGER fail BEFORE INSERT ON audit_events WHEN new.type = 'permits.imported'
    BEGIN SELECT RAISE(ABORT, 'crash'); END`);
  expect(() => [...steps]).toThrow("crash");
  expect(await served()).toEqual(NOTHING);
});
