import assert from "node:assert/strict";
import {
  answerContacts,
  answerHerd,
  answerManure,
  haveNone,
  signUpAndStart,
  answerSite,
  pagesOf,
  provide,
  sampleFile,
  SAVE,
} from "../support/applications.ts";
import {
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

const SITE_DRAWING = ["drawn to scale", "production area", "clearly set apart"];
const DOCUMENTS: [string, string, string[]?][] = [
  ["Aerial photograph: Home farm", "aerial-map-home-farm", ["site is marked"]],
  ["Soil survey map: Home farm", "soil-map-home-farm", ["site is marked"]],
  ["Aerial photograph: Heifer site", "aerial-map-heifer-site", ["site is marked"]],
  ["Soil survey map: Heifer site", "soil-map-heifer-site", ["site is marked"]],
  ["Site drawing: Home farm", "site-plan-home-farm", SITE_DRAWING],
  ["Site drawing: Heifer site", "site-plan-heifer-site", SITE_DRAWING],
  [
    "Drawing of manure and wastewater storage",
    "site-plan-home-farm",
    ["drawn to scale", "is described", "clearly set apart"],
  ],
  ["Plans and specifications: North lagoon", "plans-north-lagoon"],
  ["Evaluation: Concrete pit", "evaluation-concrete-pit"],
  ["Nutrient management plan", "nutrient-management-plan", ["Its narrative"]],
  ["Environmental analysis questionnaire", "environmental-analysis-questionnaire"],
];

const liquidStorage = (gallons: string) => [
  check("Home farm"),
  check("Liquid manure"),
  fill("Total capacity in gallons", gallons),
  check("Yes", "below ground level"),
];

function checkPackage({ values }) {
  const pages = pagesOf(values.package);
  const text = pages.join(" ");
  // Today 480 × 1.4 + 100 × 0.2 + 90 × 1.1 + 110 × 0.6; projected 850 × 1.4 + 150 × 0.2 + the same heifers.
  for (const wanted of [
    "Łąka Dairy (sample)",
    "Form 3400-25A",
    "857 AU",
    "1,385 AU",
    "Dec 4, 2027",
    "SW¼ of the NE¼",
    "T24N, R23E",
  ]) {
    assert.ok(text.includes(wanted), `The package says "${wanted}"`);
  }
  assert.match(pages[0], /Not filed yet/i);
  assert.doesNotMatch(text, /NOT ANSWERED/);
  for (const site of ["Home farm", "Heifer site", "all sites together"]) {
    for (const period of ["Current", "Projected"]) {
      const sheets = pages.filter(
        (page) => page.includes(`${period} animal units: ${site}`) && page.includes("Turkeys"),
      );
      assert.equal(sheets.length, 1, `${period} worksheet of ${site}`);
    }
  }

  // Each file is in it once, whole and in order, and every page's stamp counts them all.
  const wordsOf = (page) => page.split(" ").filter((word) => /^[A-Za-z]{4,}$/.test(word));
  let at = pages.findLastIndex((page) => page.includes("Projected animal units: all sites together"));
  for (const file of new Set(DOCUMENTS.map(([, name]) => name))) {
    const source = pagesOf(sampleFile(file));
    const holds = (start) =>
      source.every((page, index) => wordsOf(page).every((word) => pages[start + index]?.includes(word)));
    const start = pages.findIndex((_, index) => index > at && holds(index));
    assert.ok(start > at, `${file} follows page ${at + 1}`);
    at = start + source.length - 1;
  }
  pages.forEach((page, index) =>
    assert.match(page, new RegExp(`page ${index + 1} of ${pages.length}\\b`, "i")),
  );
}

export default journey(
  { name: "a two-site dairy goes from sign-up to a downloaded package", today: "2027-01-04" },
  [
    goTo("/start"),
    check("No", "hold a WPDES permit"),
    check("No", "buying another operation"),
    click("Continue"),
    see("Answer “Have you filed a preliminary application with DNR?”"),
    check("Yes", "filed a preliminary"),
    click("Continue"),
    see("At least 180 days before the herd reaches 1,000 animal units"),
    signUpAndStart("owner@example.com", "Łąka Dairy (sample)", "Kewaunee"),
    see("Not filed yet"),

    answerContacts(),
    fill("first reaches 1,000", "2/30/2028"),
    SAVE,
    see("2/30/2028 is not a real date: that month has 29 days."),
    seeValue("first reaches 1,000", "2/30/2028"),
    fill("first reaches 1,000", "6/1/2028"),
    fill("preliminary application was filed", "12/1/2026"),
    SAVE,

    fill("Name of the site", "Home farm"),
    answerSite("14"),
    click("Save and add another site"),
    fill("Name of the site", "Heifer site"),
    seeValue("County", "Kewaunee"),
    answerSite("23", true),
    SAVE,

    answerHerd("today", { "Milking and dry cows": "480.5", "Dairy or beef calves": "-100" }),
    SAVE,
    see("Milking and dry cows: Enter a whole number, with no fraction."),
    see("It cannot be negative."),
    answerHerd("today", { "Milking and dry cows": "480", "Dairy or beef calves": "100" }),
    see("Today: 692 AU"),
    check("Yes"),
    answerHerd("projected", { "Milking and dry cows": "850", "Dairy or beef calves": "150" }),
    fill("Date of the first expansion", "6/1/2028"),
    SAVE,
    answerHerd("today", { "Heifers, 800 to 1,200 lb": "90", "Heifers, 400 to 800 lb": "110" }),
    see("all sites: 857 AU"),
    check("No"),
    SAVE,

    check("Earthen lagoon"),
    check("Concrete pit"),
    check("Animal housing"),
    SAVE,
    see("Outside lots and ancillary areas: Check what the farm has, or “None of these”."),
    haveNone("Outside lots and ancillary areas"),
    SAVE,
    fill("Name of the structure", "North lagoon"),
    liquidStorage("6,000,000"),
    notSee("Planned start of construction"),
    check("Proposed"),
    fill("Planned start of construction", "4/1/2028"),
    SAVE,
    liquidStorage("4,000,000"),
    check("Existing"),
    fill("Year built", "2009"),
    check("No", "reviewed and approved"),
    SAVE,

    see("Your worksheets give 857 AU today and 1,385 AU projected."),
    fill("end of the first permit year", "1250"),
    seeValue("Most animal units", "1385"),
    answerManure(),
    SAVE,
    check("Home farm"),
    check("Existing"),
    SAVE,
    fill("Acres available", "1100"),
    SAVE,
    fill("Animal units the plan is written for", "1385"),
    SAVE,

    click("Task list"),
    see("December 3, 2027"),
    click("Check your answers"),
    see("Every question on the forms is answered"),
    click("Change: Phone number"),
    fill("Phone number", "920-555-0199"),
    SAVE,
    see("920-555-0199"),
    click("Go on to the checklist"),
    see("11 required items are missing"),
    see("first permit year (1,250): 1,250 AU"),
    click("Aerial photograph: Home farm"),
    DOCUMENTS.map((document) => provide(...document)),

    click("Task list"),
    see("Ready to sign"),
    see("Not filed yet"),
    click("Download the package"),
    click("Assemble the package"),
    download("Download the PDF", "package"),
    backstage(checkPackage),
  ],
);
