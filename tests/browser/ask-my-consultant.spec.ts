import { test } from "@playwright/test";
import journey from "../../cypress/journeys/ask-my-consultant.ts";
import { setStage } from "../../cypress/support/stage.ts";
import { playSteps } from "../support/play-steps.ts";

test.use({ javaScriptEnabled: false });

test(`without JavaScript, ${journey.name}`, async ({ page }) => {
  const stage = await setStage(journey);
  try {
    await playSteps(page, stage, journey.steps, { script: false });
  } finally {
    await stage.tearDown();
  }
});
