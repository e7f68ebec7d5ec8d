import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "#db/connection";
import { pagesOf } from "../applications/support.ts";
import { cafo } from "../support/cafo.ts";
import { scratchFolder } from "../support/portal.ts";

async function checkAndPackage(example, today, more = {}) {
  const cwd = scratchFolder();
  cpSync(packagePath(`examples/${example}`), cwd, { recursive: true });
  const file = join(cwd, "application.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), ...more }));
  const run = (...args) => cafo([...args, "--json", "--today", today], { cwd });
  const [checked, packed] = [await run("check", file), await run("package", file, "--out", "p.pdf")];
  expect([checked.status, packed.status, packed.json().complete]).toEqual([0, 0, true]);
  return { checked: checked.json(), pages: pagesOf(join(cwd, "p.pdf")) };
}

test("the example annual report is complete, and its package holds the year's records", async () => {
  const { checked, pages } = await checkAndPackage("annual-report", "2026-01-15");
  expect(checked).toMatchObject({ complete: true, concerns: [], warnings: [] });
  expect(checked.items.filter(({ status }) => status === "met")).toHaveLength(7);
  expect(pages[0]).toMatch(/Annual report.*Jan 31, 2026/);
  expect(pages.join(" ")).toMatch(
    /1,480 animal units.*October 1, 2025 to December 31, 2025.*Inspection calendar/,
  );
  expect(pages.join(" ")).not.toMatch(/3400-25|NR 243\.12|NOT ANSWERED/);
});

test("the documents that a file names are made for its package", async () => {
  const { checked, pages } = await checkAndPackage("first-permit", "2027-01-04", { made: ["flow-diagram"] });
  expect(checked.items).toContainEqual(expect.objectContaining({ id: "flow-diagram", status: "met" }));
  expect(pages.filter((page) => /North lagoon.*Made by the CAFO permit portal/.test(page))).toHaveLength(1);
});
