// The Today page of a farm with five years of entries, beside that of a new farm with the same structures.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { appendEntries, farmStructures, verifyLog } from "#server/log";
import { closePortal, openPortal, readSettings, transact } from "#server/platform";
import { dateOf, DAYS, liveTheTerm } from "../tests/log/term.ts";
import { serve } from "../tests/support/cafo.ts";
import { cookieFor, makeOperation, makePerson } from "../tests/support/people.ts";
import { mediansInTurn, printHeading, printRatio, timeOf } from "./server/timing.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 100);
const env = { DATA_DIR: mkdtempSync(join(tmpdir(), "cafo-bench-")), LOG_LEVEL: "silent" };
const today = dateOf(DAYS);

let time = 0;
const clock = { setDate: (date) => void (time = Date.parse(`${date}T18:00:00Z`)) };
const portal = { ...(await openPortal(readSettings(env), { now: () => new Date(time) })), clock };
const owner = makePerson(portal);
const [fresh, old] = [makeOperation(portal, owner), makeOperation(portal, owner)];
transact(portal, () => {
  liveTheTerm(portal, owner, old, 243);
  // A problem every other week, corrected the next day.
  for (let day = 0; day < DAYS - 1; day += 14) {
    const id = `problem-${day}`;
    appendEntries(portal, owner, old.id, [
      { id, kind: "problem", date: dateOf(day), about: "Water lines", found: "A leak" },
      { kind: "repair", date: dateOf(day + 1), problemId: id, action: "Replaced the fitting" },
    ]);
  }
});
clock.setDate(today);
const { entries } = verifyLog(portal.db);
const structures = farmStructures(portal.db, old.id, today).filter(({ until }) => !until);
appendEntries(
  portal,
  owner,
  fresh.id,
  structures.map(({ structureId, name }) => ({ kind: "structure", date: today, structureId, name })),
);
const cookie = cookieFor(portal, owner);
closePortal(portal);
const server = await serve({ env, today });

let sent = 0;
const PAGES = {
  "Today page": (at) => server.request(`${at}/today`, { cookie }),
  "Saving the daily inspection": (at) =>
    server.request(`${at}/today/queue`, {
      cookie,
      form: { intent: "round", "water-lines.checked": "yes", formId: String(++sent) },
    }),
};

try {
  printHeading("Request", "New farm", `Five years, ${entries} entries`);
  for (const [name, page] of Object.entries(PAGES)) {
    const timers = [fresh, old].map(
      ({ id }) =>
        () =>
          timeOf(() => page(`/operations/${id}`)),
    );
    printRatio(name, ...(await mediansInTurn(timers, { rounds: ROUNDS, warmUp: ROUNDS / 2 })), 2);
  }
} finally {
  await server.stop();
  rmSync(env.DATA_DIR, { recursive: true, force: true });
}
