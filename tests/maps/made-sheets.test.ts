import { afterAll, beforeAll, expect, test } from "vitest";
import { withSampleShapes } from "#app/.server/demo/sample-shapes.ts";
import { sampleAnswers } from "#forms";
import { withValues } from "#forms/engine";
import {
  acceptDocuments,
  assessStored,
  documentView,
  editApplication,
  exportApplication,
  madeViews,
  requireApplication,
} from "#server/applications";
import { startMapStandIn } from "#server/demo";
import { readSettings } from "#server/platform";
import { startDraft } from "../forms/support.ts";
import { testPortal } from "../support/portal.ts";

let standIn;
beforeAll(async () => void (standIn = await startMapStandIn()));
afterAll(() => standIn.stop());

const DRAWN = withSampleShapes(sampleAnswers(), [-87.6181, 44.5552]);
const DRAWINGS = [
  "site-drawing.home",
  "site-drawing.heifers",
  "storage-drawing",
  "systems-drawing",
  "areas-drawing",
];

async function farm(answers = DRAWN, env = {}) {
  const portal = await testPortal();
  portal.settings.maps = readSettings(env).maps;
  const { owner, id } = startDraft(portal, { answers });
  const now = () => requireApplication(portal, owner, "view", id);
  const sheets = () => madeViews(portal, now()).filter((view) => /-(map|drawing)/.test(view.id));
  return {
    portal,
    now,
    sheets,
    status: (itemId) => assessStored(portal, now()).checklist.find((item) => item.id === itemId).status,
    accept(...ids) {
      const seen = sheets().flatMap((view) => (ids.includes(view.id) ? [[view.id, view.fingerprint]] : []));
      return acceptDocuments(portal, owner, id, Object.fromEntries(seen), { inProcess: true });
    },
    change: (place, values) =>
      editApplication(portal, owner, id, (before) => ({
        answers: withValues(before.answers, place, values),
      })),
  };
}

test("a farm with nothing on the map is offered no sheet", async () => {
  expect((await farm(sampleAnswers(), standIn.env)).sheets()).toEqual([]);
});

test("with the services off there are drawings but no maps, and the soil map's page links to the survey", async () => {
  const { portal, now, sheets } = await farm();
  expect(sheets().map(({ id, state }) => [id, state])).toEqual(DRAWINGS.map((id) => [id, "ready"]));
  const { drawable, soilSurvey } = documentView(portal, now(), "soil-map.home").mapHelp;
  expect(drawable).toBe(false);
  // A quarter mile is 0.00506 degrees of longitude and 0.00362 of latitude there.
  expect(soilSurvey).toContain("aoicoords=((-87.62316%2044.55158,");
});

test("an accepted drawing meets its item until one of its shapes is taken off the map", async () => {
  const { sheets, status, accept, change } = await farm();
  await accept("storage-drawing");
  change({ list: "facilities", entryId: "heifer-barn" }, { description: "At the other site." });
  expect(status("storage-drawing")).toBe("met");
  change({ list: "structures", entryId: "lagoon" }, { geometry: "" });
  expect(status("storage-drawing")).toBe("missing");
  expect(sheets().find(({ id }) => id === "storage-drawing").needs).toEqual([
    "Draw North lagoon on the map of Home farm.",
  ]);
});

test("a map is made from the service's answer, outlasts the service, and is exported as a file", async () => {
  const { portal, now, status, accept } = await farm(DRAWN, standIn.env);
  await accept("soil-map.home", "areas-drawing");
  portal.settings.maps = undefined;
  expect(status("soil-map.home")).toBe("met");
  expect(JSON.parse(exportApplication(portal, now()))).toMatchObject({
    made: ["areas-drawing"],
    attachments: [{ itemId: "soil-map.home" }],
  });
});

test("no map is made when its service refuses", async () => {
  const { status, accept } = await farm(DRAWN, {
    ...standIn.env,
    MAP_IMAGERY_URL: `${standIn.env.MAP_IMAGERY_URL}-gone`,
  });
  await expect(accept("aerial-map.home")).rejects.toThrow(/imagery service refused.*use your own file/);
  expect(status("aerial-map.home")).toBe("missing");
});
