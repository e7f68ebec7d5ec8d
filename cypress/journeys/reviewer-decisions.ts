import { signSample } from "#app/.server/demo/sample-states.ts";
import { AGENCY, makeFarm, makeFinal } from "../../tests/filings/support.ts";
import { signIn, signInWithCode } from "../support/people.ts";
import {
  backstage,
  become,
  check,
  click,
  download,
  fill,
  followMail,
  goTo,
  journey,
  see,
  select,
} from "../support/steps.ts";

const GOATS = { id: "goats", name: "goats", site: "home", weightLb: "150", current: "100", projected: "100" };

export default journey(
  {
    name: "a reviewer defers plans, sets an equivalency and adds an item, and the farm withdraws",
    today: "2027-03-01",
    env: AGENCY,
  },
  [
    backstage(async ({ server, values }) => {
      const portal = await server.portal();
      const farm = makeFarm(portal);
      const change = ({ structures: [pit, lagoon], ...answers }) => ({
        ...answers,
        structures: [pit, { ...lagoon, deferPlans: "yes" }],
        otherAnimals: [GOATS],
      });
      values.id = await makeFinal(portal, farm, { change });
      values.reviewer = farm.reviewer.id;
      signSample(portal, farm.signer, values.id);
    }),
    become("reviewer"),
    goTo("/staff/queue"),
    signInWithCode("reviewer@example.com"),
    download("Export XLSX", "export"),
    check("Select Sample Dairy"),
    select("Give the selected applications to", "{{reviewer}}"),
    click("Reassign"),
    see("Reassigned 1 application"),
    click("Mine"),
    click("Sample Dairy"),

    click("Set the equivalency for goats"),
    fill("Animal units a head for goats", "0.1"),
    fill("What the figure rests on", "The manure's nitrogen."),
    click("Set the equivalency", "What the figure rests on"),
    see("DNR counts goats at 0.1 AU a head"),
    click("Add an item of your own"),
    fill("Title", "Well log"),
    fill("What the applicant must provide", "Send the log of the new well."),
    click("Add as deficient"),
    see("Marked deficient"),
    click("Plans and specifications: North lagoon"),
    click("Approve deferral"),
    click("Plans and specifications: North lagoon"),
    see("Deferral approved Mar 1, 2027"),

    click("Decide"),
    click("Send the deficiency letter"),
    see("or confirm that the letter should go now"),
    check("Send it before every item is marked"),
    click("Send the deficiency letter"),
    see("Fix only the 1 item below"),
    goTo("/staff/review/{{id}}/decide"),
    fill("New date to answer by", "2027-05-03"),
    click("Give more time"),

    become("owner"),
    followMail("owner@example.com", "More time to answer"),
    signIn("owner@example.com"),
    see("Due May 3, 2027"),
    goTo("/applications/{{id}}/submissions/1/repudiate"),
    see("was signed in your name on March 1, 2027"),
    goTo("/applications/{{id}}"),
    click("More"),
    click("Withdraw the application"),
    fill("Why are you withdrawing it?", "The expansion is off."),
    click("Withdraw it"),
    see("counts toward no deadline"),
  ],
);
