import { type Application, findApplication, readApplication } from "#db/applications";
import { applicationBytes, findObject, listPackages, readPackage, type StoredPackage } from "#db/attachments";
import { findJob } from "#db/jobs";
import { findApplicationHeading, listSubmissions, type SubmissionSummary } from "#db/submissions";
import type { Person } from "#lib/access";
import { blockingItems, filingType } from "#lib/completeness";
import { formatMoment, type IsoDate } from "#lib/dates";
import type { Concern } from "#lib/review";
import { isEditable, type Mode } from "#lib/workflow";
import { formatBytes } from "#uploads/intake";
import { assessStored, concernsToShow } from "../drafts/assess-stored.ts";
import { ensureFits, notFound, quotaRoom, sendObject, spendAllowance, type Portal } from "#server/platform";
import { queuePackage } from "./queue-package.ts";
import { draftSource, hashOf } from "./stored-source.ts";

export interface Subject {
  application: Application;
  /** Undefined for the package of the draft. */
  submission: SubmissionSummary | undefined;
  /** One of the operation's people, and not only staff. */
  member: boolean;
}

/**
 * Which package a page is about. With no submission named it is the draft's, or the last signed one where the
 * application can no longer change. Staff see only what was signed.
 */
export function requireSubject(
  portal: Portal,
  person: Person,
  id: string,
  submissionId: string | null,
): Subject {
  const { db } = portal;
  const application = (findApplicationHeading(db, person, id) && readApplication(db, id)) ?? notFound();
  const member = findApplication(db, person, "view", id) !== undefined;
  const submissions = listSubmissions(db, id);
  const latest = member && isEditable(application.state) ? undefined : submissions.at(-1);
  const named = submissions.find((each) => each.id === submissionId);
  return { application, member, submission: submissionId ? (named ?? notFound()) : latest };
}

export interface PackageView {
  mode: Mode;
  about: string;
  signed:
    { number: number; reference: string; filedOn: IsoDate | undefined; repudiated: boolean } | undefined;
  missing: { id: string; title: string; takesFiles: boolean }[];
  concerns: Concern[];
  /** `problem` is why the last try failed. Unless `working`, there will be no other. */
  job: { working: boolean; percent: number; label: string; problem: string | null } | undefined;
  ready:
    | { id: string; pages: number; pdfSize: string; zipSize: string; made: string; current: boolean }
    | undefined;
  /** The other signed versions, newest first. */
  others: { id: string; label: string }[];
}

function jobOf(portal: Portal, row: StoredPackage | undefined): PackageView["job"] {
  if (!row || row.finishedAt) return undefined;
  const job = findJob(portal.db, row.jobId);
  const progress = job?.state === "running" ? job.progress : null;
  return {
    working: job !== undefined && job.finishedAt === null,
    percent: progress?.done ?? 0,
    label: progress?.label ?? (job?.state === "running" ? "Starting" : "Waiting its turn"),
    problem: job ? (job.state === "running" ? null : job.error) : "It was stopped before it finished.",
  };
}

export function packageView(portal: Portal, { application, submission }: Subject): PackageView {
  const { db } = portal;
  const rows = listPackages(db, application.id, submission?.id ?? null);
  const done = rows.find((row) => row.finishedAt);
  const job = jobOf(portal, rows[0]);
  // The page asks every second while the job runs, and does not show the earlier package meanwhile.
  const current =
    submission !== undefined ||
    (done && !(job?.working && !job.problem) && hashOf(draftSource(portal, application)) === done.sourceHash);
  const missing = submission ? [] : blockingItems(assessStored(portal, application).checklist);
  const sizeOf = (key: string | null): string => formatBytes((key && findObject(db, key)?.size) || 0);
  return {
    mode: portal.settings.mode,
    about: `${filingType(application).label} ${application.reference}`,
    signed: submission && {
      number: submission.number,
      reference: submission.reference,
      filedOn: submission.filing?.filedOn,
      repudiated: submission.repudiation !== null,
    },
    missing: missing.map(({ id, title, takesFiles }) => ({ id, title, takesFiles })),
    concerns: submission ? [] : concernsToShow(portal, application),
    job,
    ready: done?.finishedAt
      ? {
          id: done.id,
          pages: done.pages ?? 0,
          pdfSize: sizeOf(done.pdfKey),
          zipSize: sizeOf(done.zipKey),
          made: formatMoment(done.finishedAt),
          current: current === true,
        }
      : undefined,
    others: listSubmissions(db, application.id)
      .filter(({ id }) => id !== submission?.id)
      .map(({ id, reference, submittedAt }) => ({
        id,
        label: `${reference}, signed ${formatMoment(submittedAt)}`,
      }))
      .reverse(),
  };
}

const PACKAGES = { name: "packages", max: 60, minutes: 60 };

/** Whoever may see a package may ask for it. A signed version's package is exempt from the quotas. */
export function requestPackage(portal: Portal, person: Person, { application, submission }: Subject): void {
  spendAllowance(portal, PACKAGES, person.id);
  if (submission) return queuePackage(portal, { applicationId: application.id, submissionId: submission.id });
  // The PDF and the ZIP each hold the files once.
  ensureFits(
    quotaRoom(portal, application.operationId, person.id),
    2 * applicationBytes(portal.db, application.id),
  );
  queuePackage(portal, { applicationId: application.id, requestedBy: person.id });
}

export function sendPackage(
  portal: Portal,
  person: Person,
  request: Request,
  { packageId, format }: { packageId: string; format: string },
): Promise<Response> {
  const row = readPackage(portal.db, packageId) ?? notFound();
  const { application, submission, member } = requireSubject(
    portal,
    person,
    row.applicationId,
    row.submissionId,
  );
  if (!row.submissionId && !member) notFound();
  const stem = row.submissionId ? `${submission?.reference}-signed` : `${application.reference}-unsigned`;
  const key = (format === "pdf" ? row.pdfKey : format === "zip" ? row.zipKey : null) ?? notFound();
  function onLost(): string {
    queuePackage(portal, { applicationId: row.applicationId, submissionId: row.submissionId, again: true });
    return "The package is being assembled again. Go back to its page to download the new one.";
  }
  return sendObject(portal, request, {
    key,
    name: `${stem}.${format}`,
    mediaType: `application/${format}`,
    onLost,
  });
}
