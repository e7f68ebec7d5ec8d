import { describe, expect, test } from "vitest";
import {
  findList,
  inventoryProblems,
  readRows,
  removeEntry,
  saveInventory,
  saveRows,
  tableView,
} from "#server/applications";
import { readPastedRows } from "#app/.server/applications/drafts/read-pasted-rows.ts";
import { readApplication } from "#db/applications";
import { formOf } from "#forms";
import { catalogOf, optionsOf } from "#forms/engine";
import { headerKey, writeXlsx } from "#lib/tables";
import { testPortal } from "../support/portal.ts";
import { dairy, startDraft, TODAY } from "./support.ts";

function formWith(values) {
  const form = new FormData();
  for (const [name, value] of Object.entries(values)) form.set(name, value);
  return form;
}

async function draft(options = {}) {
  const portal = await testPortal();
  const scene = startDraft(portal, options);
  const stored = () => readApplication(portal.db, scene.id);
  const open = (listId, page = 1) => tableView(stored(), findList(stored(), listId), TODAY, { page });
  const send = (person, listId, { state, suggested }, typed) => {
    const form = formWith({
      ...state.values,
      ...typed,
      _seen: JSON.stringify(state.seen),
      _suggested: JSON.stringify(suggested),
    });
    return saveRows(portal, person, scene.id, listId, readRows(form, findList(stored(), listId))).conflicts;
  };
  return { ...scene, portal, stored, open, send };
}

