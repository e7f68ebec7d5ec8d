import { askConsultant, startApplication } from "#server/applications";
import { get, post } from "../tries.ts";

const draft = ({ portal, operation, people }) =>
  startApplication(portal, people.owner, { operationId: operation.id, kind: "preliminary" }).id;
const askPage = (scene) => `/applications/${draft(scene)}/ask/operation`;

/** Marks a question, which only the farm's own people may then see. */
function asked(scene) {
  const address = { id: draft(scene), page: "operation" };
  const input = { note: "", email: null, chosen: (name) => name === "ask::entityType" };
  askConsultant(scene.portal, scene.people.owner, address, input);
  return { applicationId: address.id, entryId: "", question: "entityType" };
}

export default {
  "/applications/:id/ask/:page/:entry?": [
    get("prepare", askPage),
    post("prepare", { "ask::entityType": "yes" }, askPage),
  ],
  "/questions": [get("signed-in", (scene) => (asked(scene), "/questions")), post("prepare", asked)],
};
