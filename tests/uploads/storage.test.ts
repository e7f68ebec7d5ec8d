import { createHash, randomBytes } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { ObjectMissingError, openStorage, StorageUnavailableError } from "#uploads/storage";
import { scratchFolder } from "../support/portal.ts";
import { skipS3, startS3 } from "../support/s3.ts";

const MIB = 1024 * 1024;
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

async function* inChunks(bytes, size = 700_001) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function keysOf(storage, prefix?) {
  const keys = [];
  for await (const { key } of storage.list(prefix)) keys.push(key);
  return keys.sort();
}

function keepsTheContract(current) {
  it("gives back what was put, with its size and SHA-256", async () => {
    // The SHA-256 of "abc" is the first example in FIPS 180-2.
    expect(await current().put("small/abc", Buffer.from("abc"))).toEqual({
      size: 3,
      sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    });
    expect(String(await buffer(await current().get("small/abc")))).toBe("abc");
  });

  it.each([0, 8 * MIB - 1, 8 * MIB, 17 * MIB + 3])("streams %i bytes in and out", async (size) => {
    const bytes = randomBytes(size);
    expect(await current().put(`sizes/${size}`, inChunks(bytes))).toEqual({ size, sha256: sha256(bytes) });
    expect(sha256(await buffer(await current().get(`sizes/${size}`)))).toBe(sha256(bytes));
  });

  it("reads a range, with both ends included", async () => {
    await current().put("digits", Buffer.from("0123456789"));
    const read = async (start, end) => String(await buffer(await current().get("digits", { start, end })));
    expect([await read(0, 0), await read(2, 5), await read(7, 9)]).toEqual(["0", "2345", "789"]);
  });

  it.each([10, 9 * MIB])("keeps nothing when the source fails after %i bytes", async (size) => {
    const dropped = new Error("The connection dropped.");
    async function* failing() {
      yield Buffer.alloc(size);
      throw dropped;
    }
    await expect(current().put("half/file", failing())).rejects.toBe(dropped);
    await expect(current().get("half/file")).rejects.toBeInstanceOf(ObjectMissingError);
    expect(await keysOf(current(), "half")).toEqual([]);
  });

  it("shows no object until it is whole", async () => {
    let seen;
    async function* slow() {
      yield Buffer.alloc(9 * MIB);
      seen = await keysOf(current(), "slow/");
      yield Buffer.alloc(1);
    }
    await current().put("slow/file", slow());
    expect([seen, await keysOf(current(), "slow/")]).toEqual([[], ["slow/file"]]);
  });

  it("lists by prefix and deletes, twice if asked", async () => {
    for (const key of ["list/a/1", "list/a/2", "list/b/1", "listed"])
      await current().put(key, Buffer.from(key));
    expect(await keysOf(current(), "list/a/")).toEqual(["list/a/1", "list/a/2"]);
    await current().delete("list/a/1");
    await current().delete("list/a/1");
    expect(await keysOf(current(), "list/")).toEqual(["list/a/2", "list/b/1"]);
  });

  it.each(["../outside", "a/../b", "/root", "a//b", ".hidden", "", "a\\b"])(
    "refuses the key %j",
    async (key) => {
      await expect(current().put(key, Buffer.from("x"))).rejects.toThrow("is not a storage key");
      await expect(current().get(key)).rejects.toThrow("is not a storage key");
      await expect(current().delete(key)).rejects.toThrow("is not a storage key");
    },
  );

  it("passes its health check, and leaves whole objects alone when it tidies", async () => {
    await current().check();
    await current().put("tidy/kept", Buffer.from("x"));
    await current().discardUnfinished(new Date("2100-01-01"));
    expect(await keysOf(current(), "tidy/")).toEqual(["tidy/kept"]);
  });
}

