import { makeDraft, makeFarm } from "../../tests/filings/support.ts";
import { signIn, signInWithCode } from "../support/people.ts";
import { sign } from "../support/signing.ts";
import {
  backstage,
  become,
  click,
  download,
  fill,
  goTo,
  journey,
  notSee,
  see,
  select,
} from "../support/steps.ts";

const OWNER = "owner@example.com";

export default journey(
  {
    name: "a farm signs, has it checked in house, files with DNR and answers DNR's letter",
    today: "2027-06-04",
  },
  [
    backstage(async ({ server, values }) => {
      const portal = await server.portal();
      const { signer, operation } = makeFarm(portal);
      values.id = makeDraft(portal, signer, operation, { date: "2028-06-01" });
    }),
    become("owner"),
    goTo("/applications/{{id}}"),
    signIn(OWNER),
    click("Review and sign"),
    see("Signing does not file the application"),
    see("it is 3 days late"),
    sign(OWNER, "Sign the application"),
    see("Signed, but not filed yet"),
    see("Not filed yet"),

    become("reviewer"),
    goTo("/staff/queue"),
    signInWithCode("reviewer@example.com"),
    click("Claim"),
    click("Go to the next item"),
    click("Adequate"),
    click("Adequate"),
    click("Send the completeness letter"),
    see("It does not come from DNR"),

    become("owner"),
    goTo("/applications/{{id}}"),
    see("The in-house review found it complete"),
    see("Not filed yet"),
    click("How to file it with DNR"),
    see("Open ePermitting"),
    click("Download the signed package"),
    download("Download the PDF", "package"),
    goTo("/applications/{{id}}/filing"),
    fill("Date DNR received it", "2027-06-05"),
    click("Record the filing"),
    see("That date is in the future"),
    fill("Date DNR received it", "2027-06-04"),
    click("Record the filing"),
    see("That is 3 days late: it was due June 1, 2027"),
    notSee("Not filed yet"),

    see("Next comes a site visit. DNR's specialist usually arranges it within 30 days, so by July 4, 2027."),
    click("Record the site visit"),
    fill("Date of the visit", "2027-06-22"),
    click("Save"),
    see("DNR's site visit is on June 22, 2027"),
    see("File the final application by Friday, December 3, 2027."),

    click("Filing dates and DNR's letters"),
    click("DNR asks for something"),
    select("What is it about?", "form-3400-25a"),
    fill("What DNR asks for", "Confirm that dry cows are counted."),
    fill("Date of DNR's letter", "2027-06-04"),
    fill("Date to answer by", "2027-07-02"),
    click("Add the item"),
    see("Due Jul 2, 2027"),
    goTo("/home"),
    see("Answer to DNR's deficiency letter"),
    goTo("/applications/{{id}}"),
    click("Answer the letter"),
    fill("Your answer", "They are among the 480 dairy cows."),
    click("Save and go on to signing"),
    sign(OWNER, "Sign the application"),
    see("Signed, but not filed yet"),
    click("How to file it with DNR"),
    fill("Date DNR received it", "2027-06-04"),
    click("Record the filing"),
    click("DNR found the application complete"),
    fill("Date of DNR's letter", "2027-06-04", "Record it as complete"),
    click("Record it as complete"),
    see("DNR found it complete"),
  ],
);
