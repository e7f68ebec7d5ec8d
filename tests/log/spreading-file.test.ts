import { expect, test } from "vitest";
import { readSpreadingFile } from "#lib/spreading-file";
import { spreadingImport } from "#server/log";
import { permittedFarm } from "../permits/support.ts";
import { testPortal } from "../support/portal.ts";

const read = (text, decisions = {}) =>
  readSpreadingFile({ bytes: Buffer.from(text), decisions, today: "2027-01-04" });
const row = (headings, cells) => read(`Date,Field,Acres,${headings}\n10/12/2026,North,40,${cells}`);

test.each([
  ["Total Gallons", '"480,000"', "liquid", 480_000],
  ["Tons", "12.5", "solid", 12.5],
  ["Gallons,Tons", "0,12", "solid", 12],
  ["Amount (gal)", "9000", "liquid", 9000],
  ["Amount", "9000 gal", "liquid", 9000],
  ["Amount,Units", "90,tons", "solid", 90],
  ["Amount,Manure type", "9000,Leachate", "wastewater", 9000],
  ["Loads,Gal/load", "12,6000", "liquid", 72_000],
  ["Gallons (per acre),Loads,Tons per load", "9000,3,8", "solid", 24],
])("%s with %s is %s: %d", (headings, cells, waste, amount) => {
  expect(row(headings, cells)).toMatchObject({
    entries: [{ date: "2026-10-12", acres: 40, waste, amount }],
    problems: [],
  });
});

test.each([
  ["Gallons,Tons", "9000,12", "both gallons and tons"],
  ["Gallons", "12 tons", "both gallons and tons"],
  ["Gallons,Type", "9000,Solid", "logged in tons"],
  ["Amount,Unit", "9000,gal/ac", "neither gallons nor tons"],
  ["Gallons,Loads,Load size", "9000,12,6000", "come to 72,000"],
  ["Gallons", "-9000", "out of range"],
  ["Gallons", "", "Enter the amount"],
])("%s with %s is refused", (headings, cells, cause) => {
  expect(row(`${headings},Notes`, `${cells},x`)).toMatchObject({
    entries: [],
    problems: [expect.stringMatching(`^row 2, .*${cause}`)],
  });
});

test("a rate is never read as the amount, and a missing unit is asked about", () => {
  for (const heading of ["Gallons (per acre)", "Gal/acre", "Amount (1,000 gal)"])
    expect(() => row(`"${heading}"`, "9000"), heading).toThrow("No column holds the amount");
  const file = "date,field,acres,amount\n2026-10-12,North,40,90";
  expect(read(file)).toMatchObject({ entries: [], accounting: { questions: [{ id: "waste-" }] } });
  expect(read(file, { "waste-": "solid" }).entries).toMatchObject([{ waste: "solid", amount: 90 }]);
});

test("a hauler's file adds each row once, as it grows through the season", async () => {
  const portal = await testPortal();
  const { owner, farm } = permittedFarm(portal);
  const { confirm, preview } = spreadingImport(portal, owner, farm.id);
  const file = (...gallons) =>
    read(["date,field,acres,gallons", ...gallons.map((each) => `2026-10-12,North,40,${each}`)].join("\n"));
  expect(confirm(file(6000, "lots"), { confirm: true })).toBeUndefined();
  expect(confirm(file(6000, 6000), { confirm: true })).toEqual({ added: 2 });
  expect(preview(file(6000, 6500))).toMatchObject({
    added: 1,
    known: 1,
    alike: [expect.stringContaining("6,500")],
  });
  expect(confirm(file(6000, 6000, 6000), { confirm: true })).toEqual({ added: 1 });
});
