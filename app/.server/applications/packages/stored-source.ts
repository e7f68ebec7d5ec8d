import { createHash } from "node:crypto";
import type { Application } from "#db/applications";
import { type Attachment, readFile, type StoredFile } from "#db/attachments";
import { findSubmission, listSubmissions, type Submission } from "#db/submissions";
import { wisconsinDate } from "#lib/dates";
import { onRecord } from "#lib/review";
import type { Portal } from "#server/platform";
import { screenApplication } from "#forms/standards";
import { assessStored, concernsToShow } from "../drafts/assess-stored.ts";
import { applicationFileOf } from "../drafts/export-application.ts";
import { standingAttachments } from "../made/standing.ts";
import { lasting, particularsOf } from "./particulars.ts";
import type { PackageSource, SourceAttachment } from "./source.ts";
import { signedScreening } from "../signed-findings.ts";

/** A package's source whose files are still in storage. */
export interface StoredSource extends Omit<PackageSource, "files"> {
  files: { file: StoredFile; confidential: boolean }[];
}

type Attached = Pick<Attachment, "fileId" | "itemId" | "confirmed" | "confidential">;

function filesOf({ db }: Portal, attached: Attached[]): Pick<StoredSource, "files" | "attachments"> {
  const ids = [...new Set(attached.map(({ fileId }) => fileId))];
  return {
    files: ids.map((id) => {
      const file = readFile(db, id);
      if (!file) throw new Error(`The record of file ${id} is missing.`);
      return { file, confidential: attached.some((each) => each.fileId === id && each.confidential) };
    }),
    attachments: attached.map(({ fileId, itemId, confirmed }): SourceAttachment => ({
      fileIndex: ids.indexOf(fileId),
      itemId,
      confirmed,
    })),
  };
}

export function draftSource(portal: Portal, stored: Application): StoredSource {
  const application = applicationFileOf(portal, stored);
  const files = filesOf(portal, standingAttachments(portal, stored));
  const outdated = assessStored(portal, stored).checklist.flatMap((item) => (item.outdated ? item.id : []));
  const preparedOn = portal.today();
  const screening = screenApplication(application, preparedOn, true);
  const particulars = particularsOf(
    { ...application, attachments: files.attachments, outdated },
    preparedOn,
    screening,
  );
  const concerns = lasting(onRecord(concernsToShow(portal, stored)));
  return { ...files, application, preparedOn, particulars: { ...particulars, concerns } };
}

export function submissionWithId(portal: Portal, applicationId: string, id: string): Submission | undefined {
  const found = listSubmissions(portal.db, applicationId).find((each) => each.id === id);
  return found && findSubmission(portal.db, applicationId, found.number);
}

/** As on the day of signing, and with the forms and the checklist that the signer saw. */
export function signedSource(portal: Portal, submission: Submission): StoredSource {
  const { record, text, sha256, applicationId } = submission;
  const { reference, signature, mode, content, results } = record;
  const preparedOn = wisconsinDate(new Date(signature.signedAt));
  const [earlier] = listSubmissions(portal.db, applicationId)
    .flatMap(({ number, filing }) => (filing && number < record.number ? filing.filedOn : []))
    .sort();
  const application = {
    kind: content.kind,
    formVersion: content.formVersion,
    answers: content.answers,
    reference,
    filedOn: earlier ?? (mode === "agency" ? preparedOn : null),
    approvedDeferrals: results.approvedDeferrals,
    equivalencies: results.equivalencies,
  };
  const files = filesOf(portal, content.files);
  const particulars = {
    ...particularsOf(
      { ...application, attachments: files.attachments },
      preparedOn,
      signedScreening(portal, submission),
    ),
    forms: results.forms,
    checklist: results.checklist,
    signed: { signature, mode, text, sha256, responses: content.responses },
  };
  return { ...files, application, preparedOn, particulars };
}

/** Changes whenever the package would say something else, apart from the day on which it was prepared. */
export function hashOf({ particulars, attachments, files, application }: StoredSource): string {
  const listed = files.map(({ file, confidential }) => [file.id, confidential]);
  // The subtitles of the standards reports hold the day, so they are left out.
  const standards = particulars.standards.map(({ blocks }) => blocks);
  return createHash("sha256")
    .update(JSON.stringify([{ ...particulars, standards }, attachments, listed, application]))
    .digest("hex");
}
