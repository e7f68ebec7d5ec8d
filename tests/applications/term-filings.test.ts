import { expect, test } from "vitest";
import {
  acceptDocuments,
  assessStored,
  changesDraft,
  exportApplication,
  madeViews,
  retakeLog,
  startAnnualReport,
  startBuildingPlans,
  startReissuance,
} from "#server/applications";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { farmDeadlines } from "#server/deadlines";
import {
  claim,
  clearFiling,
  findComplete,
  openReview,
  recordFiling,
  reviewScreen,
  withdraw,
} from "#server/filings";
import { appendEntries, appliedStructures } from "#server/log";
import { findSubmission } from "#db/submissions";
import { assessApplication, readApplicationFile, sampleApplication } from "#forms";
import { AGENCY, makeDraft, markRestAdequate } from "../filings/support.ts";
import { makePerson } from "../support/people.ts";
import { scene, SPREAD } from "./term-scene.ts";

const TRANSFER = { kind: "transfer", waste: "liquid", recipient: "Sample Neighbor", address: "Sample" };

test("an annual report is drafted from the log, settles its year once filed, and feeds the reissuance", async () => {
  const { portal, owner, farm, read, log, answer, missing, concerns, due, attachTheRest } = await scene();
  log("2024-12-31", { kind: "inspection", duty: "water-lines" });
  log("2025-04-20", { ...SPREAD, field: "North", acres: 80 });
  log("2025-10-20", { ...SPREAD, field: "North", acres: 80 });
  log("2025-10-21", { ...SPREAD, field: "South", acres: 45.5 });
  log("2025-11-02", { ...TRANSFER, amount: 120_000 });
  log("2025-11-09", { kind: "overflow", place: "Concrete pit", time: "06:30", gallons: 900, hours: 2 });
  log("2026-01-02", { ...TRANSFER, amount: 7 });

  const id = startAnnualReport(portal, owner, farm.id, 2025);
  expect(read(id).answers).toMatchObject({
    spreadAcres: "125.5",
    transferredGallons: "120000",
    transferredTons: "0",
    planAcres: "1740",
    discharges: [{ place: "Concrete pit", dischargedOn: "2025-11-09", gallons: "900" }],
  });
  expect(() => readApplicationFile(exportApplication(portal, read(id)))).not.toThrow();
  expect(() => startAnnualReport(portal, owner, farm.id, 2024)).toThrow(/2025 is still open/);

  // 1,000 × 1.4 + 150 × 0.2 + 160 × 1.1 + 140 × 0.6 = 1,690 AU
  answer(id, { "current.dairy-cows": "1000", housing: "roof" }, "sites", "home");
  answer(id, { housing: "open" }, "sites", "heifers");
  answer(id, { certifiedPlanner: "yes" });
  expect(concerns(id)).toEqual([
    "The herd, at 1,690 AU, is above the permit's maximum of 1,500 AU. Contact DNR now.",
  ]);

  const accept = () =>
    acceptDocuments(
      portal,
      owner,
      id,
      Object.fromEntries(madeViews(portal, read(id)).map((each) => [each.id, each.fingerprint])),
    );
  await accept();
  expect(missing(id)).toEqual(["field-records"]);

  appendEntries(portal, owner, farm.id, [{ ...TRANSFER, date: "2025-05-05", amount: 30_000 }]);
  expect(missing(id)).toEqual(["quarterly-report.2", "field-records"]);
  expect(concerns(id)).toContain("The log has 150,000 gallons transferred, and the report has 120,000.");
  retakeLog(portal, owner, id);
  expect([concerns(id).length, read(id).answers.discharges.length]).toEqual([1, 1]);
  await accept();
  await attachTheRest(id);

  signSample(portal, owner, id);
  expect(JSON.stringify(findSubmission(portal.db, id).record.results.forms)).toMatch(
    /"Heifer site","Heifers, 800 to 1,200 lb","160","0","160".*150,000 gallons/,
  );
  expect(due()).toContain("annual-report:2026 2026-01-31");
  recordFiling(portal, owner, id, { number: 1, filedOn: "2026-01-02" });
  expect(due()).not.toContain("annual-report:2026 2026-01-31");
  expect(due()).toEqual(
    expect.arrayContaining(["annual-report:2025 2025-01-31", "annual-report:2027 2027-01-31"]),
  );
  clearFiling(portal, owner, id, { number: 1 });
  expect(due()).toContain("annual-report:2026 2026-01-31");
  recordFiling(portal, owner, id, { number: 1, filedOn: "2026-01-02" });

  const reissuance = read(startReissuance(portal, owner, farm.id));
  expect(reissuance.answers.sites[0]).toMatchObject({ "current.dairy-cows": "1000", township: "24" });
  expect(changesDraft(portal, reissuance).suggestions.changesMade).toMatch(
    /850.*1,000[^]*Annual report for 2025, filed January 2, 2026: 1,690 AU, and 1 discharge\./,
  );
  expect(() => readApplicationFile(exportApplication(portal, reissuance))).not.toThrow();
});

