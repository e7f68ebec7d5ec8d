import assert from "node:assert/strict";
import { startApplication } from "#server/applications";
import { recordPermit } from "#server/permits";
import { driveApplication } from "#app/.server/demo/sample-states.ts";
import { attachSampleDocuments } from "#app/.server/demo/sample-documents.ts";
import { sampleAnswers } from "#forms";
import { cafo } from "../../tests/support/cafo.ts";
import { makeOperation, makePerson } from "../../tests/support/people.ts";
import { provide, SAVE } from "../support/applications.ts";
import { signIn } from "../support/people.ts";
import { sign } from "../support/signing.ts";
import {
  backstage,
  check,
  click,
  fill,
  followMail,
  goTo,
  journey,
  notSee,
  see,
  seeValue,
} from "../support/steps.ts";

const OWNER = "owner@example.com";
const TODAY = "2026-09-03";

/** Five years ago the farm applied, grew to 1,480 AU and was given a permit to May 31, 2027. */
async function firstTerm({ server }) {
  const then = {
    ...(await server.portal()),
    now: () => new Date("2021-11-01T18:00:00Z"),
    today: () => "2021-11-01",
  };
  const signer = makePerson(then, { email: OWNER, name: "Sample Owner" });
  const reviewer = makePerson(then, { staffRole: "reviewer" });
  const operationId = makeOperation(then, signer).id;
  const { id } = startApplication(then, signer, {
    operationId,
    kind: "final",
    answers: sampleAnswers({ date: "2022-06-01" }),
  });
  await attachSampleDocuments(then, signer, id);
  await driveApplication(then, id, "complete", { signer, reviewer });
  const terms = {
    number: "WI-9000001-01-0",
    effective: "2022-06-01",
    expires: "2027-05-31",
    maxAnimalUnits: "1500",
  };
  recordPermit(then, reviewer, operationId, { ...terms, applicationId: id });
}

const remind = async ({ server }, today) =>
  (
    await cafo(["remind", "--json", "--today", today], { env: { ...server.env, BASE_URL: server.url } })
  ).json().reminders;

export default journey(
  {
    name: "a reminder mail leads to a submitted reissuance, typing only what changed",
    today: TODAY,
    env: { PORTAL_MODE: "agency", AGENCY_NAME: "Sample Agency" },
  },
  [
    backstage(firstTerm),
    backstage((stage) => remind(stage, TODAY)),
    followMail(OWNER, "Application for reissuance for Sample Dairy (sample) is due December 2, 2026"),
    signIn(OWNER),
    see("90 days left"),
    click("Start the reissuance"),

    click("Next: Animals: Home farm"),
    seeValue("Milking and dry cows", "850"),
    fill("Milking and dry cows", "900"),
    check("No"),
    SAVE,
    seeValue("Heifers, 800 to 1,200 lb", "160"),
    check("No"),
    click("Save and come back later"),
    // 50 more cows at 1.4 AU each.
    see("The herd, at 1,550 AU, is above the permit's maximum of 1,500 AU"),

    click("Next:"),
    click("Finish: North lagoon"),
    check("Existing"),
    fill("Year built", "2023"),
    check("Yes", "reviewed and approved"),
    SAVE,

    see("Milking and dry cows: rose from 480 to 900 head."),
    see("Structure added: North lagoon"),
    fill("Changes needed to comply", "None."),
    SAVE,

    click("Reuse earlier documents"),
    [
      "Aerial photograph: Home farm",
      "Aerial photograph: Heifer site",
      "Site drawing: Home farm",
      "Site drawing: Heifer site",
    ].map((title) => check(title)),
    ["Drawing of manure", "Drawing of runoff", "Drawing of outside lots"].map((title) => check(title)),
    click("Reuse the checked documents"),
    see("7 of 8"),
    click("Updated nutrient management plan"),
    provide("Updated nutrient management plan", "nutrient-management-plan", ["It reflects the changes"]),
    click("Task list"),

    click("Review and sign"),
    sign(OWNER, "Sign and submit"),
    see("on time"),

    goTo("/home"),
    see("The reapplication was filed on time, on September 3, 2026."),
    notSee("Start the reissuance"),
    backstage(async (stage) => assert.deepEqual(await remind(stage, "2026-12-02"), [])),
  ],
);
