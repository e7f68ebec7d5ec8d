import { newId } from "#db/connection";
import {
  expectObject,
  findObject,
  forgetLooseObject,
  setFingerprint,
  type StoredObject,
} from "#db/attachments";
import { type Content, type Fingerprint, ObjectMissingError } from "#uploads/storage";
import type { Portal } from "../portal.ts";
import { distrust, isWhole } from "./check-object.ts";

interface NewObject {
  /** The first part of its key, such as `letters`. */
  folder: string;
  content: Content;
  /** The same bytes as a scratch file, already hashed. Storage takes that where it can, and spares the copy. */
  scratch?: { path: string; fingerprint: Fingerprint; signal?: AbortSignal };
  operationId: string;
  /** The account whose quota it counts against. */
  createdBy?: string | null;
}

/**
 * Runs `work`, which may `put` objects and then `keepObject` them in the transaction that refers to them.
 * If it fails, they are deleted; what cannot be deleted now is left to the sweep.
 */
export async function storing<Result>(
  portal: Portal,
  work: (put: (object: NewObject) => Promise<StoredObject>) => Promise<Result>,
): Promise<Result> {
  const keys: string[] = [];
  try {
    return await work(async ({ folder, content, scratch, operationId, createdBy = null }) => {
      const id = newId();
      const key = `${folder}/${id.slice(0, 2)}/${id}`;
      expectObject(portal.db, key, portal.now());
      keys.push(key);
      const moved = scratch && (await portal.storage.moveIn(key, scratch.path, scratch.signal));
      const fingerprint = moved ? scratch.fingerprint : await portal.storage.put(key, content);
      return { key, ...fingerprint, operationId, createdBy, createdAt: portal.now() };
    });
  } catch (error) {
    await Promise.allSettled(keys.map((key) => deleteLooseObject(portal, key)));
    throw error;
  }
}

export async function deleteLooseObject(portal: Portal, key: string): Promise<void> {
  await portal.storage.delete(key);
  forgetLooseObject(portal.db, key);
}

/**
 * Writes `content` over an object that is damaged or missing, and says whether it did. An original must be
 * given its very bytes. A thumbnail or a working copy may come out differently when it is made again.
 */
export async function repairObject(portal: Portal, key: string, content: Content): Promise<boolean> {
  const object = findObject(portal.db, key);
  if (!object) return false;
  distrust(key);
  const whole = await isWhole(portal, object).catch((error: unknown) => {
    if (error instanceof ObjectMissingError) return false;
    throw error;
  });
  if (whole) return false;
  setFingerprint(portal.db, key, await portal.storage.put(key, content));
  distrust(key);
  portal.log.warn({ key }, "A damaged stored file was repaired from an upload");
  return true;
}
