import type { Db } from "#db/connection";
import { isMade } from "#lib/completeness";
import { listAttachments } from "./read-attachments.ts";
import { insertAttachment, saveAttachment } from "./write-attachments.ts";

/**
 * Starts one application with the current files of another of the same operation. No bytes are copied.
 * Confirmations are not carried over: they were said of an earlier filing, which may have asked less.
 * Nor are made documents, which are made again.
 */
export function copyAttachments(db: Db, fromId: string, toId: string): void {
  const copies = new Map<string, string>();
  for (const attached of listAttachments(db, fromId).filter((each) => !isMade(each))) {
    const documentId =
      copies.get(attached.documentId) ?? insertAttachment(db, toId, attached.fileId, attached.confidential);
    copies.set(attached.documentId, documentId);
    saveAttachment(db, toId, { documentId, itemId: attached.itemId }, []);
  }
}
