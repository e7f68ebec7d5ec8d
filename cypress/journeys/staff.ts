import { setTimeout as sleep } from "node:timers/promises";
import { queueMail } from "#server/platform";
import { findJob } from "#db/jobs";
import { makePerson } from "../../tests/support/people.ts";
import { acceptInvitation, signInWithCode } from "../support/people.ts";
import { backstage, become, click, fill, goTo, journey, see } from "../support/steps.ts";

const [CHIEF, REVIEWER] = ["administrator@example.com", "reviewer@example.com"];

export default journey(
  { name: "an administrator invites a reviewer, and sends failed mail again", screen: "desktop" },
  [
    backstage(async ({ server }) =>
      makePerson(await server.portal(), {
        email: CHIEF,
        name: "Sample Administrator",
        staffRole: "administrator",
      }),
    ),
    goTo("/staff/people"),
    signInWithCode(CHIEF),
    fill("Their email address", REVIEWER),
    click("Send invitation"),
    see("Invitations not yet accepted"),

    become("reviewer"),
    acceptInvitation(REVIEWER, "Sample Reviewer"),
    goTo("/staff/people"),
    see("Set up two-step sign-in"),

    become(""),
    backstage(async ({ server, smtp }) => {
      smtp.refuseWith = 550;
      const portal = await server.portal();
      const id = queueMail(portal, { to: "owner@example.com", subject: "Your receipt", body: ["A sample."] });
      while (findJob(portal.db, id).state !== "failed") await sleep(50);
      smtp.refuseWith = undefined;
    }),
    goTo("/staff/people"),
    see("Can do nothing until they set up two-step sign-in"),
    click("See what, and try it again"),
    see("The mail server refused the address"),
    click("Try again now"),
    backstage(({ smtp }) => smtp.next("owner@example.com", "Your receipt")),

    goTo("/staff/people"),
    click("Change Sample Reviewer"),
    click("Remove from the staff"),
    become("reviewer"),
    goTo("/account"),
    see("I forgot my password"),
  ],
);
