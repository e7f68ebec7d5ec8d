// Installs the portal outside the checkout and uses it there: from `npm pack`'s file, or with `--git` from
// the last commit by a local git URL.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PDFDocument } from "pdf-lib";
import { cafo, serve } from "../tests/support/cafo.ts";
import { ROOT } from "./run.js";

const project = mkdtempSync(join(tmpdir(), "cafo-install-"));
const installed = join(project, "node_modules", "cafo-permit-portal");
const bin = join(project, "node_modules", ".bin", "cafo");

// Settings that `npm run` passes down would tie the install to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const output = (program, args, cwd = project) =>
  execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    // SQLite compiles several times faster unoptimized, and its speed does not matter here.
    env: { ...env, JOBS: "max", CFLAGS: "-O0", CXXFLAGS: "-O0", CYPRESS_INSTALL_BINARY: "0" },
  });

function install() {
  // npm 11 prints a list of what it packed, and npm 12 an object.
  const pack = () =>
    Object.values(JSON.parse(output("npm", ["pack", "--json", "--pack-destination", project], ROOT)))[0];
  const source = process.argv.includes("--git")
    ? ["--allow-git=root", `git+${pathToFileURL(ROOT)}`]
    : [`./${pack().filename}`];
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  // The lock file is not installed, so `--engine-strict` catches a dependency that has dropped this Node.
  const args = ["install", "--engine-strict", "--no-audit", "--no-fund", "--loglevel=error", ...source];
  try {
    output("npm", args);
  } catch {
    // The AWS packages are released together almost daily, and a registry can have some before the rest.
    // A lasting fault fails this second try too, once it is two days old.
    const before = new Date(Date.now() - 2 * 24 * 3_600_000).toISOString();
    console.error(`The install failed. Trying again with the packages published before ${before}.`);
    output("npm", [...args, `--before=${before}`]);
  }
}

async function checkServe() {
  const server = await serve({ bin });
  try {
    assert.equal((await server.request("/healthz")).status, 200);
    const page = await (await server.request("/calculator")).text();
    const assets = page.match(/\/assets\/[\w.-]+/g);
    for (const asset of new Set(assets)) assert.equal((await server.request(asset)).status, 200, asset);
  } finally {
    await server.stop();
  }
}

async function checkPackage() {
  const example = join(installed, "examples", "first-permit", "application.json");
  const run = await cafo(["package", example, "--out", "package.pdf"], { bin, cwd: project });
  assert.equal(run.status, 0, run.stderr);
  const pdf = await PDFDocument.load(readFileSync(join(project, "package.pdf")));
  assert.ok(pdf.getPageCount() > 10);
}

function checkLibraries() {
  writeFileSync(join(project, "use.ts"), readFileSync(join(ROOT, "examples", "libraries.ts")));
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  execFileSync(process.execPath, [tsc, "--strict", "--module", "nodenext", "use.ts"], {
    cwd: project,
    stdio: "inherit",
  });
  // 720 cows at 1.4 AU each; 180 days before 30 June 2028.
  assert.match(output(process.execPath, ["use.js"]), /1008 AU[^]*2028-01-02/);
}

try {
  install();
  await checkServe();
  await checkPackage();
  checkLibraries();
  console.log(`Installed on Node ${process.versions.node}: serve, package and the typed libraries work.`);
} finally {
  rmSync(project, { recursive: true, force: true });
}
