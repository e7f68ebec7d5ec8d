import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  afterDocuments,
  assessStored,
  attachFile,
  documentsView,
  sortFiles,
  sortingForm,
  taskListOf,
  UNSORTED,
} from "#server/applications";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { readApplication } from "#db/applications";
import { listAttachments } from "#db/attachments";
import { checklistOf, readFacts } from "#forms";
import { suggestItems } from "#lib/suggestions";
import { itemsOf, makeFarm } from "../filings/support.ts";
import { dairy } from "../forms/support.ts";
import { testPortal } from "../support/portal.ts";
import { AERIAL, startDraft, SUPPORTING } from "./support.ts";

function suggest(name, firstPageText = "", filled = dairy()) {
  const { sites, structures, facilities, lots } = readFacts(filled);
  const checklist = checklistOf(filled, { attachments: [] });
  return suggestItems(
    { name, firstPageText },
    { checklist, sites, facilities: [...structures, ...facilities, ...lots] },
  );
}

describe("what a file is taken for, at a dairy with two sites", () => {
  test.each([
    ["Aerial - Home Farm.pdf", "", ["aerial-map.home"]],
    ["HeiferSite_AirPhoto_2026.JPG", "", ["aerial-map.heifers"]],
    ["heifer soils.pdf", "", ["soil-map.heifers"]],
    ["Aerial and soil maps, home farm.pdf", "", ["aerial-map.home", "soil-map.home"]],
    ["20270104_1203_Soil_Map.pdf", "Soil Map—Kewaunee County (Home farm)", ["soil-map.home"]],
    ["North lagoon plans rev2.pdf", "Site plan", ["plans.lagoon"]],
    ["pit eval.pdf", "", ["evaluation.pit"]],
    ["2027 NMP.pdf", "", ["nutrient-plan"]],
    ["Nutrient management plan.docx", "", ["nutrient-plan"]],
    ["farm.snapDb", "", ["nutrient-plan"]],
    ["Environmental assessment.pdf", "", ["environmental-questionnaire"]],
    ["Form 3400-025B.pdf", "", ["dnr-checklists"]],
    ["Concrete pit drawing.dwg", "", ["storage-drawing"]],
    ["scan0007.pdf", "Nutrient Management Plan. Contents: aerial photos, soil maps", ["nutrient-plan"]],
    ["Site plan, home.pdf", "NORTH LAGOON PROPOSED", ["site-drawing.home", "storage-drawing"]],
    ["Soil test results.pdf", "", []],
    ["IMG_0412.HEIC", "", []],
    ["Evaluation of the north lagoon.pdf", "", []],
  ])("%s", (name, page, items) => {
    expect(suggest(name, page).suggested).toEqual(items);
  });

  test("a map that names no site is offered for each, and suggested for none", () => {
    expect(suggest("aerial.pdf")).toEqual({
      suggested: [],
      possible: ["aerial-map.home", "aerial-map.heifers"],
    });
  });

  test("a name is not found inside a longer one", () => {
    const filled = dairy({ "sites/home": { name: "Site 1" }, "sites/heifers": { name: "Site 10" } });
    expect(suggest("aerial_site10.pdf", "", filled).suggested).toEqual(["aerial-map.heifers"]);
    expect(suggest("aerial site 01.pdf", "", filled).suggested).toEqual(["aerial-map.home"]);
  });

  test("a preliminary's unnamed photo is taken for a map, but a file that says otherwise is not", () => {
    const filled = dairy({}, "preliminary");
    expect(suggest("home farm.jpg", "", filled).suggested).toEqual(["aerial-map.home"]);
    expect(suggest("Lease home farm.pdf", "", filled)).toEqual({ suggested: [], possible: [] });
  });
});

async function scene() {
  const portal = await testPortal();
  const { signer: owner, operation, reviewer } = makeFarm(portal);
  const { id } = startDraft(portal, { kind: "preliminary", owner, operation });
  const current = () => readApplication(portal.db, id);
  return {
    ...{ portal, owner, reviewer, id, current },
    drop: (name, content = Buffer.from(`name,note\n${name},1\n`)) =>
      attachFile(portal, owner, id, { itemId: UNSORTED, name, content }),
    sort: (boxes) => sortFiles(portal, owner, id, sortingForm.parse(boxes)),
    places: () => listAttachments(portal.db, id).map(({ name, itemId }) => `${name} ${itemId}`),
  };
}
const BOTH = "site-marked existing-apart";

test("a dropped file is known by its first page, counts once confirmed, and can serve two items", async () => {
  const { portal, id, current, drop, sort, places } = await scene();
  const map = new URL("../../examples/first-permit/attachments/aerial-map-heifer-site.pdf", import.meta.url);
  const { documentId } = await drop("scan0001.pdf", readFileSync(map));
  expect(documentsView(portal, current()).unsorted).toMatchObject([{ suggested: ["aerial-map.heifers"] }]);
  const tasks = () => taskListOf(portal, current(), assessStored(portal, current()));
  expect(tasks().next.hint).toBe("0 of 2 required documents provided, 1 file to confirm");
  expect(tasks().total - tasks().done).toBe(2);

  const boxes = { [`${documentId}:1/${AERIAL}`]: BOTH, [`${documentId}:1/aerial-map.heifers`]: BOTH };
  expect(() => sort(boxes)).toThrow("Check this box");
  expect(places()).toEqual(["scan0001.pdf unsorted"]);
  expect(afterDocuments(portal, current())).toBe(`/applications/${id}/documents`);

  sort({ ...boxes, vouched: "yes" });
  expect(places()).toEqual(["scan0001.pdf aerial-map.home", "scan0001.pdf aerial-map.heifers"]);
  expect(tasks()).toMatchObject({ next: undefined, done: tasks().total });
  expect(afterDocuments(portal, current())).toBe(`/applications/${id}/sign`);
});

test("only what was shown is confirmed, a stale page changes nothing, and a file left over reaches the reviewer", async () => {
  const { portal, owner, reviewer, id, current, drop, sort, places } = await scene();
  const [map] = [await drop("map.csv"), await drop("notes.csv")];
  const box = (itemId, version = 1) => `${map.documentId}:${version}/${itemId}`;
  for (const stale of [box("aerial-map.sold"), box("aerial-map.heifers", 2)])
    expect(() => sort({ [box(AERIAL)]: BOTH, [stale]: BOTH, vouched: "yes" })).toThrow("changed while");
  expect(places()).toEqual(["map.csv unsorted", "notes.csv unsorted"]);

  sort({ [box(AERIAL)]: BOTH, [box("aerial-map.heifers")]: "site-marked", vouched: "yes" });
  expect(assessStored(portal, current()).complete).toBe(false);
  sort({ [box("aerial-map.heifers")]: BOTH, vouched: "yes" });
  signSample(portal, owner, id);
  const { files } = itemsOf(portal, reviewer, id).find((item) => item.id === SUPPORTING);
  expect(files.map(({ name }) => name)).toEqual(["notes.csv"]);
});
