import { type ChecklistItem, SUPPORTING_DOCUMENTS } from "#lib/completeness";

/** Stands in for an item while a file from the drop zone waits for the applicant to confirm its own. */
export const UNSORTED = "unsorted";

/** A checklist item with the files under it. */
export interface Exhibit<Attachment> {
  /** From 1, in the order of the checklist. */
  number: number;
  item: ChecklistItem;
  attachments: Attachment[];
}

/** Whether the checklist still has a place for files under this item. A changed answer can take it away. */
export function takesFiles(checklist: readonly ChecklistItem[], itemId: string): boolean {
  return checklist.some((item) => item.id === itemId && item.takesFiles);
}

/**
 * The items that have files. A file whose every item has left the checklist is still attached, and a signature
 * covers it, so it goes first among the supporting documents.
 */
export function exhibitsOf<Attachment extends { fileIndex: number; itemId: string }>(
  checklist: readonly ChecklistItem[],
  attachments: readonly Attachment[],
): Exhibit<Attachment>[] {
  const placed = attachments.filter(({ itemId }) => takesFiles(checklist, itemId));
  const seen = new Set(placed.map(({ fileIndex }) => fileIndex));
  const strays = attachments.filter(({ fileIndex }) => !seen.has(fileIndex) && seen.add(fileIndex));
  return checklist
    .map((item) => ({
      item,
      attachments: [
        ...(item.id === SUPPORTING_DOCUMENTS ? strays : []),
        ...placed.filter(({ itemId }) => itemId === item.id),
      ],
    }))
    .filter(({ attachments }) => attachments.length > 0)
    .map((exhibit, index) => ({ ...exhibit, number: index + 1 }));
}
