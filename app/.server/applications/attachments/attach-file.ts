import {
  addVersion,
  type Attachment,
  findFile,
  insertAttachment,
  listAttachments,
  releaseFile,
  saveAttachment,
  setRemoved,
  type StoredFile,
  wasConfidential,
} from "#db/attachments";
import type { Application } from "#db/applications";
import type { Person } from "#lib/access";
import { isMade } from "#lib/completeness";
import { InputError } from "#lib/core";
import { editApplication, requireEditable } from "../drafts/edit-application.ts";
import { cleanFileName, spendAllowance, takeInFile, type NewFile, type Portal } from "#server/platform";
import { requireAttachment, itemForFiles, type Place } from "./find.ts";
import { ensureRoomFor, roomFor } from "./limits.ts";

interface Target {
  itemId: string;
  /** Ids of the item's confirmations that the applicant vouches for. */
  confirmed?: string[] | undefined;
}

const UPLOADS = { name: "uploads", max: 1500, minutes: 60 };

/** The note on a made document's file. */
export const MADE_BY_THE_PORTAL = "The portal made this from the application's answers.";

function place(
  portal: Portal,
  person: Person,
  applicationId: string,
  file: StoredFile,
  target: Target,
): Attachment {
  const { db } = portal;
  const { itemId, confirmed } = target;
  let documentId = "";
  editApplication(portal, person, applicationId, (application) => {
    const item = itemForFiles(portal, application, itemId);
    // The same file given again, by a double click or for another item, stays one attachment.
    const attached = listAttachments(db, applicationId);
    const twins = attached.filter(
      (each) => each.sha256 === file.sha256 && each.name === file.name && !isMade(each),
    );
    documentId =
      twins[0]?.documentId ?? insertAttachment(db, applicationId, file.id, wasConfidential(db, file.id));
    releaseFile(db, file.id, portal.now());
    if (twins.some((twin) => twin.itemId === itemId)) return false;
    ensureRoomFor(portal, applicationId, file);
    // The applicant's own file takes the place of a made document, which can be put back.
    for (const each of attached)
      if (each.itemId === itemId && isMade(each)) setRemoved(db, each, portal.now());
    saveAttachment(db, applicationId, { documentId, itemId }, confirmed ?? []);
    const details = { itemId, fileId: twins[0]?.fileId ?? file.id, sha256: file.sha256 };
    return {
      event: { type: "document.attached", summary: `Attached ${file.name} to "${item.title}"`, details },
    };
  });
  return requireAttachment(portal, { applicationId, itemId, documentId });
}

export function takeIn<Result>(
  portal: Portal,
  adding: { person: Person; application: Application; freed?: number },
  { name, content, inspect }: NewFile,
  record: (file: StoredFile, repaired: boolean) => Result,
): Promise<Result> {
  const { application, freed, person } = adding;
  spendAllowance(portal, UPLOADS, person.id);
  const room = () => roomFor(portal, { application, personId: person.id, freed });
  const arrival = {
    name: cleanFileName(name),
    content,
    inspect,
    operationId: application.operationId,
    personId: person.id,
    room,
  };
  return takeInFile(portal, arrival, record);
}

/**
 * Receives a file and puts it last under a checklist item.
 * @throws InputError that names the file and says why it was refused.
 */
export async function attachFile(
  portal: Portal,
  person: Person,
  applicationId: string,
  upload: NewFile & Target,
): Promise<Attachment> {
  const application = requireEditable(portal, person, applicationId);
  itemForFiles(portal, application, upload.itemId);
  return takeIn(portal, { person, application }, upload, (file) =>
    place(portal, person, applicationId, file, upload),
  );
}

/** Puts a file that the operation already holds under an item, without sending or storing it again. */
export function reuseFile(
  portal: Portal,
  person: Person,
  applicationId: string,
  target: Target & { fileId: string },
): Attachment {
  const application = requireEditable(portal, person, applicationId);
  const file = findFile(portal.db, person, "prepare", target.fileId);
  if (file?.operationId !== application.operationId) {
    throw new InputError("Choose a file from the list.", { field: "fileId" });
  }
  if (file.notes.includes(MADE_BY_THE_PORTAL)) {
    throw new InputError("The portal made that file for another item. Choose one of your own.", {
      field: "fileId",
    });
  }
  return place(portal, person, applicationId, file, target);
}

/** Makes a file the next version of an attachment, under every item that it answers. */
export async function replaceAttachment(
  portal: Portal,
  person: Person,
  at: Place,
  upload: NewFile,
): Promise<Attachment> {
  const application = requireEditable(portal, person, at.applicationId);
  const freed = requireAttachment(portal, at).bytes;
  return takeIn(portal, { person, application, freed }, upload, (file, repaired) => {
    editApplication(portal, person, at.applicationId, () => {
      const old = requireAttachment(portal, at);
      if (old.sha256 === file.sha256) {
        releaseFile(portal.db, file.id, portal.now());
        if (repaired) return false;
        throw new InputError("This is the very file that is attached now. Choose the new one.", {
          file: file.name,
        });
      }
      addVersion(portal.db, at.documentId, file.id);
      const summary = `Replaced ${old.name} with ${file.name}, version ${old.version + 1}`;
      return {
        event: { type: "document.replaced", summary, details: { fileId: file.id, sha256: file.sha256 } },
      };
    });
    return requireAttachment(portal, at);
  });
}
