import { startApplication } from "#server/applications";
import { sampleAnswers, withValues } from "#forms";
import { FARM, geoJsonOf, rectangle } from "../../maps/support.ts";
import { get, once, post } from "../tries.ts";

const draft = once(({ portal, operation, people }) => {
  const site = { list: "sites", entryId: "home" };
  const answers = withValues(sampleAnswers({ name: operation.name }), site, {
    geometry: rectangle(900, 600),
  });
  return startApplication(portal, people.owner, { operationId: operation.id, kind: "final", answers }).id;
});
const at = (path) => (scene) => `/applications/${draft(scene)}/map${path}`;

function importing() {
  const form = new FormData();
  form.set("file", new File([geoJsonOf(["Well", FARM])], "wells.geojson"));
  return form;
}

export default {
  "/applications/:id/map/:site?": [get("view", at("")), get("nobody", at("/elsewhere"))],
  "/applications/:id/map/:site/autosave": [
    post("prepare", { "sites/home/section": "15" }, at("/home/autosave")),
  ],
  "/applications/:id/map/:site/import": [
    get("prepare", at("/home/import")),
    post("prepare", importing, at("/home/import")),
  ],
  "/applications/:id/map/:site/download/:format": [get("view", at("/home/download/kml"))],
  "/map/tiles/:zoom/:x/:y": [get("signed-in", "/map/tiles/7/32/46")],
  "/map/places": [get("signed-in", "/map/places?latitude=44.5&longitude=-88")],
};
