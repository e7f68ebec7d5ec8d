// Other people's p95 while staff import or export a long list, and the memory of an import at the size limit.
// `node --import tsx bench/permit-lists.bench.ts import` runs one part: import, limit, limit-page or exports.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sendReminders } from "#server/deadlines";
import { closePortal, openPortal, readSettings } from "#server/platform";
import { TABLE_LIMITS } from "#lib/tables";
import { dateOf, dayOf } from "../tests/deadlines/simulation/world.ts";
import { HEADER } from "../tests/permits/support.ts";
import { makeApplicant } from "../tests/support/applicant.ts";
import { CAFO, serve } from "../tests/support/cafo.ts";
import { cookieFor, makePerson } from "../tests/support/people.ts";
import { fillWithHistory } from "./server/history.ts";
import { p95, printHeading, printRatio, timeOf } from "./server/timing.ts";

const PERMITS = 21_000;
const EVERY_MS = 40;
const folder = mkdtempSync(join(tmpdir(), "cafo-bench-"));

/** With `laterEvery`, each so many farms have their next term. */
function list(size, laterEvery = Infinity) {
  const rows = Array.from({ length: size }, (_, index) => {
    const issuance = index % laterEvery === 1 ? 2 : 1;
    const expires = dayOf("2027-06-01") + ((index * 37) % 1700) + (issuance - 1) * 1826;
    const term = `${dateOf(expires - 1825)},${dateOf(expires)}`;
    return `WI-${9_000_000 + index}-0${issuance}-0,Sample Farm ${index},Dane,${term},h${index}@example.com`;
  });
  return [HEADER, ...rows].join("\n");
}

async function withServer(env, work) {
  const server = await serve({ env: { LOG_LEVEL: "silent", ...env } });
  try {
    const portal = await server.portal();
    await work(
      server,
      cookieFor(portal, makePerson(portal, { staffRole: "reviewer" })),
      makeApplicant(portal),
    );
  } finally {
    await server.stop();
  }
}

async function importOnPage(server, cookie, text) {
  const form = new FormData();
  form.set("file", new File([text], "permits.csv"));
  const send = async (form) => (await server.request("/staff/permits/import", { cookie, form })).text();
  const button = /<button[^>]*name="confirm"[^>]*>/.exec(await send(form))[0];
  const done = await send({ intent: "confirm", confirm: /value="(\w+)"/.exec(button)[1] });
  if (!done.includes("permits imported")) throw new Error("The import did not finish.");
}

/** Requests go at a steady rate whether or not the last was answered, so that a stall counts for all its length. */
async function timesDuring(server, applicant, work) {
  const [pages, saves] = [[], []];
  let going = true;
  const working = work().finally(() => (going = false));
  for (let count = 0; going; count++) {
    if (count % 2) pages.push(timeOf(() => applicant.send(server, "questions/owner")));
    else saves.push(timeOf(() => applicant.autosave(server, `Save ${count}`)));
    await sleep(EVERY_MS);
  }
  await working;
  return { page: await Promise.all(pages), save: await Promise.all(saves) };
}

async function compare(server, applicant, works) {
  const idling = (seconds) => timesDuring(server, applicant, () => sleep(seconds * 1000));
  await idling(4);
  const idle = await idling(8);
  printHeading("Others' p95", "Idle", "During");
  for (const [name, work] of Object.entries(works)) {
    const start = performance.now();
    const busy = await timesDuring(server, applicant, work);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    for (const kind of ["page", "save"]) {
      const label = `${name}, ${seconds} s: a ${kind} (longest ${Math.max(...busy[kind]).toFixed(0)} ms)`;
      printRatio(label, p95(idle[kind]), p95(busy[kind]), 2);
    }
  }
}

/** The peak memory of a process and of its largest child, from Linux's own record. */
async function peaksDuring(pid, work) {
  const read = (path) => readFileSync(`/proc/${path}`, "utf8");
  const peakOf = (id) => Number(/VmHWM:\s+(\d+)/.exec(read(`${id}/status`))?.[1] ?? 0) / 1024;
  const peaks = { own: 0, child: 0 };
  const watch = setInterval(() => {
    try {
      peaks.own = Math.max(peaks.own, peakOf(pid));
      peaks.child = Math.max(
        peaks.child,
        ...read(`${pid}/task/${pid}/children`).split(" ").filter(Boolean).map(peakOf),
      );
    } catch {
      // A process ended between two reads.
    }
  }, 10);
  const start = performance.now();
  await work().finally(() => clearInterval(watch));
  return `${((performance.now() - start) / 1000).toFixed(1)} s | ${peaks.own.toFixed(0)} MiB | ${peaks.child.toFixed(0)} MiB`;
}

const MEMORY_HEADING = "| Import | Time | Peak memory | Its reader's | Target |\n|---|---|---|---|---|";
const SIZES = [1, TABLE_LIMITS.rows - 1];

const PARTS = {
  import: () =>
    withServer({}, (server, cookie, applicant) => {
      const [first, later] = [list(PERMITS), list(PERMITS, 5)];
      return compare(server, applicant, {
        "Importing 21,000 new permits": () => importOnPage(server, cookie, first),
        "The same list a year later, a fifth reissued": () => importOnPage(server, cookie, later),
      });
    }),
  async limit() {
    console.log(MEMORY_HEADING);
    for (const size of SIZES) {
      const file = join(folder, "permits.csv");
      writeFileSync(file, list(size));
      const env = { PATH: process.env.PATH, DATA_DIR: join(folder, `limit-${size}`) };
      const child = spawn(process.execPath, [CAFO, "import-permits", file], {
        env,
        stdio: ["ignore", "ignore", "inherit"],
      });
      const peaks = await peaksDuring(child.pid, () => once(child, "close"));
      if (child.exitCode !== 0) throw new Error("The import failed.");
      console.log(`| The command, ${size} rows | ${peaks} | 300 MiB |`);
    }
  },
  "limit-page": () =>
    withServer({}, async (server, cookie) => {
      console.log(MEMORY_HEADING);
      for (const size of [2, SIZES[1]]) {
        const text = list(size);
        console.log(
          `| The page, ${size} rows | ${await peaksDuring(server.pid, () => importOnPage(server, cookie, text))} | 300 MiB |`,
        );
      }
    }),
  async exports() {
    const env = {
      DATA_DIR: join(folder, "history"),
      PORTAL_MODE: "agency",
      AGENCY_NAME: "Sample Agency",
      LOG_LEVEL: "silent",
    };
    const portal = await openPortal(readSettings(env));
    await fillWithHistory(portal, PERMITS);
    // The server sweeps when it starts, which is quick only if the reminders have gone.
    await sendReminders(portal);
    portal.db.$client.exec("DELETE FROM jobs WHERE finished_at IS NULL");
    closePortal(portal);
    await withServer(env, async (server, cookie, applicant) => {
      // That sweep would otherwise be counted as the idle server.
      await sleep(30_000);
      const exporting = (path) => () => timeOf(() => server.request(path, { cookie }));
      return compare(server, applicant, {
        "The dashboard as XLSX": exporting("/staff/permits/export?show=all&format=xlsx"),
        "The queue as XLSX": exporting("/staff/queue/export/xlsx?tab=done"),
      });
    });
  },
};

try {
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
    await PARTS[part]();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
