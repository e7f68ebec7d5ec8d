import type { Application } from "#db/applications";
import { applicationBytes, listAttachments, type Attachment } from "#db/attachments";
import { blockingItems, type ChecklistItem } from "#lib/completeness";
import type { Suggestion } from "#lib/suggestions";
import { formatBytes } from "#uploads/intake";
import type { Portal } from "#server/platform";
import { assessStored } from "../drafts/assess-stored.ts";
import { afterDocuments, suggestionFor, unsortedFiles } from "./sort-files.ts";
import { summarize, type AttachmentSummary } from "./views.ts";

export interface DocumentsView {
  items: (ChecklistItem & { files: AttachmentSummary[] })[];
  /** The next files whose items are still to be confirmed. */
  unsorted: (AttachmentSummary & Suggestion)[];
  /** How many more wait behind those. */
  later: number;
  removed: Attachment[];
  required: number;
  missing: number;
  next: string;
  used: string;
  limit: string;
}

/** Every file has a box for every item, so a very large farm confirms its files in several rounds. */
const MOST_BOXES = 2000;

export function documentsView(portal: Portal, application: Application): DocumentsView {
  const { checklist } = assessStored(portal, application);
  const attached = listAttachments(portal.db, application.id);
  const items = checklist.filter((item) => item.takesFiles);
  const waiting = unsortedFiles(checklist, attached);
  const unsorted = waiting
    .slice(0, Math.ceil(MOST_BOXES / items.length))
    .map((file) => ({ ...summarize(portal, file), ...suggestionFor(portal, application, file) }));
  return {
    items: items.map((item) => ({
      ...item,
      files: attached.filter(({ itemId }) => itemId === item.id).map((file) => summarize(portal, file)),
    })),
    unsorted,
    later: waiting.length - unsorted.length,
    removed: listAttachments(portal.db, application.id, "removed"),
    required: items.filter(({ required }) => required).length,
    missing: blockingItems(items).length,
    next: afterDocuments(portal, application),
    used: formatBytes(applicationBytes(portal.db, application.id)),
    limit: formatBytes(portal.settings.maxApplicationBytes),
  };
}
