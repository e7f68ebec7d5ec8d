import { newId } from "#db/connection";
import { appendEntries } from "#server/log";
import { attachPermit, permitPapers } from "#server/permits";
import { addSamplePermit } from "#app/.server/demo/sample-permits.ts";
import { pdfSaying } from "../../applications/support.ts";
import { get, once, post, WHO } from "../tries.ts";

/** A new entry by this person. */
const entryBy =
  (author) =>
  ({ portal, people, operation }) => {
    const id = newId();
    appendEntries(portal, people[author], operation.id, [
      { id, kind: "carcasses", date: portal.today(), method: "Rendering" },
    ]);
    return `/operations/${operation.id}/log/entries/${id}`;
  };

const ROUND = { intent: "round", "water-lines.checked": "yes" };

function spreadsheet({ portal }) {
  const form = new FormData();
  form.set("file", new File([`date,field,acres,gallons\n${portal.today()},North,40,90000`], "hauler.csv"));
  return form;
}

const papers = once(({ portal, operation }) => {
  addSamplePermit(portal, operation, { number: "WI-9100001-01-0", expires: "2031-05-31" });
  return `/operations/${operation.id}/permit/papers`;
});
const permitPdf = once(async () => new File([await pdfSaying(["Sample permit"])], "permit.pdf"));
const attached = once(async (scene) => {
  const { portal, people, operation } = scene;
  const at = papers(scene);
  await attachPermit(portal, people.owner, operation.id, await permitPdf(scene));
  return `${at}/${permitPapers(portal, people.owner, operation.id).files[0].id}`;
});

async function attaching(scene) {
  const form = new FormData();
  form.set("intent", "attach");
  form.set("file", await permitPdf(scene));
  return form;
}

export default {
  "/operations/:id/permit/papers": [
    get("view-record", papers),
    post("record-permit", { intent: "add", title: "Evaluate the feed pad", due: "2030-01-15" }, papers),
    post("record-permit", { intent: "remove" }, papers),
    post("record-permit", attaching, papers),
  ],
  "/operations/:id/permit/papers/:fileId": [get("view-record", attached)],
  "/operations/:id/today": [
    get("log"),
    post("log", ROUND),
    ...["repair", "mail", "overflow"].map((intent) => post("log", { intent })),
  ],
  "/operations/:id/today/queue": [post("log", ROUND)],
  "/operations/:id/log": [get("view")],
  "/operations/:id/log/export": [
    get("view", ({ operation }) => `/operations/${operation.id}/log/export?format=csv`),
  ],
  "/operations/:id/log/entries/:entryId": [
    get("view", entryBy("owner")),
    get([...WHO.view, "worker"], entryBy("worker")),
    post("prepare", { intent: "correct", method: "Composting", reason: "A slip" }, entryBy("owner")),
    post("prepare", { intent: "strike", reason: "A slip" }, entryBy("owner")),
    post("log", { intent: "strike", reason: "A slip" }, entryBy("worker")),
  ],
  "/operations/:id/log/structures": [get("prepare"), post("prepare")],
  "/operations/:id/log/import": [get("prepare"), post("prepare", spreadsheet)],
};
