import type { Application } from "#db/applications";
import { deleteAttachment, listAttachments, type Attachment } from "#db/attachments";
import { isMade } from "#lib/completeness";
import type { Portal } from "#server/platform";
import { takesFiles } from "../attachments/exhibits.ts";
import { assessStored } from "../drafts/assess-stored.ts";
import { isOutdated } from "./made-now.ts";

function stands(portal: Portal, application: Application, attached: Attachment): boolean {
  if (!isMade(attached)) return true;
  const { checklist } = assessStored(portal, application);
  return takesFiles(checklist, attached.itemId) && !isOutdated(portal, application, attached);
}

/** What a signature, a package or an export takes in: not a made document that is out of date or has lost its item. */
export const standingAttachments = (portal: Portal, application: Application): Attachment[] =>
  listAttachments(portal.db, application.id).filter((attached) => stands(portal, application, attached));

/** At signing, so that what is frozen is what the signer was shown. */
export function dropLapsedDocuments(portal: Portal, application: Application): void {
  const lapsed = listAttachments(portal.db, application.id).filter(
    (each) => !stands(portal, application, each),
  );
  for (const attached of lapsed) deleteAttachment(portal.db, attached, portal.now());
}
