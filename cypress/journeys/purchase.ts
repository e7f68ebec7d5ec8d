import assert from "node:assert/strict";
import { answerContacts, answerSite, pagesOf, SAVE, signUpAndStart } from "../support/applications.ts";
import { backstage, check, click, download, fill, goTo, journey, see, seeValue } from "../support/steps.ts";

const HERD = new URLSearchParams({
  site: "Home farm",
  "dairy-cows": "500",
  "s2.site": "Bought farm",
  "s2.dairy-cows": "300",
  situation: "purchased",
  purchased: "2027-01-15",
});

function checkPackage({ values }) {
  const pages = pagesOf(values.package);
  assert.match(pages[0], /draft/i);
  assert.match(pages[0], /Apr 15, 2027/);
  const text = pages.join(" ");
  for (const wanted of [
    "Form 3400-25, preliminary copy",
    "Form 3400-25A, preliminary copy",
    "1,144 AU, by the individual method",
    "Aerial photograph: Bought farm",
  ]) {
    assert.ok(text.includes(wanted), `The package says "${wanted}"`);
  }
}

export default journey(
  {
    name: "a farm that bought another carries its herd through sign-up into an application",
    today: "2027-02-01",
    screen: "desktop",
  },
  [
    goTo(`/calculator?${HERD}`),
    click("Start an application"),
    see("Within 90 days of the purchase"),
    // 800 cows × 1.43, by the individual method.
    see("1,144 AU today, at 2 sites"),
    signUpAndStart("buyer@example.com", "Sample Dairy (sample)", "Kewaunee"),

    answerContacts(),
    seeValue("Date of the purchase", "2027-01-15"),
    fill("Name of the operation that you bought", "Sample Neighbor Farm (sample)"),
    SAVE,
    // At a desk, two sites are a table.
    seeValue("County, Home farm", "Kewaunee"),
    click("Open: Home farm"),
    answerSite("14"),
    SAVE,
    click("Open: Bought farm"),
    answerSite("23", true),
    SAVE,
    ["500", "300"].map((cows) => [seeValue("Milking and dry cows", cows), check("No"), SAVE]),
    click("Task list"),
    see("File by Thursday, April 15, 2027."),
    see("73 days left"),
    see("Call DNR at once"),
    see("1,144 animal units"),

    click("Download the package"),
    see("It will be marked as a draft"),
    click("Assemble the package"),
    download("Download the PDF", "package"),
    backstage(checkPackage),

    goTo("/start"),
    check("No", "hold a WPDES permit"),
    check("Yes", "buying another operation"),
    click("Continue"),
    click("Continue the draft for Sample Dairy (sample)"),
    click("Sites"),
    click("Remove: Bought farm"),
    click("Remove it"),
    click("Task list"),
    // 500 cows × 1.43.
    see("715 animal units"),
    click("More"),
    click("Delete this draft"),
    click("Delete the draft"),
    see("Start an application"),
  ],
);
