import { describe, expect, test } from "vitest";
import {
  assessStored,
  checklistView,
  confirmAttachments,
  editApplication,
  exportApplication,
  packageView,
  requireApplication,
  requireSubject,
  savePage,
  taskListOf,
} from "#server/applications";
import { signableOf, signingPanel } from "#server/filings";
import { draftSource } from "#app/.server/applications/packages/stored-source.ts";
import { cover } from "#app/.server/applications/packages/sections/cover.ts";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { listAttachments } from "#db/attachments";
import { assessApplication, readApplicationFile } from "#forms";
import { withoutEntry, withValues } from "#forms/engine";
import { makeFarm, makeFinal, putFile } from "../filings/support.ts";
import { testPortal } from "../support/portal.ts";

async function ready(options = {}) {
  const portal = await testPortal();
  const farm = makeFarm(portal);
  const person = farm.signer;
  const id = await makeFinal(portal, farm, options);
  const current = () => requireApplication(portal, person, "view", id);
  const edit = (change) =>
    editApplication(portal, person, id, ({ answers }) => ({ answers: change(answers) }));
  const item = (itemId) => assessStored(portal, current()).checklist.find((each) => each.id === itemId);
  expect(assessStored(portal, current()).complete).toBe(true);
  return {
    portal,
    person,
    id,
    current,
    edit,
    item,
    set: (list, entryId, values) => edit((answers) => withValues(answers, list && { list, entryId }, values)),
    obstacles: () => signableOf(portal, current()).obstacles.map(({ title }) => title),
    confirm(itemId, confirmed) {
      const file = listAttachments(portal.db, id).find((each) => each.itemId === itemId);
      confirmAttachments(portal, person, { applicationId: id, itemId }, [{ ...file, confirmed }]);
    },
  };
}

describe("something added after its drawing is attached", () => {
  const TANK = { name: "East tank", site: "home", stage: "existing" };

  test.each([
    ["structures", {}, "storage-drawing"],
    ["facilities", { type: "runoff-control" }, "systems-drawing"],
    ["facilities", { type: "housing" }, "site-drawing.home"],
    ["lots", {}, "areas-drawing"],
  ])("among the %s %j is asked about on %s, until it is confirmed", async (list, values, itemId) => {
    const { set, item, confirm, obstacles } = await ready();
    const before = item(itemId).confirmations.map(({ id }) => id);
    set(list, "tank", { ...TANK, ...values });
    expect(item(itemId).missing).toEqual(["Confirm: It shows East tank, which was added later."]);
    expect(obstacles()).toContain(item(itemId).title);
    expect(item("site-drawing.heifers").status).toBe("met");

    confirm(itemId, before);
    expect(item(itemId).status).toBe("missing");
    confirm(itemId, [...before, "shows.tank"]);
    expect(item(itemId).status).toBe("met");
  });

  test("is asked about in the export too, and no longer once the drawing is replaced or it is removed", async () => {
    const { portal, person, id, current, set, edit, item } = await ready();
    set("structures", "tank", TANK);
    const file = readApplicationFile(exportApplication(portal, current()));
    const exported = assessApplication(file, file, portal.today()).checklist;
    expect(exported.find((each) => each.id === "storage-drawing").status).toBe("missing");

    edit((answers) => withoutEntry(answers, "structures", "tank"));
    expect(item("storage-drawing").status).toBe("met");
    set("structures", "tank", TANK);
    await putFile(portal, person, id, "storage-drawing", { text: "With the tank" });
    expect(item("storage-drawing").confirmations.map((each) => each.id)).not.toContain("shows.tank");
  });

  test("includes a barn that moves to another site, but not a structure that is only renamed", async () => {
    const { set, item } = await ready();
    set("structures", "pit", { name: "Old pit" });
    set("facilities", "freestall", { site: "heifers" });
    expect(item("storage-drawing").status).toBe("met");
    expect(item("site-drawing.heifers").missing).toEqual([expect.stringContaining("Freestall barn")]);
  });
});

describe("a statement of changes", () => {
  test.each([
    ["sites", "home", { "current.dairy-cows": "900" }],
    ["structures", "pit", { capacityGallons: "4500000" }],
    ["structures", "lagoon", { constructionStart: "2028-05-01" }],
  ])(
    "is out of date once %s/%s changes, and cannot be signed until it is accepted again",
    async (...change) => {
      const { portal, person, id, current, set, item } = await ready({ kind: "reissuance" });
      set(...change);
      expect(item("changes").missing).toEqual([expect.stringContaining("It is out of date")]);
      const { next } = taskListOf(portal, current(), assessStored(portal, current()));
      expect(next).toMatchObject({
        title: "Statement of changes",
        to: `/applications/${id}/questions/changes`,
      });
      expect(() => signSample(portal, person, id)).toThrow(/Statement of changes/);

      savePage(portal, person, id, { page: "changes" }, { typed: { changesCurrent: "yes" } });
      expect(item("changes").status).toBe("met");
      set("sites", "home", { "current.calves": "10" });
      expect(item("changes").status).toBe("missing");
    },
  );

  test("stays accepted when an answer that it does not describe changes, and is not marked before it is written", async () => {
    const { current, set, item } = await ready({ kind: "reissuance" });
    set(undefined, undefined, { phone: "920-555-0199" });
    expect(item("changes").status).toBe("met");
    set(undefined, undefined, { changesMade: "", changesExpected: "" });
    set("sites", "home", { "current.dairy-cows": "900" });
    expect(current().answers).not.toHaveProperty("changesCurrent");
  });
});

test("a nutrient plan for too few animals is raised wherever the application is called ready", async () => {
  const { portal, person, id, current, set } = await ready({ kind: "purchase" });
  const statements = () => {
    const { concerns } = checklistView(portal, current());
    return {
      checklist: concerns,
      signing: signingPanel(portal, person, current()).concerns,
      page: packageView(portal, requireSubject(portal, person, id, null)).concerns,
      cover: cover(draftSource(portal, current()).particulars, portal.today()).blocks,
    };
  };
  expect(JSON.stringify(statements())).not.toMatch(/concern|sized for/);

  set(undefined, undefined, { planAu: "900" });
  const places = statements();
  for (const [place, said] of Object.entries(places)) {
    expect(JSON.stringify(said), place).toContain("sized for 900 AU. It must cover 1,480 AU");
  }

  set(undefined, undefined, { phone: "" });
  expect(statements().signing.map(({ code }) => code)).toEqual(["plan-too-small"]);
});
