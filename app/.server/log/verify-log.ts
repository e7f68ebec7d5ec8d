import { listEvents } from "#db/audit";
import type { Db } from "#db/connection";
import { everyEntryRow } from "#db/log";
import { digestOf } from "#server/platform";
import { LOG_EVENT } from "./append-entries.ts";

/** Compares every log entry with the hash that the audit log took of it. */
export function verifyLog(db: Db): { entries: number; problems: string[] } {
  const sealed = new Map(
    listEvents(db, { type: LOG_EVENT }).flatMap(({ details }) => Object.entries(details.hashes ?? {})),
  );
  const problems: string[] = [];
  let entries = 0;
  for (const { sequence: _sequence, ...row } of everyEntryRow(db)) {
    if (!sealed.has(row.id)) problems.push(`Log entry ${row.id} is not in the audit log.`);
    else if (sealed.get(row.id) !== digestOf(row)) problems.push(`Log entry ${row.id} was altered.`);
    sealed.delete(row.id);
    entries += 1;
  }
  return {
    entries,
    problems: [...problems, ...[...sealed.keys()].map((id) => `Log entry ${id} is missing.`)],
  };
}
