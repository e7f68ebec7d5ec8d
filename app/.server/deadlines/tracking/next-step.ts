import { href } from "react-router";
import type { ApplicationSummary } from "#db/permits";
import { filingDates } from "#forms";
import { duringTerm, filingType, nounOf, renewsPermit } from "#lib/completeness";
import { wisconsinDate, type IsoDate } from "#lib/dates";
import { DUE_WITHIN_DAYS } from "#lib/permits";
import { filingLabel, stateLabel, whoseTurn, type Mode, type Turn } from "#lib/workflow";
import { isLive, type FarmRecords } from "./records.ts";
import type { TrackedDeadline } from "./tracked-deadline.ts";

/** An application that still waits on someone. */
export interface ActiveApplication extends Pick<ApplicationSummary, "id" | "kind" | "reference" | "filedOn"> {
  title: string;
  state: string;
  /** Whether DNR has its latest signed version. */
  filing: string;
  turn: Turn;
}

export interface NextStep {
  task: string;
  /** Whose turn it is, such as "Signer". */
  turn: string;
  /** False while the farm can only wait, or when its next date is far off. */
  pressing: boolean;
  link: TrackedDeadline["step"];
  deadline?: TrackedDeadline;
}

/** Other deadlines become the next thing to do this long before they fall due. */
const PRESSING_DAYS = 60;
const LONG_OVERDUE_DAYS = 30;

const isFarmsTurn = ({ turn }: ActiveApplication): boolean =>
  turn.who === "preparer" || turn.who === "signer";

export function activeApplications(
  { applications, permit }: FarmRecords,
  mode: Mode,
  today: IsoDate,
): ActiveApplication[] {
  const live = applications.filter(isLive);
  const isOver = ({ id, kind, filedOn, state, updatedAt }: ApplicationSummary): boolean => {
    // A draft left untouched since before the term began was filed some other way.
    if (state === "draft")
      return permit !== undefined && wisconsinDate(updatedAt) < permit.effective && permit.effective <= today;
    if (!filedOn || state === "changes-requested" || state === "awaiting-signature") return false;
    if (duringTerm({ kind })) return true;
    if (permit && (permit.applicationId === id || filedOn <= permit.effective)) return true;
    return live.some((other) => other.kind === filingType({ kind }).followedBy);
  };
  return live
    .filter((application) => !isOver(application))
    .map((application) => {
      const { id, kind, reference, filedOn, state } = application;
      return {
        id,
        kind,
        reference,
        filedOn,
        title: filingType(application).label,
        state: stateLabel(state, mode),
        filing: filingLabel(application),
        turn: whoseTurn(application, mode),
      };
    });
}

export interface RejectedApplication {
  id: string;
  title: string;
  restart: TrackedDeadline["step"];
}

/** The farm's newest application, or else its newest filing, if it was rejected and no permit term has begun since it was started. */
export function rejectedApplication({
  operationId,
  applications,
  permit,
}: FarmRecords): RejectedApplication | undefined {
  const tried = applications.filter(
    ({ state, submissionCount }) => state !== "withdrawn" || submissionCount > 0,
  );
  const last = [tried.findLast((each) => !duringTerm(each)), tried.at(-1)].find(
    (each) => each?.state === "rejected" && !(permit && permit.effective > wisconsinDate(each.createdAt)),
  );
  if (!last) return undefined;
  const to = duringTerm(last)
    ? href("/operations/:id/filings", { id: operationId })
    : permit && renewsPermit(last)
      ? href("/operations/:id/reapply", { id: operationId })
      : `${href("/start")}?kind=${last.kind}&operation=${operationId}`;
  return {
    id: last.id,
    title: filingType(last).label,
    restart: { label: `Start a new ${nounOf(last)}`, to },
  };
}

