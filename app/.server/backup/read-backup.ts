import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { extract } from "tar-stream";
import type { z } from "zod";
import { InputError } from "#lib/core";
import type { Fingerprint } from "#uploads/storage";

export interface Entry {
  name: string;
  size: number;
  content: AsyncIterable<Uint8Array>;
}

/** An entry whose bytes are not those that were backed up. */
export class AlteredEntry extends InputError {}

const MAX_RECORD_BYTES = 100_000_000;

function unreadable(error: unknown): InputError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return new InputError("There is no such file.");
  if (code === "EISDIR") return new InputError("That is a folder, not a backup file.");
  if (code === "EACCES") return new InputError("You may not read that file.");
  return new InputError("This is not a whole backup: it is cut short, damaged, or another kind of file.");
}

async function* readOrRefuse<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    throw unreadable(error);
  }
}

/** Each entry's content must be read to its end before the next is asked for. */
export async function* entriesOf(file: string): AsyncGenerator<Entry, undefined> {
  const tar = extract();
  const source = createReadStream(file).on("error", (error) => tar.destroy(error));
  source.pipe(tar);
  try {
    for await (const entry of readOrRefuse(tar)) {
      const { name, size } = entry.header;
      yield { name, size, content: readOrRefuse(entry as AsyncIterable<Uint8Array>) };
    }
  } finally {
    source.destroy();
  }
}

export function expectEntry(entry: Entry | undefined, name: string): Entry {
  if (entry?.name !== name) throw unreadable({});
  return entry;
}

export async function readRecord(entry: Entry): Promise<unknown> {
  if (entry.size > MAX_RECORD_BYTES) throw unreadable({});
  const json = await text(entry.content);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw unreadable(error);
  }
}

export function shaped<Shape>(record: unknown, shape: z.ZodType<Shape>): Shape {
  const { data, error } = shape.safeParse(record);
  if (error) throw unreadable(error);
  return data;
}

/** Fails after the last chunk if the content differs, so that nothing takes it for whole. */
export async function* checked(entry: Entry, expected: Fingerprint): AsyncGenerator<Uint8Array> {
  const hash = createHash("sha256");
  for await (const chunk of entry.content) {
    hash.update(chunk);
    yield chunk;
  }
  if (hash.digest("hex") !== expected.sha256) {
    throw new AlteredEntry(`The backup is damaged: ${entry.name} is not as it was written.`);
  }
}
