import type { Person } from "#lib/access";
import { addDays, dayOfWeek } from "#lib/dates";
import { appendEntries, farmStructures, type NewEntry } from "#server/log";
import type { Portal } from "#server/platform";

const DAYS = 42;
const MISSED_DAYS_AGO = 17;

/** Six weeks of a log, with one missed day and one open problem. Today's inspections are left for the visitor. */
export function addSampleLog(portal: Portal, worker: Person, operationId: string): void {
  const today = portal.today();
  const dated = (daysAgo: number): { date: string; madeAt: string } => {
    const date = addDays(today, -daysAgo);
    return { date, madeAt: `${date}T13:00:00.000Z` };
  };
  const structures = farmStructures(portal.db, operationId, today);
  const entries = structures.map(({ structureId, name }): NewEntry => ({
    kind: "structure",
    ...dated(DAYS),
    structureId,
    name,
    operatingLevel: 12,
    markLevel: 96,
  }));
  for (let daysAgo = DAYS; daysAgo > 0; daysAgo--) {
    const inspection = { kind: "inspection", ...dated(daysAgo) } as const;
    if (daysAgo !== MISSED_DAYS_AGO) entries.push({ ...inspection, duty: "water-lines" });
    if (dayOfWeek(inspection.date) !== 7) continue;
    entries.push({ ...inspection, duty: "diversions" });
    for (const { structureId } of structures)
      entries.push({ ...inspection, duty: "storage", structureId, level: 60 + Math.round(daysAgo / 2) });
  }
  entries.push(
    {
      kind: "transfer",
      ...dated(20),
      recipient: "Sample Orchard",
      address: "1 Sample Road",
      waste: "solid",
      amount: 40,
    },
    {
      kind: "problem",
      ...dated(2),
      about: "Storm water controls",
      found: "The barn's north gutter has come loose.",
    },
  );
  appendEntries(portal, worker, operationId, entries);
}
