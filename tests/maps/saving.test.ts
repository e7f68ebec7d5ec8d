import { describe, expect, test } from "vitest";
import { readApplication } from "#db/applications";
import { listAttachments } from "#db/attachments";
import { carryAnswers, readAnswers, siteMaps, withValues, type Values } from "#forms";
import { openSquareFeet } from "../../forms/estimates/structures.ts";
import { centerOf, shapeFrom, toWkt } from "#lib/geometry";
import { readMapFile } from "#lib/map-files";
import { driveApplication, signSample } from "#app/.server/demo/sample-states.ts";
import { importForm } from "#app/.server/platform/imports/import-action.ts";
import { editApplication, startReissuance } from "#server/applications";
import { draftMap, exportMap, readMapEdits, saveMap, shapesImport } from "#server/applications/maps";
import { requireAccess, submittedMap } from "#server/filings";
import { makeDraft, makeFarm, makeFinal, putFile } from "../filings/support.ts";
import { testPortal } from "../support/portal.ts";
import { FARM, geoJsonOf, rectangle } from "./support.ts";

const PIN = { latitude: String(FARM[1]), longitude: String(FARM[0]) };

async function setUp(site: Values = PIN) {
  const portal = await testPortal();
  const { preparer, operation } = makeFarm(portal);
  const change = (answers) => ({
    ...answers,
    sites: [{ id: "home", name: "Home farm", ...site }],
    structures: [],
    "structures.none": "yes",
    facilities: [{ id: "barn", name: "Old barn", type: "housing", stage: "existing", description: "Red" }],
    lots: [],
  });
  const id = makeDraft(portal, preparer, operation, { kind: "final", change });
  const stored = () => readApplication(portal.db, id);
  function save(typed: Values, seen: Values = {}, unanswered: Values[] = []) {
    const form = new FormData();
    const history = { _seen: JSON.stringify(seen), _unanswered: JSON.stringify(unanswered) };
    for (const [name, value] of Object.entries({ ...typed, ...history })) form.set(name, value);
    return saveMap(portal, preparer, id, "home", readMapEdits(form, "home"));
  }
  const answer = (list: string, entryId: string, values: Values) =>
    editApplication(portal, preparer, id, ({ answers }) => ({
      answers: withValues(answers, { list, entryId }, values),
    }));
  function send(file: string, fields: Values = {}) {
    const form = new FormData();
    form.set("file", new File([file], "farm.json"));
    for (const [name, value] of Object.entries(fields)) form.set(name, value);
    return importForm(shapesImport(portal, preparer, stored(), "home"))(form);
  }
  return { portal, stored, save, answer, send };
}

const under = (key: string, values: Values): Values =>
  Object.fromEntries(Object.entries(values).map(([answer, value]) => [`${key}/${answer}`, value]));
const POND = under("structures/pond", {
  name: "Pond",
  type: "earthen-lagoon",
  stage: "proposed",
  geometry: rectangle(200, 100),
});
const cleared = (values: Values): Values => Object.fromEntries(Object.keys(values).map((name) => [name, ""]));

