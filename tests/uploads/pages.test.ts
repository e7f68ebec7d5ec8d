import { readFileSync, statSync } from "node:fs";
import { PDFDocument, PDFName } from "pdf-lib";
import { describe, expect, test } from "vitest";
import { pageFaults, render, run, soundnessFaults, textOf } from "./support/looks.ts";
import {
  annotated,
  appearance,
  DRAWING,
  edited,
  filledForm,
  layered,
  REPORT,
  revised,
  SEALED,
  sheet,
  stream,
} from "./support/pdfs.ts";
import { scratch } from "./support/scratch.ts";

const { merge, rewritten, save } = scratch();

async function expectSameLook(...files) {
  const merged = await merge(files);
  for (const [at, path] of merged.paths.entries()) {
    expect(await pageFaults(path, merged.out, merged.parts[at])).toEqual([]);
  }
  expect(await soundnessFaults(merged.out)).toEqual([]);
  return merged;
}

const LEFT_OPEN = `q q 0.5 0 0 0.5 0 0 cm 100 300 900 900 re W n ${"q ".repeat(12)}${DRAWING}`;
const LONG = "0 0 m 1 1 l n ".repeat(2000);
const inUnlistedLayer = (condition: string) =>
  sheet({
    content: `/OC /A BDC ${DRAWING} EMC`,
    resources: `/Properties<</A 10 0 R>>`,
    objects: { 10: `<</Type/OCMD${condition}>>`, 11: "<</Type/OCG/Name(Site plan)>>" },
  });

const PAGES = {
  "content that leaves many states open": sheet({ content: LEFT_OPEN }),
  "a long drawing that leaves many states open": sheet({ content: LONG + LEFT_OPEN }),
  "a long drawing in two parts that leaves many states open": edited(
    sheet({
      page: "/MediaBox[0 0 612 792]/Contentz[4 0 R 6 0 R]",
      content: LONG,
      objects: { 6: stream(LEFT_OPEN) },
    }),
    /\/Contents( 4 0 R.*)\/Contentz/,
    "/Contentz$1/Contents",
  ),
  "words that look like states left open": sheet({ content: `${DRAWING} BT (${"q ".repeat(12)}) Tj ET` }),
  "a layer that its file does not list": inUnlistedLayer("/OCGs[11 0 R]"),
  "content hidden by a layer that its file does not list": inUnlistedLayer("/OCGs 11 0 R/P/AllOff"),
  "a condition on a layer that its file does not list": inUnlistedLayer("/VE[/Not 11 0 R]"),
  "a static XFA form": filledForm("Sample Owner", { xfa: "<dynamicRender>forbidden</dynamicRender>" }),
  "a 24 × 36 sheet": sheet({ page: "/MediaBox[0 0 2592 1728]" }),
  ...Object.fromEntries(
    [0, 90, 180, 270, -90, 450].map((turn) => [
      `a cropped page turned by ${turn}`,
      sheet({ page: `/MediaBox[-100 -50 700 900]/CropBox[60 110 560 710]/Rotate ${turn}` }),
    ]),
  ),
  "a box given by its other corners, with a crop that overhangs": sheet({
    page: "/MediaBox[612 792 0 0]/CropBox[-50 100 900 700]",
  }),
  "pages that inherit their size, turn and font": REPORT,
  "a page with nothing on it": edited(sheet(), "/Contents 4 0 R", " ".repeat(15)),
  "content that leaves its state changed": sheet({
    content: `2 0 0 2 0 0 cm q 0 300 300 99 re W n q ${DRAWING}`,
  }),
  "content that restores too often": sheet({ content: `${DRAWING} Q Q` }),
  "content that ends in a comment": sheet({ content: `${DRAWING} % plotted` }),
  "content whose length is a reference": sheet({
    objects: { 4: `<</Length 6 0 R>>\nstream\n${DRAWING}\nendstream`, 6: `${DRAWING.length}` },
  }),
  "a hidden layer": layered(),
  "layers that start hidden": layered("/BaseState/OFF/ON[10 0 R]"),
  "a filled form": filledForm("Sample Owner"),
  "a form that the viewer draws": filledForm("Sample Owner", { drawn: false }),
  "an engineer's seal": SEALED,
  "a stamp, a note and a hidden mark": annotated(
    [
      "/Subtype/Stamp/Rect[100 600 400 640]/AP<</N 20 0 R>>",
      "/Subtype/Square/Rect[400 100 500 200]/C[1 0 0]/Contents(Check the liner)",
      "/Subtype/Stamp/Rect[100 700 400 740]/AP<</N 20 0 R>>/F 2",
    ],
    { objects: { 20: appearance("As built") } },
  ),
  "the latest revision": revised(sheet(), { 4: stream("0 1 0 rg 100 100 300 300 re f") }),
};

