import { addSamplePermit } from "#app/.server/demo/sample-permits.ts";
import { startReissuance } from "#server/applications";
import { makeFeedAddress, reminderChoices } from "#server/deadlines";
import { currentPermit } from "#db/permits";
import { makePerson } from "../../support/people.ts";
import { get, once, post, WHO } from "../tries.ts";

const permit = once(({ portal, operation }) => {
  addSamplePermit(portal, operation, { number: "WI-9100001-01-0", expires: "2031-05-31" });
  return currentPermit(portal.db, operation.id);
});

const at = (page) => (scene) => `/operations/${permit(scene).operationId}/${page}`;
const deadline = (rest) => (scene) => at(`deadlines/reissuance%3A${permit(scene).id}${rest}`)(scene);
const recording = (page, ...intents) => [
  get("record-permit", at(page)),
  ...intents.map((intent) => post("record-permit", { intent }, at(page))),
];
const reuse = (scene) =>
  `/applications/${startReissuance(scene.portal, scene.people.owner, permit(scene).operationId)}/reuse`;
const stopPage = ({ portal }) => reminderChoices(portal, makePerson(portal)).stopPage;
const TRANSFER = [...WHO.manage, ...WHO.review];

export default {
  "/home": [get("signed-in")],
  "/portfolio": [get("signed-in")],
  "/portfolio/export": [get("signed-in")],
  "/claim": [get("signed-in"), post("signed-in", ({ portal }) => ({ operationId: makePerson(portal).id }))],
  "/reminders": [
    get("signed-in"),
    ...["delivery", "make-feed", "revoke-feed"].map((intent) => post("signed-in", { intent })),
  ],
  "/reminders/stop/:token": [
    get("anyone", stopPage),
    post("anyone", { "List-Unsubscribe": "One-Click" }, stopPage),
    get("nobody", "/reminders/stop/a-guess"),
    post("nobody", {}, "/reminders/stop/a-guess"),
  ],
  "/calendar/:token/deadlines.ics": [
    get("anyone", ({ portal }) => new URL(makeFeedAddress(portal, makePerson(portal))).pathname),
    get("nobody", "/calendar/a-guess/deadlines.ics"),
  ],
  "/operations/:id/permit": [
    get("view-record", at("permit")),
    ...["reopen", "reinstate", "withdraw-exemption", "reject-proposal"].map((intent) =>
      post("record-permit", { intent }, at("permit")),
    ),
    post(TRANSFER, { intent: "cancel-owner" }, at("permit")),
    post("review", { intent: "address" }, at("permit")),
  ],
  "/operations/:id/permit/new": recording("permit/new", "record"),
  "/operations/:id/permit/change": recording("permit/change", "change"),
  "/operations/:id/permit/end": recording("permit/end", "end", "remove"),
  "/operations/:id/permit/exemption": recording("permit/exemption", "exempt"),
  "/operations/:id/permit/exemption/letter.pdf": [
    post("record-permit", {}, at("permit/exemption/letter.pdf")),
  ],
  "/operations/:id/permit/owner": [
    get(TRANSFER, at("permit/owner")),
    post(TRANSFER, { intent: "new-owner" }, at("permit/owner")),
  ],
  "/operations/:id/reapply": [get("prepare", at("reapply")), post("prepare", {}, at("reapply"))],
  "/operations/:id/deadlines/:key": [
    get("view-record", deadline("")),
    ...["sent", "drop"].map((intent) => post("record-permit", { intent }, deadline(""))),
  ],
  "/operations/:id/deadlines/:key/calendar.ics": [get("view-record", deadline("/calendar.ics"))],
  "/applications/:id/reuse": [get("view", reuse), post("prepare", {}, reuse)],
  "/staff/permits": [get("review")],
  "/staff/permits/decisions": [
    get("review"),
    ...["confirm", "reject"].map((intent) => post("review", { intent })),
    ...[
      "same-farm",
      "wrong-number",
      "keep-address",
      "remove-address",
      "accept-exemption",
      "withdraw-exemption",
    ].map((intent) =>
      post("review", (scene) => ({
        intent,
        operationId: permit(scene).operationId,
        typedId: scene.operation.id,
      })),
    ),
  ],
  "/staff/permits/export": [get("review")],
  "/staff/permits/import": [get("review"), post("review"), post("review", { confirm: "none" })],
};
