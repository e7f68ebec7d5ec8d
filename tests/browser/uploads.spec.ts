import { expect, test } from "@playwright/test";
import { listAttachments } from "#db/attachments";
import { setStage } from "../../cypress/support/stage.ts";
import { SCREENS } from "../../cypress/support/steps.ts";
import { AERIAL, holdings, NOTHING, pagesOf, pdfSaying, saved, startDraft } from "../applications/support.ts";
import { checkPage } from "../support/page-checks.ts";
import { signInBrowser } from "../support/people.ts";

const onItemPage = test.extend({
  scene: async ({ page, context }, use) => {
    const stage = await setStage({ env: { MAX_FILE_MB: "4" } });
    try {
      const portal = await stage.server.portal();
      const { owner, id } = startDraft(portal);
      await signInBrowser(context, portal, owner);
      await page.setViewportSize(SCREENS.phone);
      const base = `${stage.server.url}/applications/${id}`;
      await page.goto(`${base}/documents/${AERIAL}`);
      await use({ portal, id, base, file: (name, bytes) => saved(stage.folder, name, bytes) });
    } finally {
      await stage.tearDown();
    }
  },
});

async function slowDown(page, bytesASecond) {
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  const conditions = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: bytesASecond };
  await network.send("Network.emulateNetworkConditions", conditions);
}

onItemPage(
  "a slow upload shows its progress, and can be canceled without a trace",
  async ({ page, scene }) => {
    await page.waitForSelector(".scripted");
    await slowDown(page, 15_000);
    await page
      .getByLabel("Add files")
      .setInputFiles(scene.file("map.pdf", await pdfSaying(["Map"], { padding: 3e6 })));
    const bar = page.getByRole("progressbar", { name: "Upload of map.pdf" });
    await expect.poll(() => bar.evaluate((progress) => progress.value)).toBeGreaterThan(0.02);
    await checkPage(page, "Upload under way");
    await page.getByRole("button", { name: "Cancel" }).click();
    await expect(bar).toBeHidden();
    await expect.poll(() => holdings(scene.portal)).toEqual(NOTHING);

    await slowDown(page, -1);
    await page.getByLabel("Add files").setInputFiles(scene.file("small.pdf", await pdfSaying(["Map"])));
    await expect(page.getByText("Added small.pdf.")).toBeVisible();
    await expect
      .poll(() => page.locator(".thumbnail img").evaluate((image) => image.naturalWidth))
      .toBeGreaterThan(100);
    await checkPage(page, "Item with a file");
    await page.getByRole("link", { name: "All documents" }).click();
    await expect(page.getByText("Confirm: The site is marked on it.")).toBeVisible();
    await checkPage(page, "Documents with a file");
  },
);

onItemPage(
  "an upload says when the signal is lost or the sign-in has lapsed",
  async ({ page, context, scene }) => {
    await page.waitForSelector(".scripted");
    const map = scene.file("map.pdf", await pdfSaying(["Map"], { padding: 3e6 }));
    await context.setOffline(true);
    await page.getByLabel("Add files").setInputFiles(map);
    await expect(page.getByRole("alert")).toContainText("map.pdf was not added. The connection was lost.");
    await context.setOffline(false);
    await context.clearCookies();
    await page.getByLabel("Add files").setInputFiles(map);
    await expect(page.getByRole("alert")).toContainText("Your sign-in has lapsed.");
  },
);

onItemPage(
  "the package page follows the job, and marks a package that the application has outgrown",
  async ({ page, scene }) => {
    await page.goto(`${scene.base}/package`);
    await page.waitForSelector(".scripted");
    await page.getByRole("button", { name: "Assemble the package" }).click();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect(page.getByRole("link", { name: "Download the ZIP" })).toBeVisible();
    await checkPage(page, "Package ready");

    await page.goto(`${scene.base}/documents/${AERIAL}`);
    await page.getByLabel("Add files").setInputFiles(scene.file("map.pdf", await pdfSaying(["Map"])));
    await expect(page.getByText("Added map.pdf.")).toBeVisible();
    await page.goto(`${scene.base}/package`);
    await expect(page.getByText("Out of date")).toBeVisible();
    await checkPage(page, "Package out of date");
  },
);

onItemPage.describe("without script", () => {
  onItemPage.use({ javaScriptEnabled: false });

  onItemPage(
    "the drop zone takes several files, and confirms them on one screen",
    async ({ page, scene }) => {
      await page.goto(`${scene.base}/documents`);
      await page
        .getByLabel("Add all your documents")
        .setInputFiles([
          scene.file("scan 1.pdf", await pdfSaying(["Aerial photo of Home farm"])),
          scene.file("NMP.csv", "field,acres\nNorth,40\n"),
        ]);
      await page.getByRole("button", { name: "Upload" }).click();
      await page.getByText("What is stated under each checked item").click();
      await page.getByRole("button", { name: "Confirm the files" }).click();
      await expect(page.getByText("2 of 13")).toBeVisible();
      expect(listAttachments(scene.portal.db, scene.id)).toMatchObject([
        { name: "scan 1.pdf", itemId: AERIAL, confirmed: ["site-marked"] },
        { name: "NMP.csv", itemId: "nutrient-plan", confirmed: ["narrative"] },
      ]);
    },
  );

  onItemPage(
    "files upload, an oversize one gets the limit and not a network error, and the package comes",
    async ({ page, scene }) => {
      const upload = async (label, ...files) => {
        await page.getByLabel(label).setInputFiles(files);
        await page.getByRole("button", { name: "Upload" }).click();
      };
      await upload(
        "Add files",
        scene.file("one.pdf", await pdfSaying(["First map"])),
        scene.file("two.pdf", await pdfSaying(["Second map"])),
      );
      await expect(page.getByText("Added one.pdf, two.pdf.")).toBeVisible();

      await upload("Add more files", scene.file("huge.pdf", Buffer.alloc(60e6)));
      await expect(page.getByRole("alert")).toContainText("larger than the limit of 4 MB");
      await expect(page.getByRole("link", { name: /^two\.pdf/ })).toBeVisible();

      await page.getByText("The site is marked on it").first().click();
      await page.getByRole("button", { name: "Save and continue" }).click();
      await expect(page.getByRole("heading", { name: "Soil survey map: Home farm" })).toBeVisible();
      expect(listAttachments(scene.portal.db, scene.id).map(({ confirmed }) => confirmed)).toEqual([
        ["site-marked"],
        [],
      ]);

      await page.goto(`${scene.base}/package`);
      await page.getByRole("button", { name: "Assemble the package" }).click();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("link", { name: "Download the PDF" }).click(),
      ]);
      expect(
        pagesOf(await download.path())
          .slice(-2)
          .map((text) => text.split(" CAFO-")[0]),
      ).toEqual(["First map", "Second map"]);
    },
  );
});
