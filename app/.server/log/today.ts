import type { Db } from "#db/connection";
import { isMailed, listCurrent, listOpenProblems, listOwnEntries } from "#db/log";
import { listOperations } from "#db/operations";
import { can, type Person } from "#lib/access";
import { addDays, type IsoDate } from "#lib/dates";
import {
  correctBy,
  describeEntry,
  spanOf,
  subjectKey,
  withLeadIn,
  type EntryKind,
  type LoggedStructure,
} from "#lib/log";
import { requireOperation } from "#server/people";
import type { Portal } from "#server/platform";
import { farmStructures } from "./structures.ts";

/** All that a worker sees of a farm. The phone works out what is due, since it may open this days later. */
export interface Today {
  operation: { id: string; name: string };
  today: IsoDate;
  structures: LoggedStructure[];
  /** By subject, the days on which it was inspected in its current day, week or quarter. */
  doneOn: Record<string, IsoDate[]>;
  problems: { id: string; date: IsoDate; text: string; correctBy: IsoDate }[];
  /** The asker's own entries of the last week, latest first. */
  own: { id: string; date: IsoDate; kind: EntryKind; text: string }[];
  mailed: boolean;
  seesFarm: boolean;
}

const MOST_OWN = 30;

export function inspectedOn(db: Db, operationId: string, today: IsoDate): Today["doneOn"] {
  const week = { from: spanOf("week", today).from, to: today };
  const doneOn: Today["doneOn"] = {};
  for (const each of [
    ...listCurrent(db, operationId, "inspection", week),
    ...listCurrent(db, operationId, "inspection", withLeadIn(week), "production-area"),
  ])
    (doneOn[subjectKey(each)] ??= []).push(each.date);
  return doneOn;
}

export function todayAt(portal: Portal, person: Person, operationId: string): Today {
  const { db } = portal;
  const operation = requireOperation(portal, person, "log", operationId);
  const today = portal.today();
  const structures = farmStructures(db, operationId, today);
  const own = listOwnEntries(db, operationId, person.id, { from: addDays(today, -7), to: today }, MOST_OWN);
  return {
    operation: { id: operationId, name: operation.name },
    today,
    structures,
    doneOn: inspectedOn(db, operationId, today),
    problems: listOpenProblems(db, [operationId]).map((problem) => ({
      id: problem.rootId,
      date: problem.date,
      text: describeEntry(problem, structures),
      correctBy: correctBy(problem.date),
    })),
    own: own.map((entry) => ({
      id: entry.rootId,
      date: entry.date,
      kind: entry.kind,
      text: describeEntry(entry, structures),
    })),
    mailed: isMailed(db, operationId, person.id),
    seesFarm: can(person, "view", operation),
  };
}

/** The farms at which a person keeps the log and does nothing else. */
export const workplacesOf = (portal: Portal, person: Person): Today["operation"][] =>
  listOperations(portal.db, person, "log")
    .filter((operation) => !can(person, "view", operation))
    .map(({ id, name }) => ({ id, name }));
