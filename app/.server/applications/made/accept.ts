import { z } from "zod";
import {
  addVersion,
  deleteAttachment,
  insertAttachment,
  listAttachments,
  releaseFile,
  saveAttachment,
  type StoredFile,
} from "#db/attachments";
import { fileNameOf, type Content } from "#forms/made";
import type { Person } from "#lib/access";
import { isMade } from "#lib/completeness";
import { InputError } from "#lib/core";
import type { Portal } from "#server/platform";
import { MADE_BY_THE_PORTAL, takeIn } from "../attachments/attach-file.ts";
import { itemForFiles } from "../attachments/find.ts";
import { ensureRoomFor } from "../attachments/limits.ts";
import { editApplication, requireEditable } from "../drafts/edit-application.ts";
import { withBackgrounds } from "./backgrounds.ts";
import { papersNow } from "./made-now.ts";
import { printOffThread } from "./print-off-thread.ts";
import { printAll } from "./print.ts";
import { offeredPapers } from "./views.ts";

/** A process prints this many, which bounds its memory. */
const AT_A_TIME = 8;

/** Each box is named for its document, and its value is the fingerprint of what was shown. */
export const acceptForm = z.record(z.string(), z.string());

interface Accepting {
  itemId: string;
  name: string;
  content: Content;
  notes: string[];
}

function record(
  portal: Portal,
  person: Person,
  id: string,
  { itemId, notes }: Accepting,
  file: StoredFile,
): void {
  const { db } = portal;
  editApplication(portal, person, id, (application) => {
    const item = itemForFiles(portal, application, itemId);
    const [earlier, ...extra] = listAttachments(db, id).filter(
      (each) => each.itemId === itemId && isMade(each),
    );
    if (earlier && notes.every((note) => earlier.confirmed.includes(note)) && extra.length === 0) {
      releaseFile(db, file.id, portal.now());
      return false;
    }
    for (const attached of extra) deleteAttachment(db, attached, portal.now());
    if (earlier) addVersion(db, earlier.documentId, file.id);
    else ensureRoomFor(portal, id, file);
    const documentId = earlier?.documentId ?? insertAttachment(db, id, file.id, false);
    saveAttachment(db, id, { documentId, itemId }, [...item.confirmations.map((each) => each.id), ...notes]);
    const details = { itemId, fileId: file.id, sha256: file.sha256 };
    return { event: { type: "document.accepted", summary: `Accepted ${file.name}`, details } };
  });
}

/**
 * Stores each chosen document as an attachment of its item.
 * @param seen by document id, the fingerprint of what the person was shown.
 * @param options `inProcess` is for filling the demo, when no page is being served.
 * @throws InputError if one of them would now say something else.
 */
export async function acceptDocuments(
  portal: Portal,
  person: Person,
  id: string,
  seen: Record<string, string>,
  { inProcess = false }: { inProcess?: boolean } = {},
): Promise<void> {
  const application = requireEditable(portal, person, id);
  const chosen = offeredPapers(portal, application).filter(({ paper }) => !paper.toSign && seen[paper.id]);
  if (chosen.length === 0) throw new InputError("Check the box of each document that you accept.");
  const accepting = chosen.flatMap(({ paper, made, state }): Accepting[] => {
    if ("needs" in made || made.fingerprint !== seen[paper.id]) {
      throw new InputError(
        `“${paper.title}” has changed since you opened this page. Read it again, then accept it.`,
      );
    }
    if (state === "accepted") return [];
    const notes = [...papersNow(portal, application).notesOn(made)];
    return [{ content: made.content, notes, itemId: paper.itemId, name: fileNameOf(paper) }];
  });

  for (let from = 0; from < accepting.length; from += AT_A_TIME) {
    const batch = accepting.slice(from, from + AT_A_TIME);
    const printed = await (inProcess ? printAll : printOffThread)({
      contents: await Promise.all(batch.map(({ content }) => withBackgrounds(portal, content))),
      today: portal.today(),
      inspect: true,
    });
    for (const [index, each] of batch.entries()) {
      const { pdf, inspection } = printed[index] ?? {};
      if (!pdf || !inspection) throw new Error(`${each.name} was not printed.`);
      const inspect = () => Promise.resolve({ ...inspection, notes: [MADE_BY_THE_PORTAL] });
      await takeIn(portal, { person, application }, { name: each.name, content: pdf, inspect }, (file) =>
        record(portal, person, id, each, file),
      );
    }
  }
}
