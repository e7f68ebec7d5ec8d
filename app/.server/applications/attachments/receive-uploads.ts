import type { Person } from "#lib/access";
import { InputError } from "#lib/core";
import { formatBytes } from "#uploads/intake";
import { requireEditable } from "../drafts/edit-application.ts";
import { cleanFileName, describeFault, fileTooLarge, type Portal } from "#server/platform";
import { attachFile, replaceAttachment } from "./attach-file.ts";
import { readUploads } from "./read-uploads.ts";

export interface UploadTarget {
  applicationId: string;
  itemId: string;
  /** The attachment to replace. Without it, files are added. */
  documentId?: string | undefined;
}

export interface UploadOutcome {
  status: number;
  added: string[];
  /** Each names its file and the cause. */
  refused: string[];
}

/** Room for the form's own boundaries and headers. */
const ENVELOPE_BYTES = 64 * 1024;

/** Takes each file of a form post. One that is refused does not stop the others. */
export async function receiveUploads(
  portal: Portal,
  person: Person,
  request: Request,
  { applicationId, itemId, documentId }: UploadTarget,
): Promise<UploadOutcome> {
  const outcome: UploadOutcome = { status: 200, added: [], refused: [] };
  function refuse(error: unknown, file?: string): void {
    const fault = describeFault(error);
    const message = error instanceof InputError ? error.message : fault;
    if (message === undefined) throw error;
    if (fault) portal.log.error({ err: error }, "An upload could not be stored");
    outcome.refused.push(file ? `${file} was not added. ${message}` : message);
    outcome.status = Math.max(outcome.status, fault ? 503 : 400);
  }

  try {
    requireEditable(portal, person, applicationId);
    const sent = Number(request.headers.get("content-length"));
    if (sent > portal.settings.maxFileBytes + ENVELOPE_BYTES) {
      const several = `If these ${formatBytes(sent)} were several files, add them one at a time.`;
      return { status: 413, added: [], refused: [`${fileTooLarge(portal)} ${several}`] };
    }
    for await (const upload of readUploads(request)) {
      try {
        const { name } = await (documentId
          ? replaceAttachment(portal, person, { applicationId, itemId, documentId }, upload)
          : attachFile(portal, person, applicationId, { ...upload, itemId }));
        outcome.added.push(name);
      } catch (error) {
        refuse(error, cleanFileName(upload.name));
      }
      if (documentId) break;
    }
    if (outcome.added.length + outcome.refused.length === 0) throw new InputError("Choose a file first.");
  } catch (error) {
    refuse(error);
  }
  return outcome;
}
