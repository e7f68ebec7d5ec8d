import type { Application } from "#db/applications";
import { type Attachment, listAttachments } from "#db/attachments";
import type { ChecklistItem } from "#lib/completeness";
import { InputError } from "#lib/core";
import { assessStored } from "../drafts/assess-stored.ts";
import type { Portal } from "#server/platform";
import { UNSORTED } from "./exhibits.ts";

/** One attachment under one checklist item of one application. */
export interface Place {
  applicationId: string;
  itemId: string;
  documentId: string;
}

export function itemForFiles(
  portal: Portal,
  application: Application,
  itemId: string,
): Pick<ChecklistItem, "title" | "confirmations"> {
  if (itemId === UNSORTED) return { title: "Files to confirm", confirmations: [] };
  const item = assessStored(portal, application).checklist.find(({ id }) => id === itemId);
  if (item?.takesFiles) return item;
  throw new InputError("The checklist has no place for files under that item. An answer may have changed.");
}

export function findAttachment(portal: Portal, place: Place): Attachment | undefined {
  return listAttachments(portal.db, place.applicationId).find(
    ({ itemId, documentId }) => itemId === place.itemId && documentId === place.documentId,
  );
}

export function requireAttachment(portal: Portal, place: Place): Attachment {
  const attached = findAttachment(portal, place);
  if (attached) return attached;
  throw new InputError("That file is no longer attached here. Someone may have removed it.");
}
