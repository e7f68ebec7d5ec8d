import { describe, expect, test } from "vitest";
import { newId } from "#db/connection";
import { assessApplication, withHandoff } from "#forms";
import { hasPlanProblems, plannerQuery, readHandoff, readPlanQuery } from "#lib/growth";
import { readCalculatorQuery } from "#lib/herd/query";

const TODAY = "2027-01-04";
const plan = (query) => readPlanQuery(new URLSearchParams(query), TODAY);
const inPlanner = (query, typed = "") => `${plannerQuery(new URLSearchParams(query), TODAY)}&${typed}`;

function application(query) {
  const handoff = readHandoff(new URLSearchParams(query), TODAY);
  const filled = { kind: handoff.kind, formVersion: 1, answers: withHandoff({}, handoff, newId) };
  return { ...filled, ...assessApplication(filled, { attachments: [] }, TODAY) };
}

describe("from the calculator to the planner", () => {
  test("a planned herd is reached on its date, and today's herd is not counted twice", () => {
    const query = inPlanner("dairy-cows=800&situation=planned&becomesLarge=2028-06-01", "dairy-cows=500");
    // 500 and 800 cows at 1.43.
    expect(plan(query).outlook).toMatchObject({
      current: { animalUnits: 715 },
      crossing: { date: "2028-06-01", cause: "growth", animalUnits: 1144 },
    });
    expect(application(query)).toMatchObject({
      current: { animalUnits: 715 },
      projected: { animalUnits: 1144 },
      dates: { becomesLarge: "2028-06-01" },
    });
  });

  test.each([
    ["2026-12-01", "2027-03-01"],
    ["2027-06-01", "2027-08-30"],
  ])("a purchase on %s keeps its sites, its unlisted animals and its 90 days", (purchased, due) => {
    const herd =
      "site=Home&dairy-cows=500&s2.site=Hill&s2.steers-cows=400&s2.other1.name=Goats&s2.other1.head=200&s2.other1.weight=150";
    const query = inPlanner(`${herd}&situation=purchased&purchased=${purchased}`, "dairy-cows=500");
    expect(plan(query).outlook.deadlines).toMatchObject([{ id: "purchase", due }]);
    // 700 + 400 + 30.
    expect(application(query)).toMatchObject({
      kind: "purchase",
      projected: { animalUnits: 1130 },
      facts: { sites: [{ name: "Home" }, { name: "Hill" }] },
      dates: { purchased },
    });
  });

  test("a herd under 1,000 AU stays today's, and its date waits for the animals", () => {
    const { outlook, problems } = plan(inPlanner("dairy-cows=500&becomesLarge=2028-06-01"));
    expect(outlook.current.animalUnits).toBe(715);
    expect(problems.map(({ field }) => field)).toEqual(["c1.a1.type", "c1.a1.head"]);
  });

  test("a total below today's count is a problem, and not a silent zero", () => {
    expect(plan(inPlanner("dairy-cows=800&becomesLarge=2028-06-01", "dairy-cows=900")).problems).toEqual([
      { field: "c1.a1.head", message: expect.stringContaining("800 is less than today's 900") },
    ]);
  });
});

describe("from the planner to an application", () => {
  const change = (kind) =>
    `dairy-cows=500&c1.kind=${kind}&c1.date=2028-06-01&c1.a1.type=dairy-cows&c1.a1.head=300`;

  test("a filed preliminary starts a final, with its date and the permit's start", () => {
    expect(application(`${change("add")}&preliminaryFiled=2026-12-01&permitStart=2028-03-01`)).toMatchObject({
      kind: "final",
      projected: { animalUnits: 1144 },
      dates: { preliminaryFiledOn: "2026-12-01", termStart: "2028-03-01", becomesLarge: "2028-06-01" },
    });
  });

  test("a purchase keeps its date and the name of what is bought", () => {
    expect(application(`${change("purchase")}&c1.site=Hill Farm`)).toMatchObject({
      kind: "purchase",
      answers: { purchased: "2028-06-01", purchasedName: "Hill Farm" },
    });
  });

  test("a permit keeps its expiration and its maximum", () => {
    const query = `${change("add")}&situation=permitted&expires=2027-12-31&maxAnimalUnits=2500`;
    expect(application(query).answers).toMatchObject({ permitExpires: "2027-12-31", permitMaxAu: "2500" });
  });
});

describe("a link past a limit", () => {
  const times = (count, fields) => Array.from({ length: count }, (_, at) => fields(at + 1)).join("&");
  const line = (at) => `${at}.type=sows&${at}.head=1`;
  const changes = (count) => times(count, (n) => `c${n}.kind=add&c${n}.date=2028-06-01&${line(`c${n}.a1`)}`);

  test("takes 30 changes, and refuses a 31st by naming the limit", () => {
    expect(plan(changes(30)).outlook.plan.changes).toHaveLength(30);
    const refused = plan(changes(31));
    expect(refused.outlook).toBeUndefined();
    expect(refused.problems).toMatchObject([{ message: "A plan can have at most 30 changes. Remove 1." }]);
    expect(refused.changes).toHaveLength(31);
    expect([30, 31].map((n) => hasPlanProblems(new URLSearchParams(changes(n)), TODAY))).toEqual([
      false,
      true,
    ]);
  });

  test("counts a change whatever its number", () => {
    expect(plan(changes(1).replaceAll("c1.", "c31.")).outlook.plan.changes).toHaveLength(1);
  });

  test.each([
    [`c1.date=2028-06-01&${times(26, (n) => line(`c1.a${n}`))}`, "at most 25 animal types"],
    [times(20, (n) => `s${n + 1}.sows=1`), "at most 20 sites"],
    [times(11, (n) => `other${n}.name=Kind ${n}&other${n}.head=1&other${n}.weight=9`), "at most 10 unlisted"],
  ])("refuses too many lines, sites or unlisted types in the same way: %#", (query, limit) => {
    expect(plan(query).problems).toMatchObject([{ message: expect.stringContaining(limit) }]);
  });

  test("gives no verdict in the calculator either", () => {
    const params = new URLSearchParams(times(20, (n) => `s${n + 1}.sows=1`));
    expect(readCalculatorQuery(params, TODAY).operations).toEqual([]);
  });
});
