import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { fonts } from "#app/.server/platform/printing/print-pdf.ts";
import { pointAt } from "#lib/geometry";
import { frameOf, layOutDrawing } from "#lib/sheets";
import { printDrawing } from "#server/platform/printing";
import { scratchFolder } from "../support/portal.ts";
import { render, run, textOf } from "../uploads/support/looks.ts";
import { crowdedFarm } from "./crowded-farm.ts";

const TODAY = "2027-01-04";
const DPI = 150;

const box = (west, south, east, north) => ({
  kind: "area",
  paths: [
    [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
    ],
  ],
});
const drawingOf = (plan) => ({ ...crowdedFarm(0), plans: [{ site: "Home", place: [], notes: [], ...plan }] });

async function printed(drawing) {
  const path = join(scratchFolder(), "sheet.pdf");
  writeFileSync(path, await printDrawing(drawing, TODAY));
  const scale = Number(/1 inch = ([\d,]+) feet/.exec(await textOf(path, 1))[1].replace(",", ""));
  const [page] = await render(path, { pageCount: 1, dpi: DPI });
  return { path, scale, page };
}

/** The box around the pixels that pass, left of the side column. */
function extentOf({ width, height, data }, passes) {
  const found = { left: Infinity, right: 0, top: Infinity, bottom: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * width * 3; x < width * 0.67; x++, at += 3) {
      if (!passes(data[at], data[at + 1], data[at + 2])) continue;
      [found.left, found.right] = [Math.min(found.left, x), Math.max(found.right, x + 1)];
      [found.top, found.bottom] = [Math.min(found.top, y), Math.max(found.bottom, y + 1)];
    }
  }
  return { ...found, wide: found.right - found.left, tall: found.bottom - found.top };
}

const isHousing = (red, green, blue) => red === 0xdd && green === 0xd6 && blue === 0xc9;

test("a known building measures within 0.5% of the stated scale on the rendered sheet", async () => {
  // By PROJ's geod, 0.001 degrees there are 79.530 m east and 111.122 m north.
  const barn = { name: "Barn", family: "housing", stage: "existing", shape: box(-88, 44.5, -87.999, 44.501) };
  const { path, scale, page } = await printed(drawingOf({ features: [barn] }));
  const { wide, tall } = extentOf(page, isHousing);
  // Half of the 1 pt outline lies over the fill on each side.
  const meters = (pixels) => (pixels / DPI + 1 / 72) * scale * 0.3048;
  expect([10, 20, 30, 40, 50, 60]).toContain(scale);
  expect(Math.abs(meters(wide) / 79.53 - 1)).toBeLessThan(0.005);
  expect(Math.abs(meters(tall) / 111.122 - 1)).toBeLessThan(0.005);
  const text = await textOf(path, 1);
  for (const part of ["261′", "365′", "1. Barn", "Legend", "not a survey", "January 4, 2027"])
    expect(text).toContain(part);
  await run("qpdf", "--check", path);
});

test("a photo lies where its ground is", async () => {
  const plan = { features: [], pin: [-88, 44.5], background: "aerial" };
  const [west, south, east, north] = frameOf(plan).bounds;
  // A green field from 0.0005 to 0.0015 degrees east of the pin, and as far north.
  const across = (degrees) => (1000 * (degrees - west)) / (east - west);
  const down = (degrees) => (1000 * (north - degrees)) / (north - south);
  const field = `M${across(-87.9995)} ${down(44.5005)}H${across(-87.9985)}V${down(44.5015)}H${across(-87.9995)}Z`;
  const svg = `<svg width="1000" height="1000"><rect width="1000" height="1000" fill="#888"/><path d="${field}" fill="#0c0"/></svg>`;
  const jpeg = await sharp(Buffer.from(svg)).jpeg().toBuffer();
  const photo = { jpeg, width: 1000, height: 1000, bounds: [west, south, east, north], credit: "Made up" };
  const { path, scale, page } = await printed(drawingOf({ ...plan, photo }));
  const green = extentOf(page, (red, part) => part - red > 100);
  const [pinX, pinY] = frameOf(plan)
    .toPage(plan.pin)
    .map((points) => (points * DPI) / 72);
  const meters = (pixels) => (pixels / DPI) * scale * 0.3048;
  expect(Math.abs(meters(green.left - pinX) - 39.765)).toBeLessThan(1);
  expect(Math.abs(meters(pinY - green.top) - 166.683)).toBeLessThan(1);
  expect(await textOf(path, 1)).toContain("Imagery: Made up");
});

describe.each([4, 60, 500])("in a drawing of %d shapes", (count) => {
  const pages = layOutDrawing(fonts, crowdedFarm(count), TODAY);
  const maps = pages.flatMap(({ marks }) =>
    marks ? [marks[0].marks.filter(({ kind }) => kind === "text")] : [],
  );

  test.each(maps.map((_, at) => at))("no two labels overlap on sheet %d", (sheet) => {
    const quads = maps[sheet].map(({ x, y, text, style, angle = 0 }) => {
      const [width, cos, sin] = [fonts.width(text, style), Math.cos(angle), Math.sin(angle)];
      const corners = [
        [0, -0.8],
        [1, -0.8],
        [1, 0.2],
        [0, 0.2],
      ].map(([along, down]) => [along * width, down * style.size]);
      return {
        axes: [
          [cos, sin],
          [-sin, cos],
        ],
        corners: corners.map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos]),
        text,
      };
    });
    const apart = (a, b) =>
      [...a.axes, ...b.axes].some(([dx, dy]) => {
        const [one, other] = [a, b].map(({ corners }) => corners.map(([x, y]) => x * dx + y * dy));
        return Math.max(...one) <= Math.min(...other) || Math.max(...other) <= Math.min(...one);
      });
    const overlapping = quads.flatMap((a, at) =>
      quads
        .slice(at + 1)
        .filter((b) => !apart(a, b))
        .map((b) => [a.text, b.text]),
    );
    expect(overlapping).toEqual([]);
  });

  test("every shape has its number on the map, and its name in the table", () => {
    const numbers = new Set(maps.flat().map(({ text }) => /^(\d+)(\.|$)/.exec(text)?.[1]));
    const { features } = crowdedFarm(count).plans[0];
    expect(features.filter((_, at) => !numbers.has(String(at + 1)))).toEqual([]);
    const table = pages
      .flatMap((page) => page.marks ?? page)
      .map(({ text = "" }) => text)
      .join(" ")
      .replace(/\s+/g, " ");
    expect(features.filter(({ name }) => !table.includes(name))).toEqual([]);
  });
});

test("shapes that find no room for a label are counted on the sheet, and still listed", () => {
  const wells = Array.from({ length: 150 }, (_, at) => ({ name: `Well ${at}`, shape: pointAt([-88, 44.5]) }));
  const marks = layOutDrawing(fonts, drawingOf({ features: wells }), TODAY).flatMap(
    (page) => page.marks ?? page,
  );
  const text = marks.map((mark) => mark.text ?? "").join(" ");
  expect(text).toMatch(/no room to label \d+ shapes/);
  expect(text).toContain("Well 149");
});

test("shapes too far apart for one flat sheet are refused", () => {
  const features = [
    [-88, 44.5],
    [-122, 37.4],
  ].map((at) => ({ name: "Point", shape: pointAt(at) }));
  expect(() => layOutDrawing(fonts, drawingOf({ features }), TODAY)).toThrow("more than 600 miles apart");
});
