import { startDraft } from "../../applications/support.ts";
import { get, post } from "../tries.ts";

const at =
  (path) =>
  ({ portal, operation, people: { owner } }) =>
    `/applications/${startDraft(portal, { owner, operation }).id}/${path}`;

export default {
  "/applications/:id/made": [get("view", at("made")), post("prepare", {}, at("made"))],
  "/applications/:id/made/:paper/wording": [
    get("prepare", at("made/manure-narrative/wording")),
    post("prepare", { "narrative-methods": "By hose." }, at("made/manure-narrative/wording")),
  ],
  "/applications/:id/made/:paper/pdf": [get("view", at("made/site-descriptions/pdf"))],
};
