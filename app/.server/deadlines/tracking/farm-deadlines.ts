import { listOperations, type Operation, type OperationInScope } from "#db/operations";
import type { Permit } from "#db/permits";
import { listSentReminders } from "#db/reminders";
import { can, type Person } from "#lib/access";
import type { IsoDate } from "#lib/dates";
import { byDueDate } from "#lib/deadlines";
import { permitStatus, statusUntilNextTerm, type PermitStatus } from "#lib/permits";
import { listMailFailures, notFound, type MailFailure, type Portal } from "#server/platform";
import { requireOperation } from "#server/people";
import { applicationDeadlines } from "./application-deadlines.ts";
import { letterDeadlines, noticeDeadlines } from "./letter-deadlines.ts";
import {
  activeApplications,
  nextStep,
  rejectedApplication,
  withApplication,
  type ActiveApplication,
  type NextStep,
  type RejectedApplication,
} from "./next-step.ts";
import { permitDeadlines } from "./permit-deadlines.ts";
import { readRecords, type FarmRecords } from "./records.ts";
import { readTermDeadlines } from "./term-deadlines.ts";
import type { TrackedDeadline } from "./tracked-deadline.ts";

/** A farm's open deadlines and its next step. Pages, reminders and calendars all read this, so they cannot disagree. */
export interface FarmDeadlines<Of extends Operation = Operation> {
  operation: Of;
  /** The latest term, even if it has not begun. */
  permit: (Permit & { status: PermitStatus }) | undefined;
  /** The term that runs until the latest begins. */
  termInForce: (Permit & { status: PermitStatus }) | undefined;
  /** Earliest first. */
  deadlines: TrackedDeadline[];
  applications: ActiveApplication[];
  rejected: RejectedApplication | undefined;
  next: NextStep;
}

function deadlinesFrom<Of extends Operation>(
  portal: Portal,
  operation: Of,
  records: FarmRecords,
  duringTerm: TrackedDeadline[],
  today: IsoDate,
): FarmDeadlines<Of> {
  const applications = activeApplications(records, portal.settings.mode, today);
  const deadlines = [
    ...permitDeadlines(records, today),
    ...applicationDeadlines(portal.db, records, today),
    ...letterDeadlines(records, today),
    ...noticeDeadlines(records, today),
    ...duringTerm,
  ]
    .map((deadline) => withApplication(deadline, applications, records))
    .sort(byDueDate);
  const { permit, termInForce } = records;
  return {
    operation,
    permit: permit && { ...permit, status: permitStatus(permit, today) },
    termInForce: termInForce && { ...termInForce, status: statusUntilNextTerm(termInForce, today) },
    deadlines,
    applications,
    rejected: rejectedApplication(records),
    next: nextStep(
      records,
      deadlines.filter(({ party }) => party === "operator"),
      applications,
    ),
  };
}

/** Without `drafts`, nothing follows from what the farm has only typed: that is the view for staff. */
export function gatherDeadlines<Of extends Operation>(
  portal: Portal,
  operations: Of[],
  { drafts = true, today = portal.today() }: { drafts?: boolean; today?: IsoDate } = {},
): FarmDeadlines<Of>[] {
  const ids = operations.map(({ id }) => id);
  const recordsOf = readRecords(portal.db, ids, { drafts, today });
  const duringTerm = readTermDeadlines(portal.db, ids, { drafts, today });
  return operations.map((operation) => {
    const records = recordsOf(operation.id);
    return deadlinesFrom(portal, operation, records, duringTerm(records), today);
  });
}

/** The farms that a person belongs to: those with something to do first, by its date. */
export function listFarmDeadlines(portal: Portal, person: Person): FarmDeadlines<OperationInScope>[] {
  const rank = ({ next, deadlines }: FarmDeadlines): string =>
    `${next.pressing ? 0 : 1} ${(next.deadline ?? deadlines[0])?.due ?? "undated"}`;
  return gatherDeadlines(portal, listOperations(portal.db, person, "view")).sort(
    (a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)),
  );
}

export interface FarmDeadlinesPage extends FarmDeadlines<OperationInScope> {
  today: IsoDate;
  mailFailures: MailFailure[];
  may: { prepare: boolean; recordPermit: boolean };
}

/** A failed digest is recorded under its first farm only, but must show on every farm that it covers. */
function mailFailuresOf(portal: Portal, operationId: string): MailFailure[] {
  const stuck = listSentReminders(portal.db, [operationId]).filter(
    ({ inDigest, delivery }) => inDigest && delivery !== "done",
  );
  const digests = (stuck.length > 0 ? listMailFailures(portal) : []).filter(
    (failure) =>
      failure.operationId !== operationId && stuck.some(({ mailJobId }) => mailJobId === failure.jobId),
  );
  return [...listMailFailures(portal, operationId), ...digests];
}

export function farmDeadlines(portal: Portal, person: Person, operationId: string): FarmDeadlinesPage {
  const operation = requireOperation(portal, person, "view-record", operationId);
  const today = portal.today();
  const [farm = notFound()] = gatherDeadlines(portal, [operation], {
    drafts: can(person, "view", operation),
    today,
  });
  return {
    ...farm,
    today,
    mailFailures: mailFailuresOf(portal, operationId),
    may: {
      prepare: can(person, "prepare", operation),
      recordPermit: can(person, "record-permit", operation),
    },
  };
}
