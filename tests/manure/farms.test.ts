// Whole farms, with each sum done again here from the planning figures.
import { describe, expect, test } from "vitest";
import { concernsIn, estimatesIn, readAnswers } from "#forms";
import { madeInFile } from "#forms/made";
import { screenApplication, storageCalculation } from "#forms/standards";
import { assess, dairy, TODAY } from "../forms/support.ts";

const GALLONS = 7.48052;
const [HOME, HEIFERS] = dairy({}, "reissuance").answers.sites.map((site) =>
  Object.fromEntries(Object.entries(site).filter(([key]) => !key.startsWith("current."))),
);
const BUILT = {
  site: "home",
  holds: "liquid",
  belowGrade: "yes",
  stage: "existing",
  yearBuilt: "2012",
  approved: "yes",
};
const TANK = { id: "tank", name: "Tank", type: "above-ground-tank", ...BUILT, diameter: "80", depth: "16" };
const PIT = {
  id: "pit",
  name: "Pit",
  type: "under-barn-pit",
  ...BUILT,
  length: "400",
  width: "50",
  depth: "8",
};
const POND = {
  id: "pond",
  name: "Pond",
  type: "earthen-lagoon",
  ...BUILT,
  length: "200",
  width: "200",
  depth: "8",
};
const COWS = {
  ...HOME,
  "current.dairy-cows": "120",
  "current.heifers-800-1200": "40",
  "current.calves": "30",
};
const PIGS = { "current.pigs-55-plus": "2400" };
const STEERS = { ...HOME, "current.steers-cows": "1200" };

const farm = (sites, structures, changes = {}) =>
  dairy(
    {
      sites,
      structures,
      liquidGallons: "",
      solidTons: "",
      "lots/heifer-lot": { site: "home" },
      "facilities/heifer-barn": { site: "home" },
      ...changes,
    },
    "reissuance",
  );
const feedlot = (acres) =>
  farm([STEERS], [POND], { "lots/heifer-lot": { site: "home", acres, runoffToStorage: "earth" } });
const resultOf = (filled) => storageCalculation(readAnswers(filled), "projected").result;
const flagsOf = (filled) => screenApplication(filled, TODAY).storage.flags;
const says = (filled, id = "storage-calculation") =>
  JSON.stringify(madeInFile({ ...filled, attachments: [], made: [id] }).made[0].content);

const circle = Math.PI * 40 ** 2;
const DAIRY = {
  usable: circle * (15 - 5 / 12) * GALLONS,
  yearly: ((120 * 148 + 40 * 82) / 8.3 + 120 * (8 + 3.1)) * 365 + ((circle * 34) / 12) * GALLONS,
  tons: (30 * 21 * 365) / 2000,
};
const SWINE = { usable: 400 * 50 * 7 * GALLONS, yearly: (2400 * 10.9 * 365) / 8.3, tons: 0 };
// Below its top foot, the pond is 194 ft across, and 152 ft at the floor.
const BEEF = {
  usable: ((7 / 6) * (194 ** 2 + 152 ** 2 + 4 * 173 ** 2) - ((200 ** 2 + 0.79 * 435_600) * 5) / 12) * GALLONS,
  yearly: (((200 ** 2 + 0.3 * 435_600) * 34) / 12) * GALLONS,
  tons: (1200 * 80 * 365) / 2000,
};
const BOTH = { ...DAIRY, usable: DAIRY.usable + SWINE.usable, yearly: DAIRY.yearly + SWINE.yearly };

