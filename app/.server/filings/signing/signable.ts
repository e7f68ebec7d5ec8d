import { href } from "react-router";
import type { ApplicationInScope } from "#db/applications";
import type { Attachment } from "#db/attachments";
import { approvedDeferrals, dnrEquivalencies, listRequests, type ItemRequest } from "#db/reviews";
import { estimatesIn, type Assessment } from "#forms";
import { itemsBlockingSignature } from "#lib/completeness";
import type { SignedContent, SubmittedFile } from "#lib/review";
import { InputError, plural } from "#lib/core";
import { assessStored, standingAttachments } from "#server/applications";
import { digestOf, type Portal } from "#server/platform";

export interface Obstacle {
  title: string;
  detail: string;
  /** The page where it is fixed. */
  to: string;
}

/** An application as it would be signed now. */
export interface Signable {
  content: SignedContent;
  assessment: Assessment;
  /** Differs after any edit, even one that was undone, so a signature covers only what the signer was shown. */
  seal: string;
  /** What this submission answers. */
  requests: ItemRequest[];
  obstacles: Obstacle[];
}

export function requestsToAnswer(portal: Portal, applicationId: string): ItemRequest[] {
  return listRequests(portal.db, applicationId).filter(
    (each) => each.kind === "deficiency" && !each.submissionId,
  );
}

export function obstaclesOf(
  portal: Portal,
  id: string,
  assessment: Assessment,
  requests: ItemRequest[],
): Obstacle[] {
  const missing = itemsBlockingSignature(assessment.checklist, portal.settings.mode === "agency").map(
    ({ id: itemId, title, missing: [first = "", ...rest], takesFiles, outdated }) => ({
      title,
      detail: rest.length > 0 ? `${first} And ${rest.length} more.` : first,
      to: outdated
        ? href("/applications/:id/made", { id })
        : takesFiles
          ? href("/applications/:id/documents/:itemId", { id, itemId })
          : href("/applications/:id/answers", { id }),
    }),
  );
  const unanswered = requests
    .filter(({ response }) => !response)
    .map(({ title }) => ({
      title,
      detail: "Write your answer to this item of the letter.",
      to: href("/applications/:id/respond", { id }),
    }));
  return [...unanswered, ...missing];
}

function submittedFile(attachment: Attachment): SubmittedFile {
  const { fileId, itemId, name, sha256, bytes, mediaType, pages, confidential, confirmed } = attachment;
  return { fileId, itemId, name, sha256, bytes, mediaType, pageCount: pages, confidential, confirmed };
}

export function signableOf(portal: Portal, application: ApplicationInScope): Signable {
  const { id, kind, formVersion, answers, revision, submissionCount, operationId } = application;
  const requests = requestsToAnswer(portal, id);
  const content: SignedContent = {
    kind,
    formVersion,
    answers,
    estimates: estimatesIn(application),
    files: standingAttachments(portal, application).map(submittedFile),
    responses: requests.map(({ id: requestId, itemId, title, request, response }) => ({
      requestId,
      itemId,
      title,
      request,
      response,
    })),
  };
  const decisions = [approvedDeferrals(portal.db, id), dnrEquivalencies(portal.db, operationId)];
  const assessment = assessStored(portal, application);
  return {
    content,
    assessment,
    seal: digestOf([id, submissionCount, revision, content, decisions]),
    requests,
    obstacles: obstaclesOf(portal, id, assessment, requests),
  };
}

/** Throws unless it can be signed. `seen` is the seal that the signer was shown, which must still match. */
export function requireReady({ obstacles, seal }: Signable, seen: string = seal): void {
  if (seen !== seal)
    throw new InputError("The application has changed since you looked at it. Read it again, then sign.");
  if (obstacles.length === 0) return;
  const titles = obstacles.map(({ title }) => title).join("; ");
  throw new InputError(
    `It is not ready to sign. Finish ${plural(obstacles.length, "item")} first: ${titles}.`,
  );
}
