import type { Application } from "#db/applications";
import { isEntryId, withFilings, type Answers } from "#forms";
import { entriesOf, withValues } from "#forms/engine";
import { isInUse } from "#lib/log";
import { isSameStructure, listedStructures } from "#server/log";
import type { Portal } from "#server/platform";
import { filedDuringTerm } from "./filed.ts";

/** The last application's answers, brought up to date by what was filed since and by the storage that the log lists. */
export function asItStands(
  portal: Portal,
  operationId: string,
  base: Application | undefined,
  carried: Answers,
): Answers {
  const answers = withFilings(carried, filedDuringTerm(portal, operationId, base));
  const known = entriesOf(answers, "structures").map(({ id, name = "" }) => ({ structureId: id, name }));
  const added = listedStructures(portal.db, operationId).filter(
    (each) =>
      isInUse(each, portal.today()) &&
      isEntryId(each.structureId) &&
      !known.some((other) => isSameStructure(each, other)),
  );
  const { "structures.none": none, ...withStorage } = answers;
  return added.reduce(
    (all, { structureId, name }) =>
      withValues(
        all,
        { list: "structures", entryId: structureId },
        { name, holds: "liquid", stage: "existing" },
      ),
    added.length > 0 ? withStorage : answers,
  );
}
