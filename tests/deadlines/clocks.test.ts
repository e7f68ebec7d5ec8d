import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, test } from "vitest";
import { wisconsinDate } from "#lib/dates";
import * as clocks from "#lib/deadlines";

const { deadlinesFor, firstPermitDeadlines, judgeFiling, reissuanceDeadline } = clocks;
const TODAY = "2026-11-02";
const plain = (date) => Temporal.PlainDate.from(date);
const anyDate = fc
  .integer({ min: 0, max: 15_000 })
  .map((days) => plain("2008-01-01").add({ days }).toString());

describe("the rule's own examples", () => {
  test("large on 2028-06-01", () => {
    expect(deadlinesFor({ becomesLarge: "2028-06-01" }, TODAY)).toMatchObject([
      {
        id: "preliminary",
        due: "2027-06-01",
        fileBy: "2027-06-01",
        daysLeft: 211,
        citation: "NR 243.12(1)(a)",
      },
      { id: "final", due: "2027-12-04", fileBy: "2027-12-03", status: "open" },
    ]);
  });

  test("a purchase replaces the two first-permit clocks", () => {
    expect(deadlinesFor({ purchased: "2027-01-15", becomesLarge: "2027-01-15" }, TODAY)).toMatchObject([
      { id: "purchase", due: "2027-04-15" },
    ]);
  });

  test("expiring on 2027-05-31", () => {
    expect(reissuanceDeadline("2027-05-31", TODAY)).toMatchObject({ due: "2026-12-02", daysLeft: 30 });
  });

  test("a preliminary filed on February 29 allows March 1", () => {
    const [preliminary] = firstPermitDeadlines("2028-12-01", "2028-03-10", { preliminary: "2028-02-29" });
    expect(preliminary).toMatchObject({ status: "late", wayForward: { earliestDate: "2029-03-01" } });
    expect(preliminary.wayForward.message).toContain("only once DNR has issued a permit");
  });
});

test.each([
  [clocks.plansDeadline("2027-06-01", TODAY), "2027-03-03", "operator"],
  [clocks.varianceRequestDeadline("2027-01-04", TODAY), "2027-03-05", "operator"],
  [clocks.varianceDecisionDeadline("2027-01-04", TODAY), "2027-02-03", "dnr"],
  [clocks.ordinanceDecisionDeadline("2027-01-04", TODAY), "2027-04-04", "dnr"],
  [clocks.yearlyDeadline("annual-report", 2027, TODAY), "2027-01-31", "operator"],
  [clocks.yearlyDeadline("plan-update", 2027, TODAY), "2027-03-31", "operator"],
  [clocks.yearlyDeadline("plan-update", 2027, TODAY, { monthDay: "02-29" }), "2027-02-28", "operator"],
  [clocks.letterDeadline("deficiency-answer", "2026-12-01", TODAY), "2026-12-01", "operator"],
])("$0.id is due $1", (deadline, due, party) => {
  expect(deadline).toMatchObject({ due, party });
});

test("state offices close on these weekdays of 2029, and no others", () => {
  const days = Array.from({ length: 365 }, (_, days) => plain("2029-01-01").add({ days }));
  const closed = days.filter((day) => day.dayOfWeek < 6 && clocks.officeClosure(day.toString()));
  expect(closed.map((day) => day.toString().slice(5))).toEqual(
    "01-01 01-15 05-28 07-04 09-03 11-22 12-24 12-25 12-31".split(" "),
  );
});

test("a date never moves later, and only a forward clock mentions the next business day", () => {
  const purchase = clocks.purchaseDeadline("2026-09-28", TODAY);
  expect(purchase).toMatchObject({ due: "2026-12-27", fileBy: "2026-12-23" });
  expect(purchase.notes[0].message).toContain("Monday, December 28, 2026");
  expect(firstPermitDeadlines("2028-06-01", TODAY)[1].notes).toEqual([]);
});

