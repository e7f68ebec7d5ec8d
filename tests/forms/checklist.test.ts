import { describe, expect, test } from "vitest";
import { sampleEvidence } from "#forms";
import { APPLICATION_KINDS, blockingItems, itemsBlockingSignature, kindFor } from "#lib/completeness";
import { assess, dairy } from "./support.ts";

const itemOf = (filled, id, evidence = {}) =>
  assess(filled, evidence).checklist.find((item) => item.id === id);
const wanted = (filled) =>
  Object.fromEntries(blockingItems(assess(filled).checklist).map(({ id, citation }) => [id, citation]));
const engineering = (filled, facility) =>
  Object.keys(wanted(filled)).filter((id) => id.endsWith(`.${facility}`));

test.each([
  [{}, { needs: "holdsPermit" }],
  [{ holdsPermit: true, becameLargeByPurchase: true }, { kind: "reissuance" }],
  [{ holdsPermit: false, becameLargeByPurchase: true, filedPreliminary: true }, { kind: "purchase" }],
  [{ holdsPermit: false, becameLargeByPurchase: false }, { needs: "filedPreliminary" }],
  [{ holdsPermit: false, becameLargeByPurchase: false, filedPreliminary: false }, { kind: "preliminary" }],
  [{ holdsPermit: false, becameLargeByPurchase: false, filedPreliminary: true }, { kind: "final" }],
])("the kind for %j is %j", (facts, found) => {
  expect(kindFor(facts)).toEqual(found);
});

describe("what each kind requires of a two-site dairy", () => {
  test("a preliminary is the two forms and a map of each site, with what is proposed told apart", () => {
    const filled = dairy({}, "preliminary");
    expect(Object.keys(wanted(filled))).toEqual(["aerial-map.home", "aerial-map.heifers"]);
    const attachments = [{ itemId: "aerial-map.home", confirmed: ["site-marked"] }];
    expect(itemOf(filled, "aerial-map.home", { attachments }).missing).toEqual([
      "Confirm: Existing features are clearly set apart from proposed ones.",
    ]);
    expect(assess(filled, sampleEvidence(filled)).complete).toBe(true);
  });

  test("a preliminary on form version 1 stays complete without a map", () => {
    expect(assess({ ...dairy({}, "preliminary"), formVersion: 1 }).complete).toBe(true);
  });

  test.each(["final", "purchase"])("a %s application has the seven parts of NR 243.12(2)(a)", (kind) => {
    expect(wanted(dairy({}, kind))).toEqual({
      "aerial-map.home": "NR 243.12(2)(a)1",
      "soil-map.home": "NR 243.12(2)(a)1",
      "aerial-map.heifers": "NR 243.12(2)(a)1",
      "soil-map.heifers": "NR 243.12(2)(a)1",
      "site-drawing.home": "NR 243.12(2)(a)2",
      "site-drawing.heifers": "NR 243.12(2)(a)2",
      "storage-drawing": "NR 243.12(2)(a)3",
      "evaluation.pit": "NR 243.12(2)(a)3",
      "plans.lagoon": "NR 243.12(2)(a)3",
      "systems-drawing": "NR 243.12(2)(a)4",
      "areas-drawing": "NR 243.12(2)(a)5",
      "nutrient-plan": "NR 243.12(2)(a)6",
      "environmental-questionnaire": "NR 243.12(2)(a)7",
    });
  });

  test("a reissuance has the four parts of NR 243.12(2)(b), and what is unconfirmed does not block", () => {
    const filled = dairy({ changesToComply: "" }, "reissuance");
    expect(wanted(filled)).toEqual({
      changes: "NR 243.12(2)(b)1",
      "aerial-map.home": "NR 243.12(2)(b)2",
      "aerial-map.heifers": "NR 243.12(2)(b)2",
      "site-drawing.home": "NR 243.12(2)(b)3",
      "site-drawing.heifers": "NR 243.12(2)(b)3",
      "storage-drawing": "NR 243.12(2)(b)3",
      "systems-drawing": "NR 243.12(2)(b)3",
      "areas-drawing": "NR 243.12(2)(b)3",
      "nutrient-plan": "NR 243.12(2)(b)4",
    });
    expect(itemOf(filled, "plans.lagoon")).toMatchObject({ required: false, unconfirmed: true });
  });

  test.each(APPLICATION_KINDS)(
    "a %s application needs every one of its files, and an empty one is never complete",
    (kind) => {
      const filled = dairy({}, kind);
      const { attachments } = sampleEvidence(filled);
      expect(assess(filled, { attachments }).complete).toBe(true);
      for (const gone of attachments) {
        expect(
          assess(filled, { attachments: attachments.filter((each) => each !== gone) }).complete,
          gone.itemId,
        ).toBe(false);
      }
      expect(assess({ kind, formVersion: 1, answers: {} }, { attachments }).complete).toBe(false);
    },
  );
});

