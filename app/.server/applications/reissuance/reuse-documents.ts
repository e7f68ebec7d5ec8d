import { z } from "zod";
import type { Application } from "#db/applications";
import { listAttachments, type Attachment } from "#db/attachments";
import type { Person } from "#lib/access";
import { isMade, mayBeReused, renewsPermit, type ChecklistItem } from "#lib/completeness";
import { InputError } from "#lib/core";
import { assessStored } from "../drafts/assess-stored.ts";
import { requireEditable } from "../drafts/edit-application.ts";
import { reuseFile } from "../attachments/attach-file.ts";
import { transact, type Portal } from "#server/platform";
import { lastApplication } from "./changes-draft.ts";

export interface Offer {
  item: Pick<ChecklistItem, "id" | "title" | "confirmations">;
  files: Pick<Attachment, "fileId" | "name">[];
}

/** What answered each item last time, for the items that have nothing yet. */
export function offeredDocuments(portal: Portal, application: Application): Offer[] {
  const last = renewsPermit(application) ? lastApplication(portal, application) : undefined;
  if (!last) return [];
  const earlier = listAttachments(portal.db, last.id).filter((each) => !isMade(each));
  const answered = new Set(listAttachments(portal.db, application.id).map(({ itemId }) => itemId));
  return assessStored(portal, application).checklist.flatMap((item) => {
    const files = earlier.filter(({ itemId }) => itemId === item.id);
    return mayBeReused(item) && !answered.has(item.id) && files.length > 0 ? { item, files } : [];
  });
}

/** Each box is named for its checklist item. */
export const reuseForm = z.looseObject({}).transform((boxes) => Object.keys(boxes));

/** Choosing an item also confirms, for this term, what the rule asks of its files. */
export function reuseDocuments(
  portal: Portal,
  person: Person,
  applicationId: string,
  itemIds: string[],
): void {
  transact(portal, () => {
    const application = requireEditable(portal, person, applicationId);
    const chosen = offeredDocuments(portal, application).filter(({ item }) => itemIds.includes(item.id));
    if (chosen.length === 0) throw new InputError("Check each document that is still true of the farm.");
    for (const { item, files } of chosen) {
      const confirmed = item.confirmations.map(({ id }) => id);
      for (const { fileId } of files)
        reuseFile(portal, person, applicationId, { itemId: item.id, fileId, confirmed });
    }
  });
}