/** Points a filing deadline at the application that is under way for it. */
export function withApplication(
  deadline: TrackedDeadline,
  active: ActiveApplication[],
  { unfiled }: FarmRecords,
): TrackedDeadline {
  const isForAnotherYear = ({ id }: ActiveApplication): boolean => {
    const filing = unfiled.find((each) => each.id === id);
    const report = filing && filingDates(filing).report;
    return report !== undefined && deadline.key !== `${deadline.id}:${report.year}`;
  };
  const application = active.findLast(
    (each) => filingType(each).deadline === deadline.id && !each.filedOn && !isForAnotherYear(each),
  );
  if (!application) return deadline;
  const { id } = application;
  const step =
    application.turn.who === "signer"
      ? { label: "See what is to be signed", to: href("/applications/:id/sign", { id }) }
      : {
          label: duringTerm(application)
            ? `Continue the ${application.title.toLowerCase()}`
            : "Continue the application",
          to: href("/applications/:id", { id }),
        };
  return { ...deadline, step, applicationId: id };
}

function forApplication({ id, kind, turn, title }: ActiveApplication, pressing: boolean): NextStep {
  const fromDnr = filingType({ kind }).afterFiling === "site-visit" ? "DNR's site visit and letter" : "DNR";
  const task = pressing
    ? turn.task
    : `${title}: wait for ${turn.who === "dnr" ? fromDnr : "the in-house review"}`;
  return {
    task,
    turn: turn.label,
    pressing,
    link: { label: `Open the ${nounOf({ kind })}`, to: href("/applications/:id", { id }) },
  };
}

function forDeadline(deadline: TrackedDeadline, active: ActiveApplication[], pressing: boolean): NextStep {
  const application = active.find(({ id }) => id === deadline.applicationId);
  const underWay =
    application && deadline.id === filingType(application).deadline
      ? forApplication(application, isFarmsTurn(application))
      : undefined;
  const turn = application?.turn.who === "signer" ? application.turn.label : "Preparer";
  const task = deadline.signed ? deadline.step.label : deadline.title;
  return { task, turn, pressing, ...underWay, link: deadline.step, deadline };
}

function isPressing({ rule, daysLeft, applicationId }: TrackedDeadline): boolean {
  const isApplication = rule.settledBy.includes("application");
  return applicationId !== undefined || daysLeft <= (isApplication ? DUE_WITHIN_DAYS : PRESSING_DAYS);
}

/** A yearly filing that nobody has marked as sent must not keep an application or a letter off the home page. */
const isLongOverdue = ({ rule: { reminders }, daysLeft }: TrackedDeadline): boolean =>
  reminders !== "none" && reminders.overdueWeeks === 0 && daysLeft < -LONG_OVERDUE_DAYS;

/** The one thing to do next. `deadlines` are in date order. */
export function nextStep(
  records: FarmRecords,
  deadlines: TrackedDeadline[],
  active: ActiveApplication[],
): NextStep {
  const pressing = deadlines.find((each) => isPressing(each) && !isLongOverdue(each));
  if (pressing) return forDeadline(pressing, active, true);
  const underWay =
    active.findLast(isFarmsTurn) ?? (deadlines.some(isLongOverdue) ? undefined : active.at(-1));
  const restart = rejectedApplication(records)?.restart;
  if (restart && !active.some(isFarmsTurn))
    return { task: restart.label, turn: "Preparer", pressing: true, link: restart };
  if (underWay) return forApplication(underWay, isFarmsTurn(underWay));
  const overdue = deadlines.find(isLongOverdue);
  if (overdue) return forDeadline(overdue, active, true);
  if (deadlines[0]) return { ...forDeadline(deadlines[0], active, false), turn: "Nobody yet" };

  const { operationId, permit } = records;
  return permit
    ? {
        task: "Nothing is due",
        turn: "Nobody",
        pressing: false,
        link: { label: "See the permit", to: href("/operations/:id/permit", { id: operationId }) },
      }
    : {
        task: "Start an application, or record the permit that the farm has",
        turn: "Preparer",
        pressing: true,
        link: { label: "Start an application", to: `${href("/start")}?operation=${operationId}` },
      };
}
