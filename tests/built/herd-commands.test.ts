import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ANIMAL_TYPES } from "#lib/animal-units";
import { run, textOf } from "../uploads/support/looks.ts";
import { PUBLISHED_HERDS } from "../herd/published-herds.ts";
import { cafo } from "../support/cafo.ts";
import { scratchFolder } from "../support/portal.ts";

function file(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

const json = async (...args) => (await cafo([...args, "--json", "--today", "2027-01-04"])).json();

async function refusal(...args) {
  const { status, stdout, stderr } = await cafo(args);
  expect([status, stdout]).toEqual([2, ""]);
  return stderr;
}

describe("cafo units", () => {
  it.each(PUBLISHED_HERDS)("matches the $source", async ({ animals, published }) => {
    const herd = file("herd.csv", ["animal_type,head", ...Object.entries(animals)].join("\n"));
    expect(await json("units", herd)).toMatchObject({ ...published, largeCafo: true });
  });

  it("stops at a question, and takes the answer as a flag", async () => {
    const herd = file("herd.csv", "type,head\nheifers,100\ngoats,10\nsows,\n");
    expect(await refusal("units", herd)).toMatch(
      /herd\.csv, row 2, animal_type: "heifers" could mean.*\nrow 3: "goats"/,
    );
    expect(
      await json("units", herd, "--answer", "heifers=heifers-400-800", "--weight", "goats=150"),
    ).toMatchObject({
      combined: 61.5,
      leftOut: [{ rows: [4], why: "No head count" }],
    });
  });

  it("names the file, the row and the cause of bad input", async () => {
    expect(await refusal("units", file("herd.csv", "type,head\nsows,-3"))).toMatch(
      /herd\.csv, row 2, head: .*negative/,
    );
    expect(await refusal("units", file("herd.csv", "%PDF-1.7"))).toMatch(/herd\.csv: This file is a PDF/);
  });

  it("prints the verdict and its math", async () => {
    const { stdout } = await cafo(["units", file("herd.txt", "699 milk cows")]);
    expect(stdout).toMatch(/^999\.57 animal units[^]*only just[^]*699 head × 1\.43/);
  });
});

describe("cafo deadlines", () => {
  it.each([
    [
      "--becomes-large",
      "2028-06-01",
      [
        { due: "2027-06-01", daysLeft: 148 },
        { due: "2027-12-04", fileBy: "2027-12-03" },
      ],
    ],
    ["--purchased", "2027-01-15", [{ id: "purchase", due: "2027-04-15" }]],
    ["--expires", "2027-05-31", [{ id: "reissuance", due: "2026-12-02", daysLeft: -33 }]],
  ])("counts from %s", async (flag, date, deadlines) =>
    expect(await json("deadlines", flag, date)).toMatchObject({ deadlines }),
  );

  it("refuses no date, and an impossible one", async () => {
    expect(await refusal("deadlines")).toContain("--becomes-large");
    expect(await refusal("deadlines", "--expires", "2027-02-29")).toMatch(/--expires: .*28 days/);
  });
});

describe("cafo plan", () => {
  const change = { kind: "add", date: "2028-06-01", animals: { "dairy-cows": 100 } };

  it("reads a plan's file, its link, or a herd file beside it", async () => {
    const crossing = { date: "2028-06-01", animalUnits: 1001 };
    const link =
      "https://portal.example/planner?start=2027-01-04&dairy-cows=600&c1.kind=add&c1.date=2028-06-01&c1.a1.type=dairy-cows&c1.a1.head=100";
    expect(
      await json("plan", file("plan.json", { herd: { "dairy-cows": 600 }, changes: [change] })),
    ).toMatchObject({ crossing });
    expect(await json("plan", link)).toMatchObject({ crossing });
    expect(
      await json(
        "plan",
        file("plan.json", { changes: [change] }),
        "--herd",
        file("herd.txt", "600 milk cows"),
      ),
    ).toMatchObject({ crossing });
    expect((await json("plan", "examples/herd-plan.json")).crossing.date).toBe("2028-06-01");
  });

  const crowded = {
    name: "Łąka ".repeat(24),
    herd: [
      ...ANIMAL_TYPES.map(({ id }) => ({ type: id, head: 20 })),
      ...["goats", "bison", "elk"].map((type) => ({ type, head: 5, weightLb: 200 })),
    ],
    changes: Array.from({ length: 30 }, (_, at) => ({
      kind: "add",
      date: `2027-03-${String(at + 1).padStart(2, "0")}`,
      animals: Object.fromEntries(ANIMAL_TYPES.map(({ id }) => [id, 20])),
    })),
  };

  it.each([
    [
      { name: "Sample Dairy", herd: { "dairy-cows": 600 }, changes: [change] },
      /Sample Dairy[^]*June 1, 2028[^]*file by Dec 3, 2027/,
    ],
    [crowded, /Łąka[^]*A filing date was missed/],
  ])("prints on one page (%#)", async (plan, words) => {
    const pdf = join(scratchFolder(), "plan.pdf");
    await json("plan", file("plan.json", plan), "--pdf", pdf);
    expect(String(await run("pdfinfo", pdf))).toMatch(/Pages: +1\n/);
    expect(await textOf(pdf, 1)).toMatch(words);
  });

  it("writes nothing for a bad plan", async () => {
    const pdf = join(scratchFolder(), "plan.pdf");
    expect(await refusal("plan", file("plan.json", { herd: { sows: -1 } }), "--pdf", pdf)).toMatch(
      /plan\.json, herd\.sows: .*negative/,
    );
    expect(existsSync(pdf)).toBe(false);
  });
});

it("units and screen stop at a second column, and name the flag that answers", async () => {
  const herd = file("herd.csv", "Animal type,Head (milking),Head (dry)\ndairy cows,650,120");
  expect(await refusal("units", herd)).toMatch(/herd\.csv, row 1: .*--choose head=add/s);
  // 770 cows at 1.43.
  expect(await json("units", herd, "--choose", "head=add")).toMatchObject({
    animalUnits: 1101.1,
    largeCafo: true,
  });
  const fields = file("fields.csv", "field,Soil loss (current),Soil loss (proposed)\nA,7,3");
  expect(await refusal("screen", fields)).toContain("--choose soil_loss=B");
  expect((await json("screen", fields, "--choose", "soil_loss=B")).notes).toEqual([
    expect.stringContaining("Soil loss (proposed)"),
  ]);
});

it("cafo manure and cafo capacity give the published volumes, with their math", async () => {
  const herd = file("herd.csv", "animal_type,head\ndairy-cows,700");
  const [manure, pond, unknown, cone] = await Promise.all([
    json("manure", herd),
    json("capacity", "--length", "272", "--width", "187", "--depth", "12", "--slope", "3"),
    refusal("manure", herd, "--solid", "cows"),
    refusal("capacity", "--diameter", "50", "--depth", "12", "--slope", "3"),
  ]);
  // 148 lb at 8.3 lb a gallon, with 8 gallons of wash water and 3.1 of sand.
  expect(manure).toMatchObject({ gallonsPerYear: 7_391_954, tonsPerYear: 0, acres: 1885 });
  expect(manure.working[0]).toMatchObject({ citation: expect.stringContaining("NRCS") });
  expect(pond).toMatchObject({ cubicFeet: 432_816, gallons: 3_237_689, usableGallons: 2_708_874 });
  expect(unknown).toContain('--solid: "cows" is not');
  expect(cone).toContain("--depth: At a slope of 3 to 1");
});
