import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  ANIMAL_TYPES,
  calculateAnimalUnits,
  parseHead,
  storageGrowthFlag,
  testOneOperation,
  verdictOf,
} from "#lib/animal-units";
import { formatNumber } from "#lib/core";
import { anyHerd, FACTORS, sizeOf } from "./by-hand.ts";
import { PUBLISHED_HERDS } from "./published-herds.ts";

const codes = (herd) => calculateAnimalUnits(herd).flags.map((flag) => flag.code);
const verdict = (herd, facts = {}) => verdictOf(calculateAnimalUnits(herd), facts);

describe("the size of a herd", () => {
  it.each(PUBLISHED_HERDS)("matches the $source", ({ animals, published }) => {
    expect(calculateAnimalUnits(animals)).toMatchObject({ ...published, largeCafo: true });
  });

  it("has the 19 rows in the order of the form", () => {
    expect(ANIMAL_TYPES.map((type) => type.id)).toEqual(Object.keys(FACTORS));
  });

  it.each([
    [{ "dairy-cows": 699 }, 999.57, "individual", false],
    [{ "dairy-cows": 700 }, 1001, "individual", true],
    [{ "steers-cows": 1000 }, 1000, "combined", true],
    [{ calves: 4999 }, 999.8, "combined", false],
    [{ calves: 3, "pigs-under-55": 3 }, 0.9, "combined", false],
    [{ "heifers-400-800": 600, "heifers-800-1200": 400 }, 1000, "individual", true],
    [{}, 0, "combined", false],
  ])("%o is %d AU", (herd, animalUnits, method, largeCafo) => {
    expect(calculateAnimalUnits(herd)).toMatchObject({ animalUnits, method, largeCafo });
  });

  it("never shows a size under 1,000 as 1,000", () => {
    expect(formatNumber(calculateAnimalUnits({ "layers-dry": 81_300 }).animalUnits)).toBe("999.99");
  });

  it("adds head across sites before it applies either method", () => {
    const units = calculateAnimalUnits([
      { type: "dairy-cows", head: 350, site: "North" },
      { type: "dairy-cows", head: 350, site: "South" },
    ]);
    expect(units).toMatchObject({
      animalUnits: 1001,
      sites: [{ animalUnits: 500.5 }, { animalUnits: 500.5 }],
    });
  });

  it("counts an unlisted type by weight, or by the equivalency that DNR set", () => {
    const goats = { type: "goats", head: 4000, weightLb: 150 };
    expect(calculateAnimalUnits([goats, { type: "sheep", head: 100 }])).toMatchObject({
      combined: 610,
      individual: 600,
    });
    expect(calculateAnimalUnits([{ ...goats, equivalency: 0.1 }]).animalUnits).toBe(400);
    expect(codes([goats])).toEqual(["unlisted-type"]);
  });

  it("shows its math, with a citation for each step", () => {
    const { working } = calculateAnimalUnits({ "dairy-cows": 700 });
    expect(working[0].text).toBe("Milking and dry cows: 700 head × 1.4 = 980 AU");
    expect(working.filter((step) => !/^NR 243\.05/.test(step.citation))).toEqual([]);
  });

  it.each([
    [{ sows: -1 }, /negative/],
    [{ sows: 1.5 }, /whole number/],
    [{ sows: NaN }, /as a number/],
    [{ sows: "5" }, /as a number/],
    [{ sows: 1e9 }, /at most/],
    [{ dragons: 1 }, /"dragons" is not an animal type/],
    [[{ type: "goats", head: 1 }], /live weight/],
    [[{ type: "goats", head: 1, weightLb: -5 }], /live weight must be/],
  ])("refuses %o", (herd, cause) => expect(() => calculateAnimalUnits(herd)).toThrow(cause));

  it("reads typed counts", () => {
    expect(["1,050", " 1 050 ", "1050.0", ""].map((text) => parseHead(text))).toEqual([1050, 1050, 1050, 0]);
    for (const text of ["1,05", "1e3", "0x10", "ten", "1.050"]) expect(() => parseHead(text), text).toThrow();
  });
});

