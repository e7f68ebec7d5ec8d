import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makePerson } from "../../tests/support/people.ts";
import { sheet } from "../../tests/uploads/support/pdfs.ts";
import { answerContacts, answerHerd, answerManure, answerSite, SAVE } from "../support/applications.ts";
import { dropDocuments } from "../support/documents.ts";
import { signIn } from "../support/people.ts";
import { backstage, check, click, fill, goTo, journey, see, seeValue, select } from "../support/steps.ts";

const [CONSULTANT, OWNER] = ["consultant@example.com", "owner@example.com"];

const STRUCTURES = `Structure|Type|Holds|Gallons|Tons|Below grade|Status|Year built|DNR approved|Planned start
Pit 1|Concrete pit|Liquid|1,200,000||Y|Existing|2004|N|
Pit 2|Concrete pit|Liquid|2,400,000||Y|Existing|2015|Y|
North lagoon|Lagoon|Liquid|9,000,000||Y|Existing|2011|N|
South lagoon|Lagoon|Liquid|32,000,000||Y|Proposed|||4/1/2028
Solids pad|Stacking pad|Solid||6,000|N|Proposed|||5/1/2028`;

const FACILITIES = `Facility|Type|Status|DNR approved|Planned start
Freestall 1|Animal housing|Existing||
Freestall 2|Animal housing|Proposed||4/1/2028
Freestall 3|Animal housing|Proposed||4/1/2028
Steer barn|Animal housing|Existing||
East bunkers|Feed storage|Existing|Y|
West bunkers|Feed storage|Existing|Y|
Sand shed|Bedding or other raw material storage|Existing||
Flume|Transfer|Existing|N|
Separator|Treatment|Proposed||4/1/2028
Leachate basin|Runoff control|Proposed||4/1/2028
Barn well|Well|Existing|N|
Parlor well|Well|Existing|Y|`;

const LAND = [
  "Landowner|Acres|Held|In writing",
  "Sample Owner|3,100|Owned|",
  ...Array.from(
    { length: 9 },
    (_, at) => `Sample Neighbor ${at + 1}|${600 + 40 * at}|${at < 5 ? "Rented" : "Agreement"}|Y`,
  ),
].join("\n");

const FILES = [
  "Aerial photo",
  "Soil survey",
  "Site plan",
  "Storage drawing",
  "Runoff controls drawing",
  "Lots drawing",
  ...["Pit 1", "North lagoon", "Flume", "Barn well"].map((name) => `Evaluation - ${name}`),
  ...["South lagoon", "Solids pad", "Separator", "Leachate basin"].map((name) => `${name} plans`),
  "NMP 2028",
  "Environmental questionnaire",
  "180 day storage calculation",
  "Spreading agreements",
];

/** From a list's table, by way of the preview, to the next thing to answer. */
const pasteRows = (rows: string) => [
  click("Paste rows from a spreadsheet"),
  fill("Or paste rows", rows.replaceAll("|", "\t")),
  click("Read the rows"),
  click(`Use ${rows.split("\n").length - 1} rows`),
  SAVE,
];

export default journey(
  {
    name: "a consultant at a desk goes from Home to a large dairy's final application, sent to sign",
    today: "2027-01-04",
    screen: "desktop",
    // Signing in is counted too, though the target starts at Home.
    most: { screens: 30, entries: 120 },
  },
  [
    backstage(async ({ server, folder }) => {
      makePerson(await server.portal(), { name: "Sample Consultant", email: CONSULTANT });
      assert.equal(FILES.length, 18);
      for (const name of FILES)
        writeFileSync(
          join(folder, `${name}.pdf`),
          sheet({ content: `BT /F 24 Tf 72 700 Td (Sample: ${name}) Tj ET` }),
        );
    }),
    goTo("/home"),
    signIn(CONSULTANT),
    click("Start an application"),
    check("No", "hold a WPDES permit"),
    check("No", "buying another operation"),
    check("Yes", "filed a preliminary"),
    click("Continue"),
    fill("Farm name", "Sample Large Dairy (sample)"),
    select("County of the main site", "Kewaunee"),
    check("I am preparing it for a client"),
    click("Start the application"),

    fill("Name of the owner", "Sample Owner"),
    fill("Email address", OWNER),
    answerContacts(),
    fill("first reaches 1,000", "10/1/2028"),
    fill("preliminary application was filed", "9/1/2026"),
    SAVE,
    answerSite("14"),
    SAVE,
    answerHerd("today", { "Milking and dry cows": "500", "Beef steers": "250" }),
    answerHerd("projected", { "Milking and dry cows": "4,300", "Beef steers": "250" }),
    SAVE,

    click("Use a table or paste rows instead: Manure storage"),
    pasteRows(STRUCTURES),
    // 4,300 × 1.4 + 250 × 1.0.
    seeValue("Most animal units", "6270"),
    answerManure("42,000,000"),
    SAVE,
    pasteRows(FACILITIES),
    fill("Name, new row 1", "Steer lot"),
    select("Kind, new row 1", "Outside animal lot"),
    fill("Acres, new row 1", "4"),
    fill("Animals, new row 1", "100"),
    fill("Days a year, new row 1", "180"),
    fill("Plant cover, new row 1", "Grass"),
    fill("Percent of cover, new row 1", "70"),
    select("Existing or proposed, new row 1", "Existing"),
    SAVE,
    pasteRows(LAND),
    fill("Animal units the plan is written for", "6,270"),
    SAVE,

    dropDocuments(FILES.map((name) => `{{folder}}/${name}.pdf`)),
    click("Send to sign"),
    see("Sent to be signed"),
    backstage(({ smtp }) => smtp.next(OWNER, "")),
  ],
);
