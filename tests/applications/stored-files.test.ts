import { mkdirSync, readFileSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  attachFile,
  confirmAttachments,
  documentView,
  removeAttachment,
  sendFile,
} from "#server/applications";
import { sendObject } from "#server/platform";
import { replaceAttachment } from "#app/.server/applications/attachments/attach-file.ts";
import deleteExpired from "#app/.server/applications/attachments/delete-removed.schedule.ts";
import { deleteRemoved, undoRemoval } from "#app/.server/applications/attachments/remove-attachment.ts";
import sweep from "#app/.server/platform/stored-objects/sweep-storage.schedule.ts";
import { readApplication } from "#db/applications";
import { deleteDraftFiles, expectObject, listAttachments, operationBytes, readFile } from "#db/attachments";
import { testPortal } from "../support/portal.ts";
import { AERIAL, holdings, NOTHING, startDraft } from "./support.ts";
import { fileOf, storeObject } from "../support/objects.ts";

const { signal } = new AbortController();
const CONTENT = Buffer.alloc(600_000, "drawing ");
/** Stands in for inspection, which starts a process for each file. */
const inspect = async () => ({
  kind: "dwg",
  pageCount: 0,
  sheets: [],
  notes: [],
  thumbnail: Buffer.from("picture"),
});

async function scene(options = {}) {
  const portal = await testPortal(options);
  const { owner, operation, id } = startDraft(portal);
  const upload = (name = "map.dwg", content = CONTENT) => ({ itemId: AERIAL, name, content, inspect });
  const attach = async (...file) => ({
    ...(await attachFile(portal, owner, id, upload(...file))),
    applicationId: id,
  });
  const get = ({ fileId }, headers = {}, rendition = "original") =>
    sendFile(portal, owner, new Request("http://localhost/", { headers }), { id: fileId, rendition });
  return { portal, owner, operation, id, upload, attach, get };
}

describe("removing a file", () => {
  test("can be undone, with its version, its confirmations and its place", async () => {
    const { portal, owner, id, upload, attach } = await scene();
    const first = await attach("a.dwg");
    await attach("b.dwg");
    await replaceAttachment(portal, owner, first, upload("a2.dwg", Buffer.from("newer")));
    confirmAttachments(portal, owner, first, [{ ...first, version: 2, confirmed: ["site-marked"] }]);
    const before = listAttachments(portal.db, id);

    removeAttachment(portal, owner, first);
    const page = documentView(portal, readApplication(portal.db, id), AERIAL);
    expect(page).toMatchObject({
      files: [{ name: "b.dwg" }],
      removed: [{ name: "a2.dwg" }],
      item: { status: "missing" },
    });

    portal.clock.passSeconds(23 * 3600);
    deleteExpired.run(portal);
    await sweep.run(portal, signal);
    undoRemoval(portal, owner, first);
    undoRemoval(portal, owner, first);
    expect(listAttachments(portal.db, id)).toEqual(before);
    expect(await holdings(portal)).toMatchObject({ files: 3, objects: 6 });
  });

  test.each([
    [
      "a day has passed",
      ({ portal }) => (portal.clock.passSeconds(24 * 3600 + 1), deleteExpired.run(portal)),
    ],
    ["it is deleted at once", ({ portal, owner }, file) => deleteRemoved(portal, owner, file)],
    ["its draft is deleted", ({ portal, id }) => deleteDraftFiles(portal.db, id, portal.now())],
  ])("is final, and frees its room, once %s", async (_, finish) => {
    const now = await scene();
    const { portal, owner, operation } = now;
    const file = await now.attach();
    removeAttachment(portal, owner, file);
    finish(now, file);
    expect(() => undoRemoval(portal, owner, file)).toThrow("deleted for good");
    expect(operationBytes(portal.db, operation.id)).toBe(0);
    portal.clock.passSeconds(7 * 3600);
    await sweep.run(portal, signal);
    expect(await holdings(portal)).toEqual(NOTHING);
  });

  test("is not undone into a second copy, or past the application's limit", async () => {
    const { portal, owner, attach } = await scene({ env: { MAX_APPLICATION_MB: "1" } });
    const file = await attach();
    removeAttachment(portal, owner, file);
    const again = await attach();
    expect(() => undoRemoval(portal, owner, file)).toThrow("has been added here again");
    removeAttachment(portal, owner, again);
    await attach("other.dwg", Buffer.alloc(600_000));
    expect(() => undoRemoval(portal, owner, file)).toThrow("would pass its limit");
  });
});

