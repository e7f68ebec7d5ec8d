import { accountBytes, operationBytes } from "#db/attachments";
import { InputError } from "#lib/core";
import { formatBytes } from "#uploads/intake";
import type { Portal } from "../portal.ts";

/** How many more bytes may be added, and what to say to someone who sends more. */
export interface Room {
  bytes: number;
  refusal: string;
}

export function fileTooLarge({ settings }: Portal): string {
  return `This file is larger than the limit of ${formatBytes(settings.maxFileBytes)}. Split it into parts, or save it at a lower resolution, and add it again.`;
}

/** The storage quotas, which packages count against too. */
export function quotaRoom({ db, settings }: Portal, operationId: string, personId: string): Room {
  const ask =
    "Remove files that you no longer need and choose “Delete it now”, or ask whoever runs the portal for more room.";
  return tightest([
    {
      bytes: settings.storageQuotaBytes - operationBytes(db, operationId),
      refusal: `This operation's files would pass its storage quota of ${formatBytes(settings.storageQuotaBytes)}. ${ask}`,
    },
    {
      bytes: settings.accountQuotaBytes - accountBytes(db, personId),
      refusal: `Your files would pass your account's storage quota of ${formatBytes(settings.accountQuotaBytes)}. ${ask} Deleted files count for six hours more.`,
    },
  ]);
}

export const tightest = (rooms: Room[]): Room =>
  rooms.reduce((least, room) => (room.bytes < least.bytes ? room : least));

export function ensureFits(room: Room, bytes: number, file?: string): void {
  if (bytes > room.bytes) throw new InputError(room.refusal, { file });
}

/** The room for one more of a farm's files. */
export const fileRoom = (portal: Portal, operationId: string, personId: string): Room =>
  tightest([
    { bytes: portal.settings.maxFileBytes, refusal: fileTooLarge(portal) },
    quotaRoom(portal, operationId, personId),
  ]);