test.each([
  ["a small dairy with a round tank", farm([COWS], [TANK]), DAIRY, "fails"],
  ["a swine farm with a pit under the barn", farm([{ ...HOME, ...PIGS }], [PIT]), SWINE, "ask-dnr"],
  ["a beef lot that drains to a pond", feedlot("10"), BEEF, "fails"],
  ["two sites", farm([COWS, { ...HEIFERS, ...PIGS }], [TANK, { ...PIT, site: "heifers" }]), BOTH, "ask-dnr"],
])("%s", (_, filled, { usable, yearly, tons }, outcome) => {
  const { facts, problems } = assess(filled);
  expect(problems.filter(({ path }) => /manure|structure/.test(path))).toEqual([]);
  expect(facts.liquidGallons).toBeCloseTo(yearly, -1);
  expect(facts.solidTons).toBe(Math.round(tons));
  const { days, finding } = resultOf(filled);
  expect(days).toBeCloseTo((usable / yearly) * 365, 1);
  expect(finding.outcome).toBe(outcome);
});

test("a lot whose pond holds only runoff is not told to keep fewer animals", () => {
  expect(JSON.stringify(resultOf(feedlot("10")).advice)).toMatch(/^(?!.*(serves|herd’s)).*gallons short/);
});

describe("the days are never overstated in silence", () => {
  test("what counts as nothing is named, until it is given", () => {
    const blank = farm([COWS], [TANK]);
    const words = "settled solids, feed leachate, collected runoff, or off-site waste";
    expect(flagsOf(blank)).toMatchObject([{ message: expect.stringContaining(words) }]);
    expect(says(blank)).toContain(words);
    const none = Object.fromEntries(
      ["leachate", "runoff", "offSite"].map((id) => [`liquid.current.${id}`, "0"]),
    );
    expect(flagsOf(farm([COWS], [{ ...TANK, "reserved.solids": "0" }], none))).toEqual([]);
  });

  test.each([
    ["the acres of Heifer lot", feedlot("")],
    ["wash water", farm([COWS], [TANK], { washWater: "a lot" })],
    ["Feed bunkers", farm([COWS], [TANK], { "facilities/bunkers": { runoffSquareFeet: "big" } })],
  ])("an unusable answer is named: %s", (words, filled) => {
    expect(flagsOf(filled)[0]).toMatchObject({
      code: "estimate-incomplete",
      message: expect.stringContaining(words),
    });
    expect(says(filled)).toMatch(new RegExp(`Check this before you rely on it.*${words}`));
  });

  test("much solid manure does not hide too few gallons, and the calculation says so", () => {
    const mixed = (liquidGallons) => farm([{ ...COWS, ...STEERS }], [TANK], { liquidGallons });
    const codes = (filled) => concernsIn(assess(filled), { files: [] }, TODAY).map(({ code }) => code);
    expect(codes(mixed("55,000"))).toContain("manure-far-from-estimate");
    expect(codes(mixed("1,400,000"))).not.toContain("manure-far-from-estimate");
    expect(says(mixed("55,000"))).toContain("Too small an amount overstates the days");
  });

  test("a proposed pond does not hide that today is short", () => {
    const filled = farm([COWS], [TANK, { ...POND, stage: "proposed" }]);
    expect(says(filled)).toMatch(/As projected, storage holds.*Today, storage holds about 131 days/);
  });
});

test("on form version 1, blank amounts are still missing", () => {
  const { problems } = assess({ ...farm([COWS], [TANK]), formVersion: 1 });
  expect(problems.map(({ question }) => question)).toEqual(
    expect.arrayContaining(["liquidGallons", "solidTons"]),
  );
});

test("DNR's equivalency changes the animal units in a document, but not the manure", () => {
  const goats = { id: "g", name: "Goats", site: "home", weightLb: "100", current: "1000", projected: "1000" };
  const filled = farm([STEERS], [POND], { otherAnimals: [goats] });
  const equivalencies = { Goats: 0.25 };
  expect(says({ ...filled, equivalencies }, "site-descriptions")).toContain("1,450 animal units");
  // (1,200 × 80 + 1,000 × 8) × 365 ÷ 2,000
  expect([assess(filled, { equivalencies }).facts.solidTons, estimatesIn(filled).solidTons]).toEqual([
    18_980,
    "18980",
  ]);
});
