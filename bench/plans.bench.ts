// A form page's p95 while the largest plan is printed or sent to the API, against the idle server.
import { setTimeout as sleep } from "node:timers/promises";
import { ANIMAL_TYPES } from "#lib/animal-units";
import { addMonths } from "#lib/dates";
import { MAX_CHANGES, withChanges } from "#lib/growth";
import { makeApplicant } from "../tests/support/applicant.ts";
import { serve } from "../tests/support/cafo.ts";
import { p95, percentile, printHeading, printRatio, timeOf, watchDuring } from "./server/timing.ts";

const ROUNDS = 3;
const SECONDS = 6;
// One network may print 30 plans in five minutes.
const MOST_PRINTS_A_ROUND = 9;

const server = await serve({ env: { LOG_LEVEL: "silent" } });
const portal = await server.portal();
const reader = makeApplicant(portal);
const start = portal.today();

const changesOf = (types) =>
  Array.from({ length: MAX_CHANGES }, (_, at) => ({
    kind: "grow",
    date: addMonths(start, at + 1),
    until: addMonths(start, 200 + at),
    animals: types.map(({ id }) => ({ type: id, head: 500 })),
  }));

// A link must fit in a request's headers, so its changes have fewer types than the API takes.
const link = withChanges(
  new URLSearchParams({ start, "dairy-cows": "690" }),
  changesOf(ANIMAL_TYPES.slice(0, 6)),
);
const body = JSON.stringify({
  herd: Array.from({ length: 500 }, (_, at) => ({ type: "dairy-cows", head: 1, site: `Site ${at}` })),
  changes: changesOf(ANIMAL_TYPES),
});
const WORK = {
  "A plan's PDF": () => fetch(`${server.url}/planner/plan.pdf?${link}`, { redirect: "manual" }),
  "The largest plan request": () => fetch(`${server.url}/api/v1/plan`, { method: "POST", body }),
};

const pageTimesDuring = (work) => watchDuring(() => reader.send(server, "questions/owner"), work());

try {
  await pageTimesDuring(() => sleep(3000));
  printHeading("p95 of a form page, during", "Idle", "Busy");
  for (const [name, send] of Object.entries(WORK)) {
    const [idle, busy, own] = [[], [], []];
    const repeat = async () => {
      const end = performance.now() + SECONDS * 1000;
      for (let sent = 0; sent < MOST_PRINTS_A_ROUND && performance.now() < end; sent++)
        own.push(await timeOf(send));
    };
    for (let round = 0; round < ROUNDS; round++) {
      idle.push(...(await pageTimesDuring(() => sleep(SECONDS * 1000))));
      busy.push(...(await pageTimesDuring(repeat)));
    }
    const label = `${name}: ${own.length} in a row, ${percentile(own, 0.5).toFixed(0)} ms each`;
    printRatio(label, p95(idle), p95(busy), 2);
  }
} finally {
  await server.stop();
}
