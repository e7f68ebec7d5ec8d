import { applicationBytes, listAttachments } from "#db/attachments";
import { InputError } from "#lib/core";
import { formatBytes } from "#uploads/intake";
import { ensureFits, fileRoom, tightest, type Portal, type Room } from "#server/platform";

interface Adding {
  application: { id: string; operationId: string };
  personId: string;
  /** The size of the file that this one replaces. */
  freed?: number | undefined;
}

function roomInApplication({ db, settings }: Portal, applicationId: string, freed: number = 0): Room {
  return {
    bytes: settings.maxApplicationBytes - applicationBytes(db, applicationId) + freed,
    refusal: `With this file the application would pass its limit of ${formatBytes(settings.maxApplicationBytes)}. Remove a file that you no longer need, or save this one at a lower resolution.`,
  };
}

/** The room for one more file. */
export function roomFor(portal: Portal, adding: Adding): Room {
  return tightest([
    fileRoom(portal, adding.application.operationId, adding.personId),
    roomInApplication(portal, adding.application.id, adding.freed),
  ]);
}

/** As many as the application's JSON may list. */
const MOST_ATTACHMENTS = 2000;

/** Checks that the application can take a file that the operation already stores. */
export function ensureRoomFor(
  portal: Portal,
  applicationId: string,
  file: { name: string; bytes: number; sha256: string },
): void {
  const attached = listAttachments(portal.db, applicationId);
  if (attached.length >= MOST_ATTACHMENTS) {
    throw new InputError("An application holds at most 2,000 attachments. Join small files into one PDF.");
  }
  if (attached.some(({ name, sha256 }) => sha256 === file.sha256 && name === file.name)) return;
  ensureFits(roomInApplication(portal, applicationId), file.bytes, file.name);
}
