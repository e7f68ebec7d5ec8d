import { href } from "react-router";
import { z } from "zod";
import type { Application } from "#db/applications";
import {
  deleteAttachment,
  listAttachments,
  readFile,
  saveAttachment,
  setRemoved,
  type Attachment,
} from "#db/attachments";
import type { Person } from "#lib/access";
import { isMade, isPredatesNote, itemsBlockingSignature, type ChecklistItem } from "#lib/completeness";
import { InputError } from "#lib/core";
import { suggestItems, type Suggestion } from "#lib/suggestions";
import type { Portal } from "#server/platform";
import { assessStored } from "../drafts/assess-stored.ts";
import { editApplication } from "../drafts/edit-application.ts";
import { takesFiles, UNSORTED } from "./exhibits.ts";
import { ensureRoomFor } from "./limits.ts";

/** Files from the drop zone, and those whose every item has left the checklist. Each is listed once. */
export function unsortedFiles(checklist: readonly ChecklistItem[], attached: Attachment[]): Attachment[] {
  const placed = new Set(
    attached.flatMap((file) => (takesFiles(checklist, file.itemId) ? file.documentId : [])),
  );
  const waiting = attached.filter(
    (file) => file.itemId === UNSORTED || !(placed.has(file.documentId) || isMade(file)),
  );
  return [...new Map(waiting.map((file) => [file.documentId, file])).values()];
}

export function suggestionFor(portal: Portal, application: Application, file: Attachment): Suggestion {
  const { checklist, facts } = assessStored(portal, application);
  const { firstPageText = "" } = readFile(portal.db, file.fileId) ?? {};
  const facilities = [...facts.structures, ...facts.facilities, ...facts.lots];
  return suggestItems({ name: file.name, firstPageText }, { checklist, sites: facts.sites, facilities });
}

interface Choice {
  documentId: string;
  /** The version that the applicant was looking at. */
  version: number;
  itemId: string;
  /** The confirmations that were shown under the item. */
  shown: string[];
}

/** Each checked box is named `id:version/item`, and its value lists the confirmations shown beside it. */
export const sortingForm = z.looseObject({}).transform(({ vouched, ...boxes }) => ({
  vouched: Boolean(vouched),
  choices: Object.entries(boxes).flatMap(([name, value]): Choice[] => {
    const [, documentId, version, itemId] = /^(.+):(\d+)\/(.+)$/.exec(name) ?? [];
    if (!documentId || !itemId) return [];
    return [{ documentId, version: Number(version), itemId, shown: String(value).split(" ") }];
  }),
}));

/** Puts each file under the items that were checked for it, with what the rule asks confirmed. All or none. */
export function sortFiles(
  portal: Portal,
  person: Person,
  applicationId: string,
  { choices, vouched }: z.output<typeof sortingForm>,
): void {
  const { db } = portal;
  if (choices.length === 0) throw new InputError("Check the item that each file answers.");
  editApplication(portal, person, applicationId, (application) => {
    const { checklist } = assessStored(portal, application);
    const attached = listAttachments(db, applicationId);
    const placed = choices.map(({ documentId, version, itemId, shown }) => {
      const places = attached.filter((each) => each.documentId === documentId);
      const [file] = places;
      const item = checklist.find(({ id }) => id === itemId);
      if (file?.version !== version || isMade(file) || !item?.takesFiles) {
        throw new InputError(
          "A file or the checklist changed while you had this page open. Look it over, then confirm again.",
        );
      }
      const confirmed = item.confirmations.map(({ id }) => id).filter((id) => shown.includes(id));
      if (confirmed.length > 0 && !vouched) {
        const message = "Check this box, or uncheck any item whose statements are not true of its file.";
        throw new InputError(message, { field: "vouched" });
      }
      const notes = places.find((each) => each.itemId === itemId)?.confirmed.filter(isPredatesNote) ?? [];
      ensureRoomFor(portal, applicationId, file);
      saveAttachment(db, applicationId, { documentId, itemId }, [...confirmed, ...notes]);
      return { documentId, name: file.name, fileId: file.fileId, itemId, confirmed };
    });
    const names = new Map(placed.map(({ documentId, name }) => [documentId, name]));
    for (const file of attached) {
      if (names.has(file.documentId) && !takesFiles(checklist, file.itemId))
        deleteAttachment(db, file, portal.now());
      // The applicant's own file takes the place of a made document, which can be put back.
      if (isMade(file) && placed.some(({ itemId }) => itemId === file.itemId))
        setRemoved(db, file, portal.now());
    }
    const summary = `Confirmed which items these files answer: ${[...names.values()].join(", ")}`;
    const changes = placed.map(({ fileId, itemId, confirmed }) => ({ fileId, itemId, confirmed }));
    return { event: { type: "document.confirmed", summary, details: { changes } } };
  });
}

/** Where the documents page leads: back to itself while it has work, then to any open question, then to signing. */
export function afterDocuments(portal: Portal, application: Application): string {
  const { id } = application;
  const { checklist } = assessStored(portal, application);
  const missing = itemsBlockingSignature(checklist, portal.settings.mode === "agency");
  const waiting = listAttachments(portal.db, id).some(({ itemId }) => itemId === UNSORTED);
  if (waiting || missing.some((item) => item.takesFiles)) return href("/applications/:id/documents", { id });
  return href(missing.length > 0 ? "/applications/:id" : "/applications/:id/sign", { id });
}
