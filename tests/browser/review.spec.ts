import { expect, test } from "@playwright/test";
import { PDFDocument, PDFName } from "pdf-lib";
import sharp from "sharp";
import { attachFile } from "#server/applications";
import { claim, markItem, requestCode } from "#server/filings";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { listMarks } from "#db/reviews";
import { listFailingJobs, retryJob } from "#db/jobs";
import { signIn } from "../../cypress/support/people.ts";
import { sign } from "../../cypress/support/signing.ts";
import { setStage } from "../../cypress/support/stage.ts";
import { backstage, become, click, fill, goTo, see } from "../../cypress/support/steps.ts";
import { AGENCY, makeDraft, makeFarm, sealOf } from "../filings/support.ts";
import { checkPage, watchForErrors } from "../support/page-checks.ts";
import { makePerson, signInBrowser } from "../support/people.ts";
import { playSteps } from "../support/play-steps.ts";

let stage, portal, farm, id;

test.beforeEach(async () => {
  stage = await setStage({ env: AGENCY, today: "2027-03-01" });
  portal = await stage.server.portal();
  farm = makeFarm(portal);
  id = makeDraft(portal, farm.preparer, farm.operation);
});
test.afterEach(() => stage.tearDown());

async function openAsReviewer(page, item) {
  signSample(portal, farm.signer, id);
  claim(portal, farm.reviewer, id);
  await signInBrowser(page.context(), portal, farm.reviewer);
  await page.goto(`${stage.server.url}/staff/review/${id}${item ? `?item=${item}` : ""}`);
  await page.waitForSelector(".scripted");
}

/** Page 1 has a black fax-coded scan, a gray photo and a red stamp, side by side. Page 30 has the only words. */
async function sealedPlans() {
  const pdf = await PDFDocument.create();
  const { context } = pdf;
  const pages = Array.from({ length: 30 }, () => pdf.addPage([800, 400]));
  // In Group 4 coding each 1 bit repeats the blank row above, which BlackIs1 turns black.
  const scan = context.stream(new Uint8Array(8).fill(0xff), {
    Type: "XObject",
    Subtype: "Image",
    Width: 64,
    Height: 64,
    ColorSpace: "DeviceGray",
    BitsPerComponent: 1,
    Filter: "CCITTFaxDecode",
    DecodeParms: { K: -1, Columns: 64, Rows: 64, BlackIs1: true },
  });
  pages[0].node.setXObject(PDFName.of("Scan"), context.register(scan));
  // The least JPEG 2000 codestream: one empty packet, which decodes to mid-gray.
  const codestream = [
    "ff4f ff51 0029 0000 00000008 00000008 00000000 00000000 00000008 00000008 00000000 00000000 0001 070101",
    "ff52 000c 00 00 0001 00 00 04 04 00 01  ff5c 0004 40 40  ff90 000a 0000 0000000f 00 01  ff93 00  ffd9",
  ];
  const photo = context.stream(Buffer.from(codestream.join("").replaceAll(" ", ""), "hex"), {
    Type: "XObject",
    Subtype: "Image",
    Width: 8,
    Height: 8,
    ColorSpace: "DeviceGray",
    BitsPerComponent: 8,
    Filter: "JPXDecode",
  });
  pages[0].node.setXObject(PDFName.of("Photo"), context.register(photo));
  const drawing = "q 400 0 0 400 0 0 cm /Scan Do Q q 100 0 0 400 400 0 cm /Photo Do Q";
  pages[0].node.addContentStream(context.register(context.stream(drawing)));
  const face = context.stream("1 0 0 rg 0 0 1 1 re f", {
    Type: "XObject",
    Subtype: "Form",
    BBox: [0, 0, 1, 1],
  });
  // Flag 16 keeps a stamp upright, and PDF.js then draws it apart from the page.
  const stamp = {
    Type: "Annot",
    Subtype: "Stamp",
    F: 4 + 16,
    Rect: [500, 100, 700, 300],
    AP: { N: context.register(face) },
  };
  pages[0].node.addAnnot(context.register(context.obj(stamp)));
  pages[29].drawText("Clay liner thickness", { x: 50, y: 200 });
  return Buffer.from(await pdf.save());
}

test("the viewer shows scans and stamps, finds words, and is fetched only for a document", async ({
  page,
}) => {
  await attachFile(portal, farm.preparer, id, {
    itemId: "aerial-map.home",
    name: "sealed.pdf",
    content: await sealedPlans(),
  });
  // Safari cannot loop over a stream, so the viewer must work without that.
  await page.addInitScript(() => {
    delete ReadableStream.prototype[Symbol.asyncIterator];
    delete ReadableStream.prototype.values;
  });
  const errors = watchForErrors(page);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openAsReviewer(page);
  await page.waitForLoadState("networkidle");
  const viewerParts = () => fetched.filter((url) => /assets\/(show-pdf|pdf[._])/.test(url));
  expect(viewerParts()).toEqual([]);

  await page.getByRole("link", { name: "Aerial photograph: Home farm" }).click();
  async function colorAt(across) {
    const picture = await page.locator('.page[data-page-number="1"]').screenshot({ caret: "initial" });
    const { data, info } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
    const at = (Math.floor(info.height / 2) * info.width + Math.floor(info.width * across)) * 3;
    return [...data.subarray(at, at + 3)].join();
  }
  await expect
    .poll(async () => [await colorAt(0.25), await colorAt(0.56), await colorAt(0.75)])
    .toEqual(["0,0,0", "128,128,128", "255,0,0"]);
  expect(viewerParts().length).toBeGreaterThan(0);

  await page.getByLabel("Find in the document").fill("liner");
  await page.keyboard.press("Enter");
  await expect(page.locator(".highlight")).toBeInViewport();
  await expect(page.getByText("1 of 1")).toBeVisible();
  await checkPage(page, "The viewer");
  expect(errors).toEqual([]);
});

