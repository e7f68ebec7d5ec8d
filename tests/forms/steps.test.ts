import { describe, expect, test } from "vitest";
import { assessStored, findScreen, offeredValues, startWithHerd, taskListOf } from "#server/applications";
import { readApplication } from "#db/applications";
import { formOf, readAnswers } from "#forms";
import { pathAfter } from "#forms/engine";
import { addMember, makeOperation, makePerson } from "../support/people.ts";
import { testPortal } from "../support/portal.ts";
import { dairy, startDraft, TODAY } from "./support.ts";

const NO_INVENTORY = { structures: [], facilities: [], lots: [] };
const NO_CAPACITY = { "structures/lagoon": { capacityGallons: "" } };

describe("Save and continue", () => {
  const after = (path, changes, wide = false) =>
    pathAfter(path, readAnswers(dairy(changes), TODAY), { newId: "new", wide });

  test.each([
    ["past what is answered", "questions/owner", { planAu: "" }, "questions/nutrient-plan"],
    ["to the documents at the end", "questions/nutrient-plan", {}, "documents"],
    ["back to what was skipped", "questions/nutrient-plan", { phone: "" }, "questions/operation"],
    [
      "to the next site",
      "questions/location/home",
      { "sites/heifers": { section: "" } },
      "questions/site/heifers",
    ],
    [
      "to an earlier site's herd",
      "questions/current-herd/heifers",
      { "sites/home": { herdChanges: "" }, planAu: "" },
      "questions/current-herd/home",
    ],
    [
      "to storage before the manure",
      "questions/current-herd/home",
      { termAu: "", ...NO_CAPACITY },
      "questions/structure/lagoon",
    ],
    ["to the inventory", "questions/current-herd/home", NO_INVENTORY, "inventory"],
    ["from the inventory", "inventory", NO_CAPACITY, "questions/structure/lagoon"],
    ["to a first landowner", "questions/manure", { land: [] }, "questions/landowner/new"],
    [
      "to a facility's blank review",
      "questions/facility/runoff",
      { "facilities/runoff": { approved: "", approvedOn: "" } },
      "questions/facility-review/runoff",
    ],
    [
      "from an optional list's entry to the list",
      "questions/variance/v",
      { "variances/v": { requirement: "A" } },
      "lists/variances",
    ],
  ])("leads %s", (_, from, changes, to) => {
    expect(after(from, changes)).toBe(to);
  });

  test.each([
    [NO_CAPACITY, "lists/structures"],
    [NO_INVENTORY, "inventory"],
    [{ lots: [] }, "lists/lots"],
    [{ "lots/heifer-lot": { days: "" } }, "questions/lot/heifer-lot"],
  ])("on a wide screen leads to a table unless there is one entry, case %#", (changes, to) => {
    expect(after("questions/owner", changes, true)).toBe(to);
  });

  test.each([
    [{ termAu: "", ...NO_CAPACITY }, "Manure storage", "lists/structures"],
    [{ termAu: "", ...NO_INVENTORY }, "Which of these does the farm have?", "inventory"],
    [{ termAu: "" }, "Size and manure", "questions/expected-size"],
    [{ "sites/home": { herdChanges: "" } }, "Animals: Home farm", "questions/current-herd/home"],
  ])("has the order of the task list's next step, case %#", async (changes, title, path) => {
    const portal = await testPortal();
    const { id } = startDraft(portal, { answers: dairy(changes).answers });
    const draft = readApplication(portal.db, id);
    expect(taskListOf(portal, draft, assessStored(portal, draft)).next).toEqual({
      title,
      to: `/applications/${id}/${path}`,
    });
  });
});

test("the pages of a step are about one thing, and hang few enough questions for the style sheet", () => {
  const pages = formOf(dairy()).sections.flatMap((section) => section.pages.filter(({ step }) => step));
  for (const { step } of pages) {
    const parts = pages.filter((page) => page.step === step);
    const conditions = parts.flatMap(({ questions }) =>
      questions.flatMap(({ onlyIf }) => JSON.stringify(onlyIf) ?? []),
    );
    expect(new Set(parts.map(({ list }) => list)).size, step).toBe(1);
    expect(new Set(conditions).size, step).toBeLessThanOrEqual(12);
  }
});

describe("what is known", () => {
  const offered = (path, changes) => {
    const [page, entry] = path.split("/");
    return offeredValues(findScreen(dairy(changes), { page, entry }, TODAY));
  };
  const NO_ADDRESS = { "sites/home": { address: "" } };

  test.each([
    ["site/home", NO_ADDRESS, { address: "100 Sample Road, Sample" }],
    ["site/home", { ...NO_ADDRESS, street: "P.O. Box 12" }, {}],
    ["site/home", { ...NO_ADDRESS, state: "IL" }, {}],
    ["site/new", {}, { county: "Kewaunee" }],
    ["landowner/new", { land: [] }, { owner: "Sample Owner", tenure: "owned" }],
    ["landowner/new", {}, {}],
    // 850 × 1.4 + 150 × 0.2 + 160 × 1.1 + 140 × 0.6.
    ["manure", { firstYearAu: "", termAu: "" }, { firstYearAu: "1480", termAu: "1480" }],
    ["manure", { termAu: "", "sites/third": { name: "Not counted yet" } }, {}],
  ])("is offered on %s, case %#", (path, changes, values) => {
    expect(offered(path, changes)).toEqual(values);
  });

  test("starts a consultant's application with the owner, the site and its county", async () => {
    const portal = await testPortal();
    const owner = makePerson(portal, { name: "Sample Owner" });
    const { id: operation, county } = makeOperation(portal, owner);
    const consultant = addMember(portal, { id: operation }, makePerson(portal), "preparer");
    const { id, to } = startWithHerd(portal, consultant, {
      farm: { isNew: false, operation },
      kind: "final",
    });
    expect(to).toBe(`/applications/${id}/questions/operation`);
    expect(readApplication(portal.db, id).answers).toMatchObject({
      ownerName: "Sample Owner",
      email: owner.email,
      sites: [{ name: "Main site", county }],
    });
  });
});
