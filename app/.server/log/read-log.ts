import type { Db } from "#db/connection";
import { firstInspectionOn, listVersions } from "#db/log";
import { currentPermit } from "#db/permits";
import type { IsoDate } from "#lib/dates";
import { withLeadIn, type FarmLog, type Period } from "#lib/log";
import { farmStructures } from "./structures.ts";

/** A farm's log, as far as the rules need it for any part of the period. The caller has checked for `view`. */
export function readLog(db: Db, operationId: string, period: Period, today: IsoDate): FarmLog {
  return {
    today,
    since: firstInspectionOn(db, operationId),
    until: currentPermit(db, operationId)?.endedOn ?? undefined,
    structures: farmStructures(db, operationId, today),
    entries: listVersions(db, operationId, withLeadIn(period)),
  };
}