describe("drawing", () => {
  test("a pond joins the storage list, and its drawn sides give its capacity", async () => {
    const { save, stored, answer } = await setUp();
    expect(save(POND)).toEqual([]);
    expect(stored().answers).toMatchObject({ structures: [{ id: "pond", name: "Pond", site: "home" }] });
    expect(stored().answers["structures.none"]).toBeUndefined();

    answer("structures", "pond", { holds: "liquid", depth: "10", slope: "0" });
    const pond = () => readAnswers(stored()).entries("structures")[0];
    expect([pond().number("length"), pond().number("width"), pond().isEstimate("length")]).toEqual([
      200,
      100,
      true,
    ]);
    // A cubic foot is 1,728 ÷ 231 gallons.
    expect(pond().number("capacityGallons") / ((200 * 100 * 10 * 1728) / 231)).toBeCloseTo(1, 3);
    answer("structures", "pond", { length: "190" });
    expect([pond().number("length"), pond().number("width")]).toEqual([190, undefined]);
  });

  test("a round tank gives its diameter, and a lot its acres", async () => {
    const { save, stored } = await setUp();
    const geometry = toWkt(shapeFrom({ form: "circle", diameter: 120 }, FARM));
    save(under("structures/tank", { name: "Tank", type: "above-ground-tank", geometry }));
    save(under("lots/lot", { name: "Lot", type: "outside-lot", geometry: rectangle(660, 132) }));
    const farm = readAnswers(stored());
    expect([
      farm.entries("structures")[0].number("diameter"),
      farm.entries("lots")[0].number("acres"),
    ]).toEqual([120, 2]);
  });

  test("rain is counted on the outline of a pond that is no rectangle", async () => {
    const { save, stored, answer } = await setUp();
    // Half of the box that GeographicLib gives as 2,651.2 m².
    save({
      ...POND,
      "structures/pond/geometry": "POLYGON((-88 44.5,-87.999 44.5,-87.999 44.5003,-88 44.5))",
    });
    answer("structures", "pond", { holds: "liquid", capacityGallons: "500000" });
    expect(openSquareFeet(readAnswers(stored()), "projected")).toBeCloseTo(2651.2 / 2 / 0.3048 ** 2, -1);
  });

  test("undoing a new entry deletes it, unless it has been given other answers", async () => {
    const { save, stored, answer } = await setUp();
    save(POND);
    save(cleared(POND), POND);
    expect(stored().answers.structures).toEqual([]);
    save(POND);
    answer("structures", "pond", { depth: "12" });
    expect(save(cleared(POND), POND)).toEqual(Object.keys(POND));
    expect(stored().answers.structures).toMatchObject([{ name: "Pond", depth: "12" }]);
  });

  test("two windows merge, the first change to one shape stands, and a lost answer is no conflict", async () => {
    const { save, portal, stored } = await setUp();
    const [shape, first, second] = ["facilities/barn/geometry", rectangle(300, 80), rectangle(310, 80)];
    save({ [shape]: first });
    expect(save({ [shape]: second, ...POND })).toEqual([shape]);
    expect(draftMap(portal, stored(), "home").values).toMatchObject({ [shape]: first, ...POND });
    expect(save({ [shape]: second }, {}, [{ [shape]: first }])).toEqual([]);
    expect(stored().answers.facilities).toMatchObject([{ geometry: second, description: "Red" }]);
  });

  test("an entry that was removed elsewhere does not come back, and no other answer can be reached", async () => {
    const { save, stored } = await setUp();
    const before = stored().answers;
    expect(save({ "lots/gone/geometry": rectangle(50, 50) })).toEqual(["lots/gone/geometry"]);
    expect(save({ "lots/barn/type": "ancillary" })).toEqual(["lots/barn/type"]);
    save({
      "sites/home/name": "X",
      "sites/other/county": "Dane",
      "land/a/name": "X",
      "facilities/barn/description": "X",
    });
    expect(() =>
      save({ "facilities/barn/geometry": "POLYGON((-88 44.5,-87.9 44.6,-87.9 44.5,-88 44.7))" }),
    ).toThrow(/crosses itself/);
    expect(stored().answers).toEqual(before);
  });

  test("shapes from the bare grid follow the first pin, and then stay where they are", async () => {
    const { save, stored, answer } = await setUp({});
    save({ "facilities/barn/geometry": rectangle(300, 80, [0, 0]) });
    expect(() => exportMap(stored(), "home", "kml")).toThrow();
    answer("sites", "home", PIN);
    save({ "sites/home/latitude": "44.6" }, under("sites/home", PIN));
    const [{ features, pin }] = siteMaps(readAnswers(stored()));
    expect([pin, centerOf([features[0].shape])]).toEqual([
      [FARM[0], 44.6],
      FARM.map((degrees) => expect.closeTo(degrees, 6)),
    ]);
  });
});

