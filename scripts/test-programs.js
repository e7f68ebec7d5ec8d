// Finds or installs the programs that the tests check the portal with, and puts them on PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser, findProgram } from "../tests/support/programs.js";
import { ROOT, tryRun } from "./run.js";

const CONDA = join(ROOT, ".cache", "programs");

const PROGRAMS = [
  { name: "qpdf", apt: "qpdf", conda: "qpdf", brew: "qpdf" },
  { name: "pdftoppm", apt: "poppler-utils", conda: "poppler", brew: "poppler" },
  { name: "unzip", apt: "unzip", conda: "unzip", brew: "unzip" },
  // Debian 12's rclone is older than its S3 server.
  { name: "rclone", conda: "rclone", brew: "rclone", optional: !process.env.CI },
];

let aptIsFresh = false;
function apt(name) {
  if (!name || !findProgram("apt-get")) return false;
  const asRoot = (...args) =>
    process.getuid() === 0
      ? tryRun("apt-get", args, { DEBIAN_FRONTEND: "noninteractive" })
      : tryRun("sudo", ["-n", "apt-get", ...args]);
  aptIsFresh ||= asRoot("update", "-qq");
  return asRoot("install", "-y", "-qq", "--no-install-recommends", name);
}

function micromamba(name) {
  const verb = existsSync(join(CONDA, "conda-meta")) ? "install" : "create";
  return tryRun("micromamba", [verb, "-y", "-q", "-p", CONDA, "-c", "conda-forge", name]);
}

function provideBrowser() {
  if (findBrowser() || existsSync(chromium.executablePath())) return true;
  const fromPlaywright = () =>
    tryRun(process.execPath, ["node_modules/playwright/cli.js", "install", "chromium"]);
  return ((apt("chromium-headless-shell") || apt("chromium")) && findBrowser()) || fromPlaywright();
}

/** @returns what is still missing, each with the command that would install it. */
function providePrograms() {
  process.env.PATH = [join(CONDA, "bin"), process.env.PATH].join(delimiter);
  const missing = provideBrowser() ? [] : ["Chromium: npx playwright install --with-deps chromium"];
  for (const program of PROGRAMS) {
    if (findProgram(program.name) || apt(program.apt) || micromamba(program.conda)) continue;
    const command = program.apt
      ? `apt-get install ${program.apt}`
      : `micromamba install -c conda-forge ${program.conda}`;
    const advice = `${program.name}: ${command}, or brew install ${program.brew}`;
    if (program.optional) console.error(`\nTHE S3 TESTS WILL BE SKIPPED. They need ${advice}\n`);
    else missing.push(advice);
  }
  return missing;
}

const missing = providePrograms();
if (missing.length > 0) {
  console.error(["The tests need programs that could not be installed:", ...missing].join("\n  "));
  process.exit(1);
}