describe("for any herd", () => {
  it("both totals equal a count in whole ten-thousandths", () => {
    fc.assert(
      fc.property(anyHerd(), (herd) => void expect(calculateAnimalUnits(herd)).toMatchObject(sizeOf(herd))),
    );
  });

  it("order and the split across sites change nothing", () => {
    const rearranged = anyHerd().chain((herd) => {
      const split = herd.flatMap(({ type, head }) => [
        { type, head: Math.floor(head / 3), site: "A" },
        { type, head: head - Math.floor(head / 3), site: "B" },
      ]);
      return fc.tuple(fc.constant(herd), fc.shuffledSubarray(split, { minLength: split.length }));
    });
    fc.assert(
      fc.property(rearranged, ([herd, other]) => {
        const { sites, working, ...whole } = calculateAnimalUnits(herd);
        expect(calculateAnimalUnits(other)).toMatchObject(whole);
      }),
    );
  });

  it("more animals never lower either total", () => {
    fc.assert(
      fc.property(anyHerd(), anyHerd(), (herd, more) => {
        const [before, after] = [calculateAnimalUnits(herd), calculateAnimalUnits([...herd, ...more])];
        expect(after.combined).toBeGreaterThanOrEqual(before.combined);
        expect(after.individual).toBeGreaterThanOrEqual(before.individual);
      }),
    );
  });
});

describe("flags", () => {
  it.each([
    [{ turkeys: 55_000 }, { turkeys: 54_999 }, "federal-head-count"],
    [{ "ducks-dry": 30_000 }, { "ducks-dry": 29_999 }, "federal-head-count"],
    [{ "chickens-liquid": 30_000 }, { "chickens-liquid": 29_999 }, "federal-head-count"],
    [
      { "heifers-400-800": 600, "steers-cows": 400 },
      { "heifers-400-800": 600, "steers-cows": 399 },
      "federal-head-count",
    ],
    [{ calves: 900, bulls: 100 }, { calves: 899, bulls: 100 }, "federal-head-count-calves"],
    [{ "dairy-cows": 699 }, { "steers-cows": 999 }, "between-999-and-1000"],
    [{ "steers-cows": 900 }, { "steers-cows": 899 }, "details-on-request"],
    [{ sheep: 1 }, { "dairy-cows": 1 }, "unconfirmed-factor"],
  ])("%o has what %o lacks: %s", (flagged, clear, code) => {
    expect(codes(flagged)).toContain(code);
    expect(codes(clear)).not.toContain(code);
  });

  it("asks for a new look at storage from 20% or 1,000 AU of growth", () => {
    const growths = [
      [1500, 1799.9],
      [1500, 1800],
      [9000, 9999.9],
      [9000, 10_000],
      [1500, 1500],
    ];
    expect(growths.map(([from, to]) => storageGrowthFlag(from, to) !== undefined)).toEqual([
      false,
      true,
      false,
      true,
      false,
    ]);
  });
});

describe("the verdict", () => {
  const large = { "dairy-cows": 700 };

  it.each([
    [large, { storesOrSpreads: true }, "large", "required"],
    [large, { storesOrSpreads: false }, "large", "ask-dnr"],
    [large, { storesOrSpreads: true, pastureOnly: true }, "large", "ask-dnr"],
    [large, {}, "large", "needs-input"],
    [{ turkeys: 55_000 }, {}, "medium-range", "ask-dnr"],
    [{ "dairy-cows": 699 }, {}, "medium-range", "ask-dnr"],
    [{ "steers-cows": 300 }, {}, "medium-range", "not-required-by-size"],
    [{ "steers-cows": 299 }, {}, "small-range", "not-required-by-size"],
  ])("on %o with %o is %s, %s", (herd, facts, size, permit) => {
    expect(verdict(herd, facts)).toMatchObject({ size, permit });
  });

  it("tells a farm that is already over to contact DNR", () => {
    expect(verdict(large, { situation: "unpermitted" }).flags[0].code).toBe("already-over");
    expect(verdict(large, { situation: "purchased" }).flags[0].code).not.toBe("already-over");
  });

  it("is marked when it rests on an unconfirmed factor", () => {
    expect([verdict({ sheep: 5 }).unconfirmed, verdict(large).unconfirmed]).toEqual([true, false]);
  });
});

it.each([
  [{ commonOwnership: true, adjacent: true }, "one-operation"],
  [{ commonOwnership: true, adjacent: false, sharedLand: true }, "one-operation"],
  [{ commonOwnership: true, sharedStorage: true }, "one-operation"],
  [{ commonOwnership: false, adjacent: true }, "separate"],
  [{ commonOwnership: true, adjacent: false, sharedLand: false, sharedStorage: false }, "separate"],
  [{ commonOwnership: true, adjacent: false }, "needs-input"],
  [{ adjacent: true }, "needs-input"],
])("sites with %o are %s", (links, outcome) => expect(testOneOperation(links).outcome).toBe(outcome));