describe("storage on disk", () => {
  const directory = mkdtempSync(join(tmpdir(), "cafo-storage-"));
  let storage;
  beforeAll(async () => void (storage = await openStorage({ kind: "disk", directory })));
  afterAll(() => rmSync(directory, { recursive: true }));

  keepsTheContract(() => storage);

  it("clears what a crash left, but not an upload under way", async () => {
    const unfinished = join(directory, ".unfinished");
    mkdirSync(unfinished, { recursive: true });
    for (const name of ["old", "new"]) writeFileSync(join(unfinished, name), "x");
    utimesSync(join(unfinished, "old"), new Date("2020-01-01"), new Date("2020-01-01"));
    expect(await storage.discardUnfinished(new Date("2021-01-01"))).toBe(1);
    expect(readdirSync(unfinished)).toEqual(["new"]);
  });

  it("moves a finished file in, for its owner's eyes only", async () => {
    const scratch = join(directory, ".scratch");
    writeFileSync(scratch, "whole", { mode: 0o644 });
    expect(await storage.moveIn("moved/file", scratch)).toBe(true);
    expect(String(await buffer(await storage.get("moved/file")))).toBe("whole");
    expect(statSync(join(directory, "moved/file")).mode & 0o777).toBe(0o600);
    await expect(storage.moveIn("moved/again", scratch)).rejects.toBeInstanceOf(StorageUnavailableError);
  });

  const otherDisk = ["/dev/shm", "/var/tmp"].find(
    (folder) => existsSync(folder) && statSync(folder).dev !== statSync(directory).dev,
  );
  it.runIf(otherDisk)("leaves a file on another disk to be copied", async () => {
    const folder = mkdtempSync(join(otherDisk, "cafo-storage-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "file"), "whole");
    expect(await storage.moveIn("far/file", join(folder, "file"))).toBe(false);
    expect([readdirSync(folder), await keysOf(storage, "far/")]).toEqual([["file"], []]);
  });

  it("fails its health check when the folder is gone", async () => {
    const gone = await openStorage({ kind: "disk", directory: join(directory, "gone") });
    rmSync(join(directory, "gone"), { recursive: true });
    await expect(gone.check()).rejects.toBeInstanceOf(StorageUnavailableError);
  });
});

describe.skipIf(skipS3)("storage on S3", () => {
  let server, storage;
  beforeAll(async () => {
    server = await startS3();
    storage = await openStorage({ ...server.config, prefix: "/portal/" });
  });
  afterAll(() => server.close());

  keepsTheContract(() => storage);

  it("moves whole files in and out through a worker, and names one that is missing", async () => {
    const folder = scratchFolder();
    const bytes = Buffer.alloc(9 * MIB, "drawing");
    writeFileSync(join(folder, "made"), bytes);
    expect(await storage.moveIn("moved/file", join(folder, "made"))).toBe(true);
    const [path] = await storage.localFiles(["moved/file"], folder);
    expect(readFileSync(path).equals(bytes)).toBe(true);
    await expect(storage.localFiles(["moved/lost"], folder)).rejects.toEqual(
      new ObjectMissingError("moved/lost"),
    );
  });

  it("keeps to its own folder of the bucket", async () => {
    const bucket = await openStorage(server.config);
    await bucket.put("portal-other/x", Buffer.from("x"));
    await storage.put("mine", Buffer.from("x"));
    expect(await keysOf(bucket)).toContain("portal/mine");
    expect((await keysOf(storage)).filter((key) => key.endsWith("/x"))).toEqual([]);
  });

  it("fails its health check with a wrong key or bucket", async () => {
    for (const wrong of [{ secretAccessKey: "wrong" }, { bucket: "absent" }]) {
      const other = await openStorage({ ...server.config, ...wrong });
      await expect(other.check()).rejects.toBeInstanceOf(StorageUnavailableError);
    }
  });

  it("reports an outage in mid-upload, keeps no half object, and works again afterward", async () => {
    async function* interrupted() {
      yield Buffer.alloc(9 * MIB);
      await server.stop();
      yield Buffer.alloc(9 * MIB);
    }
    await expect(storage.put("outage/file", interrupted())).rejects.toThrow("cannot reach its file storage");
    await expect(storage.check()).rejects.toBeInstanceOf(StorageUnavailableError);
    await expect(storage.get("outage/file")).rejects.toBeInstanceOf(StorageUnavailableError);

    await server.start();
    await expect(storage.get("outage/file")).rejects.toBeInstanceOf(ObjectMissingError);
    await storage.put("outage/file", Buffer.from("whole"));
    expect(String(await buffer(await storage.get("outage/file")))).toBe("whole");
  });
});
