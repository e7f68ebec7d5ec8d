import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ANIMAL_TYPES } from "#lib/animal-units";
import { readPlanQuery, storageFallsShortOn } from "#lib/growth";
import { readPit } from "#lib/herd/query";
import { adviseOnPit, capacityOf, estimateManure, pitOf, readDimensions } from "#lib/manure";

const POND = { length: 272, width: 187, depth: 12, slope: 3 };
const cows = (head) => [{ type: "dairy-cows", head }];

describe("a year's manure", () => {
  // prettier-ignore
  const PUBLISHED = {
    calves: [21, "solid"], "heifers-400-800": [65, "liquid"], "heifers-800-1200": [82, "liquid"], "steers-cows": [80, "solid"],
    bulls: [115, "solid"], "veal-calves": [9, "liquid"], "pigs-under-55": [3.1, "liquid"], "pigs-55-plus": [10.9, "liquid"],
    sows: [12, "liquid"], boars: [7.2, "liquid"], "layers-dry": [0.26, "solid"], "chickens-liquid": [0.26, "liquid"],
    "broilers-pullets-dry": [0.19, "solid"], "ducks-liquid": [0.44, "liquid"], "ducks-dry": [0.44, "solid"],
    turkeys: [0.9, "solid"], sheep: [5, "solid"], horses: [51, "solid"],
  };

  test.each(Object.entries(PUBLISHED))("of 1,000 %s", (type, [pounds, form]) => {
    const { gallonsPerYear, tonsPerYear } = estimateManure({ [type]: 1000 });
    expect(gallonsPerYear).toBeCloseTo(form === "liquid" ? (pounds * 365_000) / 8.3 : 0, -0.1);
    expect(tonsPerYear).toBeCloseTo(form === "solid" ? (pounds * 365_000) / 2000 : 0, 0.9);
  });

  test("of milking cows holds their wash water and sand, and takes 2 to 3 acres a cow", () => {
    expect(estimateManure(cows(700))).toMatchObject({
      liquid: { manure: 4_555_904, parlor: 2_044_000, bedding: 792_050 },
      gallonsPerYear: 7_391_954,
      // 700 × 175 lb, at 65, 80 and 54.5 lb an acre.
      acres: 1885,
      acresRange: { low: 1532, high: 2248 },
    });
  });

  test("follows the farm's own practices", () => {
    // 80 × 148 lb and 20 × 85 lb; 80 × 5 gallons; 80 × 1.4 gallons.
    expect(estimateManure(cows(100), { dryPercent: 20, washWater: 5, bedding: "sawdust" }).liquid).toEqual({
      manure: 520_675 + 74_759,
      parlor: 146_000,
      bedding: 40_880,
    });
    expect(estimateManure(cows(100), { forms: { "dairy-cows": "solid" } })).toMatchObject({
      gallonsPerYear: 292_000,
      tonsPerYear: 2701,
    });
  });

  test("of an unlisted type goes by its weight", () => {
    expect(estimateManure([{ type: "goats", head: 100, weightLb: 150 }]).tonsPerYear).toBe(219);
  });
});

