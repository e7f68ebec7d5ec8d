import { expect, test } from "@playwright/test";
import issueNotice from "../../cypress/journeys/issue-notice.ts";
import screenFields from "../../cypress/journeys/screen-fields.ts";
import { setStage } from "../../cypress/support/stage.ts";
import { click, fill, goTo, see } from "../../cypress/support/steps.ts";
import { checkPage } from "../support/page-checks.ts";
import { signInBrowser } from "../support/people.ts";
import { playSteps } from "../support/play-steps.ts";
import { startFarm, TODAY } from "../standards/support.ts";

test.describe("screening with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  for (const journey of [screenFields, issueNotice]) {
    test(journey.name, async ({ page }) => {
      const stage = await setStage(journey);
      // Waiting for a package is tested with the package.
      const end = journey.steps.findIndex((step) => step.to === "{{application}}/package");
      const steps = end < 0 ? journey.steps : journey.steps.slice(0, end);
      await playSteps(page, stage, steps, { script: false }).finally(stage.tearDown);
    });
  }

  test("the calculator counts the days of storage", async ({ page }) => {
    const stage = await setStage({ today: TODAY });
    const steps = [
      goTo("/calculator?dairy-cows=700&pit.length=272&pit.width=60"),
      fill("Depth in feet", "12"),
      click("Count the days of storage"),
      see("sides that are 60 ft apart meet 10 ft down"),
      fill("Width in feet", "187"),
      click("Count the days of storage"),
      see("You have about 116 days of storage, and need 180"),
    ];
    await playSteps(page, stage, steps, { script: false }).finally(stage.tearDown);
  });
});

test("screening: the table sorts, and a field's typing outlives a lost signal and a lapsed sign-in", async ({
  page,
  context,
}) => {
  const stage = await setStage({ today: TODAY });
  try {
    const portal = await stage.server.portal();
    const { owner, application } = startFarm(portal);
    await signInBrowser(context, portal, owner);
    await page.goto(`${stage.server.url}/applications/${application.id}/fields`);
    await page.waitForSelector(".scripted");
    await checkPage(page, "Table of fields");

    const first = page.locator("tbody th").first();
    await expect(first).toHaveText("Church 3");
    await page.getByRole("link", { name: "Bedrock" }).click();
    await expect(first).toHaveText("Quarry 8");
    await first.getByRole("link").click();
    await page.getByRole("link", { name: /Name and soil loss/ }).click();

    const save = page.getByRole("button", { name: "Save and come back later" });
    await page.getByLabel("Size").fill("77.5");
    await context.setOffline(true);
    await save.click();
    await expect(page.getByRole("alert")).toContainText("could not be reached");
    await context.setOffline(false);
    await context.clearCookies();
    await save.click();
    await page.waitForURL(/\/sign-in\?next=/);
    await signInBrowser(context, portal, owner);
    await page.reload();
    await expect(page.getByLabel("Size")).toHaveValue("77.5");
    await save.click();
    await expect(page.getByText("77.5 acres")).toBeVisible();
  } finally {
    await stage.tearDown();
  }
});
