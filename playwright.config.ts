import { defineConfig } from "@playwright/test";
import { browserOptions, PATIENCE } from "./tests/support/programs.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // One more than CI has cores, because a browser test often waits.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because these only catch a hang: no test measures time.
  timeout: 600_000,
  expect: { timeout: PATIENCE },
  use: { launchOptions: browserOptions(), actionTimeout: PATIENCE, navigationTimeout: 3 * PATIENCE },
});
