import { expect, test } from "vitest";
import { inspectionCalendar, quarterlyReport, quartersOf, summarizeLog, yearPeriod } from "#lib/log";
import { readLog, verifyLog } from "#server/log";
import { transact } from "#server/platform";
import { permittedFarm } from "../permits/support.ts";
import { testPortal } from "../support/portal.ts";
import { dateOf, DAYS, isSunday, liveTheTerm, quarterOf, WEEKLY } from "./term.ts";

function countByHand(happened, { from, to }) {
  const days = [...Array(DAYS).keys()].filter((day) => dateOf(day) >= from && dateOf(day) <= to);
  const madeOn = (name) =>
    new Set(happened.filter((each) => (each.structureId ?? each.duty) === name).map(({ day }) => day));
  const [daily, area] = [madeOn("water-lines"), new Set([...madeOn("production-area")].map(quarterOf))];
  let missed = days.filter((day) => !daily.has(day)).length;
  for (const [name, [first, last]] of Object.entries(WEEKLY)) {
    const made = madeOn(name);
    const sundays = days.filter((day) => isSunday(day) && day - 6 >= first && day <= last);
    missed += sundays.filter(
      (sunday) => ![0, 1, 2, 3, 4, 5, 6].some((back) => made.has(sunday - back)),
    ).length;
  }
  const quarterEnds = days.filter(
    (day) => quarterOf(day) !== quarterOf(day + 1) && quarterOf(day) !== quarterOf(0),
  );
  missed += quarterEnds.filter((day) => !area.has(quarterOf(day))).length;

  const within = happened.filter(({ day }) => day >= days[0] && day <= days.at(-1));
  const total = (kind, waste, figure = "amount") =>
    within
      .filter((each) => each.kind === kind && each.waste === waste)
      .reduce((tenths, each) => tenths + Math.round(each[figure] * 10), 0) / 10;
  return {
    missed,
    spread: { gallons: total("spreading", "liquid"), tons: total("spreading", "solid") },
    transferred: { gallons: total("transfer", "liquid"), tons: total("transfer", "solid") },
    overflowGallons: total("overflow", undefined, "gallons"),
    high: within.filter(({ level }) => level < 12).length,
  };
}

test("five years of a log give the reports that a count by hand does", { timeout: 120_000 }, async () => {
  const portal = await testPortal({ today: dateOf(0) });
  const { owner, farm } = permittedFarm(portal);
  const happened = transact(portal, () => liveTheTerm(portal, owner, farm, 243));
  const today = dateOf(DAYS);

  for (let year = 2022; year <= 2027; year++) {
    const period = yearPeriod(year);
    const log = readLog(portal.db, farm.id, period, today);
    const { high: _, ...totals } = countByHand(happened, period);
    expect(totals.missed).toBeGreaterThan(10);
    expect(summarizeLog(log, period), String(year)).toMatchObject(totals);
    const calendar = JSON.stringify(inspectionCalendar(log, farm, period).blocks.slice(3));
    expect(calendar.match(/\\nMissed|MISSED/g)).toHaveLength(totals.missed);

    for (const quarter of quartersOf(period)) {
      const { high, ...expected } = countByHand(happened, quarter);
      const part = readLog(portal.db, farm.id, quarter, today);
      expect(summarizeLog(part, quarter), quarter.from).toMatchObject(expected);
      const { rows } = quarterlyReport(part, farm, quarter).blocks.find(({ kind }) => kind === "facts");
      expect(rows).toContainEqual({ label: "Missed inspections", value: String(expected.missed) });
      expect(rows).toContainEqual({ label: "Readings above a limit", value: String(high) });
    }
  }
  expect(verifyLog(portal.db).problems).toEqual([]);
});
