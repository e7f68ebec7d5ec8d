import { z } from "zod";
import { listAttachments, saveAttachment, setConfidential, swapAttachments } from "#db/attachments";
import type { Person } from "#lib/access";
import { isMadeNote, isPredatesNote } from "#lib/completeness";
import { InputError } from "#lib/core";
import { editApplication } from "../drafts/edit-application.ts";
import type { Portal } from "#server/platform";
import { requireAttachment, findAttachment, itemForFiles, type Place } from "./find.ts";

interface Confirmed {
  documentId: string;
  /** The version that the applicant was looking at. */
  version: number;
  confirmed: string[];
}

/** `shown` lists each attachment as `id:version`, and each checked box is named `id:version/confirmation`. */
export const confirmationsForm = z
  .looseObject({ shown: z.string().default("") })
  .transform(({ shown, ...boxes }) => {
    const checked = Object.keys(boxes).map((name) => name.split("/"));
    return shown.split(" ", 2000).map((key): Confirmed => {
      const [documentId = "", version] = key.split(":");
      const confirmed = checked.flatMap(([of, id]) => (of === key && id ? id : []));
      return { documentId, version: Number(version), confirmed };
    });
  });

/** Records what the applicant vouches for about each of an item's files. */
export function confirmAttachments(
  portal: Portal,
  person: Person,
  { applicationId, itemId }: Omit<Place, "documentId">,
  given: Confirmed[],
): void {
  editApplication(portal, person, applicationId, (application) => {
    const item = itemForFiles(portal, application, itemId);
    const changes = given.flatMap(({ documentId, version, confirmed: checked }) => {
      const attached = findAttachment(portal, { applicationId, itemId, documentId });
      if (!attached) return [];
      if (attached.version !== version) {
        throw new InputError(
          `${attached.name} was replaced while you had this page open. Look at it, then confirm again.`,
        );
      }
      const boxes = item.confirmations.map(({ id }) => id).filter((id) => checked.includes(id));
      const confirmed = [
        ...boxes,
        ...attached.confirmed.filter((id) => isPredatesNote(id) || isMadeNote(id)),
      ];
      if (confirmed.toSorted().join() === attached.confirmed.toSorted().join()) return [];
      saveAttachment(portal.db, applicationId, attached, confirmed);
      return { fileId: attached.fileId, confirmed };
    });
    const summary = `Changed what is confirmed about "${item.title}"`;
    return (
      changes.length > 0 && { event: { type: "document.confirmed", summary, details: { itemId, changes } } }
    );
  });
}

/** Swaps an attachment with the one before it under its item. */
export function moveAttachmentUp(portal: Portal, person: Person, at: Place): void {
  editApplication(portal, person, at.applicationId, () => {
    const siblings = listAttachments(portal.db, at.applicationId).filter(
      ({ itemId }) => itemId === at.itemId,
    );
    const before = siblings[siblings.findIndex(({ documentId }) => documentId === at.documentId) - 1];
    return before ? swapAttachments(portal.db, at, before) : false;
  });
}

/** NR 200.024(2): a separate document may be claimed as confidential. */
export function claimConfidential(portal: Portal, person: Person, at: Place, confidential: boolean): void {
  editApplication(portal, person, at.applicationId, () => {
    const attached = requireAttachment(portal, at);
    if (attached.confidential === confidential) return false;
    setConfidential(portal.db, at.documentId, confidential);
    const summary = `${confidential ? "Claimed" : "Stopped claiming"} ${attached.name} as confidential`;
    return {
      event: { type: "document.confidential", summary, details: { fileId: attached.fileId, confidential } },
    };
  });
}