test("a log that began during the year gives no totals, and no report for the quarters before it", async () => {
  const { portal, owner, farm, read, log } = await scene({ applied: false });
  log("2025-08-01", { kind: "inspection", duty: "water-lines" });
  log("2025-10-20", { ...SPREAD, field: "North", acres: 80 });
  const report = read(startAnnualReport(portal, owner, farm.id, 2025));
  expect(Object.keys(report.answers)).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/spreadAcres|transferred|none/)]),
  );
  expect(madeViews(portal, report).map(({ id, state }) => `${id} ${state}`)).toEqual([
    "quarterly-report.3 ready",
    "quarterly-report.4 needs-answers",
    "inspection-calendar needs-answers",
  ]);
  expect(assessStored(portal, report).problems.map(({ message }) => message)).toContainEqual(
    expect.stringContaining("not over until December 31, 2025"),
  );
});

test.each([
  [{}, "2026-01-31"],
  [{ reportDue: "2026-03-15" }, "2026-03-15"],
  [{ reportEnds: "9" }, "2026-01-31"],
  [{ reportEnds: "9", reportDue: "2025-12-15" }, "2025-12-15"],
])("the report for 2025 with %j is due %s", (more, due) => {
  const sample = sampleApplication({ kind: "annual-report" });
  const { filingDeadline, problems } = assessApplication(
    { ...sample, answers: { ...sample.answers, ...more } },
    { attachments: [] },
    "2026-01-05",
  );
  expect([filingDeadline.due, problems]).toEqual([due, []]);
});

test("plans start a 90-day clock that filing them stops, and the reissuance knows what they covered", async () => {
  const { portal, owner, farm, read, answer, missing, due, attachTheRest } = await scene({ env: AGENCY });
  portal.clock.setDate("2025-02-03");
  const id = startBuildingPlans(portal, owner, farm.id);
  for (const site of ["home", "heifers"]) answer(id, { herdChanges: "no" }, "sites", site);
  answer(id, { stage: "existing", yearBuilt: "2023", approved: "yes" }, "structures", "lagoon");
  answer(id, { projectSummary: "A tank.", projectMeetsRules: "See the design report." });
  expect(assessStored(portal, read(id)).problems).toMatchObject([
    { message: expect.stringContaining("Nothing is listed to be built") },
  ]);

  const tank = {
    name: "New tank",
    site: "home",
    type: "above-ground-tank",
    holds: "liquid",
    belowGrade: "no",
  };
  answer(
    id,
    { ...tank, diameter: "100", depth: "20", stage: "proposed", constructionStart: "2025-06-01" },
    "structures",
    "tank",
  );
  expect(missing(id)).toEqual(["plans.tank", "maintenance-plan", "storage-calculation"]);
  expect(madeViews(portal, read(id))).toMatchObject([{ id: "storage-calculation", state: "ready" }]);
  // 90 days before June 1: 31 in May, 30 in April and 29 in March.
  expect(due()).toContain("plans:tank 2025-03-03");

  await attachTheRest(id);
  signSample(portal, owner, id);
  expect(JSON.stringify(findSubmission(portal.db, id).record.results.forms)).toMatch(
    /Liquid storage afterward","value":"About \d+ days/,
  );
  expect(due().join()).not.toContain("plans:tank");
  expect(appliedStructures(portal.db, farm.id)).toContainEqual({
    structureId: "tank",
    name: "New tank",
    built: false,
  });

  portal.clock.setDate("2026-10-01");
  const reissuance = read(startReissuance(portal, owner, farm.id));
  const carried = reissuance.answers.structures.find((each) => each.id === "tank");
  expect(carried).toEqual({ id: "tank", ...tank, diameter: "100", depth: "20", plansSentOn: "2025-02-03" });
  expect(changesDraft(portal, reissuance).made).toContain(
    "Plans and specifications for New tank, filed February 3, 2025.",
  );
});

test("a report is reviewed like an application, and its deadline opens again if it is withdrawn", async () => {
  const { portal, owner, farm, due, attachTheRest } = await scene({ env: AGENCY, applied: false });
  portal.clock.setDate("2026-01-12");
  const reviewer = makePerson(portal, { staffRole: "reviewer" });
  async function file() {
    const id = makeDraft(portal, owner, farm, { kind: "annual-report" });
    await attachTheRest(id);
    signSample(portal, owner, id);
    expect(due()).not.toContain("annual-report:2026 2026-01-31");
    return id;
  }
  withdraw(portal, owner, await file(), "It had the wrong totals.");
  expect(due()).toContain("annual-report:2026 2026-01-31");

  const id = await file();
  claim(portal, reviewer, id);
  const screen = reviewScreen(
    portal,
    openReview(portal, reviewer, id),
    new URLSearchParams("item=filing-form"),
  );
  expect(JSON.stringify(screen)).toMatch(/Milking and dry cows.*1,200,000 gallons/);
  markRestAdequate(portal, reviewer, id);
  await findComplete(portal, reviewer, id);
  expect(farmDeadlines(portal, owner, farm.id).applications).toEqual([]);
  expect(due()).not.toContain("annual-report:2026 2026-01-31");
});
