import { newId } from "#db/connection";
import { firstInspectionOn, hasEntry, insertEntry, rowOf } from "#db/log";
import type { Person } from "#lib/access";
import type { Recorded, Stamp } from "#lib/log";
import { requireOperation } from "#server/people";
import { digestOf, recordEvent, transact, type Portal } from "#server/platform";
import { farmStructures } from "./structures.ts";

export type NewEntry = Recorded & Partial<Omit<Stamp, "by" | "receivedAt">>;

export const LOG_EVENT = "log.entered";

/** The application's structures that the log does not list yet. A log that is only now begun takes them from its first day. */
function unlisted(portal: Portal, operationId: string, entries: NewEntry[]): NewEntry[] {
  const today = portal.today();
  const added = entries.flatMap((entry) => (entry.kind === "structure" ? entry.structureId : []));
  const [date = today] = firstInspectionOn(portal.db, operationId)
    ? []
    : entries.flatMap(({ kind, date }) => (kind === "inspection" ? date : [])).sort();
  return farmStructures(portal.db, operationId, today)
    .filter(({ rootId, structureId }) => !rootId && !added.includes(structureId))
    .map(({ structureId, name }) => ({ kind: "structure", date, structureId, name }));
}

/**
 * The one way into the log. An entry whose id is already stored is passed over.
 * @returns how many of the entries were new.
 */
export function appendEntries(
  portal: Portal,
  person: Person,
  operationId: string,
  entries: NewEntry[],
): number {
  return transact(portal, () => {
    requireOperation(portal, person, "log", operationId);
    const fresh = entries.filter(({ id }) => !id || !hasEntry(portal.db, id));
    if (fresh.length === 0) return 0;
    const now = portal.now().toISOString();
    const hashes = [...unlisted(portal, operationId, fresh), ...fresh].map((entry) => {
      const { id = newId(), rootId = id, madeAt = now } = entry;
      const row = rowOf(operationId, person.id, {
        ...entry,
        id,
        rootId,
        madeAt,
        receivedAt: now,
        by: person.name,
      });
      insertEntry(portal.db, row);
      return [id, digestOf(row)] as const;
    });
    // The event only seals the entries. It names no farm, whose own history it would bury.
    const details = { hashes: Object.fromEntries(hashes) };
    recordEvent(portal, { type: LOG_EVENT, summary: "Wrote in a farm's log", actor: person, details });
    return fresh.length;
  });
}
