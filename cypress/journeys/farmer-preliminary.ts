import {
  answerContacts,
  answerHerd,
  answerSite,
  haveNone,
  sampleFile,
  SAVE,
  signUpAndStart,
} from "../support/applications.ts";
import { dropDocuments } from "../support/documents.ts";
import { sign } from "../support/signing.ts";
import { check, click, fill, goTo, journey, see, seeValue } from "../support/steps.ts";

const OWNER = "owner@example.com";

export default journey(
  {
    name: "a farmer on a phone goes from the landing page to a signed preliminary",
    today: "2027-01-04",
    most: { screens: 15, entries: 45 },
  },
  [
    goTo("/"),
    click("Start my application"),
    signUpAndStart(OWNER, "Sample Dairy (sample)", "Kewaunee"),

    seeValue("Name of the owner", "Sample Owner"),
    seeValue("Email address", OWNER),
    answerContacts(),
    fill("first reaches 1,000", "6/1/2028"),
    SAVE,

    seeValue("Address of the site", "100 Sample Road, Sample"),
    seeValue("County", "Kewaunee"),
    answerSite("14"),
    SAVE,

    answerHerd("today", {
      "Milking and dry cows": "480",
      "Heifers, 800": "90",
      "Dairy or beef calves": "100",
    }),
    answerHerd("projected", {
      "Milking and dry cows": "850",
      "Heifers, 800": "160",
      "Dairy or beef calves": "150",
    }),
    // 480 × 1.4 + 90 × 1.1 + 100 × 0.2, and 850 × 1.4 + 160 × 1.1 + 150 × 0.2.
    see("Today: 791 AU · Projected: 1,396 AU"),
    SAVE,

    check("Concrete pit"),
    haveNone("Barns, feed storage"),
    haveNone("Outside lots"),
    SAVE,

    fill("Total capacity in gallons", "6 million"),
    check("Yes", "below ground level"),
    check("Existing"),
    fill("Year built", "2009"),
    check("No", "reviewed and approved"),
    SAVE,

    seeValue("end of the first permit year", "1396"),
    check("Yes", "spread on land"),
    SAVE,

    seeValue("Name of the landowner", "Sample Owner"),
    fill("Acres available", "1,100"),
    SAVE,

    dropDocuments([sampleFile("aerial-map-home-farm")]),
    sign(OWNER, "Sign the application"),
    see("Not filed yet"),
  ],
);
