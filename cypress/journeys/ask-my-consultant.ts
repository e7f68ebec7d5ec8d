import { startApplication } from "#server/applications";
import { sampleAnswers } from "#forms";
import { makeOperation, makePerson } from "../../tests/support/people.ts";
import { acceptInvitation, signIn } from "../support/people.ts";
import { backstage, become, check, click, fill, goTo, journey, notSee, see } from "../support/steps.ts";

const [OWNER, CONSULTANT] = ["owner@example.com", "consultant@example.com"];

export default journey({ name: "a farmer leaves a question for a consultant, who answers it" }, [
  backstage(async ({ server, values }) => {
    const portal = await server.portal();
    const owner = makePerson(portal, { email: OWNER, name: "Sample Owner" });
    const { id: operationId, name } = makeOperation(portal, owner);
    const { entityType, ...answers } = sampleAnswers({ name, kind: "preliminary" });
    values.id = startApplication(portal, owner, { operationId, kind: "preliminary", answers }).id;
  }),
  become("owner"),
  goTo("/applications/{{id}}/questions/operation"),
  signIn(OWNER),
  click("Ask my consultant"),
  see("This farm has no consultant here yet"),
  fill("A note for your consultant", "You set up the business."),
  fill("Your consultant's email address", CONSULTANT),
  click("Ask and go on"),
  notSee("Kind of business"),

  become("consultant"),
  acceptInvitation(CONSULTANT, "Sample Consultant"),
  goTo("/portfolio"),
  see("1 question is waiting for an answer"),
  click("See the questions"),
  see("You set up the business."),
  click("Kind of business"),
  check("Corporation"),
  click("Save and continue"),
  see("No question is waiting"),
]);