test("the viewer fits a plan sheet and the letter pages around it, each by its own size", async ({
  page,
}) => {
  const pdf = await PDFDocument.create();
  // A 36 by 24 inch sheet between two letter pages.
  for (const size of [
    [612, 792],
    [2592, 1728],
    [612, 792],
  ])
    pdf.addPage(size).drawText("Sheet", { x: 50, y: 50 });
  await attachFile(portal, farm.preparer, id, {
    itemId: "aerial-map.home",
    name: "mixed.pdf",
    content: Buffer.from(await pdf.save()),
  });
  await openAsReviewer(page, "aerial-map.home");
  const frame = page.getByRole("document", { name: "mixed.pdf" });
  async function shapeOf(number) {
    const { width, height } = await page.locator(`.page[data-page-number="${number}"]`).boundingBox();
    return [width / (await frame.evaluate((box) => box.clientWidth)), width / height].map((ratio) =>
      ratio.toFixed(1),
    );
  }
  await page.getByRole("textbox", { name: "Page" }).fill("2");
  await page.keyboard.press("Enter");
  await expect
    .poll(async () => [await shapeOf(1), await shapeOf(2)])
    .toEqual([
      ["1.0", "0.8"],
      ["1.0", "1.5"],
    ]);

  await page.getByRole("button", { name: "Zoom in" }).click();
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect.poll(() => shapeOf(2)).toEqual(["2.0", "1.5"]);

  // Hidden for a moment, the viewer has no width to fit to.
  await page.getByRole("button", { name: "Fit" }).click();
  await frame.evaluate(async (box) => {
    box.style.width = "0";
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    box.style.width = "";
  });
  await expect.poll(() => shapeOf(2)).toEqual(["1.0", "1.5"]);
});

test("pages say that their mail is waiting until the mail server is back", async ({ page }) => {
  stage.smtp.refuseWith = 421;
  await page.goto(`${stage.server.url}/reset-password`);
  await page.getByLabel("Email").fill(farm.signer.email);
  await page.keyboard.press("Enter");
  await expect(page.getByText("The email is waiting to be sent")).toBeVisible({ timeout: 15_000 });

  await signInBrowser(page.context(), portal, farm.signer);
  const statement = {
    seal: sealOf(portal, farm.signer, id),
    title: "Owner",
    authority: "llc",
    certified: true,
  };
  requestCode(portal, farm.signer, id, statement);
  await page.goto(`${stage.server.url}/applications/${id}/sign/confirm`);
  const note = page.getByText("The email with your code is waiting to be sent");
  await expect(note).toBeVisible();
  await checkPage(page, "A signing code that is waiting");

  stage.smtp.refuseWith = undefined;
  for (const job of listFailingJobs(portal.db)) retryJob(portal.db, job.id, portal.now());
  await expect(note).toBeHidden({ timeout: 30_000 });
});

test("a reviewer whom a colleague overtakes sees their mark and keeps what was typed", async ({ page }) => {
  await openAsReviewer(page, "form-3400-25");
  await page.getByLabel("Comment").fill("The section number is wrong.");
  const colleague = makePerson(portal, { name: "Sample Engineer", staffRole: "reviewer" });
  markItem(portal, colleague, id, { itemId: "form-3400-25", mark: "adequate" });

  await page.getByRole("button", { name: "Deficient" }).click();
  await expect(page.getByText("Sample Engineer marked this adequate")).toBeVisible();
  // The refusal shows a moment before the page has reloaded the mark.
  await expect(page.getByText("Marked adequate", { exact: true })).toBeVisible();
  await expect(page.getByLabel("Comment")).toHaveValue("The section number is wrong.");
  await page.getByRole("button", { name: "Deficient" }).click();
  await expect(page.getByRole("heading", { name: "Form 3400-25A" })).toBeFocused();
  expect(listMarks(portal.db, id)).toMatchObject([
    { mark: "deficient", comment: "The section number is wrong." },
  ]);
});

test("signing, review, answering and repudiating work without JavaScript", async ({ browser }) => {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const owner = farm.signer.email;
  const steps = [
    [become("owner"), goTo(`/applications/${id}/sign`), signIn(owner), sign(owner, "Sign and submit")],
    [
      become("reviewer"),
      backstage(() => signInBrowser(context, portal, farm.reviewer)),
      goTo("/staff/queue"),
      click("Claim"),
    ],
    [
      click("Ask how the animal units"),
      fill("What you need to know", "Which month?"),
      click("Send the request"),
      see("Which month?"),
    ],
    [
      click("Go to the next item"),
      click("Adequate"),
      fill("Comment", "Count the bulls."),
      click("Deficient"),
    ],
    [click("Send the deficiency letter"), see("Count the bulls.")],
    [
      become("owner"),
      goTo(`/applications/${id}/respond`),
      fill("Your answer", "In May.", "Which month?"),
      click("Send to DNR"),
    ],
    [
      fill("Your answer", "There are none."),
      click("Save and go on to signing"),
      sign(owner, "Sign and submit"),
    ],
    [
      click("More"),
      click("I did not sign this"),
      fill("What happened?", "A test."),
      click("Repudiate the signature"),
      see("The signature was repudiated"),
    ],
  ];
  await playSteps(await context.newPage(), stage, steps, { script: false });
  await context.close();
});
