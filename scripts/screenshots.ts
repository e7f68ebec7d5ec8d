// Takes the pictures of the README and the guides again, from the demo.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { pagesOf } from "../tests/applications/support.ts";
import { cafo, serve } from "../tests/support/cafo.ts";
import { browserOptions } from "../tests/support/programs.js";
import { ROOT } from "./run.js";

const today = "2027-01-04";
const folder = mkdtempSync(join(tmpdir(), "cafo-pictures-"));
const env = { DATA_DIR: join(folder, "data") };
await cafo(["demo", "--today", today], { env });
const server = await serve({ env, today });
const browser = await chromium.launch(browserOptions());
const page = await browser.newPage({ bypassCSP: true });

async function shot(path, width = 1100, height = 760) {
  await page.setViewportSize({ width, height });
  await page.goto(server.url + path);
  await page.addStyleTag({ content: ".copy-banner { display: none }" });
  await page.waitForSelector(".scripted");
  return page.screenshot();
}

const save = (name, picture) =>
  sharp(picture)
    .png({ palette: true, quality: 85 })
    .toFile(join(ROOT, "docs/images", `${name}.png`));

async function inARow(pictures, gap = 16) {
  const sizes = await Promise.all(pictures.map((picture) => sharp(picture).metadata()));
  const height = Math.max(...sizes.map((size) => size.height)) + 2 * gap;
  let width = gap;
  const layers = pictures.map((input, index) => ({
    input,
    top: gap,
    left: (width += sizes[index].width + gap) - sizes[index].width - gap,
  }));
  return sharp({ create: { width, height, channels: 3, background: "#dfe1e2" } })
    .composite(layers)
    .png()
    .toBuffer();
}

const become = (role) => page.request.post(`${server.url}/demo`, { form: { role } });

try {
  const calculator = "/calculator?dairy-cows=620&calves=120&heifers-800-1200=110&heifers-400-800=90";
  await save("calculator", await shot(calculator, 1100, 700));
  const onAPhone = await shot(calculator, 390, 780);
  const growth = "c1.kind=grow&c1.date=2027-09-01&c1.until=2029-09-01&c1.a1.type=dairy-cows&c1.a1.head=300";
  await save("planner", await shot(`/planner?start=${today}&dairy-cows=520&calves=90&${growth}`, 1100, 900));

  await become("owner");
  const { db } = await server.portal();
  const draft = `/applications/${db.$client.prepare("SELECT id FROM applications WHERE state = 'draft' AND kind = 'final'").pluck().get()}`;
  const phone = [onAPhone, await shot("/home", 390, 780), await shot(`${draft}/documents`, 390, 780)];
  await save("operator-phone", await inARow(phone));
  await save("task-list", await shot(draft, 1100, 900));
  await save("fields", await shot(`${draft}/fields`, 1100, 860));
  await become("preparer");
  await save("portfolio", await shot("/portfolio"));

  await become("reviewer");
  await save("review-queue", await shot("/staff/queue", 1280, 760));
  const underReview = db.$client
    .prepare("SELECT application_id FROM review_cases WHERE stage = 'claimed' ORDER BY submission_count DESC")
    .pluck()
    .get();
  await save("review-changes", await shot(`/staff/review/${underReview}`, 1280, 860));
  await shot(`/staff/review/${underReview}?item=site-drawing.home`, 1280, 860);
  await page.waitForSelector(".pdfViewer .page[data-loaded] .textLayer");
  await save("review-screen", await page.screenshot());

  const pdf = join(folder, "package.pdf");
  await cafo([
    "package",
    join(ROOT, "examples/first-permit/application.json"),
    "--out",
    pdf,
    "--today",
    today,
  ]);
  const texts = pagesOf(pdf);
  const pageWith = (words) => texts.findIndex((text) => text.includes(words)) + 1;
  const pages = [1, 2, pageWith("Projected animal units: all sites"), pageWith("Proposed work is dashed")];
  const render = (at) =>
    execFileSync("pdftoppm", ["-png", "-scale-to-y", "520", "-scale-to-x", "-1", "-f", at, "-l", at, pdf], {
      maxBuffer: 2 ** 26,
    });
  await save("package", await inARow(pages.map(String).map(render)));
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}
