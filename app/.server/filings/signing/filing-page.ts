import { listSubmissions, type SubmissionSummary } from "#db/submissions";
import { DETAILS_ITEM } from "#lib/review";
import { canMove, isClosed } from "#lib/workflow";
import type { Portal } from "#server/platform";
import type { IsoDate } from "#lib/dates";
import { requestViews, type RequestView } from "../workflow/correspondence.ts";
import type { ApplicationAccess } from "../workflow/access.ts";
import { unlistedTypesOf, type UnlistedType } from "../workflow/equivalency.ts";
import { companionOf, type Companion } from "./companion.ts";
import { receiptOf, type FilingStatus } from "./receipt.ts";
import { ABOUT_DETAILS } from "./record-dnr-letter.ts";
import { isUnchangedSinceSigning } from "./record-filing.ts";
import { reviewOutcome } from "../workflow/review-outcome.ts";

export interface FilingPage {
  filingStatus: FilingStatus;
  /** While the latest signed version still has to go to DNR. */
  companion: Companion | undefined;
  /** Newest first. */
  versions: Pick<SubmissionSummary, "id" | "number" | "reference" | "filing">[];
  /** The items that the farm has entered from DNR's letters. */
  asked: RequestView[];
  subjects: { value: string; label: string }[];
  unlistedTypes: UnlistedType[];
  dnrCompleteOn: IsoDate | undefined;
  canRecordRequest: boolean;
  canRecordComplete: boolean;
  canAmend: boolean;
  canKeepSigned: boolean;
}

export function filingPage(portal: Portal, access: ApplicationAccess): FilingPage {
  const { id, state, submissionCount, filedOn, awaitsFiling } = access.application;
  const { filingStatus, submission, summary } = receiptOf(portal, id, submissionCount);
  return {
    filingStatus,
    companion: summary.filing || isClosed(state) ? undefined : companionOf(submission),
    versions: listSubmissions(portal.db, id)
      .map(({ id, number, reference, filing }) => ({ id, number, reference, filing }))
      .reverse(),
    asked: requestViews(portal, access).filter(({ letterId }) => !letterId),
    subjects: [
      ...submission.record.results.checklist.map(({ id, title }) => ({ value: id, label: title })),
      { value: ABOUT_DETAILS, label: `${DETAILS_ITEM.title}, ${DETAILS_ITEM.citation}` },
    ],
    unlistedTypes: unlistedTypesOf(portal, submission.record),
    dnrCompleteOn: reviewOutcome(portal, id).dnrCompleteOn,
    canRecordRequest: filedOn !== null && canMove(state, "record-dnr-request", "preparer"),
    canRecordComplete: !awaitsFiling && canMove(state, "record-dnr-complete", "preparer"),
    canKeepSigned: isUnchangedSinceSigning(portal, access),
    canAmend: canMove(state, "amend", "preparer"),
  };
}
