import { defineConfig } from "vitest/config";

/** `npm run test:unit` leaves out the tests that run other programs or play whole stories, and the slowest files. */
const NOT_UNIT = [
  "tests/{applications,built,faults,filings,releases,uploads}/**/*.test.ts",
  "tests/**/{fuzz,simulation,properties}.test.ts",
  "tests/{forms/application-file,herd/api-errors,herd/growth,log/keeping,maps/saving,people/accounts}.test.ts",
];

export default defineConfig(({ mode }) => ({
  test: {
    setupFiles: ["tests/support/seed.ts"],
    // Loading the portal takes longer than most files' tests, so each process loads it once.
    isolate: false,
    experimental: { fsModuleCache: true },
    maxWorkers: "100%",
    restoreMocks: true,
    unstubEnvs: true,
    // Generous, because these only catch a hang: no test measures time.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    include: ["tests/**/*.test.ts"],
    exclude: mode === "unit" ? NOT_UNIT : [],
  },
}));
