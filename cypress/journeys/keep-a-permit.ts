import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { makeOperation, makePerson } from "../../tests/support/people.ts";
import { pagesOf } from "../support/applications.ts";
import { signIn } from "../support/people.ts";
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

const OWNER = "owner@example.com";

export default journey(
  { name: "an owner records a permit, its changes and an exemption", today: "2027-01-11" },
  [
    backstage(async ({ server }) => {
      const portal = await server.portal();
      makeOperation(portal, makePerson(portal, { email: OWNER, name: "Sample Owner" }));
    }),
    goTo("/home"),
    signIn(OWNER),
    click("Record its permit"),
    fill("Permit number", "wi 9000001 2 0"),
    fill("Date it took effect", "2023-01-01"),
    fill("Date it expires", "2028-12-31"),
    click("Save the permit"),
    see("A term is at most 5 years"),
    seeValue("Permit number", "wi 9000001 2 0"),
    fill("Date it expires", "2027-12-31"),
    click("Save the permit"),
    see("Permit WI-9000001-02-0"),
    see("file by Friday, July 2, 2027"),
    download("Add to calendar: Application for reissuance", "event"),
    backstage(({ values }) =>
      assert.match(readFileSync(values.event, "utf8"), /DTSTART;VALUE=DATE:20270704/),
    ),

    click("Already sent?: Annual report"),
    fill("Date you sent it", "2027-01-08"),
    click("Mark it as sent"),
    see("Sent to DNR on January 8, 2027"),

    click("A modification, or a correction"),
    check("DNR modified the permit"),
    fill("Date of the modification", "2026-10-01"),
    fill("Date to reapply by", "2027-06-01"),
    click("Save the change"),
    see("The reapplication is due June 1, 2027"),

    click("Status on another date"),
    fill("Date", "2028-01-01"),
    click("Show the status"),
    see("Expired, no timely application"),

    click("More"),
    click("A change of owner"),
    fill("New owner's name", "Sample Buyer"),
    fill("New owner's email address", "buyer@example.com"),
    fill("Date of the change", "2027-01-01"),
    click("Record the new owner"),
    click("Take the change of owner back"),
    see("was taken back"),
    click("More"),
    click("The permit ended"),
    see("terminated or revoked"),

    goTo("/portfolio"),
    see("Nutrient plan update"),
    click("Reminders and calendar"),
    check("A weekly digest"),
    click("Save"),
    see("Your choice is saved"),
    click("Make a calendar address"),
    see("it is shown only once"),
    click("Turn the address off"),
    see("The address no longer works"),

    goTo("/home"),
    click("Sample Dairy (sample)"),
    click("See its terms, or record a change"),
    click("More"),
    click("The farm is closing"),
    fill("When did the operation cease", "The last cows left on October 30, 2026."),
    fill(
      "How did you show DNR",
      "Both pits were emptied and closed.\nDNR inspected them on December 4, 2026.",
    ),
    download("Download the letter", "letter"),
    backstage(({ values }) =>
      assert.match(pagesOf(values.letter).join(), /WI-9000001-02-0.*last cows left.*DNR inspected them/),
    ),
    check("The operation has ceased"),
    check("It has shown DNR"),
    fill("Date the letter was sent", "2027-01-11"),
    click("Record the exemption"),
    see("The reapplication is due until all three conditions hold"),
    check("It has sent DNR a letter"),
    click("Record the exemption"),
    see("An exemption from reapplying is recorded"),
    notSee("Start the reissuance"),
  ],
);
