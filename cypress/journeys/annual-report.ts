import assert from "node:assert/strict";
import { appendEntries } from "#server/log";
import { clockOn } from "#server/platform";
import { makeDraft } from "../../tests/filings/support.ts";
import { permittedFarm } from "../../tests/permits/support.ts";
import { pagesOf, sampleFile, SAVE } from "../support/applications.ts";
import { signIn } from "../support/people.ts";
import { sign } from "../support/signing.ts";
import {
  attach,
  backstage,
  check,
  click,
  download,
  fill,
  goTo,
  journey,
  notSee,
  see,
  seeValue,
} from "../support/steps.ts";

const OWNER = "owner@example.com";
const LOG = [
  { date: "2024-12-31", kind: "inspection", duty: "water-lines" },
  { date: "2025-04-20", kind: "spreading", waste: "liquid", amount: 900_000, field: "North", acres: 80 },
  { date: "2025-10-21", kind: "spreading", waste: "liquid", amount: 500_000, field: "South", acres: 45 },
  { date: "2025-11-09", kind: "overflow", place: "Concrete pit", time: "06:30", gallons: 900, hours: 2 },
];

export default journey({ name: "a farm goes from its log to a filed annual report", today: "2026-01-12" }, [
  backstage(async ({ server, values }) => {
    const portal = await server.portal();
    const { owner, farm } = permittedFarm(portal, { maxAnimalUnits: "1500" });
    makeDraft(portal, owner, farm, { kind: "purchase", date: "2022-01-15" });
    for (const entry of LOG) appendEntries({ ...portal, now: clockOn(entry.date) }, owner, farm.id, [entry]);
    values.farm = farm.id;
  }),
  goTo("/operations/{{farm}}"),
  signIn(OWNER),
  click("Prepare the annual report"),
  seeValue("Year that it covers", "2025"),
  click("Start the annual report"),
  see("File by Friday, January 30, 2026."),
  click("Next:"),
  seeValue("Milking and dry cows", "850"),
  fill("Milking and dry cows", "900"),
  check("All under roof"),
  SAVE,
  check("Some under roof"),
  fill("Heifers, 800 to 1,200 lb: number in the open", "80"),
  fill("Heifers, 400 to 800 lb: number in the open", "0"),
  SAVE,
  seeValue("Acres under the farm's control", "125"),
  check("Yes", "certified planner"),
  SAVE,

  click("Crops, yields and rates for each field"),
  attach("Add files", [sampleFile("nutrient-management-plan")]),
  see("Added nutrient-management-plan.pdf"),
  SAVE,
  click("Preview and accept"),
  click("Accept the checked documents"),
  // 900 × 1.4 + 150 × 0.2 + 160 × 1.1 + 140 × 0.6
  see("The herd, at 1,550 AU, is above the permit's maximum of 1,500 AU."),
  sign(OWNER, "Sign the report"),
  click("How to file it with DNR"),
  click("Download the signed package"),
  download("Download the PDF", "package"),
  backstage(({ values }) => {
    const text = pagesOf(values.package).join(" ");
    assert.match(text, /Heifers, 800 to 1,200 lb 160 80 80/);
    assert.match(text, /Concrete pit November 9, 2025 6:30 AM 2 hours 900 gallons/i);
    assert.match(text, /October 1, 2025 to December 31, 2025.*Inspection calendar/);
  }),
  click("Task list"),
  click("How to file it with DNR"),
  fill("Date DNR received it", "2026-01-12"),
  click("Record the filing"),
  see("That is on time: it was due January 31, 2026"),
  goTo("/operations/{{farm}}"),
  see("Due Sunday, January 31, 2027"),
  notSee("January 31, 2026"),
]);