test("a reissuance starts from the last map, and its reviewer sees what was redrawn since", async () => {
  const portal = await testPortal();
  const farm = makeFarm(portal);
  const draw = (id: string, length: number) =>
    saveMap(portal, farm.preparer, id, "home", { typed: { "sites/home/geometry": rectangle(length, 600) } });
  const first = makeDraft(portal, farm.preparer, farm.operation);
  draw(first, 900);
  signSample(portal, farm.signer, first);
  const last = readApplication(portal.db, first);
  expect(carryAnswers(last, "reissuance").sites[0]).toMatchObject({ geometry: rectangle(900, 600) });

  const id = await makeFinal(portal, farm, { kind: "reissuance" });
  draw(id, 1200);
  signSample(portal, farm.signer, id);
  const { changes } = submittedMap(
    portal,
    requireAccess(portal, farm.reviewer, "view-record", id),
    1,
    "home",
  );
  expect(changes).toMatchObject([{ key: "sites/home", before: rectangle(900, 600) }]);
});

test("the photo behind a map carries into a reissuance, and no other farm's can be named", async () => {
  const portal = await testPortal();
  const [farm, other] = [makeFarm(portal), makeFarm(portal, { prefix: "other-", name: "Other Dairy" })];
  const first = await makeFinal(portal, farm);
  await putFile(portal, farm.preparer, first, "aerial-map.home", {
    name: "drone.png",
    mediaType: "image/png",
  });
  const { fileId } = listAttachments(portal.db, first).find(({ name }) => name === "drone.png");
  const typed = { "sites/home/backdrop": `${fileId} LINESTRING(-87.62 44.555,-87.61 44.555)` };
  saveMap(portal, farm.preparer, first, "home", { typed });
  await driveApplication(portal, first, "submitted", farm);
  const mapOf = (id: string) => draftMap(portal, readApplication(portal.db, id), "home");

  const next = startReissuance(portal, farm.preparer, farm.operation.id);
  expect(listAttachments(portal.db, next)).toEqual([]);
  expect(mapOf(next)).toMatchObject({ values: typed, photos: [{ fileId, name: "drone.png" }] });

  const theirs = makeDraft(portal, other.preparer, other.operation);
  saveMap(portal, other.preparer, theirs, "home", { typed });
  expect(mapOf(theirs).photos).toEqual([]);
});

describe("importing", () => {
  const FILE = geoJsonOf(
    ["old barn", FARM],
    ["Proposed well", FARM],
    ["Thing", FARM],
    ["Far well", [-90, 44]],
    ["Boston", [-71, 42]],
  );

  test("the preview matches by name, guesses kinds, and sets aside what lies elsewhere", async () => {
    const { send, stored } = await setUp();
    const before = stored().answers;
    const { preview } = (await send(FILE)).data;
    expect(preview.rows.map(({ use, stage }) => [use, stage])).toEqual([
      ["listed/facilities/barn", "existing"],
      ["facilities/well", "proposed"],
      ["", "existing"],
      ["leave-out", "existing"],
    ]);
    expect(preview.leftOut).toMatchObject([{ text: "Boston", why: "It lies outside Wisconsin." }]);
    expect(stored().answers).toEqual(before);
  });

  test("every shape needs an answer, and what is confirmed can be exported again", async () => {
    const { send, stored } = await setUp();
    const choices = {
      intent: "import",
      "use-0": "listed/facilities/barn",
      "use-1": "facilities/well",
      "stage-1": "proposed",
      "use-3": "leave-out",
    };
    expect((await send(FILE, choices)).data.problems).toMatchObject([{ field: "use-2" }]);
    expect((await send(FILE, { ...choices, rest: "leave-out" })).status).toBe(302);
    const bytes = new Uint8Array(await exportMap(stored(), "home", "kml").arrayBuffer());
    expect(readMapFile({ bytes }).features).toMatchObject([
      { name: "Old barn", properties: { type: "housing" }, shape: { paths: [[FARM]] } },
      { name: "Proposed well", properties: { type: "well", stage: "proposed" } },
    ]);
  });

  test("a missing projection is asked about, with the one that fits the site first", async () => {
    const { send } = await setUp({ latitude: "44.5", longitude: "-88" });
    const file = geoJsonOf(["Well", [678_996.114, 449_354.608]]);
    expect((await send(file, { intent: "import" })).data.preview.question.choices[0]).toMatchObject({
      value: "3071",
      hint: "The shapes would lie in Brown County, at this site.",
    });
    expect((await send(file, { projection: "3071" })).data.preview.rows).toMatchObject([
      { use: "facilities/well" },
    ]);
  });
});
