import { describe, expect, test } from "vitest";
import { concernsIn, estimatesIn, printForms, readAnswers, withHandoff } from "#forms";
import { withValues } from "#forms/engine";
import { screenApplication, screenAsRelease1, storageCalculation } from "#forms/standards";
import { readHandoff } from "#lib/growth";
import { assess, dairy, TODAY } from "../forms/support.ts";

const BUILT = { holds: "liquid", belowGrade: "yes", stage: "existing", yearBuilt: "2012", approved: "yes" };
const POND = {
  id: "pond",
  name: "Pond",
  type: "earthen-lagoon",
  ...BUILT,
  length: "272",
  width: "187",
  depth: "12",
};
const [HOME] = dairy({}, "reissuance").answers.sites;

/** 700 cows and one pond, with no gallons typed anywhere. The sums are those of estimates.test.ts. */
const farm = (changes = {}, cows = "700") =>
  dairy(
    {
      sites: [{ ...HOME, "current.dairy-cows": cows, "current.calves": "0" }],
      structures: [POND],
      liquidGallons: "",
      solidTons: "",
      ...changes,
    },
    "reissuance",
  );
const calculate = (filled, period = "projected") => storageCalculation(readAnswers(filled), period);
const far = (filled) =>
  concernsIn(assess(filled), { files: [] }, TODAY).filter(({ code }) => code.includes("-far-"));

describe("a farmer who knows only the herd and the pit's dimensions", () => {
  test("has complete answers, which the form marks as estimates", () => {
    const assessment = assess(farm());
    expect(assessment.problems).toEqual([]);
    expect(assessment.facts).toMatchObject({ liquidGallons: 8_470_007, solidTons: 0 });
    const printed = JSON.stringify(printForms(farm(), assessment));
    expect(printed).toContain("8,470,007 gallons (estimate)");
    expect(printed).toContain("3,237,689 gallons (estimate)");
  });

  test("gets days of storage, and a pond that does cover the shortfall", () => {
    const { days, advice } = calculate(farm()).result;
    expect([days, advice.shortfall.gallons]).toEqual([116.73, 1_468_116]);
    const withPond = (side) => {
      const added = { ...POND, id: "new", name: "New", length: String(side), width: String(side) };
      return calculate(farm({ structures: [POND, added] })).result.days;
    };
    expect(withPond(advice.shortfall.pond.length)).toBeGreaterThanOrEqual(180);
    expect(withPond(advice.shortfall.pond.length - 5)).toBeLessThan(180);
  });

  test("sees the estimate follow the herd, and is never told on an estimate that the rule is met", () => {
    // 100 cows give 650,843 + 292,000 + 113,150 gallons, and the rain adds 1,078,053.
    expect(assess(farm({}, "100")).facts.liquidGallons).toBe(2_134_046);
    expect(calculate(farm({}, "100")).result.finding).toMatchObject({
      outcome: "ask-dnr",
      message: expect.stringContaining("estimates"),
    });
  });

  test("gets no estimate from a count or a slope that cannot be read, or from an impossible pond", () => {
    expect(assess(farm({ "sites/home": { "current.calves": "lots" } })).facts.liquidGallons).toBeUndefined();
    for (const [wrong, question] of [
      [{ slope: "steep" }, "slope"],
      [{ width: "60" }, "depth"],
    ]) {
      const filled = farm({ "structures/pond": wrong });
      expect(assess(filled).problems.map((problem) => problem.question)).toEqual([
        question,
        "capacityGallons",
      ]);
      expect(calculate(filled).result.finding.outcome).toBe("needs-input");
    }
  });

  test("is not asked again for the pit that the calculator was given", () => {
    const params = new URLSearchParams(
      "dairy-cows=700&pit.type=concrete-pit&pit.diameter=100 ft&pit.depth=10",
    );
    let made = 0;
    const answers = withHandoff({}, readHandoff(params, TODAY), () => `e${(made += 1)}`);
    expect(assess({ ...farm(), answers }).facts.structures).toMatchObject([{ capacityGallons: 587_519 }]);
  });
});

