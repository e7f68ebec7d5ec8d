import { startApplication } from "#server/applications";
import { sampleAnswers } from "#forms";
import { get, post } from "../tries.ts";

/** The open draft, which is made again whenever a try has deleted it. */
function draft({ portal, operation, people }) {
  const answers = sampleAnswers({ name: operation.name });
  return `/applications/${startApplication(portal, people.owner, { operationId: operation.id, kind: "final", answers }).id}`;
}
const at = (path) => (scene) => draft(scene) + path;
const farm = ({ operation }) => ({ operation: operation.id });
const HERD = "?imported=1&dairy-cows=700";

function importing(scene) {
  const form = new FormData();
  const file = {
    format: "cafo-application",
    formatVersion: 1,
    kind: "purchase",
    formVersion: 1,
    answers: {},
  };
  form.set("file", new File([JSON.stringify(file)], "application.json"));
  form.set("operation", scene.operation.id);
  return form;
}

export default {
  "/start": [
    get("anyone", ({ operation }) => `/start?kind=final&operation=${operation.id}`),
    post("prepare", farm, "/start?kind=preliminary"),
    post(
      "prepare",
      (scene) => ({ ...farm(scene), intent: "replace" }),
      "/start?kind=preliminary&dairy-cows=700",
    ),
    post("signed-in", { operation: "new" }, "/start?kind=preliminary"),
  ],
  "/start/import": [get("signed-in"), post("prepare", importing)],
  "/applications/:id": [get("view", draft)],
  "/applications/:id/questions/:page/:entry?": [
    get("view", at("/questions/operation")),
    get("view", at("/questions/site/home")),
    post("prepare", { parentCompany: "Changed" }, at("/questions/operation")),
  ],
  "/applications/:id/autosave/:page/:entry?": [
    post("prepare", { address: "Changed" }, at("/autosave/site/home")),
    post("prepare", { "own:acres": "900" }, at("/autosave/lists/land")),
  ],
  "/applications/:id/inventory": [
    get("view", at("/inventory")),
    post("prepare", { "facilities.well": "yes" }, at("/inventory")),
  ],
  "/applications/:id/lists/:list": [
    get("view", at("/lists/sites")),
    post("prepare", { none: "yes" }, at("/lists/lots")),
    post("prepare", { pasted: "Landowner\nSample Aunt", confirmed: "yes" }, at("/lists/land")),
  ],
  "/applications/:id/lists/:list/:entry/remove": [
    get("prepare", at("/lists/land/rented/remove")),
    post("prepare", {}, at("/lists/land/rented/remove")),
  ],
  "/applications/:id/herd/:period/:site?": [
    get("prepare", at(`/herd/current${HERD}`)),
    post("prepare", { site0: "home" }, at(`/herd/current/home${HERD}`)),
  ],
  "/applications/:id/answers": [get("view", at("/answers"))],
  "/applications/:id/checklist": [get("view", at("/checklist"))],
  "/applications/:id/application.json": [get("view", at("/application.json"))],
  "/applications/:id/delete": [get("prepare", at("/delete")), post("prepare", {}, at("/delete"))],
};
