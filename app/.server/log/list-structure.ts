import { newId } from "#db/connection";
import type { Person } from "#lib/access";
import { InputError } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import { readRecord, type LoggedStructure, type Recorded } from "#lib/log";
import { requireOperation } from "#server/people";
import { transact, type Portal, type Refused } from "#server/platform";
import { appendEntries } from "./append-entries.ts";
import { entriesForm } from "./entries-form.ts";
import {
  appliedStructures,
  farmStructures,
  isSameStructure,
  listedStructures,
  type FarmStructure,
} from "./structures.ts";

const MOST_STRUCTURES = 200;

export function checkName(entry: Recorded, structures: LoggedStructure[]): void {
  if (entry.kind !== "structure") return;
  if (structures.some((other) => other.structureId !== entry.structureId && isSameStructure(other, entry)))
    throw new InputError(`${entry.name} is already on the list.`, { field: "name" });
}

interface StructureList {
  operation: { id: string; name: string };
  today: IsoDate;
  structures: FarmStructure[];
  /** The names of those that the farm's application proposes. */
  proposed: string[];
}

export function structureList(portal: Portal, person: Person, operationId: string): StructureList {
  const { id, name } = requireOperation(portal, person, "prepare", operationId);
  const today = portal.today();
  const structures = farmStructures(portal.db, id, today);
  const proposed = appliedStructures(portal.db, id).filter(
    (each) => !structures.some((other) => isSameStructure(each, other)),
  );
  return { operation: { id, name }, today, structures, proposed: proposed.map((each) => each.name) };
}

/** Adds liquid storage to the log. One that the farm's application names keeps the id that it has there. */
export function structureForm<Done>(
  portal: Portal,
  person: Person,
  operationId: string,
  done: () => Done,
): (sent: FormData) => Promise<Done | Refused> {
  requireOperation(portal, person, "prepare", operationId);
  return entriesForm(
    (typed) =>
      readRecord("structure", typed, { today: portal.today(), structures: [] }, { structureId: newId() }),
    ({ entry }) =>
      transact(portal, () => {
        if (entry?.kind !== "structure") return done();
        const listed = listedStructures(portal.db, operationId);
        checkName(entry, listed);
        if (listed.length >= MOST_STRUCTURES)
          throw new InputError(`A farm can list at most ${MOST_STRUCTURES} structures.`);
        const { structureId } =
          appliedStructures(portal.db, operationId).find(
            (each) =>
              isSameStructure(each, entry) && !listed.some((other) => other.structureId === each.structureId),
          ) ?? entry;
        appendEntries(portal, person, operationId, [{ ...entry, structureId }]);
        return done();
      }),
  );
}
