import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { headroomOf, headToLarge, planGrowth, readHandoff, readPlanQuery, withChanges } from "#lib/growth";
import { anyEntry, anyHerd, dayAfter, dayByDay, meetsFederalCount, sizeOf } from "./by-hand.ts";

const TODAY = "2027-01-04";
const cows = (head) => [{ type: "dairy-cows", head }];
const plan = (head, changes, more = {}) =>
  planGrowth({ start: TODAY, herd: cows(head), changes, ...more }, TODAY);
const due = ({ deadlines }) => deadlines.map(({ id, due }) => `${id} ${due}`);
const codes = ({ flags }) => flags.map(({ code }) => code);

const anyChange = fc.record({
  kind: fc.constantFrom("add", "grow", "grow", "sell", "add-site", "purchase"),
  // Few enough days that changes often fall together.
  day: fc.oneof(fc.constantFrom(0, 1, 100), fc.nat(500)),
  span: fc.integer({ min: 1, max: 300 }),
  animals: fc.array(anyEntry(300), { minLength: 1, maxLength: 2 }),
});

/** A sale takes a fifth of one starting entry, so that five can never oversell. */
const anyPlan = fc
  .tuple(
    fc.array(anyEntry(400), { minLength: 1, maxLength: 3 }),
    fc.array(anyChange, { minLength: 1, maxLength: 5 }),
  )
  .map(([herd, changes]) => ({
    start: TODAY,
    herd,
    changes: changes.map(({ kind, day, span, animals }) => ({
      kind,
      date: dayAfter(TODAY, day),
      ...(kind === "grow" && { until: dayAfter(TODAY, day + span) }),
      animals: kind === "sell" ? [{ type: herd[0].type, head: Math.floor(herd[0].head / 5) }] : animals,
    })),
  }));

const isLarge = (herd) => sizeOf(herd).animalUnits >= 1000;

function firstLargeDay(given, days = 800) {
  if (isLarge(given.herd)) return given.start;
  for (const { date, herd } of dayByDay(given, days)) if (isLarge(herd)) return date;
  return undefined;
}

describe("against a count day by day", () => {
  it("the crossing has the same date and cause", () => {
    const causes = new Set();
    fc.assert(
      fc.property(anyPlan, (given) => {
        const { crossing } = planGrowth(given, TODAY);
        const date = firstLargeDay(given);
        causes.add(crossing?.cause);
        expect(crossing?.date).toBe(date);
        if (!date || isLarge(given.herd)) return;
        const without = given.changes.filter((change) => change.kind !== "purchase" || change.date !== date);
        expect(crossing.cause).toBe(
          firstLargeDay({ ...given, changes: without }) === date ? "growth" : "purchase",
        );
      }),
      { numRuns: 400 },
    );
    expect(causes).toEqual(new Set([undefined, "already", "growth", "purchase"]));
  });

  it("the chart's points and the term's sizes are the same", () => {
    fc.assert(
      fc.property(anyPlan, (given) => {
        const { points, term } = planGrowth(given, TODAY);
        const sizes = new Map([...dayByDay(given, 2700)].map(({ date, herd }) => [date, sizeOf(herd)]));
        for (const point of [...points.slice(1), term.firstYear, term.endOfTerm])
          expect(point).toMatchObject(sizes.get(point.date));
        const inTerm = [...sizes].filter(([date]) => date >= term.start && date <= term.endOfTerm.date);
        expect(sizeOf(term.projected).animalUnits).toBe(
          Math.max(...inTerm.map(([, size]) => size.animalUnits)),
        );
      }),
      { numRuns: 40 },
    );
  });

  it("the earliest lawful plan is large first on its date, misses nothing, and ends with the same herd", () => {
    let late = 0;
    fc.assert(
      fc.property(anyPlan, (given) => {
        const { crossing, earliest } = planGrowth(given, TODAY);
        // Filing today allows the same day next year.
        const tooSoon = crossing?.cause === "growth" && crossing.date > TODAY && crossing.date < "2028-01-04";
        expect(earliest !== null).toBe(tooSoon);
        if (!earliest) return;
        late++;
        const lawful = { ...given, changes: earliest.changes };
        expect([earliest.becomesLarge, firstLargeDay(lawful)]).toEqual(["2028-01-04", "2028-01-04"]);
        expect(planGrowth(lawful, TODAY).deadlines.filter(({ status }) => status === "missed")).toEqual([]);
        const [before, after] = [given, lawful].map((each) => sizeOf([...dayByDay(each, 1200)].at(-1).herd));
        expect(after).toEqual(before);
      }),
    );
    expect(late).toBeGreaterThan(20);
  });
});

