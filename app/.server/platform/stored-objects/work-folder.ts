import { createReadStream } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { isOutOfSpace, StorageUnavailableError } from "#uploads/storage";
import type { Portal } from "../portal.ts";

/** In the data folder, because the system's own is often small and held in memory. */
const scratchOf = (portal: Portal): string => join(portal.settings.dataDir, "tmp");

/** Runs `work` with an empty folder, and removes the folder afterward. */
export async function withWorkFolder<Result>(
  portal: Portal,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  let folder: string | undefined;
  try {
    await mkdir(scratchOf(portal), { recursive: true, mode: 0o700 });
    folder = await mkdtemp(join(scratchOf(portal), "work-"));
    return await work(folder);
  } catch (error) {
    throw isOutOfSpace(error) ? new StorageUnavailableError(error) : error;
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}

/** A file's bytes. It is opened only once they are asked for, so a reader that gives up first leaks nothing. */
export async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(path, { highWaterMark: 1 << 20 }) as AsyncIterable<Uint8Array>;
}

/** Removes the folders of work that a crash cut short: those in which nothing has changed since `before`. */
export async function clearWorkFolders(portal: Portal, before: Date): Promise<void> {
  const list = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
  for (const name of await list(scratchOf(portal))) {
    if (!name.startsWith("work-")) continue;
    const folder = join(scratchOf(portal), name);
    const paths = [folder, ...(await list(folder)).map((file) => join(folder, file))];
    const found = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
    if (found.every((one) => one && one.mtime < before)) await rm(folder, { recursive: true, force: true });
  }
}