test("typed figures win, and stay when the herd changes", () => {
  const typed = { liquidGallons: "7,300,000", "structures/pond": { capacityGallons: "3,528,815" } };
  // 3,528,815 − 370,278 − 158,537 = 3,000,000 usable.
  expect([farm(typed), farm(typed, "750")].map((each) => calculate(each).result.days)).toEqual([150, 150]);
});

test("a listed area adds its runoff to the year and to the storm", () => {
  const { sources, structures } = calculate(
    farm({
      "lots/heifer-lot": { acres: "1", runoffToStorage: "earth" },
      "facilities/bunkers": { runoffSquareFeet: "12,000 sq ft" },
    }),
  );
  const gallons = (inches, paved, earth) => (inches / 12) * 7.48052 * (12_000 * paved + 43_560 * earth);
  expect(sources.find(({ id }) => id === "runoff").value).toBeCloseTo(gallons(34, 0.65, 0.3), -0.5);
  expect(structures[0].reserved.stormRunoff.value).toBeCloseTo(gallons(5, 0.95, 0.79), -0.5);
});

test("a proposed pond catches rain only in the projection, and a pit under a barn never does", () => {
  const rain = (filled, period) =>
    calculate(filled, period).sources.find(({ id }) => id === "precipitation").value;
  const two = farm({ structures: [POND, { ...POND, id: "new", name: "New", stage: "proposed" }] });
  expect([rain(two, "current"), rain(two, "projected")]).toEqual([1_078_053, 2_156_105]);
  expect(rain(farm({ "structures/pond": { type: "under-barn-pit" } }))).toBe(0);
});

describe("a figure far from the estimate", () => {
  test("raises nothing for the sample farm, or where nothing is typed", () => {
    expect([far(dairy()), far(farm())]).toEqual([[], []]);
  });

  test("55,000 gallons for 4,300 cows raises a concern, and blocks nothing", () => {
    const filled = farm({ liquidGallons: "55,000", termAu: "6149", "land/own": { acres: "7000" } }, "4300");
    expect(far(filled)).toMatchObject([
      { code: "manure-far-from-estimate", message: expect.stringMatching(/55,000 gallons.*4,300 head/) },
    ]);
    expect(assess(filled).problems).toEqual([]);
  });

  test.each([
    ["too many gallons", { liquidGallons: "20 million" }, ["manure-far-from-estimate"]],
    [
      "too little manure a cow",
      { "manurePounds.dairy-cows": "1", washWater: "0" },
      ["manure-far-from-estimate"],
    ],
    ["manure hauled as a solid", { liquidGallons: "2 million", solidTons: "19,000" }, []],
    ["a capacity 24% over", { "structures/pond": { capacityGallons: "4,014,000" } }, []],
    [
      "a capacity 26% over",
      { "structures/pond": { capacityGallons: "4,080,000" } },
      ["capacity-far-from-dimensions"],
    ],
    ["the land that permitted dairies hold", { "land/own": { acres: "500" } }, []],
    [
      "under half of that",
      { "land/own": { acres: "100" }, "land/rented": { acres: "400" } },
      ["acres-far-below-estimate"],
    ],
  ])("%s", (_, changes, codes) => {
    expect(far(farm(changes)).map(({ code }) => code)).toEqual(codes);
  });
});

describe("what was signed", () => {
  test("keeps its estimates, whatever they would be later", () => {
    const signed = { ...farm(), estimates: estimatesIn(farm()) };
    const later = { ...signed, answers: withValues(signed.answers, undefined, { washWater: "11" }) };
    expect(assess(later).facts.liquidGallons).toBe(8_470_007);
  });

  test("under release 1.0.0 gets none", () => {
    const days = [screenApplication, screenAsRelease1].map(
      (screen) => screen(dairy(), TODAY).storage.projected.days,
    );
    expect(days).toEqual([expect.any(Number), undefined]);
  });
});
