// Takes a fresh clone to a built one, using only Node and npm. CI asks for one step at a time, by its name.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";

const packagesIn = (file) => JSON.parse(readFileSync(join(ROOT, file), "utf8")).packages;

// The same choice as in db/connection/open.ts. No package but the older SQLite needs its install script.
const sqliteIsPrebuilt = Number(process.versions.napi) >= 10;
const COMPILED_SQLITE = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";

function isInstalled() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(join(ROOT, record))) return false;
  if (sqliteIsPrebuilt && !existsSync(join(ROOT, "node_modules/better-sqlite3-13"))) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) =>
      !path || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  );
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`The portal needs Node 20.19 or later. This is ${process.versions.node}.`);
  process.exit(1);
}

const STEPS = {
  packages() {
    if (isInstalled()) return;
    console.error("Installing packages.");
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]);
  },
  sqlite() {
    if (sqliteIsPrebuilt || existsSync(join(ROOT, COMPILED_SQLITE))) return;
    console.error("Installing SQLite. This takes a few minutes where it has to be compiled.");
    run("npm", ["rebuild", "better-sqlite3", "--loglevel=error"], { JOBS: "max" });
  },
  build: () => import("./build.js"),
};
for (const step of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS)) await STEPS[step]();
