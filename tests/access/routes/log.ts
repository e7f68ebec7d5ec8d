import { newId } from "#db/connection";
import { appendEntries } from "#server/log";
import { get, post, WHO } from "../tries.ts";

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

export default {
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
    post("prepare", { intent: "correct", method: "Composting" }, entryBy("owner")),
    post("prepare", { intent: "strike" }, entryBy("owner")),
    post("log", { intent: "strike" }, entryBy("worker")),
  ],
  "/operations/:id/log/structures": [get("prepare"), post("prepare")],
  "/operations/:id/log/import": [get("prepare"), post("prepare", spreadsheet)],
};