function flipByte(path) {
  const bytes = readFileSync(path);
  bytes[1] ^= 1;
  writeFileSync(path, bytes);
}

/** As a failing disk would: the file's size and time stay the same. */
function rot(path) {
  const { atime, mtime } = statSync(path);
  flipByte(path);
  utimesSync(path, atime, mtime);
}

describe("a stored file", () => {
  test.each([
    ["cut short", (path) => truncateSync(path, 3), "damaged"],
    ["made longer", (path) => writeFileSync(path, "more", { flag: "a" }), "damaged"],
    ["altered", flipByte, "damaged"],
    ["gone", rmSync, "missing"],
  ])(
    "that is %s is refused, whole or in part, until the same file is attached again",
    async (_, damage, cause) => {
      const { portal, id, attach, get } = await scene();
      const file = await attach();
      const { originalKey, thumbnailKey } = readFile(portal.db, file.fileId);
      for (const key of [originalKey, thumbnailKey]) damage(fileOf(portal, key));
      for (const answer of [
        await get(file),
        await get(file, { Range: "bytes=0-1" }),
        await get(file, {}, "thumbnail"),
      ]) {
        expect(answer.status).toBe(500);
        expect(await answer.text()).toMatch(new RegExp(`${cause}.*Attach the same file again`));
      }

      await attach();
      expect(listAttachments(portal.db, id).map(({ fileId }) => fileId)).toEqual([file.fileId]);
      expect(Buffer.from(await (await get(file)).arrayBuffer()).equals(CONTENT)).toBe(true);
      expect(await (await get(file, {}, "thumbnail")).text()).toBe("picture");
    },
  );

  test("is repaired by giving the same file as its new version, which is otherwise refused", async () => {
    const { portal, owner, upload, attach, get } = await scene();
    const file = await attach();
    await expect(replaceAttachment(portal, owner, file, upload())).rejects.toThrow("the very file");
    flipByte(fileOf(portal, readFile(portal.db, file.fileId).originalKey));
    expect(await replaceAttachment(portal, owner, file, upload())).toMatchObject({ version: 1 });
    expect((await (await get(file)).arrayBuffer()).byteLength).toBe(CONTENT.length);
  });

  test.each([
    ["was whole when it was last sent", 600_000, true],
    ["is too large to hash first", 65 * 1024 ** 2, false],
  ])("that rots, and %s, never arrives complete and is then refused", async (_, size, sentBefore) => {
    const { portal, operation } = await scene();
    const content = Buffer.alloc(size);
    const { key } = await storeObject(portal, { folder: "originals", content, operationId: operation.id });
    const send = () =>
      sendObject(portal, new Request("http://localhost/"), {
        key,
        name: "a.zip",
        mediaType: "application/zip",
      });
    if (sentBefore) await (await send()).arrayBuffer();
    rot(fileOf(portal, key));

    const answer = await send();
    let received = 0;
    await expect(
      answer.body.pipeTo(new WritableStream({ write: (chunk) => void (received += chunk.length) })),
    ).rejects.toThrow("damaged");
    expect(received).toBeLessThan(size);
    expect((await send()).status).toBe(500);
  });
});

test("what a killed upload left is swept, even on a portal set to an earlier date or past something undeletable", async () => {
  const { portal } = await scene({ today: "2020-01-01" });
  const { dataDir } = portal.settings;
  const yesterday = new Date(Date.now() - 24 * 3_600_000);
  const [work, unfinished] = [join(dataDir, "tmp", "work-killed"), join(dataDir, "files", ".unfinished")];
  for (const folder of [work, unfinished]) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "part"), "half");
    for (const path of [join(folder, "part"), folder]) utimesSync(path, yesterday, yesterday);
  }
  // A folder in an object's place cannot be deleted.
  mkdirSync(fileOf(portal, "originals/aa/stuck"), { recursive: true });
  for (const key of ["originals/aa/stuck", "originals/bb/unrecorded"])
    expectObject(portal.db, key, portal.now());
  await portal.storage.put("originals/bb/unrecorded", CONTENT);

  portal.clock.passSeconds(7 * 3600);
  await sweep.run(portal, signal);
  expect(await holdings(portal)).toEqual(NOTHING);
});
