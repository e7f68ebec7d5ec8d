import { expect, test } from "@playwright/test";
import { loadJourneys, setStage } from "../../cypress/support/stage.ts";
import { SCREENS } from "../../cypress/support/steps.ts";
import { playSteps } from "../support/play-steps.ts";

for (const journey of await loadJourneys()) {
  test(journey.name, async ({ page }) => {
    const stage = await setStage(journey);
    try {
      const screen = journey.screen ?? "phone";
      await page.setViewportSize(SCREENS[screen]);
      const effort = await playSteps(page, stage, journey.steps, {
        keyboard: journey.keyboard || screen === "desktop" || "KEYBOARD" in process.env,
        counting: journey.most !== undefined,
      });
      for (const [what, most] of Object.entries(journey.most ?? {})) {
        console.log(`${effort[what].length} ${what}, of at most ${most}: ${journey.name}`);
        expect.soft(effort[what].length, `${what}: ${effort[what].join("; ")}`).toBeLessThanOrEqual(most);
      }
    } finally {
      await stage.tearDown();
    }
  });
}