test("a short month takes its last day and says that this is unconfirmed", () => {
  const [preliminary] = firstPermitDeadlines("2028-02-29", TODAY);
  expect(preliminary).toMatchObject({ due: "2027-02-28", notes: [{ code: "short-month" }] });
});

test("the earlier of the rule's date and the printed date governs", () => {
  expect(reissuanceDeadline("2027-05-31", TODAY, { printedDue: "2026-11-30" }).due).toBe("2026-11-30");
  expect(reissuanceDeadline("2027-05-31", TODAY, { printedDue: "2026-12-31" }).due).toBe("2026-12-02");
});

test("a filing at 11:30 pm Central on the due date is on time, and half an hour later is late", () => {
  const deadline = reissuanceDeadline("2027-05-31", TODAY);
  expect(judgeFiling(deadline, wisconsinDate(new Date("2026-12-03T05:30:00Z"))).onTime).toBe(true);
  expect(judgeFiling(deadline, wisconsinDate(new Date("2026-12-03T06:00:00Z")))).toMatchObject({
    onTime: false,
    daysLate: 1,
  });
});

test.each([
  ["2026-12-01", undefined, "open", "1 day left"],
  ["2026-12-02", undefined, "open", "Due today"],
  ["2026-12-05", undefined, "missed", "Missed by 3 days"],
  ["2026-12-05", "2026-12-02", "on-time", "Filed on time"],
  ["2026-12-05", "2026-12-04", "late", "Filed 2 days late"],
])("on %s, filed %s: %s", (today, filedOn, status, words) => {
  const deadline = reissuanceDeadline("2027-05-31", today, { filedOn });
  expect([deadline.status, clocks.describeTimeLeft(deadline)]).toEqual([status, words]);
});

test.each(["becomesLarge", "purchased", "expires", "construction"])("an impossible %s is named", (field) => {
  expect(() => deadlinesFor({ [field]: "2027-02-30" }, TODAY)).toThrow(
    expect.objectContaining({ field, message: expect.stringContaining("28 days") }),
  );
});

test("every count agrees with Temporal", () => {
  fc.assert(
    fc.property(anyDate, anyDate, (date, today) => {
      const expected = {
        preliminary: plain(date).subtract({ months: 12 }),
        final: plain(date).subtract({ days: 180 }),
        reissuance: plain(date).subtract({ days: 180 }),
        plans: plain(date).subtract({ days: 90 }),
        purchase: plain(date).add({ days: 90 }),
      };
      const facts = { becomesLarge: date, expires: date, construction: date };
      const all = [...deadlinesFor(facts, today), clocks.purchaseDeadline(date, today)];
      expect(all).toHaveLength(5);
      for (const { id, due, fileBy, daysLeft } of all) {
        expect(due).toBe(expected[id].toString());
        expect(daysLeft).toBe(plain(today).until(expected[id]).days);
        expect(fileBy <= due && plain(fileBy).dayOfWeek < 6).toBe(true);
      }
    }),
  );
});

test("the earliest date works, and the day before it does not", () => {
  const leapDay = fc.constantFrom("2028-02-29", "2027-02-28", "2027-03-01");
  fc.assert(
    fc.property(fc.oneof(anyDate, leapDay), fc.integer({ min: 0, max: 400 }), (preliminary, days) => {
      const filed = { preliminary, final: plain(preliminary).add({ days }).toString() };
      const works = (date) =>
        firstPermitDeadlines(date, TODAY, filed).every(({ status }) => status === "on-time");
      const earliest = clocks.earliestLargeDate(TODAY, filed);
      expect([works(earliest), works(plain(earliest).subtract({ days: 1 }).toString())]).toEqual([
        true,
        false,
      ]);
    }),
  );
});

test("a holiday on a Sunday closes the Monday, and one on a Saturday leaves the Friday open", () => {
  expect(clocks.lastOpenDay("2027-07-05")).toBe("2027-07-02");
  expect(clocks.lastOpenDay("2033-12-26")).toBe("2033-12-23");
  expect(clocks.lastOpenDay("2026-07-04")).toBe("2026-07-03");
});
