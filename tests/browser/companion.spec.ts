import { expect, test } from "@playwright/test";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { setStage } from "../../cypress/support/stage.ts";
import { makeFarm, makeFinal } from "../filings/support.ts";
import { checkPage } from "../support/page-checks.ts";
import { signInBrowser } from "../support/people.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the filing companion copies an answer as a form takes it, and hands over each file", async ({
  page,
  context,
}) => {
  const stage = await setStage({ today: "2027-03-01" });
  try {
    const portal = await stage.server.portal();
    const farm = makeFarm(portal);
    const id = await makeFinal(portal, farm, { date: "2028-06-01" });
    signSample(portal, farm.signer, id);
    await signInBrowser(context, portal, farm.preparer);
    await page.goto(`${stage.server.url}/applications/${id}/filing`);
    await page.waitForSelector(".scripted");

    await page.getByText("Manure", { exact: true }).click();
    await page.getByRole("button", { name: /^Copy ?: Gallons of liquid manure/ }).click();
    await expect(page.getByText("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("15000000");
    await checkPage(page, "Filing companion with files");

    const arrives = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download nutrient-plan.dwg" }).click();
    expect((await arrives).suggestedFilename()).toBe("nutrient-plan.dwg");
  } finally {
    await stage.tearDown();
  }
});
