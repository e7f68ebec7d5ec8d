// Runs every test, then prints one total.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ROOT } from "./run.js";
import "./test-programs.js";

// The portal runs its workers at this priority. Tests at a higher one would starve them on a busy machine.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

// The build is fresh here, so the tests of the source can start its workers.
process.env.BUILT_WORKERS = join(ROOT, "build", "server");
// Both suites share the cores, so a browser step may wait as long as in CI.
process.env.PATIENCE ??= "45000";

const reportOf = (suite) => join(ROOT, ".cache", `${suite}-report.json`);
const total = { passed: 0, failed: 0 };

/** Runs one suite, and adds it to the total. With `stdout: "pipe"` it returns the output instead of printing it. */
async function run(suite, args, stdout, count) {
  const report = reportOf(suite);
  rmSync(report, { force: true });
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report, AWS_EC2_METADATA_DISABLED: "true" };
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: ["ignore", stdout, "inherit"], env });
  const [[status], output] = await Promise.all([once(child, "close"), child.stdout && buffer(child.stdout)]);
  const [passed, failed] = existsSync(report) ? count(JSON.parse(readFileSync(report, "utf8"))) : [0, 0];
  total.passed += passed;
  // A suite that broke outside any test still counts as a failure.
  total.failed += status === 0 ? failed : Math.max(failed, 1);
  return output;
}

// Both suites often wait on a server, so together they finish sooner than one after the other.
const vitest = ["run", "--reporter=default", "--reporter=json", `--outputFile.json=${reportOf("vitest")}`];
const [, browserOutput] = await Promise.all([
  run("vitest", ["node_modules/vitest/vitest.mjs", ...vitest], "inherit", (result) => [
    result.numPassedTests,
    result.numFailedTests,
  ]),
  run(
    "playwright",
    ["node_modules/playwright/cli.js", "test", "--reporter=list,json"],
    "pipe",
    ({ stats }) => [stats.expected, stats.unexpected],
  ),
]);
process.stdout.write(browserOutput);

console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
