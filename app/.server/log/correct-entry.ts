import { z } from "zod";
import { isAuthor, versionsOf } from "#db/log";
import { can, type Person } from "#lib/access";
import { InputError } from "#lib/core";
import { applyCorrections, readRecord, typedOf, type Corrected, type Setting } from "#lib/log";
import { requireOperation } from "#server/people";
import { field, form, notFound, transact, type Portal, type Refused } from "#server/platform";
import { appendEntries, type NewEntry } from "./append-entries.ts";
import { checkRepair } from "./enter.ts";
import { entriesForm } from "./entries-form.ts";
import { checkName } from "./list-structure.ts";
import { farmStructures } from "./structures.ts";

interface OpenEntry extends Setting {
  operation: { id: string; name: string };
  entry: Corrected;
  seesFarm: boolean;
  corrects: boolean;
}

/** A worker may open and correct only their own entries, and never the list of structures. */
export function openEntry(portal: Portal, person: Person, operationId: string, rootId: string): OpenEntry {
  const operation = requireOperation(portal, person, "belong", operationId);
  const entry = applyCorrections(versionsOf(portal.db, operationId, rootId))[0] ?? notFound();
  const isOwn =
    entry.kind !== "structure" && can(person, "log", operation) && isAuthor(portal.db, rootId, person.id);
  const [seesFarm, today] = [can(person, "view", operation), portal.today()];
  if (!seesFarm && !isOwn) notFound();
  return {
    operation: { id: operationId, name: operation.name },
    entry,
    today,
    structures: farmStructures(portal.db, operationId, today),
    seesFarm,
    corrects: isOwn || can(person, "prepare", operation),
  };
}

const WHY = "Say why the entry is changed.";
const LONGEST_REASON = 500;
const changeForm = z.object({ reason: field.text(WHY, LONGEST_REASON), version: field.optionalText() });

type Change<Done> = (sent: FormData) => Promise<Done | Refused>;

/** Each adds a new version with its reason, and leaves the earlier ones as they are. */
export function correctionForms<Done>(
  portal: Portal,
  person: Person,
  { id: operationId, entryId: rootId }: { id: string; entryId: string },
  done: () => Done,
): Record<"correct" | "strike", Change<Done>> {
  const { entry, corrects, ...setting } = openEntry(portal, person, operationId, rootId);
  if (!corrects) notFound();

  function save(version: string | undefined, entries: NewEntry[]): Done {
    transact(portal, () => {
      if (versionsOf(portal.db, operationId, rootId).at(-1)?.id !== version)
        throw new InputError(
          "Someone has changed this entry meanwhile. Check it as it now stands, then save again.",
        );
      appendEntries(portal, person, operationId, entries);
    });
    return done();
  }
  const known =
    entry.kind === "repair"
      ? { problemId: entry.problemId }
      : entry.kind === "structure"
        ? { structureId: entry.structureId }
        : {};

  return {
    correct: entriesForm(
      (typed) => {
        const read = readRecord(entry.kind, typed, setting, known);
        const wrong = changeForm.safeParse(typed).error?.issues ?? [];
        return {
          ...read,
          problems: [...read.problems, ...wrong.map(({ message }) => ({ field: "reason", message }))],
        };
      },
      ({ entry: changed = notFound(), "entry.problem": problem }, { reason, version }) => {
        if (!entry.struck && JSON.stringify(typedOf(changed)) === JSON.stringify(typedOf(entry)))
          throw new InputError("Nothing was changed.");
        checkRepair(portal, operationId, changed);
        checkName(changed, setting.structures);
        const hadProblem = [...entry.earlier, entry].some(
          (each) => each.kind === "inspection" && each.faulty,
        );
        return save(version, [
          { ...changed, rootId, reason, photoId: entry.photoId },
          ...(problem && !hadProblem ? [problem] : []),
        ]);
      },
    ),
    strike: form(changeForm, ({ reason, version }) => {
      // Striking out a structure would hide the weeks that it missed.
      if (entry.kind === "structure")
        throw new InputError("A structure stays on the list. Give its last day in use.");
      const { earlier: _earlier, ...latest } = entry;
      return save(version, [{ ...latest, id: undefined, madeAt: undefined, reason, struck: true }]);
    }),
  };
}
