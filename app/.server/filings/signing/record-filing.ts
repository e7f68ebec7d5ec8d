import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { listRequests, syncCase, updateRequest } from "#db/reviews";
import { findSubmission, listSubmissions, saveFiling, type SubmissionSummary } from "#db/submissions";
import type { Person } from "#lib/access";
import { formatDate, wisconsinDate, type IsoDate } from "#lib/dates";
import { InputError } from "#lib/core";
import { canMove } from "#lib/workflow";
import { requireApplication, settleByFilings } from "#server/applications";
import { field, notFound, type Portal } from "#server/platform";
import { addToTimeline, move } from "../workflow/move.ts";
import { requireAccess, servicesUsing, type ApplicationAccess } from "../workflow/access.ts";
import { signableOf } from "./signable.ts";
import { reviewOutcome } from "../workflow/review-outcome.ts";

export const versionForm = z.object({ number: field.custom(Number) });

type Filing = { number: number; filedOn: IsoDate; confirmation?: string };

export const filingForm = (today: IsoDate): z.ZodType<Filing> =>
  versionForm.extend({
    filedOn: field.pastDate("Give the date on which DNR received it.", today),
    confirmation: field.optionalText(100),
  });

/** The farm records filings and DNR's letters only in preparer mode. In agency mode DNR uses the portal itself. */
export function requireFilingAccess(
  portal: Portal,
  person: Person,
  applicationId: string,
): ApplicationAccess {
  if (portal.settings.mode !== "preparer") notFound();
  return requireAccess(portal, person, "prepare", applicationId);
}

export const filingService = servicesUsing(requireFilingAccess);

function requireSubmission(
  portal: Portal,
  { application }: ApplicationAccess,
  number: number,
): SubmissionSummary {
  const submission = listSubmissions(portal.db, application.id).find((each) => each.number === number);
  if (!submission) throw new InputError("Sign the application before you record its filing.");
  if (application.state === "rejected")
    throw new InputError("This application was rejected before it was filed.");
  return submission;
}

function setFiling(
  portal: Portal,
  access: ApplicationAccess,
  submission: SubmissionSummary,
  filing: { filedOn: IsoDate; confirmation: string } | null,
): void {
  const filedOn = filing?.filedOn ?? null;
  if (
    filedOn === (submission.filing?.filedOn ?? null) &&
    filing?.confirmation === submission.filing?.confirmation
  )
    return;
  saveFiling(portal.db, submission, filing);

  // An answer reaches DNR with the first filing of the submission that holds it, or of a later one.
  const all = listSubmissions(portal.db, submission.applicationId);
  for (const { id, letterId, submissionId } of listRequests(portal.db, submission.applicationId)) {
    if (letterId || !submissionId) continue;
    const since = all.slice(all.findIndex((each) => each.id === submissionId));
    updateRequest(portal.db, id, {
      answeredOn: since.flatMap((each) => each.filing?.filedOn ?? []).sort()[0] ?? null,
    });
  }
  addToTimeline(portal, access, {
    type: "submission.filed",
    summary: filedOn
      ? `Recorded that ${submission.reference} was filed with DNR on ${formatDate(filedOn)}`
      : `Took back the filing date of ${submission.reference}`,
    details: { submissionId: submission.id, filedOn },
  });
  syncCase(portal, access.application.id);
  settleByFilings(portal, access.application);
}

/** DNR cannot have written about an application before it was first filed, nor found a version complete before it had it. */
function requireBeforeLetters(portal: Portal, applicationId: string): void {
  const filings = listSubmissions(portal.db, applicationId).map(({ filing }) => filing?.filedOn);
  const [first] = filings.filter((date) => date !== undefined).sort();
  const asked = listRequests(portal.db, applicationId).filter(({ letterId }) => !letterId);
  const letters = [
    ...asked.map(({ sentOn }) => [sentOn, first]),
    [reviewOutcome(portal, applicationId).dnrCompleteOn, filings.at(-1)],
  ];
  const [sentOn] = letters.find(([sentOn, filedOn]) => sentOn && filedOn && sentOn < filedOn) ?? [];
  if (!sentOn) return;
  const message = `That is after DNR's letter of ${formatDate(sentOn)}. If the letter's date is wrong, correct it first.`;
  throw new InputError(message, { field: "filedOn" });
}

/** For a finding that was recorded by mistake. An in-house review goes back to where it was. */
export const takeBackDnrComplete = filingService((portal, access) => {
  if (!reviewOutcome(portal, access.application.id).dnrCompleteOn) return;
  const event = { type: "dnr.complete-removed", summary: "Took back DNR's finding that it is complete" };
  if (access.application.state === "complete") move(portal, access, "take-back-dnr-complete", event);
  else addToTimeline(portal, access, event);
});

/** Records, or corrects, the day on which the farm filed a signed package with DNR. */
export const recordFiling = filingService((portal, access, input: Filing) => {
  const { number, filedOn, confirmation = "" } = input;
  const submission = requireSubmission(portal, access, number);
  const signedOn = wisconsinDate(submission.submittedAt);
  if (filedOn < signedOn) {
    const message = `It was signed on ${formatDate(signedOn)}, so it cannot have been filed before then.`;
    throw new InputError(message, { field: "filedOn" });
  }
  setFiling(portal, access, submission, { filedOn, confirmation });
  requireBeforeLetters(portal, access.application.id);
});

/** For a filing that was recorded by mistake. Reminders start again. */
export const clearFiling = filingService((portal, access, { number }: { number: number }) => {
  setFiling(portal, access, requireSubmission(portal, access, number), null);
  // DNR cannot have found complete a version that it never had.
  if (number === access.application.submissionCount)
    takeBackDnrComplete(portal, access.person, access.application.id);
});

/** Opens a signed application for changes. What was signed stays on record. */
export const amend = filingService((portal, access) => {
  const event = { type: "submission.amended", summary: "Opened the signed application for changes" };
  move(portal, access, "amend", event);
});

/** True if the application is open for changes, but none was made and no letter asks for any. */
export function isUnchangedSinceSigning(
  portal: Portal,
  { person, application: { id, state } }: ApplicationAccess,
): boolean {
  const signed = findSubmission(portal.db, id)?.record.content;
  if (!signed || !canMove(state, "keep-signed", portal.settings.mode)) return false;
  const { content, requests } = signableOf(portal, requireApplication(portal, person, "prepare", id));
  // The estimates are the portal's and no change by the farm. An earlier release signed others, or none.
  const apart = { responses: [], estimates: {} };
  return requests.length === 0 && isDeepStrictEqual({ ...content, ...apart }, { ...signed, ...apart });
}

/** Undoes an opening for changes that came to nothing, so that nobody has to sign the same thing again. */
export const keepSigned = filingService((portal, access) => {
  if (!isUnchangedSinceSigning(portal, access))
    throw new InputError("It has changed, or a letter is open, so it must be signed again.");
  move(portal, access, "keep-signed", {
    type: "submission.kept",
    summary: "Kept the application as it was signed",
  });
});
