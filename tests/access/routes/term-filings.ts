import { addSamplePermit } from "#app/.server/demo/sample-permits.ts";
import { startApplication } from "#server/applications";
import { get, once, post } from "../tries.ts";

const page = once(({ portal, operation }) => {
  addSamplePermit(portal, operation, { number: "WI-9000777-01-0", expires: "2029-05-31" });
  return `/operations/${operation.id}/filings`;
});

function withReport(scene) {
  const at = page(scene);
  const report = { operationId: scene.operation.id, kind: "annual-report", answers: { reportYear: "2025" } };
  startApplication(scene.portal, scene.people.owner, report);
  return at;
}

export default {
  "/operations/:id/filings": [
    get("prepare", page),
    post("prepare", { intent: "report" }, page),
    post("prepare", { intent: "plans" }, page),
    post("prepare", { intent: "retake" }, withReport),
  ],
};
