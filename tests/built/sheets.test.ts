import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "#db/connection";
import { cafo } from "../support/cafo.ts";
import { scratchFolder } from "../support/portal.ts";
import { run, textOf } from "../uploads/support/looks.ts";

test("the drawn example is complete with no drawing uploaded, and its package holds the sheets", async () => {
  const [example, out] = [
    packagePath("examples/drawn-site/application.json"),
    join(scratchFolder(), "package.pdf"),
  ];
  const [checked] = await Promise.all([
    cafo(["check", example, "--json", "--today", "2027-01-04"]),
    cafo(["package", example, "--out", out, "--today", "2027-01-04"]),
  ]);
  expect(checked.json()).toMatchObject({ complete: true, warnings: [], concerns: [] });
  const { attachments } = (await import(example)).default;
  expect(attachments.filter(({ itemId }) => itemId.includes("drawing"))).toEqual([]);
  // Two maps and a drawing of each site, and those of storage, systems and lots.
  expect(String(await run("pdftotext", out, "-")).match(/Scale: 1 inch/g)).toHaveLength(9);
});

test("cafo map --out draws a file, and leaves nothing behind when it cannot", async () => {
  const folder = scratchFolder();
  const draw = (name, ...places) => {
    const features = places.map((coordinates) => ({
      type: "Feature",
      properties: { name: "North well" },
      geometry: { type: "Point", coordinates },
    }));
    writeFileSync(join(folder, `${name}.geojson`), JSON.stringify({ type: "FeatureCollection", features }));
    return cafo(["map", join(folder, `${name}.geojson`), "--out", join(folder, `${name}.pdf`)]);
  };
  const [near, far] = await Promise.all([draw("near", [-88, 44.5]), draw("far", [-88, 44.5], [-122, 37])]);
  expect([near.status, far.status, existsSync(join(folder, "far.pdf"))]).toEqual([0, 2, false]);
  expect(far.stderr).toContain("far.geojson: The shapes lie more than 600 miles apart");
  expect(await textOf(join(folder, "near.pdf"), 1)).toContain("1. North well");
});
