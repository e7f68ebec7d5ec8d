import type { Application } from "#db/applications";
import type { Db } from "#db/connection";
import { openNoticeClocks, type OpenNoticeClock } from "#server/standards";
import {
  currentPermits,
  listApplicationsById,
  listApplicationSummaries,
  listSettled,
  termsAwaitingNext,
  type ApplicationSummary,
  type Permit,
  type SettledDeadline,
} from "#db/permits";
import { openRequests } from "#db/reviews";
import { duringTerm, filingType } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";

/** The records that a farm's deadlines are worked out from. */
export interface FarmRecords {
  operationId: string;
  /** The latest term, even if it has not begun. */
  permit: Permit | undefined;
  /** The term that runs until the latest begins. */
  termInForce: Permit | undefined;
  /** Oldest first. */
  applications: ApplicationSummary[];
  /** The application whose answers hold the farm's current dates. */
  latest: Application | undefined;
  /** Annual reports and plans that are not filed yet. */
  unfiled: Application[];
  requests: ReturnType<typeof openRequests>;
  notices: OpenNoticeClock[];
  settled: SettledDeadline[];
}

/** A rejected or withdrawn application counts as never filed. */
export const isLive = ({ state }: ApplicationSummary): boolean =>
  state !== "rejected" && state !== "withdrawn";

export function byOperation<Row extends { operationId: string }>(rows: Row[]): (id: string) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.operationId);
    if (group) group.push(row);
    else groups.set(row.operationId, [row]);
  }
  return (id) => groups.get(id) ?? [];
}

/**
 * A fixed number of queries, however many operations are asked about.
 * @returns a look-up by operation id.
 */
export function readRecords(
  db: Db,
  ids: string[],
  { drafts, today }: { drafts: boolean; today: IsoDate },
): (id: string) => FarmRecords {
  const permits = byOperation(currentPermits(db, ids));
  const early = ids.filter((id) => permits(id).some(({ effective }) => effective > today));
  const inForce = byOperation(early.length > 0 ? termsAwaitingNext(db, early, today) : []);
  const requests = byOperation(openRequests(db, ids));
  const notices = byOperation(openNoticeClocks(db, ids, today));
  const settled = byOperation(listSettled(db, ids));
  const applications = byOperation(drafts ? listApplicationSummaries(db, ids) : []);
  const latestIds = ids.flatMap((id) => {
    const describing = applications(id).filter((each) => filingType(each).describesFarm);
    return (describing.findLast(isLive) ?? describing.at(-1))?.id ?? [];
  });
  const unfiledIds = ids
    .flatMap(applications)
    .filter((each) => duringTerm(each) && isLive(each) && !each.filedOn)
    .map(({ id }) => id);
  const read = byOperation(listApplicationsById(db, [...latestIds, ...unfiledIds]));
  return (id) => ({
    operationId: id,
    permit: permits(id)[0],
    termInForce: inForce(id)[0],
    applications: applications(id),
    latest: read(id).find((each) => filingType(each).describesFarm),
    unfiled: read(id).filter((each) => !filingType(each).describesFarm),
    requests: requests(id),
    notices: notices(id),
    settled: settled(id),
  });
}