describe("a page looks as it did", () => {
  test.each(Object.keys(PAGES))("%s", (name) => expectSameLook(PAGES[name]));

  test("with all of these in one package", () => expectSameLook(...Object.values(PAGES)));

  test("when pages share a long drawing, which is not copied for each", async () => {
    const drawing = LONG.repeat(10) + LEFT_OPEN;
    const pdf = await PDFDocument.load(sheet({ content: drawing }));
    const { node } = pdf.getPage(0);
    for (let more = 0; more < 5; more++) {
      const copy = pdf.addPage([612, 792]).node;
      for (const key of ["Contents", "Resources"].map(PDFName.of)) copy.set(key, node.get(key));
    }
    const { out } = await expectSameLook(await pdf.save());
    expect(statSync(out).size).toBeLessThan(3 * drawing.length);
  });

  test.each(["--object-streams=generate", "--linearize", "--qdf"])("when saved with %s", async (option) => {
    await expectSameLook(await rewritten(REPORT, option), await rewritten(layered(), option));
  });

  test("when its index is packed with an ASCII filter", async () => {
    const body = "1 0 2 30 <</Type/Catalog/Pages 2 0 R>> <</Type/Pages/Count 1/Kids[3 0 R]>>";
    const packed = stream(
      `${Buffer.from(body).toString("hex")}>`,
      "/Type/ObjStm/N 2/First 9/Filter/ASCIIHexDecode",
    );
    const pdf = edited(
      sheet({ objects: { 1: "null", 2: "null", 6: packed } }),
      /startxref\n\d+/,
      "startxref\n0",
    );
    const { out, parts } = await merge([pdf]);
    expect(await pageFaults(save(sheet()), out, parts[0])).toEqual([]);
  });

  test("the judge sees a layer that a plain copy lets show", async () => {
    const copy = await PDFDocument.create();
    copy.addPage((await copy.copyPages(await PDFDocument.load(layered()), [0]))[0]);
    expect(await pageFaults(save(layered()), save(await copy.save()), {})).toEqual([
      expect.stringMatching(/pixels differ/),
    ]);
  });
});

describe("a protected drawing does not merge as blank pages", () => {
  test.each([
    "40",
    "128 --use-aes=n",
    "128 --use-aes=n --force-V4",
    "128 --use-aes=y",
    "128 --use-aes=y --cleartext-metadata",
    "256 --force-R5",
    "256 --modify=none --print=none",
  ])("encrypted with %s", async (method) => {
    const lock = ["--encrypt", "", "owner secret", ...method.split(" "), "--"];
    // Longer than the writer's buffer, so that it is decrypted in pieces.
    const long = sheet({ content: `${"0 0 m 1 1 l n ".repeat(50_000)}${DRAWING}` });
    const { attachments } = await expectSameLook(
      await rewritten(filledForm("Sample \\(Owner\\)", { drawn: false }), ...lock),
      await rewritten(layered(), ...lock, "--object-streams=generate"),
      await rewritten(long, ...lock, "--compress-streams=n"),
    );
    expect(attachments[0].notes).toEqual([expect.stringMatching(/protected against changes/)]);
  });
});

test("a drawing whose owner password is the empty one opens, as in a viewer", async () => {
  await expectSameLook(await rewritten(sheet(), "--encrypt", "to open", "", "256", "--allow-insecure", "--"));
});