describe("pasted rows", () => {
  const paste = (listId, text, decisions = {}) =>
    readPastedRows({
      bytes: typeof text === "string" ? Buffer.from(text) : text,
      filled: dairy(),
      listId,
      decisions,
    });
  const valuesOf = (...given) => paste(...given).rows.map(({ values }) => values);
  const openIn = (...given) => paste(...given).questions.flatMap(({ answer, text }) => (answer ? [] : text));

  const PIT = {
    name: "Pit 2",
    site: "heifers",
    type: "concrete-pit",
    capacityGallons: "1200000.5",
    approved: "yes",
    approvedOn: "2016-08-25",
  };
  test.each([
    [
      "tabs",
      "Name\tSite\tKind\tGallons\tApproved\tApproved on\nPit 2\tHeifer site\tConcrete pit\t1,200,000.5\tY\t8/25/2016\n",
    ],
    [
      "quoted commas",
      '\ufeffname,site,type,gallons,approved,approved on\r\nPit 2,HEIFER SITE,concrete-pit,"1,200,000.5",yes,2016-08-25',
    ],
    [
      "a European sheet",
      "Storage\n\nName;Site;Kind;Gallons;Approved;Approved on\nPit 2;Heifer site;Concrete pit;1.200.000,5;x;25.08.2016",
    ],
  ])("are read alike with %s", (_, text) => {
    expect(valuesOf("structures", text)).toEqual([PIT]);
    expect(openIn("structures", text)).toEqual([]);
  });

  test("are read from a workbook", async () => {
    const workbook = await writeXlsx([
      ["Acres", "Landowner"],
      [40.5, "=Sample Aunt"],
    ]);
    expect(valuesOf("land", workbook)).toEqual([{ owner: "=Sample Aunt", acres: "40.5" }]);
  });

  test.each([
    ["a word that is no option", "structures", "Name\tKind\nPit 2\tpit", /What does "pit" mean under "Kind"/],
    ["a site that is not listed", "lots", "Name\tSite\nLot 2\tHill", /What does "Hill" mean under "Site"/],
    [
      "another unit in a heading",
      "land",
      "Landowner\tAcres (ha)\nA\t40",
      /remark that may change its meaning/,
    ],
    ["two columns for one answer", "land", "Landowner\tAcres\tAcres\nA\t40\t50", /headed alike/],
    [
      "a footnote",
      "land",
      "Landowner\tAcres\nA\t40\nAs of May",
      /only one cell, as a note would: "As of May"/,
    ],
    ["no headings", "land", "A\t40\tOwned", /in this order: Landowner; Acres; How it is held\?/],
    ["a name that is listed", "land", "Landowner\tAcres\nsample owner\t40", /listed already/],
  ])("ask about %s", (_, listId, text, question) => {
    expect(openIn(listId, text)).toEqual([expect.stringMatching(question)]);
  });

  test("update a listed entry only once, and only when told to", () => {
    const text = "Landowner\tAcres\nSample Owner\t40\nSample Owner\t60";
    const updated = (listed) => paste("land", text, { listed }).rows.map(({ updates }) => updates);
    expect([updated("update"), updated("add")]).toEqual([
      ["own", undefined],
      [undefined, undefined],
    ]);
  });

  test("list what they do not use", () => {
    const { rows, leftOut } = paste("land", "Landowner\tAcres\tPhone\nA\t40\t555-0100\nTotal\t40");
    expect(rows).toHaveLength(1);
    expect(leftOut.map(({ why }) => why)).toEqual(["Column C is not used", "A total of other rows"]);
  });

  test.each([
    ["Acres\tHeld\n40\tOwned", /No column is headed "owner"/],
    ["Landowner\tAcres\n\t40", /no name for its landowner/],
    ["Landowner\tAcres\nA\t#REF!", /shows the error #REF!/],
    ["Landowner\tIn writing\nA\tmaybe", /neither yes nor no/],
    ["Landowner,Acres\nA,1,050", /more cells than the header/],
    ["Landowner\tAcres", /no rows under them/],
    [`Landowner\tAcres${"\nA\t1".repeat(301)}`, /at most 300/],
  ])("are refused with the cause, case %#", (text, cause) => {
    expect(() => paste("land", text)).toThrow(cause);
  });

  test("have one meaning for each heading and each option's name", () => {
    const { lists, questions } = catalogOf(formOf(dairy()));
    const repeated = (groups) =>
      groups
        .flatMap((names) => [...new Set(names.map(headerKey))])
        .filter((key, at, all) => all.indexOf(key) !== at);
    for (const { id, columns = {}, managedAt } of lists.values()) {
      if (managedAt) continue;
      const asked = Object.keys(columns).map((each) => questions.get(id).get(each).question);
      expect(repeated(asked.map((each) => [each.id, each.label, ...columns[each.id]])), id).toEqual([]);
      for (const question of asked.filter(({ options }) => options))
        expect(
          repeated(optionsOf(question).map(({ value, label, also = [] }) => [value, label, ...also])),
        ).toEqual([]);
    }
  });
});

describe("a table", () => {
  test("that is saved untouched changes nothing, and its blank rows add nothing", async () => {
    const { owner, stored, open, send } = await draft();
    for (const list of ["sites", "structures", "facilities", "lots", "land"])
      send(owner, list, open(list), {});
    expect(stored()).toMatchObject({ revision: 1, answers: dairy().answers });
  });

  test("keeps two people's changes and new rows, and tells the second of a cell that both changed", async () => {
    const { owner, consultant, stored, open, send } = await draft();
    const [mine, theirs] = [open("land"), open("land")];
    send(owner, "land", mine, { "own:acres": "1", [`${mine.rows[2].id}:owner`]: "A" });
    const typed = { "own:acres": "2", "rented:acres": "3", [`${theirs.rows[2].id}:owner`]: "B" };
    expect(send(consultant, "land", theirs, typed)).toEqual(["own:acres"]);
    expect(stored().answers.land).toMatchObject([
      { acres: "1" },
      { acres: "3" },
      { owner: "A" },
      { owner: "B" },
    ]);
  });

  test("does not bring back a removed row, and leaves answers that have no column", async () => {
    const { portal, id, owner, stored, open, send } = await draft();
    const table = open("sites");
    removeEntry(portal, owner, id, "sites", "heifers");
    expect(() => send(owner, "sites", table, { "heifers:section": "1" })).toThrow(/was removed/);
    send(owner, "sites", table, { "home:section": "1" });
    expect(stored().answers.sites).toEqual([{ ...dairy().answers.sites[0], section: "1" }]);
  });

  test("fills in what is known, and saves it only where the table was in view", async () => {
    const { answers } = dairy({ land: [], "structures/pit": { holds: "" } });
    const { owner, stored, open, send } = await draft({ answers });
    expect(open("structures").suggested).toEqual({ "pit:holds": "liquid" });
    expect(open("sites").suggested).toEqual({});
    for (const intent of ["continue", "ask", "page-2"])
      for (const list of ["structures", "land"]) send(owner, list, open(list), { intent });
    expect(stored().answers).toEqual(answers);

    send(owner, "structures", open("structures"), { intent: "continue-wide" });
    expect(stored().answers.structures.find(({ id }) => id === "pit").holds).toBe("liquid");
    const land = open("land");
    send(owner, "land", land, { intent: "continue", [`${land.rows[0].id}:acres`]: "40" });
    expect(stored().answers.land).toMatchObject([{ owner: "Sample Owner", tenure: "owned", acres: "40" }]);
  });

  test("shows 25 rows at a time, with a blank one under the last", async () => {
    const land = Array.from({ length: 26 }, (_, at) => ({ id: `l${at}`, owner: `Owner ${at}` }));
    const { open } = await draft({ answers: { land } });
    expect(open("land").rows).toHaveLength(25);
    expect(open("land", 99).rows.map(({ exists }) => exists)).toEqual([true, false, false]);
  });
});

describe("the inventory", () => {
  const checked = { "structures.concrete-pit": "yes", "facilities.well": "yes", "lots.none": "yes" };

  test("adds each kind once, at the only site", async () => {
    const { portal, id, owner, stored } = await draft({ answers: { sites: [{ id: "home" }] } });
    for (const form of [formWith(checked), formWith(checked)]) saveInventory(portal, owner, id, form);
    expect(stored().answers).toMatchObject({
      structures: [{ name: "Concrete pit", type: "concrete-pit", site: "home" }],
      facilities: [{ name: "Water supply well", type: "well", site: "home" }],
      "lots.none": "yes",
    });
  });

  test("takes neither silence nor a contradiction for none", () => {
    const sent = formWith({ "structures.concrete-pit": "yes", "structures.none": "yes", "lots.none": "yes" });
    expect(inventoryProblems({ ...dairy(), answers: {} }, sent).map(({ field }) => field)).toEqual([
      "structures",
      "facilities",
    ]);
  });
});
