// The task list and the review screen of a large farm beside the sample farm's, and what others feel of it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { closePortal, openPortal, readSettings } from "#server/platform";
import { AGENCY } from "../tests/filings/support.ts";
import { makeApplicant } from "../tests/support/applicant.ts";
import { serve } from "../tests/support/cafo.ts";
import { farmOfSize, LARGE, SAMPLE } from "./server/large-farm.ts";
import { mediansInTurn, p95, printHeading, printRatio, timeOf } from "./server/timing.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 40);
const SECONDS = Number(process.env.SECONDS_EACH ?? 4);
const env = { ...AGENCY, DATA_DIR: mkdtempSync(join(tmpdir(), "cafo-bench-")), LOG_LEVEL: "silent" };

const portal = await openPortal(readSettings(env));
const farms = [await farmOfSize(portal, SAMPLE, "sample."), await farmOfSize(portal, LARGE, "large.")];
const other = makeApplicant(portal);
// Signing queued packages and mail, whose work would disturb the timings.
portal.db.$client.exec("DELETE FROM jobs");
closePortal(portal);
const server = await serve({ env });

const get = (path, cookie) => timeOf(() => server.request(path, { cookie }));
let saves = 0;
const save = ({ draft, owner }) =>
  timeOf(() =>
    server.request(`/applications/${draft}/autosave/owner`, {
      cookie: owner,
      form: { city: `City ${++saves}` },
    }),
  );
const taskList = ({ draft, owner }) => get(`/applications/${draft}`, owner);
const review = ({ signed, staff }) => get(`/staff/review/${signed}`, staff);
const PAGES = {
  "Task list": taskList,
  "Task list, just after a save": async (farm) => (await save(farm), taskList(farm)),
  "Task list, signed": ({ signed, owner }) => get(`/applications/${signed}`, owner),
  "Review screen": review,
  "Review screen, one item": ({ signed, staff }) =>
    get(`/staff/review/${signed}?item=storage-drawing`, staff),
};

/** Someone else's form page, over and over, while the farm saves, opens its task list and is reviewed. */
async function othersTimes(farm, pauseMs) {
  const end = performance.now() + SECONDS * 1000;
  const times = [];
  async function use() {
    for (let step = 0; farm && performance.now() < end; step++) {
      await [save, taskList, review][step % 3](farm);
      await sleep(Math.random() * 2 * pauseMs);
    }
  }
  const using = use();
  while (performance.now() < end) {
    times.push(await timeOf(() => other.send(server, "questions/owner")));
    await sleep(Math.random() * 40);
  }
  await using;
  return times;
}

try {
  printHeading("Page", "Sample farm", "Large farm");
  await taskList(farms[0]);
  await review(farms[0]);
  const first = [await taskList(farms[1]), await review(farms[1])];
  for (const [name, page] of Object.entries(PAGES)) {
    const timers = farms.map((farm) => () => page(farm));
    printRatio(name, ...(await mediansInTurn(timers, { rounds: ROUNDS, warmUp: ROUNDS / 2 })), 2);
  }
  console.log(
    `\nThe large farm's first task list and first review screen: ${first.map(Math.round).join(" and ")} ms\n`,
  );

  const uses = {
    Idle: [],
    "The large farm, a request a second": [farms[1], 1000],
    "The large farm, four requests a second": [farms[1], 250],
    "The sample farm, four requests a second": [farms[0], 250],
  };
  const times = Object.values(uses).map(() => []);
  for (let round = 0; round < 3; round++) {
    for (const [index, use] of Object.values(uses).entries())
      times[index].push(...(await othersTimes(...use)));
  }
  const [idle, ...busy] = times.map(p95);
  printHeading("p95 of someone else's form page", "Idle", "In use");
  for (const [index, name] of Object.keys(uses).slice(1).entries()) printRatio(name, idle, busy[index], 2);
} finally {
  await server.stop();
  rmSync(env.DATA_DIR, { recursive: true, force: true });
}