describe("a file with a fault that viewers pass over is repaired", () => {
  const moved = (pdf) => edited(pdf, /startxref\s+\d+(?=\s+%%EOF\s*$)/, "startxref\n12");
  test.each([
    ["an index that is not where it says", moved(sheet())],
    ["objects that are not where the index says", edited(sheet(), "2 0 obj", "% a comment\n2 0 obj")],
    ["a wrong length", edited(sheet(), /\/Length \d+/, "/Length 11")],
    [
      "a mail header before it",
      Buffer.concat([Buffer.from("Content-Type: application/pdf\r\n\r\n"), sheet()]),
    ],
    ["padding after it", Buffer.concat([sheet(), Buffer.alloc(9000)])],
  ])("%s", async (_, pdf) => {
    const { out, parts } = await merge([pdf]);
    expect(await pageFaults(save(sheet()), out, parts[0])).toEqual([]);
    expect(await soundnessFaults(out)).toEqual([]);
  });

  test("a wrong index in a packed and protected file", async () => {
    const path = await rewritten(
      sheet(),
      "--object-streams=generate",
      "--encrypt",
      "",
      "secret",
      "256",
      "--",
    );
    const { out, parts, attachments } = await merge([moved(readFileSync(path))]);
    expect(await pageFaults(path, out, parts[0])).toEqual([]);
    expect(attachments[0].notes).toContainEqual(expect.stringMatching(/fault that could be worked around/));
  });
});

describe("forms", () => {
  const fieldsOf = async (pdf: string) =>
    JSON.parse(await run("qpdf", "--json", "--json-key=acroform", pdf)).acroform.fields.map(
      ({ fullname, value }) => `${fullname}=${value}`,
    );

  test("two filled forms with the same field names each keep their own values", async () => {
    const { out } = await expectSameLook(filledForm("North Dairy"), filledForm("South Dairy"));
    expect(await fieldsOf(out)).toEqual(["owner=u:North Dairy", "owner_2=u:South Dairy"]);
    expect(await textOf(out, 2)).toContain("South Dairy");
  });

  test("two forms that give one name to different fonts each keep their own", () =>
    expectSameLook(
      filledForm("North Dairy", { drawn: false }),
      filledForm("South Dairy", { drawn: false, font: "Courier" }),
    ));

  test("a seal stays as a picture, and no broken signature is left", async () => {
    const { out, attachments } = await merge([SEALED]);
    expect(await textOf(out, 1)).toContain("Sample seal");
    expect(readFileSync(out, "latin1")).not.toMatch(/ByteRange|\/Sig\b/);
    expect(attachments[0].notes).toEqual([expect.stringMatching(/digital signature/)]);
  });
});

describe("the stamp", () => {
  async function wordsOf(pdf: string) {
    const boxes = String(await run("pdftotext", "-cropbox", "-bbox", pdf, "-"));
    const words = boxes.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.+?)</g);
    return [...words].map(([, left, top, , bottom, text]) => ({
      text,
      left: +left,
      top: +top,
      bottom: +bottom,
    }));
  }

  test.each([0, 90, 180, 270])(
    "reads left to right in the bottom half inch of a page turned by %i",
    async (turn) => {
      const page = `/MediaBox[-100 -50 700 900]/CropBox[60 110 560 710]/Rotate ${turn}`;
      const words = await wordsOf((await merge([sheet({ page, content: "" })])).out);
      const height = turn % 180 ? 500 : 600;
      expect(
        words
          .sort((a, b) => a.left - b.left)
          .map(({ text }) => text)
          .join(" "),
      ).toBe("WI-TEST-0001 · page 1 of 1");
      for (const { top, bottom } of words) {
        expect(top).toBeGreaterThan(height - 36);
        expect(bottom).toBeLessThan(height);
      }
    },
  );

  test("lets what is under it show through", async () => {
    const { out } = await merge([sheet({ content: "0 g 0 0 612 36 re f" })], {
      layout: { stamp: () => " ".repeat(40) },
    });
    const [page] = await render(out, { dpi: 72 });
    const shade = page.data[3 * ((792 - 17) * 612 + 306)];
    expect(shade).toBeGreaterThan(100);
    expect(shade).toBeLessThan(200);
  });

  test("keeps its size and place on a page with a larger unit, which keeps its scale", async () => {
    const { out, attachments } = await merge([
      sheet({ page: "/MediaBox[0 0 259.2 172.8]/UserUnit 10", content: "" }),
    ]);
    expect(attachments[0].sheets).toEqual([{ width: 36, height: 24, pages: 1 }]);
    const page = (await PDFDocument.load(readFileSync(out))).getPage(0);
    expect(String(page.node.get(PDFName.of("UserUnit")))).toBe("10");
    expect(page.getSize()).toEqual({ width: 259.2, height: 172.8 });
    // Poppler measures in the page's own units.
    const [{ top, bottom }] = await wordsOf(out);
    expect((172.8 - top) * 10).toBeLessThan(36);
    expect((bottom - top) * 10).toBeGreaterThan(5);
  });
});
