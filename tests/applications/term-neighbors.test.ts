// What one filing during the term must, and must not, do to the farm's others.
import { expect, test } from "vitest";
import { retakeLog, startAnnualReport, startReissuance, termFilings } from "#server/applications";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { farmDeadlines } from "#server/deadlines";
import { claim, reject } from "#server/filings";
import { appendEntries } from "#server/log";
import { findingsToCite } from "#server/standards";
import { findSubmission } from "#db/submissions";
import { withValues } from "#forms/engine";
import { addDays } from "#lib/dates";
import { AGENCY, makeDraft } from "../filings/support.ts";
import { makePerson } from "../support/people.ts";
import { scene, SPREAD } from "./term-scene.ts";

const DAILY = { kind: "inspection", duty: "water-lines" };

async function filing() {
  const parts = await scene({ env: AGENCY, applied: false });
  const { portal, owner, farm, attachTheRest } = parts;
  async function file(today, kind, change = (answers) => answers, date = undefined) {
    portal.clock.setDate(today);
    const id = makeDraft(portal, owner, farm, { kind, change, date });
    await attachTheRest(id);
    signSample(portal, owner, id);
    return id;
  }
  return { ...parts, file };
}

test.each([
  [1, undefined],
  [365, "yes"],
])("a log with %i daily inspections says that there was no discharge: %s", async (days, none) => {
  const { portal, owner, farm, read } = await scene({ applied: false });
  portal.clock.setDate("2026-01-05");
  const entries = Array.from({ length: days }, (_, day) => ({ ...DAILY, date: addDays("2025-01-01", day) }));
  appendEntries(portal, owner, farm.id, entries);
  expect(read(startAnnualReport(portal, owner, farm.id, 2025)).answers["discharges.none"]).toBe(none);
});

test("totals that were taken for another period are questioned", async () => {
  const { portal, owner, farm, log, answer, concerns } = await scene({ applied: false });
  log("2024-09-30", DAILY);
  log("2025-04-20", { ...SPREAD, field: "North", acres: 80 });
  log("2025-10-21", { ...SPREAD, field: "South", acres: 45 });
  const id = startAnnualReport(portal, owner, farm.id, 2025);
  answer(id, { reportEnds: "9" });
  expect(concerns(id)).toEqual(["The log has 80 acres spread on, and the report has 125."]);
  retakeLog(portal, owner, id);
  expect(concerns(id)).toEqual([]);
});

test("what the log says against a report is shown to the farm, and is never filed", async () => {
  const { portal, owner, farm, log, concerns, attachTheRest } = await filing();
  log("2025-11-09", { kind: "overflow", place: "Pit", time: "06:30", gallons: 987_654 });
  portal.clock.setDate("2026-01-12");
  const id = makeDraft(portal, owner, farm, { kind: "annual-report" });
  await attachTheRest(id);
  expect(concerns(id).join()).toContain("987,654");
  signSample(portal, owner, id);
  expect(JSON.stringify(findSubmission(portal.db, id))).not.toContain("987,654");
});

test("a crop year's closing month is kept, and an open report answers only its own year", async () => {
  const { portal, owner, farm, read, file } = await filing();
  await file("2026-01-12", "annual-report", (answers) => ({ ...answers, reportEnds: "11" }));
  portal.clock.setDate("2026-12-05");
  expect(termFilings(portal, owner, farm.id).years.find(({ year }) => year === 2025).sent).toBe(true);
  const id = startAnnualReport(portal, owner, farm.id, 2026);
  expect(read(id).answers.reportEnds).toBe("11");
  const reports = farmDeadlines(portal, owner, farm.id).deadlines.filter(
    (each) => each.id === "annual-report",
  );
  expect(reports.map(({ due, applicationId }) => [due, applicationId])).toEqual([
    ["2025-01-31", undefined],
    ["2027-01-31", id],
  ]);
});

test("a late report on an earlier year does not set the herd back", async () => {
  const { portal, owner, farm, read, file } = await filing();
  const report = (reportYear, cows) => (answers) =>
    withValues(
      { ...answers, reportYear, discharges: [], "discharges.none": "yes" },
      { list: "sites", entryId: "home" },
      { "current.dairy-cows": cows },
    );
  await file("2026-01-12", "annual-report", report("2025", "900"));
  await file("2026-02-12", "annual-report", report("2024", "700"));
  expect(read(startReissuance(portal, owner, farm.id)).answers.sites[0]["current.dairy-cows"]).toBe("900");
});

test("a report hides neither a rejected reissuance nor its findings", async () => {
  const { portal, owner, farm, read, file } = await filing();
  const reviewer = makePerson(portal, { staffRole: "reviewer" });
  const id = await file("2026-01-05", "reissuance", undefined, "2027-03-31");
  claim(portal, reviewer, id);
  await reject(portal, reviewer, id, "It is for another farm.");
  await file("2026-01-12", "annual-report");
  expect(farmDeadlines(portal, owner, farm.id).rejected?.id).toBe(id);
  expect(findingsToCite(portal, farm.id).reference).toBe(`${read(id).reference}-1`);
});

test("a structure that is changed again gets a new 90-day clock, which new plans stop", async () => {
  const { portal, owner, farm, answer, due, file } = await filing();
  const from = (constructionStart) => (answers) =>
    withValues(answers, { list: "structures", entryId: "lagoon" }, { constructionStart });
  await file("2025-02-03", "plans", from("2025-06-01"));
  portal.clock.setDate("2026-10-01");
  const change = { stage: "modified", constructionStart: "2027-06-01", plansSentOn: "" };
  answer(startReissuance(portal, owner, farm.id), change, "structures", "lagoon");
  expect(due()).toContain("plans:lagoon 2027-03-03");
  await file("2026-11-02", "plans", from("2027-06-01"));
  expect(due().join()).not.toContain("plans:lagoon");
});
