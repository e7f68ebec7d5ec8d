import { driveApplication } from "#app/.server/demo/sample-states.ts";
import { listLetters } from "#db/reviews";
import { recordFiling } from "#server/filings";
import { makeDraft } from "../../filings/support.ts";
import { get, once, post } from "../tries.ts";

/** Signed by the owner, and sent back with a letter: every page then has something to show. */
export const sentBack = once(async ({ portal, operation, people }) => {
  const id = makeDraft(portal, people.owner, operation);
  await driveApplication(portal, id, "changes-requested", {
    signer: people.owner,
    reviewer: people.reviewer,
  });
  return id;
});
const draft = once(({ portal, operation, people }) =>
  makeDraft(portal, people.owner, operation, { kind: "final" }),
);

const at = (path: string) => async (scene) => `/applications/${await sentBack(scene)}/${path}`;
const letter = (rest: string) => async (scene) =>
  at(`letters/${listLetters(scene.portal.db, await sentBack(scene))[0].id}${rest}`)(scene);

async function siteVisit(scene) {
  const { portal, people } = scene;
  recordFiling(portal, people.owner, await sentBack(scene), { number: 1, filedOn: portal.today() });
  return at("site-visit")(scene);
}

export default {
  "/applications/:id/sign": [
    get("view", at("sign")),
    post("prepare", { intent: "send" }, at("sign")),
    post("manage", { intent: "invite" }, at("sign")),
    post("sign", { intent: "code" }, at("sign")),
  ],
  "/applications/:id/sign/confirm": [get("sign", at("sign/confirm")), post("sign", {}, at("sign/confirm"))],
  "/applications/:id/submissions/:number": [
    get("view-record", at("submissions/1")),
    get("nobody", at("submissions/2")),
  ],
  "/applications/:id/submissions/:number/map/:site?": [
    get("view-record", at("submissions/1/map")),
    get("nobody", at("submissions/2/map")),
  ],
  "/applications/:id/submissions/:number/receipt.pdf": [get("view-record", at("submissions/1/receipt.pdf"))],
  "/applications/:id/submissions/:number/record.json": [get("view-record", at("submissions/1/record.json"))],
  "/applications/:id/submissions/:number/repudiate": [
    get(["owner"], at("submissions/1/repudiate")),
    post(["owner"], {}, at("submissions/1/repudiate")),
  ],
  "/applications/:id/letters/:letterId": [get("view-record", letter(""))],
  "/applications/:id/letters/:letterId/letter.pdf": [get("view-record", letter("/letter.pdf"))],
  "/applications/:id/respond": [
    get("view", at("respond")),
    ...["answer", "details"].map((intent) => post("prepare", { intent }, at("respond"))),
  ],
  "/applications/:id/filing": [
    get("prepare", at("filing")),
    ...[
      "correct",
      "take-back-answer",
      "take-back-complete",
      "take-back-equivalency",
      "file",
      "clear",
      "request",
      "remove",
      "complete",
      "equivalency",
      "amend",
      "keep",
    ].map((intent) => post("prepare", { intent }, at("filing"))),
  ],
  "/applications/:id/site-visit": [get("prepare", siteVisit), post("prepare", {}, siteVisit)],
  "/applications/:id/withdraw": [get("sign", at("withdraw")), post("sign", {}, at("withdraw"))],
  "/applications/:id/timeline": [
    get("view-record", at("timeline")),
    get("view", (scene) => `/applications/${draft(scene)}/timeline`),
  ],
};
