import { expect, test as plainTest } from "@playwright/test";
import { sampleAnswers } from "#forms";
import { setStage } from "../../cypress/support/stage.ts";
import { check, click, fill, goTo, SCREENS, see } from "../../cypress/support/steps.ts";
import { startDraft, TODAY } from "../forms/support.ts";
import { signInBrowser } from "../support/people.ts";
import { playSteps } from "../support/play-steps.ts";

const test = plainTest.extend({
  scene: async ({ page, context, javaScriptEnabled }, use) => {
    const stage = await setStage({ today: TODAY });
    try {
      const portal = await stage.server.portal();
      const { owner, base } = startDraft(portal, {
        answers: { ...sampleAnswers(), facilities: [], lots: [] },
      });
      await signInBrowser(context, portal, owner);
      await page.setViewportSize(SCREENS.phone);
      await use({ base, play: (steps) => playSteps(page, stage, steps, { script: javaScriptEnabled }) });
    } finally {
      await stage.tearDown();
    }
  },
});

test("saying that there are no facilities leaves the box for outside lots unchecked", async ({
  page,
  scene,
}) => {
  await scene.play([
    goTo(`${scene.base}/lists/facilities`),
    check("has none of these"),
    click("Save and continue"),
  ]);
  await expect(page.getByLabel("has none of these")).toBeChecked();
  await expect(page.getByLabel("has no outside lots")).not.toBeChecked();
});

test("a date or an amount shows how it is read while it is typed", async ({ scene }) => {
  await scene.play([
    goTo(`${scene.base}/questions/structure/lagoon`),
    fill("Total capacity in gallons", "1.2 million gal"),
    see("Read as 1,200,000 gallons"),
    fill("Planned start of construction", "6/1/29"),
    see("Read as June 1, 2029"),
    goTo(`${scene.base}/questions/current-herd/heifers`),
    fill("Milking and dry cows", "100 cows"),
    // 100 × 1.4 + 90 × 1.1 + 110 × 0.6.
    see("Today: 305 AU"),
  ]);
});

test("a plan link with a 31st change starts no application until one is removed", async ({ scene }) => {
  const changes = Array.from({ length: 31 }, (_, at) =>
    ["kind=add", "date=2028-06-01", "a1.type=sows", "a1.head=100"].map((part) => `c${at + 1}.${part}`),
  );
  await scene.play([
    goTo(`/start?${changes.flat().join("&")}`),
    see("A plan can have at most 30 changes. Remove 1."),
    click("Remove change 31"),
    see("The herd reaches 1,000 AU on June 1, 2028"),
  ]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a future filing date is a problem on its field, and a small herd is asked why", async ({ scene }) => {
    await scene.play([
      goTo(`${scene.base}/questions/growth`),
      fill("Date the preliminary application was filed", "1/5/27"),
      click("Save and continue"),
      see("January 5, 2027 is in the future"),
      see("Read as June 1, 2028"),
      goTo(`${scene.base}/questions/projected-herd/home`),
      check("No", "Will the herd at this site change"),
      click("Save and continue"),
      goTo(scene.base),
      click("Why a permit is sought"),
      see("Your worksheets never reach 1,000 animal units"),
    ]);
  });
});