describe("plans and evaluations", () => {
  const start = { constructionStart: "2029-04-01" };
  test.each([
    [{ stage: "existing", approved: "yes" }, []],
    [{ stage: "existing", approved: "no" }, ["evaluation"]],
    [{ stage: "existing", approved: "" }, ["evaluation"]],
    [{ stage: "proposed", ...start }, ["plans"]],
    [{ stage: "modified", approved: "yes", ...start }, ["plans"]],
    [{ stage: "modified", approved: "no", ...start }, ["plans", "evaluation"]],
  ])("for storage or a system that is %j: %j", (answers, items) => {
    const filled = dairy({
      "structures/pit": answers,
      "facilities/runoff": answers,
      "facilities/freestall": answers,
    });
    for (const id of ["pit", "runoff"])
      expect(engineering(filled, id)).toEqual(items.map((item) => `${item}.${id}`));
    expect(engineering(filled, "freestall")).toEqual([]);
  });

  test("a drawing does not apply only once the applicant has said that there is nothing to draw", () => {
    expect(itemOf(dairy({ lots: [] }), "areas-drawing").status).toBe("missing");
    expect(itemOf(dairy({ lots: [], "lots.none": "yes" }), "areas-drawing").status).toBe("not-applicable");
  });

  test("a drawing counts once it is confirmed to scale, with existing apart from proposed", () => {
    const files = (...lists) => ({
      attachments: lists.map((confirmed) => ({ itemId: "site-drawing.home", confirmed })),
    });
    expect(
      itemOf(dairy(), "site-drawing.home", files(["production-area", "existing-apart"])).missing,
    ).toEqual(["Confirm: It is drawn to scale."]);
    expect(
      itemOf(dairy(), "site-drawing.home", files(["production-area", "existing-apart"], ["to-scale"])).status,
    ).toBe("met");
  });
});

