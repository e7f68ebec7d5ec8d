import type { Readable } from "node:stream";

/** Bytes in memory, or any stream of them. */
export type Content = Uint8Array | AsyncIterable<Uint8Array>;

export interface Fingerprint {
  size: number;
  /** Lower-case hexadecimal. */
  sha256: string;
}

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface ListedObject {
  key: string;
  size: number;
  modified: Date;
}

/** Where files are kept. Every method throws `StorageUnavailableError` when the disk or service fails. */
export interface Storage {
  /** The object appears whole or not at all. An error thrown by `content` itself is passed on unchanged. */
  put(key: string, content: Content): Promise<Fingerprint>;
  /** Takes in a finished scratch file, which the server need not read. False if it has to be `put` instead. */
  moveIn(key: string, path: string, signal?: AbortSignal): Promise<boolean>;
  /** A path on this machine for each object: its own, or a copy in `scratch`. Throws `ObjectMissingError`. */
  localFiles(keys: string[], scratch: string, signal?: AbortSignal): Promise<string[]>;
  /** Throws `ObjectMissingError` if there is no such object. Read the stream to its end, or destroy it. */
  get(key: string, range?: ByteRange): Promise<Readable>;
  /** Deleting what is not there succeeds. */
  delete(key: string): Promise<void>;
  /** Whole objects only, in no particular order. */
  list(prefix?: string): AsyncIterable<ListedObject>;
  /** Resolves when storage answers and, on a disk, has room. */
  check(): Promise<void>;
  /** Deletes and counts the partial objects that were begun before the given moment and never finished. */
  discardUnfinished(before: Date): Promise<number>;
}

export interface S3Config {
  kind: "s3";
  bucket: string;
  region?: string | undefined;
  /** For services other than Amazon's. */
  endpoint?: string | undefined;
  /** Without a key, the SDK looks in its usual places, such as the machine's role. */
  accessKeyId?: string | undefined;
  secretAccessKey?: string | undefined;
  /** The default is true with an endpoint, and false without. */
  forcePathStyle?: boolean | undefined;
  /** A folder within the bucket. */
  prefix?: string | undefined;
  /** How many milliseconds a connection may stay silent. */
  socketTimeout?: number;
}

export type StorageConfig = { kind: "disk"; directory: string } | S3Config;

const KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

/** No part of a key starts with a dot, so none can climb out of the folder or name a hidden file. */
export function isKey(text: string): boolean {
  return text.length <= 255 && KEY.test(text);
}

export function checkedKey(key: string): string {
  if (!isKey(key)) throw new RangeError(`${JSON.stringify(key)} is not a storage key.`);
  return key;
}