describe("headroom is exact", () => {
  const check = (herd, headroom, isOver) => {
    expect(headroom.over).toBe(isOver(herd));
    expect(headroom.rows).toHaveLength(headroom.over ? 0 : 19);
    for (const { type, head } of headroom.rows) {
      expect([isOver([...herd, { type, head }]), isOver([...herd, { type, head: head + 1 }])], type).toEqual([
        false,
        true,
      ]);
    }
  };

  it("under 1,000 AU and the federal head counts", () => {
    fc.assert(
      fc.property(anyHerd(400), (herd) =>
        check(herd, headroomOf(herd), (some) => isLarge(some) || meetsFederalCount(some)),
      ),
    );
  });

  it("up to a permit's maximum", () => {
    fc.assert(
      fc.property(anyHerd(), fc.integer({ min: 1000, max: 3000 }), (herd, most) =>
        check(herd, headroomOf(herd, most), (some) => sizeOf(some).animalUnits > most),
      ),
    );
  });

  it("and names what sets it", () => {
    const rows = Object.fromEntries(
      headroomOf([]).rows.map(({ type, head, limitedBy }) => [type, [head, limitedBy]]),
    );
    expect(rows).toMatchObject({
      calves: [4999, "combined"],
      "layers-dry": [81_300, "individual"],
      turkeys: [54_999, "federal"],
    });
  });
});

describe("what follows from a plan", () => {
  it("counts back from the day of 1,000 AU, not the day growth ends", () => {
    // One cow a day from 600: the 700th comes on the 100th day.
    const outlook = plan(600, [
      { kind: "grow", date: "2028-02-22", until: "2028-12-18", animals: cows(300) },
    ]);
    expect(outlook.crossing).toMatchObject({ date: "2028-06-01", animalUnits: 1001, before: 999.57 });
    expect(due(outlook)).toEqual(["preliminary 2027-06-01", "final 2027-12-04"]);
    expect(outlook.term.firstYear).toMatchObject({ date: "2029-05-31", animalUnits: 1287 });
  });

  it("gives a purchase its 90 days, but not the growth that follows a smaller one", () => {
    const buy = (head) => ({ kind: "purchase", date: "2027-01-15", animals: cows(head) });
    expect(due(plan(600, [buy(100)]))).toEqual(["purchase 2027-04-15"]);
    expect(due(plan(600, [buy(99), { kind: "add", date: "2028-06-01", animals: cows(1) }]))).toEqual([
      "preliminary 2027-06-01",
      "final 2027-12-04",
    ]);
    expect(codes(plan(699, [buy(1)]))).toContain("between-999-and-1000");
  });

  it("counts a filing that has been made", () => {
    const changes = [{ kind: "add", date: "2027-12-01", animals: cows(100) }];
    expect(plan(600, changes, { filed: { preliminary: "2026-12-01" } }).earliest).toBeNull();
    expect(plan(600, changes, { filed: { preliminary: "2026-12-10" } }).earliest.becomesLarge).toBe(
      "2027-12-10",
    );
  });

  it("never offers to put off what has already happened", () => {
    const outlook = plan(600, [{ kind: "add", date: "2026-12-01", animals: cows(100) }], {
      start: "2026-06-01",
    });
    expect(outlook.earliest).toBeNull();
    expect(codes(outlook)).toContain("already-over");
  });

  it("warns of a federal head count that comes first", () => {
    const herd = [{ type: "turkeys", head: 50_000 }];
    const outlook = planGrowth(
      {
        start: TODAY,
        herd,
        changes: [{ kind: "add", date: "2029-01-01", animals: [{ type: "turkeys", head: 5000 }] }],
      },
      TODAY,
    );
    expect(outlook.crossing).toBeNull();
    expect(outlook.flags[0]).toMatchObject({
      code: "federal-head-count",
      message: expect.stringContaining("January 1, 2029"),
    });
  });

  it("holds a permitted farm to its permit", () => {
    const outlook = plan(1000, [{ kind: "add", date: "2028-01-01", animals: cows(200) }], {
      permit: { expires: "2027-05-31", maxAnimalUnits: 1500 },
    });
    expect(due(outlook)).toEqual(["reissuance 2026-12-02"]);
    expect(codes(outlook)).toEqual(["over-permit-maximum", "storage-review"]);
    expect(outlook.headroom.rows.find(({ type }) => type === "dairy-cows").head).toBe(48);
  });

  it.each([
    [{ kind: "sell", date: "2027-02-01", animals: cows(601) }, "changes.0.animals.0.head", /1 more head/],
    [{ kind: "add", date: "2026-01-01", animals: cows(1) }, "changes.0.date", /before January 4, 2027/],
    [{ kind: "add", date: "2027-02-30", animals: cows(1) }, "changes.0.date", /not a real date/],
    [
      { kind: "grow", date: "2027-02-01", until: "2027-02-01", animals: cows(1) },
      "changes.0.until",
      /end date after/,
    ],
    [{ kind: "add", date: "2050-01-01", animals: cows(1) }, "changes.0.date", /20 years/],
  ])("refuses %o", (change, field, cause) => {
    expect(() => plan(600, [change])).toThrow(
      expect.objectContaining({ field, message: expect.stringMatching(cause) }),
    );
  });

  it("refuses a filing date that has not come", () => {
    expect(() => plan(600, [], { filed: { final: "2027-01-05" } })).toThrow(/in the future/);
  });
});

