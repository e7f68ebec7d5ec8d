import { z } from "zod";
import type { ApplicationInScope } from "#db/applications";
import { newId } from "#db/connection";
import { snapshotAttachments } from "#db/attachments";
import { findCase, findReviewer, updateCase, updateRequest } from "#db/reviews";
import { insertSubmission, listSubmissions, saveFiling, type SigningCode } from "#db/submissions";
import type { Person } from "#lib/access";
import { wisconsinDate } from "#lib/dates";
import { CERTIFICATION, type SubmissionRecord } from "#lib/review";
import { InputError } from "#lib/core";
import { nextState } from "#lib/workflow";
import { confirmPassword } from "#server/people";
import { dropLapsedDocuments, freezeFindings, queuePackage, requireApplication } from "#server/applications";
import { field, sha256Of, transact, type Portal } from "#server/platform";
import { mailReviewer } from "../workflow/notify.ts";
import { move } from "../workflow/move.ts";
import type { ApplicationAccess } from "../workflow/access.ts";
import { mailReceipt } from "./receipt.ts";
import { resultsOf } from "./results.ts";
import { requireReady, signableOf, type Signable } from "./signable.ts";
import { pendingStatement, tryCode } from "./signing-code.ts";

function recordOf(
  portal: Portal,
  person: Person,
  application: ApplicationInScope,
  signable: Signable,
  { title, authority }: SigningCode,
): SubmissionRecord {
  const { id, name, county, sample } = application.operation;
  const number = application.submissionCount + 1;
  const signature = {
    personId: person.id,
    name: person.name,
    email: person.email,
    title,
    authority,
    certification: CERTIFICATION.text,
    signedAt: portal.now().toISOString(),
    confirmedBy: ["password", "emailed code"],
  };
  return {
    format: "cafo-submission",
    version: 1,
    reference: `${application.reference}-${number}`,
    number,
    mode: portal.settings.mode,
    operation: { id, name, county, sample },
    application: { id: application.id, reference: application.reference },
    signature,
    content: signable.content,
    results: resultsOf(portal, application, signable, signature),
  };
}

/** An answer to a reviewer's letter goes straight back to that reviewer. */
function returnToReviewer(
  portal: Portal,
  access: ApplicationAccess,
  reviewerId: string | null | undefined,
): void {
  const reviewer = findReviewer(portal, reviewerId, access.operation.id);
  if (!reviewer) return;
  updateCase(portal.db, access.application.id, { reviewerId: reviewer.id });
  move(portal, access, "return", {
    type: "review.returned",
    summary: `Sent the answers to ${reviewer.name}`,
  });
  mailReviewer(portal, access, "The applicant has answered");
}

function freeze(
  portal: Portal,
  person: Person,
  application: ApplicationInScope,
  signable: Signable,
  statement: SigningCode,
): number {
  const { db } = portal;
  const record = recordOf(portal, person, application, signable, statement);
  const { reference, number } = record;
  const text = JSON.stringify(record);
  const submittedAt = new Date(record.signature.signedAt);
  const submission = {
    id: newId(),
    applicationId: application.id,
    number,
    reference,
    signerId: person.id,
    submittedAt,
    seal: signable.seal,
    sha256: sha256Of(text),
    record: text,
  };
  dropLapsedDocuments(portal, application);
  const fileIds = snapshotAttachments(db, application.id).map(({ fileId }) => fileId);
  insertSubmission(db, submission, fileIds);
  const findingsSha256 = freezeFindings(portal, { id: submission.id, record, submittedAt });

  const signedOn = wisconsinDate(submittedAt);
  const filedOn = record.mode === "agency" ? signedOn : null;
  if (filedOn) saveFiling(db, submission, { filedOn });
  for (const { id, letterId } of signable.requests) {
    // What DNR asked outside the portal is answered only when the farm files this submission.
    updateRequest(db, id, { submissionId: submission.id, answeredOn: letterId ? signedOn : null });
  }

  const answersReviewer = signable.requests.some(({ letterId }) => letterId);
  const reviewerId = answersReviewer ? findCase(db, application.id)?.reviewerId : null;
  const access = move(portal, { person, application, operation: application.operation }, "submit", {
    type: "submission.signed",
    summary: `${filedOn ? "Signed and filed" : "Signed"} ${reference}`,
    details: {
      submissionId: submission.id,
      reference,
      number,
      sha256: submission.sha256,
      findingsSha256,
      filedOn,
    },
  });
  returnToReviewer(portal, access, reviewerId);
  mailReceipt(portal, access, number);
  queuePackage(portal, { applicationId: application.id, submissionId: submission.id });
  return number;
}

function alreadySubmitted(
  portal: Portal,
  person: Person,
  applicationId: string,
  seal: string,
): number | undefined {
  requireApplication(portal, person, "sign", applicationId);
  return listSubmissions(portal.db, applicationId).find(
    (each) => each.seal === seal && each.signerId === person.id,
  )?.number;
}

/** The second half of signing, once the password is known to be right. It checks everything again. */
export function submitWithCode(
  portal: Portal,
  person: Person,
  applicationId: string,
  { seal, code }: { seal: string; code: string },
): number {
  const outcome = transact(portal, () => {
    const repeated = alreadySubmitted(portal, person, applicationId, seal);
    if (repeated) return repeated;
    const application = requireApplication(portal, person, "sign", applicationId);
    nextState(application.state, "submit", portal.settings.mode);
    const signable = signableOf(portal, application);
    requireReady(signable, seal);
    const statement = pendingStatement(portal, person, applicationId, seal);
    if (!statement) throw new InputError("The code has expired. Ask for a new one.");
    return tryCode(portal, statement, code) ?? freeze(portal, person, application, signable, statement);
  });
  if (outcome instanceof InputError) throw outcome;
  return outcome;
}

export const signatureForm = z.object({
  seal: field.optionalText(),
  code: field.text("Enter the code from the email."),
  password: field.password(),
});

const signingsInProgress = new Map<string, Promise<unknown>>();

/**
 * Signs and submits. The same request again, at once or later, files nothing more and gives the same number.
 * @returns the submission's number.
 */
export function signAndSubmit(
  portal: Portal,
  person: Person,
  applicationId: string,
  input: z.output<typeof signatureForm>,
): Promise<number> {
  async function sign(): Promise<number> {
    const repeated = alreadySubmitted(portal, person, applicationId, input.seal);
    if (repeated) return repeated;
    if (!(await confirmPassword(portal, person, input.password))) {
      throw new InputError("That is not your password. Enter it again.", { field: "password" });
    }
    return submitWithCode(portal, person, applicationId, input);
  }
  // One person's tries run one at a time, so that repeated clicks do not use up their password tries.
  const turn = (signingsInProgress.get(person.id) ?? Promise.resolve()).then(sign, sign).finally(() => {
    if (signingsInProgress.get(person.id) === turn) signingsInProgress.delete(person.id);
  });
  signingsInProgress.set(person.id, turn);
  return turn;
}