describe("deferral", () => {
  const deferring = (constructionStart) =>
    dairy({ "structures/lagoon": { deferPlans: "yes", constructionStart } });
  const letter = (...confirmed) => ({ attachments: [{ itemId: "deferral-approval", confirmed }] });

  test("takes DNR's written approval of that very item", () => {
    const filled = deferring("2029-04-01");
    expect(itemOf(filled, "plans.lagoon").status).toBe("missing");
    expect(itemOf(filled, "plans.lagoon", letter("plans.other")).status).toBe("missing");
    expect(itemOf(filled, "plans.lagoon", letter("plans.lagoon")).status).toBe("deferred");
    expect(itemOf(filled, "plans.lagoon", { approvedDeferrals: ["plans.lagoon"] }).status).toBe("deferred");
  });

  // The term runs from 2028-06-01 to 2033-05-31.
  test.each([
    ["2028-05-31", "missing"],
    ["2028-06-01", "deferred"],
    ["2033-05-31", "deferred"],
    ["2033-06-01", "missing"],
  ])("of plans for building from %s, with approval, leaves them %s", (start, status) => {
    expect(itemOf(deferring(start), "plans.lagoon", { approvedDeferrals: ["plans.lagoon"] }).status).toBe(
      status,
    );
  });

  test("of an evaluation is open to a system under subdivision 4, never to storage or treatment", () => {
    const asks = { approved: "no", deferEvaluation: "yes" };
    const approved = { approvedDeferrals: ["evaluation.runoff"] };
    expect(itemOf(dairy({ "facilities/runoff": asks }), "evaluation.runoff", approved).status).toBe(
      "deferred",
    );
    expect(
      itemOf(dairy({ "facilities/runoff": { ...asks, type: "treatment" } }), "evaluation.runoff", approved)
        .status,
    ).toBe("missing");
  });

  test("that is only requested blocks signing unless DNR itself reviews in the portal", () => {
    const { checklist } = assess(deferring("2029-04-01"));
    const blocks = (dnrReviewsHere) =>
      itemsBlockingSignature(checklist, dnrReviewsHere).some(({ id }) => id === "plans.lagoon");
    expect([blocks(false), blocks(true)]).toEqual([true, false]);
  });
});

test.each([
  ["999", 1000],
  ["1000", 1000],
  ["1,000.5", 1000.5],
  ["", undefined],
])("a first year of %j AU sizes the nutrient plan for %s", (firstYearAu, size) => {
  expect(assess(dairy({ firstYearAu })).planAnimalUnits).toBe(size);
});

describe("the size", () => {
  test("is of all sites together", () => {
    // 672 + 20 + 99 + 66, and 1,190 + 30 + 176 + 84.
    expect(assess(dairy())).toMatchObject({
      current: { animalUnits: 857 },
      projected: { animalUnits: 1480 },
      verdict: { permit: "required" },
    });
  });

  test("gives no verdict of 'not large' while a count is unusable", () => {
    const steady = { "sites/heifers": { herdChanges: "no" } };
    expect(assess(dairy({ ...steady, "sites/home": { herdChanges: "no" } })).verdict.permit).toBe(
      "not-required-by-size",
    );
    expect(
      assess(dairy({ ...steady, "sites/home": { herdChanges: "no", "current.dairy-cows": "48o" } })).verdict,
    ).toBeUndefined();
  });

  test("counts an unlisted type by weight, until DNR sets its equivalency", () => {
    const filled = dairy({
      "otherAnimals/goats": { name: "Goats", site: "home", weightLb: "150", current: "200", projected: "0" },
    });
    expect(assess(filled).current.animalUnits).toBe(887);
    expect(assess(filled, { equivalencies: { goats: 0.1 } }).current.animalUnits).toBe(877);
  });
});

describe("the deadlines", () => {
  test.each([
    ["preliminary", "2027-06-01"],
    ["final", "2027-12-04"],
    ["purchase", "2027-04-15"],
    ["reissuance", "2026-12-02"],
  ])("of the sample %s application end on %s, whatever dates another kind left behind", (kind, due) => {
    const all = { becomesLarge: "2028-06-01", purchased: "2027-01-15", permitExpires: "2027-05-31" };
    expect(assess(dairy(all, kind)).filingDeadline.due).toBe(due);
  });

  test("stay open for a complete draft, and close only with a filing date", () => {
    const status = (filedOn) =>
      assess({ ...dairy(), filedOn }, sampleEvidence(dairy()), "2027-12-10").filingDeadline.status;
    expect([null, "2027-12-04", "2027-12-05"].map(status)).toEqual(["missed", "on-time", "late"]);
  });

  test("include plans 90 days before building", () => {
    expect(assess(dairy()).deadlines.find(({ id }) => id === "plans")).toMatchObject({
      due: "2029-01-01",
      title: "Plans before construction: North lagoon",
    });
  });
});
