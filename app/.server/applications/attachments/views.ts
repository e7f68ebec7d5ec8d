import { type Application, listApplications } from "#db/applications";
import { type Attachment, listAttachments, listVersions, readFile } from "#db/attachments";
import { blockingItems, type ChecklistItem, filingType, isMade } from "#lib/completeness";
import { formatMoment } from "#lib/dates";
import { plural } from "#lib/core";
import { FILE_KINDS, type FileKind, formatBytes } from "#uploads/intake";
import { assessStored } from "../drafts/assess-stored.ts";
import { fileTooLarge, notFound, type Portal } from "#server/platform";
import { findAttachment, type Place } from "./find.ts";
import { mapHelpFor, type MapHelp } from "./map-help.ts";

export interface AttachmentSummary extends Attachment {
  extension: string;
  /** Its kind, pages, sheet size and bytes, in a line. */
  facts: string;
  notes: string[];
}

export function summarize(portal: Portal, attached: Attachment): AttachmentSummary {
  const { kind, pages, sheetSizes, bytes } = attached;
  const { label, extensions } = FILE_KINDS[kind as FileKind];
  const size = pages > 0 ? [plural(pages, "page"), sheetSizes] : [];
  const notes = readFile(portal.db, attached.fileId)?.notes ?? [];
  const facts = [label, ...size, formatBytes(bytes)].join(" · ");
  return { ...attached, notes, extension: extensions[0], facts };
}

export interface UploadLimits {
  maxBytes: number;
  maxSize: string;
  tooLarge: string;
}

export function uploadLimits(portal: Portal): UploadLimits {
  const { maxFileBytes } = portal.settings;
  return { maxBytes: maxFileBytes, maxSize: formatBytes(maxFileBytes), tooLarge: fileTooLarge(portal) };
}

export interface DocumentView {
  mapHelp: MapHelp;
  item: ChecklistItem;
  files: AttachmentSummary[];
  removed: Attachment[];
  /** Files of this application, then of the operation's others, that are not under this item. */
  reusable: { value: string; label: string }[];
}

function reusableFiles(
  portal: Portal,
  application: Application,
  here: Attachment[],
): DocumentView["reusable"] {
  const others = listApplications(portal.db, application.operationId).filter(
    ({ id }) => id !== application.id,
  );
  const seen = new Set(here.map(({ sha256 }) => sha256));
  return [application, ...others].flatMap(({ id, kind, reference }) =>
    listAttachments(portal.db, id)
      .filter((file) => !isMade(file) && !seen.has(file.sha256) && seen.add(file.sha256))
      .map(({ fileId, name }) => ({
        value: fileId,
        label:
          id === application.id ? name : `${name} (${filingType({ kind }).label.toLowerCase()} ${reference})`,
      })),
  );
}

export function documentView(portal: Portal, application: Application, itemId: string): DocumentView {
  const { checklist } = assessStored(portal, application);
  const item = checklist.find(({ id }) => id === itemId) ?? notFound();
  const files = listAttachments(portal.db, application.id).filter((file) => file.itemId === itemId);
  return {
    item,
    files: files.map((file) => summarize(portal, file)),
    removed: listAttachments(portal.db, application.id, "removed").filter((file) => file.itemId === itemId),
    reusable: reusableFiles(portal, application, files),
    mapHelp: mapHelpFor(portal, application, item),
  };
}

/** The next required item after this one that still lacks something. */
export function nextMissingDocument(
  portal: Portal,
  application: Application,
  itemId: string,
): string | undefined {
  const { checklist } = assessStored(portal, application);
  const here = checklist.findIndex(({ id }) => id === itemId);
  return blockingItems(checklist.slice(here + 1)).find((item) => item.takesFiles)?.id;
}

export interface AttachmentView {
  file: AttachmentSummary;
  /** Undefined once the item has left the checklist. */
  itemTitle: string | undefined;
  otherItems: string[];
  first: boolean;
  versions: { fileId: string; version: number; name: string; added: string; sha256: string }[];
}

export function attachmentView(portal: Portal, application: Application, place: Place): AttachmentView {
  const attached = findAttachment(portal, place) ?? notFound();
  const { checklist } = assessStored(portal, application);
  const titleOf = (itemId: string): string | undefined =>
    checklist.find((item) => item.id === itemId && item.takesFiles)?.title;
  const all = listAttachments(portal.db, application.id);
  return {
    file: summarize(portal, attached),
    itemTitle: titleOf(place.itemId),
    otherItems: all
      .filter(({ documentId, itemId }) => documentId === place.documentId && itemId !== place.itemId)
      .flatMap(({ itemId }) => titleOf(itemId) ?? []),
    first: all.find(({ itemId }) => itemId === place.itemId)?.documentId === place.documentId,
    versions: listVersions(portal.db, place.documentId).map(({ id, version, name, sha256, ...file }) => {
      const added = `${formatMoment(file.uploadedAt)}, by ${file.uploader}`;
      return { fileId: id, version, name, sha256, added };
    }),
  };
}
