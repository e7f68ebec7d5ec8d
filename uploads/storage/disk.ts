import { randomUUID } from "node:crypto";
import type { Dirent } from "node:fs";
import { chmod, mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { errorCode, ObjectMissingError, orUnavailable, StorageUnavailableError } from "./errors.ts";
import { measure } from "./fingerprint.ts";
import { checkRoom } from "./room.ts";
import { checkedKey, isKey, type ListedObject, type Storage } from "./storage.ts";

const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };

/** A file is written under `.unfinished`, flushed, and only then renamed into place. */
export async function openDisk(directory: string): Promise<Storage> {
  const root = resolve(directory);
  const unfinished = join(root, ".unfinished");
  const pathOf = (key: string): string => join(root, checkedKey(key));
  await orUnavailable(mkdir(root, PRIVATE_FOLDER));

  async function* walk(folder: string, prefix: string): AsyncGenerator<ListedObject> {
    for (const entry of await entriesOf(join(root, folder))) {
      const key = folder + entry.name;
      if (!isKey(key)) continue;
      if (entry.isDirectory()) {
        if (key.startsWith(prefix) || prefix.startsWith(`${key}/`)) yield* walk(`${key}/`, prefix);
      } else if (key.startsWith(prefix)) {
        const found = await unlessMissing(stat(join(root, key)));
        if (found) yield { key, size: found.size, modified: found.mtime };
      }
    }
  }

  return {
    list: (prefix = "") => walk("", prefix),
    check: () => checkRoom(root),
    delete: async (key) => orUnavailable(rm(pathOf(key), { force: true })),

    async put(key, content) {
      const path = pathOf(key);
      const draft = join(unfinished, randomUUID());
      const { chunks, fingerprint } = measure(content);
      try {
        await orUnavailable(mkdir(unfinished, PRIVATE_FOLDER));
        await writeDurably(draft, chunks);
        await orUnavailable(moveDurably(draft, path));
      } catch (error) {
        await rm(draft, { force: true }).catch(() => undefined);
        throw error;
      }
      return fingerprint();
    },

    async localFiles(keys) {
      for (const key of keys)
        if (!(await unlessMissing(stat(pathOf(key))))) throw new ObjectMissingError(key);
      return keys.map(pathOf);
    },

    async moveIn(key, from) {
      const path = pathOf(key);
      try {
        await makePrivateAndFlush(from);
        await moveDurably(from, path);
        return true;
      } catch (error) {
        // The files may be on a disk of their own.
        if (errorCode(error) === "EXDEV") return false;
        throw new StorageUnavailableError(error);
      }
    },

    async get(key, range) {
      const file = await unlessMissing(open(pathOf(key)));
      if (!file) throw new ObjectMissingError(key);
      return file.createReadStream({ ...range, highWaterMark: 256 * 1024 });
    },

    async discardUnfinished(before) {
      let count = 0;
      for (const { name } of await entriesOf(unfinished)) {
        const found = await unlessMissing(stat(join(unfinished, name)));
        if (!found || found.mtime >= before) continue;
        await orUnavailable(rm(join(unfinished, name), { force: true }));
        count += 1;
      }
      return count;
    },
  };
}

async function writeDurably(path: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const file = await orUnavailable(open(path, "wx", 0o600));
  try {
    // Unlike `write`, `appendFile` goes on after a short write, and so meets the error of a full disk.
    for await (const chunk of chunks) await orUnavailable(file.appendFile(chunk));
    await orUnavailable(file.sync());
  } finally {
    await orUnavailable(file.close());
  }
}

async function makePrivateAndFlush(path: string): Promise<void> {
  await chmod(path, 0o600);
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}

async function moveDurably(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), PRIVATE_FOLDER);
  await rename(from, to);
  if (process.platform === "win32") return;
  const folder = await open(dirname(to));
  await folder.sync().finally(() => folder.close());
}

async function entriesOf(folder: string): Promise<Dirent[]> {
  return (await unlessMissing(readdir(folder, { withFileTypes: true }))) ?? [];
}

async function unlessMissing<T>(call: Promise<T>): Promise<T | null> {
  try {
    return await call;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return null;
    throw new StorageUnavailableError(error);
  }
}