describe("capacity", () => {
  test.each([
    [POND, 432_816],
    [{ length: 436, width: 136, depth: 6, slope: 3 }, 296_592],
    [{ length: 100, width: 40, depth: 8 }, 32_000],
    [{ diameter: 100, depth: 10 }, 78_539.82],
  ])("of %o is %d cubic feet", (dimensions, cubicFeet) => {
    expect(capacityOf(dimensions)).toMatchObject({ cubicFeet, gallons: Math.round(cubicFeet * 7.48052) });
  });

  test("agrees with adding up 2,000 thin layers", () => {
    const feet = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);
    fc.assert(
      fc.property(
        feet(1, 400),
        feet(1, 400),
        feet(1, 30),
        feet(0, 5),
        fc.boolean(),
        (a, b, depth, slope, round) => {
          const layers = Array.from({ length: 2000 }, (_, layer) => {
            const wider = (2 * slope * depth * (layer + 0.5)) / 2000;
            return ((round ? (Math.PI / 4) * (a + wider) ** 2 : (a + wider) * (b + wider)) * depth) / 2000;
          });
          const [length, width] = [a, b].map((floor) => floor + 2 * slope * depth);
          const { cubicFeet } = capacityOf({
            ...(round ? { diameter: length } : { length, width }),
            depth,
            slope,
          });
          const summed = layers.reduce((sum, layer) => sum + layer);
          expect(Math.abs(cubicFeet - summed)).toBeLessThan(0.01 + summed / 1e6);
        },
      ),
    );
  });

  test.each([
    [{ length: "100", width: "60", depth: "12", slope: "3" }, "depth", "meet 10 ft down"],
    [{ length: "100", width: "0", depth: "12" }, "width", "more than 0"],
    [{ length: "100", width: "60", depth: "144" }, "depth", "at most 100 ft"],
    [{ length: "100", width: "60", depth: "8", slope: "-1" }, "slope", "0 or more"],
    [{ length: "100", diameter: "60", depth: "12" }, "diameter", "not both"],
    [{ length: "100", depth: "12" }, "width", "missing"],
    [{ diameter: "30 m", depth: "12" }, "diameter", "feet, not “m”"],
    [{ diameter: "90", depth: "4", slope: "1:3" }, "slope", "not a number"],
  ])("of %o is refused, with the cause", (typed, field, cause) => {
    expect(() => capacityOf(readDimensions((name) => typed[name] ?? ""))).toThrow(
      expect.objectContaining({ field, message: expect.stringContaining(cause) }),
    );
  });

  test("is read as people type it", () => {
    const typed = { length: "272 ft", width: "187'", depth: "12 feet", slope: "3:1" };
    expect(readDimensions((name) => typed[name] ?? "")).toEqual(POND);
  });
});

describe("days of storage", () => {
  const pit = pitOf(POND, undefined, false);

  test("of 700 cows on the published pond", () => {
    // 3,237,689 − 370,278 of freeboard − 158,537 of storm, against 7,391,954 + 1,078,053 of rain.
    const { headline, shortfall } = adviseOnPit(cows(700), pit);
    expect(headline).toBe("You have about 116 days of storage, and need 180");
    expect(shortfall).toMatchObject({ gallons: 1_468_116, largestHerd: cows(418) });
    expect([418, 419].map((head) => adviseOnPit(cows(head), pit).days)).toEqual([180, 179]);
  });

  const entry = fc.record({
    type: fc.constantFrom(...ANIMAL_TYPES.map(({ id }) => id)),
    head: fc.integer({ min: 1, max: 5000 }),
  });
  const herds = fc.array(entry, { minLength: 1, maxLength: 4 });
  const pits = fc.integer({ min: 1e5, max: 2e7 }).map((gallons) => pitOf(undefined, gallons, false));
  const daysOf = (herd, storage) => adviseOnPit(herd, storage)?.days ?? Infinity;

  test("never grow with more animals", () => {
    fc.assert(
      fc.property(
        herds,
        entry,
        pits,
        (herd, more, storage) => daysOf([...herd, more], storage) <= daysOf(herd, storage),
      ),
    );
  });

  test("reach 180 with the largest herd that is said to be served", () => {
    fc.assert(
      fc.property(herds, pits, (herd, storage) => {
        const served = adviseOnPit(herd, storage)?.shortfall?.largestHerd ?? herd;
        return daysOf(served, storage) >= 180;
      }),
    );
  });

  test("fall short in the planner on the day that the 419th cow arrives", () => {
    const query = "dairy-cows=400&start=2027-01-01&c1.kind=grow&c1.date=2027-01-01&c1.until=2027-04-11";
    const params = new URLSearchParams(
      `${query}&c1.a1.type=dairy-cows&c1.a1.head=100&pit.length=272&pit.width=187&pit.depth=12`,
    );
    const { plan } = readPlanQuery(params, "2027-01-01").outlook;
    expect(storageFallsShortOn(plan, readPit(params).pit)).toBe("2027-01-20");
    expect(storageFallsShortOn({ ...plan, changes: [] }, pit)).toBeUndefined();
  });
});
