import { describe, expect, test } from "vitest";
import { farmDeadlines, settleDeadline } from "#server/deadlines";
import { renameOperation } from "#server/people";
import {
  acceptExemption,
  claimOperation,
  describePermit,
  exportPermits,
  importPermits,
  permitsDashboard,
  recordExemption,
  recordPermit,
  waitingDecisions,
  withdrawExemption,
} from "#server/permits";
import { listClaimable } from "#db/permits";
import { readPermitsFile } from "#lib/permits";
import { writeCsv } from "#lib/tables";
import { makePerson } from "../support/people.ts";
import { queuedMail, testPortal } from "../support/portal.ts";
import { addApplication, importRows, permittedFarm, remindOn, ROW, TERMS } from "./support.ts";

const NEXT_TERM = { number: "WI-9000001-03-0", effective: "2027-06-01", expires: "2032-05-31" };
const listed = (portal, staff, query = "") =>
  permitsDashboard(portal, staff, new URLSearchParams(query)).rows;

async function scene(today = "2026-06-01") {
  const portal = await testPortal({ today });
  return { portal, staff: makePerson(portal, { staffRole: "reviewer" }), ...permittedFarm(portal) };
}

test("a term that is recorded early shows beside the one in force, until it begins", async () => {
  const { portal, staff, owner, farm } = await scene("2027-01-10");
  recordPermit(portal, owner, farm.id, { ...NEXT_TERM, annualReportOn: "02-15" });
  const record = describePermit(portal, owner, farm.id);
  const present = { number: TERMS.number, status: { id: "in-force" } };
  expect(record.farm).toMatchObject({
    termInForce: present,
    permit: { number: NEXT_TERM.number, status: { id: "not-yet-in-force" } },
  });
  expect(record.earlierTerms).toEqual([]);
  expect(record.farm.deadlines[0]).toMatchObject({ id: "annual-report", due: "2027-01-31" });
  expect(listed(portal, staff, "show=all")).toMatchObject([{ termInForce: present }]);
  portal.clock.setDate("2027-06-01");
  expect(describePermit(portal, owner, farm.id)).toMatchObject({
    farm: { termInForce: undefined },
    earlierTerms: [TERMS],
  });
});

test("an annual report is overdue until it is settled, and hides neither the next one nor the reissuance", async () => {
  const { portal, owner, farm } = await scene();
  const reports = () =>
    farmDeadlines(portal, owner, farm.id)
      .deadlines.filter(({ id }) => id === "annual-report")
      .map(({ due, status }) => `${due} ${status}`);
  portal.clock.setDate("2027-06-01");
  recordPermit(portal, owner, farm.id, NEXT_TERM);
  expect(reports()).toEqual(["2027-01-31 missed", "2028-01-31 open"]);
  const plan = farmDeadlines(portal, owner, farm.id).deadlines.find(({ id }) => id === "emergency-plan");
  settleDeadline(portal, owner, farm.id, { key: plan.key, filedOn: portal.today() });
  expect(farmDeadlines(portal, owner, farm.id).next).toMatchObject({ task: "Annual report", pressing: true });
  expect(await remindOn(portal, "2028-01-01", "annual-report")).toMatchObject([{ due: "2028-01-31" }]);
  settleDeadline(portal, owner, farm.id, { key: "annual-report:2027", filedOn: "2027-12-01" });
  expect(reports()).toEqual(["2028-01-31 open"]);
  portal.clock.setDate("2031-10-01");
  expect(farmDeadlines(portal, owner, farm.id).next.deadline.id).toBe("reissuance");
});

describe("the dashboard's own export", () => {
  async function exported() {
    const { portal, staff, farm } = await scene("2026-12-01");
    addApplication(portal, farm.id).set("in-review", "2026-11-20");
    const file = readPermitsFile(
      writeCsv(await exportPermits(portal, staff, new URLSearchParams("show=all"))),
    );
    return { portal, file, from: { fileName: "export.csv" } };
  }

  test.each([
    ["a new farm", () => undefined],
    ["a farm that is already there", (portal) => importRows(portal, ROW)],
  ])("counts %s as reapplied", async (_, prepare) => {
    const { file, from } = await exported();
    const portal = await testPortal({ today: "2026-12-01" });
    prepare(portal);
    expect(importPermits(portal, file, from)).toMatchObject({ imported: 1 });
    expect(await remindOn(portal, "2026-12-09")).toEqual([]);
    expect(listed(portal, makePerson(portal, { staffRole: "reviewer" }), "show=all")).toMatchObject([
      { reappliedOn: "2026-11-20" },
    ]);
    expect(importPermits(portal, file, from)).toMatchObject({ imported: 0, unchanged: 1 });
  });

  test("changes nothing in the portal that it came from", async () => {
    const { portal, file, from } = await exported();
    expect(importPermits(portal, file, from)).toMatchObject({ imported: 0, unchanged: 1 });
  });
});

test("an import corrects a name or county, unless the farm's own people set it", async () => {
  const portal = await testPortal();
  const staff = makePerson(portal, { staffRole: "reviewer" });
  const farms = () =>
    listed(portal, staff, "show=all").map(({ operation, county }) => `${operation}, ${county}`);
  importRows(portal, ROW.replace("Dairy,Dane", "Diary,Door"));
  expect(importRows(portal, ROW)).toMatchObject({ imported: 1, unchanged: 0 });
  expect(importRows(portal, ROW.replace("Sample Dairy", "SAMPLE DAIRY"))).toMatchObject({ imported: 0 });
  expect(farms()).toEqual(["Sample Dairy, Dane"]);

  const holder = makePerson(portal, { email: "holder@example.com" });
  const [{ id }] = listClaimable(portal.db, holder.email);
  claimOperation(portal, holder, id);
  renameOperation(portal, holder, id, { name: "Sample Family Dairy", county: "Dane" });
  expect(importRows(portal, ROW)).toMatchObject({
    imported: 0,
    notes: [{ message: expect.stringContaining("that is kept") }],
  });
  expect(farms()).toEqual(["Sample Family Dairy, Dane"]);
});

describe("a claimed exemption", () => {
  async function claimed() {
    const made = await scene();
    recordExemption(made.portal, made.owner, made.farm.id, { date: "2026-06-01" });
    return made;
  }

  test("stays on the staff's list, even after expiration, until they accept it", async () => {
    const { portal, staff, owner, farm } = await claimed();
    expect(queuedMail(portal)).toMatchObject([
      { to: staff.email, subject: expect.stringContaining("exemption") },
    ]);
    expect(waitingDecisions(portal, staff).exemptions).toMatchObject([{ operationId: farm.id }]);
    portal.clock.setDate("2027-06-15");
    expect(listed(portal, staff)).toMatchObject([{ exemptOn: "2026-06-01" }]);
    portal.clock.setDate("2026-06-02");
    expect(() => acceptExemption(portal, owner, farm.id)).toThrow();
    acceptExemption(portal, staff, farm.id);
    expect([listed(portal, staff), waitingDecisions(portal, staff).exemptions]).toEqual([[], []]);
    expect(listed(portal, staff, "show=exempt")).toHaveLength(1);
  });

  test("that staff take back is reported to the farm, whose reminders start again", async () => {
    const { portal, staff, owner, farm } = await claimed();
    withdrawExemption(portal, staff, farm.id);
    expect(queuedMail(portal).at(-1)).toMatchObject({
      to: owner.email,
      subject: expect.stringContaining("taken back"),
    });
    expect(await remindOn(portal, "2026-12-02")).toHaveLength(1);
  });
});