describe("a plan's link", () => {
  const query = (text) => new URLSearchParams(text);
  const TWO_SITES = `start=${TODAY}&site=Home&dairy-cows=600&s2.site=East&s2.calves=10&c1.kind=add&c1.date=2028-06-01&c1.site=s2&c1.a1.type=dairy-cows&c1.a1.head=200`;

  it("keeps any changes that are put in it", () => {
    fc.assert(
      fc.property(anyPlan, (given) => {
        const herd = {};
        for (const { type, head } of given.herd) herd[type] = (herd[type] ?? 0) + head;
        const { outlook } = readPlanQuery(
          withChanges(query({ start: TODAY, ...herd }), given.changes),
          TODAY,
        );
        expect(outlook.points).toEqual(planGrowth(given, TODAY).points);
      }),
      { numRuns: 40 },
    );
  });

  it("puts a fault beside the field that holds it", () => {
    const { outlook, problems } = readPlanQuery(
      query("sows=5&c4.kind=sell&c4.date=2027-02-01&c4.a3.type=sows&c4.a3.head=6"),
      TODAY,
    );
    expect(outlook).toBeUndefined();
    expect(problems).toMatchObject([{ field: "c4.a3.head" }]);
  });

  it("hands an application both herds, the date and the sizes", () => {
    expect(readHandoff(query(TWO_SITES), TODAY)).toMatchObject({
      kind: "preliminary",
      sites: ["Home", "East"],
      current: [
        { site: "Home", head: 600 },
        { site: "East", head: 10 },
      ],
      projected: [{ head: 600 }, { head: 10 }, { site: "East", type: "dairy-cows", head: 200 }],
      becomesLarge: "2028-06-01",
      firstYearAu: 1144,
      termAu: 1144,
    });
  });

  it("hands over the calculator's herd as today's, unless it is a plan", () => {
    expect(readHandoff(query("dairy-cows=800&purchased=2027-01-15"), TODAY)).toMatchObject({
      kind: "purchase",
      current: cows(800),
      projected: [],
    });
    expect(readHandoff(query("dairy-cows=800&becomesLarge=2028-06-01"), TODAY)).toMatchObject({
      current: [],
      projected: cows(800),
    });
    expect(readHandoff(query("dairy-cows=many"), TODAY)).toBeUndefined();
  });
});

describe("the head that make a herd large", () => {
  it.each([
    // 700 × 1.43 is 1,001, and 699 × 1.43 is 999.57.
    [cows(680), 20, "individual"],
    [cows(699), 1, "individual"],
    // 500 × 1.4 + 200 × 1.1 is 920, and 80 ÷ 1.4 is 57.1.
    [[{ type: "heifers-800-1200", head: 200 }, ...cows(500)], 58, "combined"],
    // 55,000 turkeys are only 990 AU.
    [[{ type: "turkeys", head: 54_000 }], 1000, "federal"],
    // At 0.2 AU each, 5,000 goats are exactly 1,000 AU.
    [[{ type: "Goats", head: 4000, weightLb: 200 }], 1000, "combined"],
  ])("for %j are %i, by the %s count", (herd, head, limitedBy) => {
    expect(headToLarge(herd)).toMatchObject({ head, limitedBy });
  });

  it("are not given for a herd that is large already, or empty", () => {
    expect([headToLarge(cows(700)), headToLarge([])]).toEqual([undefined, undefined]);
  });
});
