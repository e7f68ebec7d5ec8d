import type { Db } from "#db/connection";
import { listCurrent } from "#db/log";
import { listApplicationsById, listApplicationSummaries } from "#db/permits";
import { readAnswers } from "#forms";
import { filingType } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import type { LoggedStructure } from "#lib/log";

export interface FarmStructure extends LoggedStructure {
  /** The entry that lists it. One that is so far only in an application has none. */
  rootId?: string;
}

/**
 * The liquid storage of the farm's latest signed application or, if it has signed none, of its latest draft; and
 * what its filed plans propose.
 */
export function appliedStructures(
  db: Db,
  operationId: string,
): { structureId: string; name: string; built: boolean }[] {
  const live = listApplicationSummaries(db, [operationId]).filter(
    (each) => each.state !== "rejected" && each.state !== "withdrawn",
  );
  const describing = live.filter((each) => filingType(each).describesFarm);
  const latest = describing.findLast(({ submissionCount }) => submissionCount > 0) ?? describing.at(-1);
  const structuresOf = (filings: { id: string }[]) =>
    listApplicationsById(
      db,
      filings.map(({ id }) => id),
    ).flatMap((each) => readAnswers(each).entries("structures"));
  const applied = structuresOf(latest ? [latest] : []);
  const planned = structuresOf(
    live.filter((each) => filingType(each).deadline === "plans" && each.filedOn),
  ).filter((each) => each.text("stage") === "proposed");
  return [...new Map([...planned, ...applied].map((each) => [each.id, each])).values()]
    .filter((each) => each.text("holds") === "liquid" && each.text("stage") && each.text("use") !== "ceased")
    .map((each) => ({ structureId: each.id, name: each.name, built: each.text("stage") !== "proposed" }));
}

export const isSameStructure = (
  one: Pick<LoggedStructure, "structureId" | "name">,
  other: typeof one,
): boolean => one.structureId === other.structureId || one.name.toLowerCase() === other.name.toLowerCase();

/** The structures that the log lists, in use or not. */
export const listedStructures = (db: Db, operationId: string): FarmStructure[] =>
  listCurrent(db, operationId, "structure").map(
    ({ rootId, structureId, name, date, operatingLevel, markLevel, until }) => ({
      rootId,
      structureId,
      name,
      since: date,
      operatingLevel,
      markLevel,
      until,
    }),
  );

/**
 * The farm's liquid storage: what the log lists, and what its application adds to that. The next entry copies
 * the latter into the log, so that a later application cannot change which inspections were missed.
 */
export function farmStructures(db: Db, operationId: string, today: IsoDate): FarmStructure[] {
  const listed = listedStructures(db, operationId);
  const added = appliedStructures(db, operationId)
    .filter((each) => each.built && !listed.some((other) => isSameStructure(each, other)))
    .map(({ structureId, name }) => ({ structureId, name, since: today }));
  return [...listed, ...added];
}
