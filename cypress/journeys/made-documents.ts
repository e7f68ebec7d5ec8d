import assert from "node:assert/strict";
import { sampleAnswers } from "#forms";
import { startApplication } from "#server/applications";
import { makeFarm } from "../../tests/filings/support.ts";
import { pagesOf, SAVE } from "../support/applications.ts";
import { signIn } from "../support/people.ts";
import { backstage, click, download, fill, goTo, journey, notSee, see } from "../support/steps.ts";

/** One site, and a pit with no size. Nothing says how much manure there is. */
function answers() {
  const { liquidGallons, solidTons, sites, structures, ...sample } = sampleAnswers({ kind: "purchase" });
  const { capacityGallons, ...pit } = structures[0];
  const home = { ...sites[0], "current.dairy-cows": "1000", "current.calves": "0" };
  return {
    ...sample,
    sites: [home],
    structures: [{ ...pit, type: "under-barn-pit" }],
    facilities: [],
    "facilities.none": "yes",
    lots: [],
    "lots.none": "yes",
  };
}

const packageSays = (...wanted: string[]) => [
  goTo("/applications/{{id}}/package"),
  click("Assemble"),
  download("Download the PDF", "package"),
  backstage(({ values }) => {
    const text = pagesOf(values.package).join(" ");
    for (const words of wanted) assert.ok(text.includes(words), `The package says "${words}"`);
  }),
];

// Below its top foot, a covered pit of 300 × 200 × 12 ft holds 660,000 ft³, or 4,937,143 gallons.
// A cow gives 148 ÷ 8.3 + 8 + 3.1 = 28.93 gallons a day. That is 170.6 days for 1,000 cows, and 213.3 for 800.
export default journey(
  {
    name: "a herd and a pit's dimensions give days of storage and documents that follow the herd",
    today: "2027-02-01",
  },
  [
    backstage(async ({ server, values }) => {
      const portal = await server.portal();
      const { signer, operation } = makeFarm(portal);
      values.id = startApplication(portal, signer, {
        operationId: operation.id,
        kind: "purchase",
        answers,
      }).id;
    }),
    goTo("/applications/{{id}}/questions/structure/pit"),
    signIn("owner@example.com"),
    fill("Length", "300"),
    fill("Width", "200"),
    fill("Depth", "12"),
    SAVE,

    goTo("/applications/{{id}}/documents"),
    click("Preview and accept"),
    click("Change the wording"),
    fill("How it is spread", "By drag hose, and injected."),
    click("Save the wording"),
    click("Read “180-day storage calculation” here"),
    click("Read “Manure flow diagram” here"),
    see("storage holds about 170 days of liquid"),
    download("Spreading agreement: Sample Neighbor", "agreement"),
    backstage(({ values }) => assert.match(pagesOf(values.agreement)[0], /Sample Neighbor.*640 acres/)),
    click("Accept the checked documents"),
    notSee("Preview and accept"),
    packageSays(
      "storage holds about 170 days",
      "Milking cows: 1,000",
      "Milking and dry cows: 1,000",
      "By drag hose, and injected.",
    ),

    goTo("/applications/{{id}}/questions/current-herd/home"),
    fill("Milking and dry cows", "800", "Animals today"),
    SAVE,
    goTo("/applications/{{id}}/documents"),
    click("Preview and accept"),
    see("the one that you accepted no longer counts"),
    click("Accept the checked documents"),
    notSee("Preview and accept"),
    packageSays(
      "storage holds about 213 days",
      "Milking cows: 800",
      "800 milking and dry cows",
      "By drag hose, and injected.",
    ),
  ],
);
