import { expect, test } from "vitest";
import { forecastFull, OTHER_RECORDS, readRecord, readRound, summarizeLog, typedOf } from "#lib/log";

const NORTH = { structureId: "north", name: "North lagoon", since: "2027-01-01", operatingLevel: 12 };
const SETTING = { today: "2027-03-10", structures: [NORTH] };
const faults = ({ problems }) => problems.map(({ field }) => field);

test.each([
  [{ feet: "3", inches: "6" }, 42],
  [{ feet: "3.5" }, 42],
  [{ feet: "3½ ft" }, 42],
  [{ inches: '42"' }, 42],
  [{ feet: "0" }, 0],
  [{ inches: "4", above: "yes" }, -4],
  [{ feet: "-2" }, undefined],
  [{ feet: "3 in" }, undefined],
  [{ feet: "3,5" }, undefined],
  [{ feet: "360" }, undefined],
  [{ above: "yes" }, undefined],
])("a level of %j is %s inches below the margin of safety", (parts, level) => {
  const typed = Object.fromEntries(
    Object.entries(parts).map(([part, text]) => [`storage.north.level.${part}`, text]),
  );
  const read = readRound(typed, SETTING);
  expect(read.entries["storage.north"]?.level).toBe(level);
  expect(faults(read)).toEqual(level === undefined ? ["storage.north.level.feet"] : []);
});

test("a round records only what was inspected, and drops nothing that was typed", () => {
  expect(Object.keys(readRound({ "diversions.checked": "yes" }, SETTING).entries)).toEqual(["diversions"]);
  expect(readRound({}, SETTING).problems).toHaveLength(1);
  expect(faults(readRound({ "storage.north.found": "A crack" }, SETTING))).toEqual([
    "storage.north.level.feet",
  ]);
  expect(
    readRound({ "diversions.checked": "yes", "storage.gone.level.feet": "2" }, SETTING).problems,
  ).toHaveLength(1);
});

const DATE = { date: "2027-03-09" };
const SPREAD = {
  ...DATE,
  field: "North 40",
  acres: "38.5",
  waste: "liquid",
  loads: "12",
  loadSize: "6,000 gal",
};
const FORMS = {
  overflow: { ...DATE, time: "12:30 am", place: "Pit", gallons: "500" },
  problem: { ...DATE, about: "Pad", found: "Cracked" },
  spreading: { ...SPREAD, soil: "frozen", emergency: "yes" },
  transfer: {
    ...DATE,
    recipient: "Sample Orchard",
    address: "1 Sample Road",
    waste: "solid",
    amount: "40 tons",
  },
  emptying: { ...DATE, structureId: "north" },
  carcasses: { ...DATE, method: "Rendering" },
  inspection: { ...DATE, subject: "storage.north", "level.inches": "14.5", "level.above": "yes" },
};

test.each(OTHER_RECORDS)("a correction of a %s starts from answers that give the same entry", (kind) => {
  const { entry } = readRecord(kind, FORMS[kind], SETTING).entries;
  expect(entry).toMatchObject({ kind, ...DATE });
  expect(readRecord(kind, typedOf(entry), SETTING).entries.entry).toEqual(entry);
});

test("a record's answers are checked against each other", () => {
  const spread = (more) => readRecord("spreading", { ...SPREAD, ...more }, SETTING);
  expect(spread({}).entries.entry.amount).toBe(72_000);
  expect(spread({ amount: "70,000" }).entries.entry.amount).toBe(70_000);
  expect(faults(spread({ amount: "7,200" }))).toEqual(["amount"]);
  expect(faults(spread({ waste: "solid" }))).toEqual(["loadSize"]);
  expect(faults(spread({ date: "2027-03-11", acres: "" }))).toEqual(["date", "acres"]);
  const overflow = (time) => readRecord("overflow", { ...FORMS.overflow, time }, SETTING).entries.entry?.time;
  expect(["12:30 am", "12 pm", "2:05 PM", "14:05", "2:05", "25:00"].map(overflow)).toEqual([
    "00:30",
    "12:00",
    "14:05",
    "14:05",
    undefined,
    undefined,
  ]);
});

test.each([
  // 6 inches in 14 days, with 42 to go: 98 days.
  ["rising", [60, 57, 54], "2027-06-21"],
  // Only since it was pumped: 4 inches in 7 days, with 84 to go: 147 days.
  ["pumped", [20, 100, 96], "2027-08-09"],
  ["just pumped", [24, 20, 100], undefined],
  ["steady", [60, 61, 60], undefined],
  ["at its limit", [20, 16, 12], "2027-03-15"],
])("a structure that is %s", (_, levels, fullOn) => {
  const readings = levels.map((level, week) => ({
    level,
    date: ["2027-03-01", "2027-03-08", "2027-03-15"][week],
  }));
  expect(forecastFull(NORTH, readings).fullOn).toBe(fullOn);
});

const stamped = (entries) =>
  entries.map((entry, id) => ({
    id: `${id}`,
    rootId: `${id}`,
    by: "A",
    madeAt: `${entry.date}T18:00:00Z`,
    ...entry,
  }));

test("a day is missed once it is over, and an entry made after midnight in Wisconsin is late", () => {
  const daily = (date, madeAt) => ({ kind: "inspection", duty: "water-lines", date, madeAt });
  const entries = stamped([
    daily("2027-03-06", "2027-03-07T05:59:00Z"),
    daily("2027-03-07", "2027-03-08T06:00:00Z"),
  ]);
  const log = { today: "2027-03-10", since: "2027-03-06", structures: [], entries };
  const march = { from: "2027-03-01", to: "2027-03-31" };
  expect(summarizeLog(log, march).inspections[0]).toMatchObject({ made: 2, late: 1, missed: 2 });
  expect(summarizeLog({ ...log, until: "2027-03-08" }, march).missed).toBe(1);
});

test("a correction that changes what was inspected is late, like one that changes the day", () => {
  const lateAfter = (change) => {
    const first = { kind: "inspection", duty: "water-lines", date: "2027-03-02" };
    const entries = stamped([first, { ...first, rootId: "0", madeAt: "2027-03-09T18:00:00Z", ...change }]);
    const log = { today: "2027-03-10", structures: [], entries };
    return summarizeLog(log, { from: "2027-03-01", to: "2027-03-07" }).inspections.some(({ late }) => late);
  };
  expect([{ note: "Dry" }, { duty: "diversions" }, { date: "2027-03-03" }].map(lateAfter)).toEqual([
    false,
    true,
    true,
  ]);
});

test.each([
  ["2027-01-30", false],
  ["2027-01-31", false],
  ["2027-02-01", true],
])("a problem of January 1 that is corrected on %s is past its 30 days: %s", (date, overdue) => {
  const entries = stamped([
    { kind: "problem", date: "2027-01-01" },
    { kind: "repair", problemId: "0", date },
  ]);
  const problemsIn = (from, to) =>
    summarizeLog({ today: "2027-07-01", structures: [], entries }, { from, to }).problems;
  expect(problemsIn("2027-01-01", "2027-03-31")).toMatchObject([{ overdue }]);
  expect(problemsIn("2027-01-01", "2027-01-15")).toMatchObject([{ overdue: false, repair: undefined }]);
  expect(problemsIn("2027-04-01", "2027-06-30")).toEqual([]);
});
