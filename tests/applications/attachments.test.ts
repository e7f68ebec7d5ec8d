import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import {
  assessStored,
  attachFile,
  claimConfidential,
  confirmAttachments,
  documentsView,
  moveAttachmentUp,
  removeAttachment,
  reuseFile,
} from "#server/applications";
import { replaceAttachment } from "#app/.server/applications/attachments/attach-file.ts";
import deleteRemoved from "#app/.server/applications/attachments/delete-removed.schedule.ts";
import sweep from "#app/.server/platform/stored-objects/sweep-storage.schedule.ts";
import { readApplication, updateApplication } from "#db/applications";
import {
  deleteDraftFiles,
  listAttachments,
  listVersions,
  readFile,
  snapshotAttachments,
} from "#db/attachments";
import { cleanFileName } from "#server/platform";
import { testPortal } from "../support/portal.ts";
import { AERIAL, holdings, NOTHING, pdfSaying, sha256, SOIL, startDraft, SUPPORTING } from "./support.ts";

async function scene(env = {}) {
  const portal = await testPortal({ env });
  const { owner, operation, id } = startDraft(portal);
  const current = () => readApplication(portal.db, id);
  return {
    ...{ portal, owner, operation, id, current },
    attach: (itemId, name, content) => attachFile(portal, owner, id, { itemId, name, content }),
    at: ({ itemId, documentId }) => ({ applicationId: id, itemId, documentId }),
    listed: () => listAttachments(portal.db, id).map(({ itemId, name }) => `${itemId}: ${name}`),
    statusOf: (itemId) => assessStored(portal, current()).checklist.find((item) => item.id === itemId).status,
    async swept() {
      portal.clock.passSeconds(25 * 3600);
      deleteRemoved.run(portal);
      portal.clock.passSeconds(7 * 3600);
      await sweep.run(portal, new AbortController().signal);
      return holdings(portal);
    },
  };
}

/** A table needs no thumbnail, so it is quick to take in, and is stored as one object. */
const table = (tag, rows = 1) => Buffer.from(`well,depth\n${`${tag},210\n`.repeat(rows)}`);
const tableOf = (tag, bytes) => table(tag, Math.floor((bytes - 11) / (tag.length + 5)));

test("a drawing is kept untouched, with its hash, page count, sheet size and thumbnail", async () => {
  const { portal, attach } = await scene();
  const content = await pdfSaying(["One", "Two"], { inches: [36, 24] });
  const attached = await attach(AERIAL, "C:\\Plans\\Działka 7.pdf", content);

  expect(attached).toMatchObject({
    name: "Działka 7.pdf",
    pages: 2,
    sheetSizes: "24 × 36 in",
    sha256: sha256(content),
  });
  const file = readFile(portal.db, attached.fileId);
  expect((await buffer(await portal.storage.get(file.originalKey))).equals(content)).toBe(true);
  const thumbnail = await sharp(await buffer(await portal.storage.get(file.thumbnailKey))).metadata();
  expect(thumbnail.width / thumbnail.height).toBeCloseTo(36 / 24, 1);
});

test.each([
  [
    "is not what its name says",
    async () => Buffer.from("<html><script>alert(1)</script></html>"),
    /not a PDF|web page/i,
  ],
  ["is cut short", async () => (await pdfSaying(["Map"], { padding: 9000 })).subarray(0, 4000), /cut short/i],
  ["is empty", async () => Buffer.alloc(0), /empty/i],
])("a file that %s is refused by name, and nothing of it is kept", async (_, make, cause) => {
  const { portal, attach, current } = await scene();
  const { revision } = current();
  await expect(attach(AERIAL, "map.pdf", await make())).rejects.toMatchObject({
    name: "InputError",
    file: "map.pdf",
    message: expect.stringMatching(cause),
  });
  expect(await holdings(portal)).toEqual(NOTHING);
  expect(current().revision).toBe(revision);
});

test("an item is met once its files have, between them, all that it asks confirmed", async () => {
  const { portal, owner, id, attach, statusOf } = await scene();
  const itemId = "site-drawing.home";
  const [one, two] = [await attach(itemId, "a.csv", table("a")), await attach(itemId, "b.csv", table("b"))];
  const confirm = (...given) => confirmAttachments(portal, owner, { applicationId: id, itemId }, given);

  confirm({ ...one, confirmed: ["to-scale", "made-up"] }, { ...two, confirmed: ["existing-apart"] });
  expect(statusOf(itemId)).toBe("missing");
  expect(listAttachments(portal.db, id)[0].confirmed).toEqual(["to-scale"]);
  confirm({ ...two, confirmed: ["existing-apart", "production-area"] });
  expect(statusOf(itemId)).toBe("met");
});

test("a new version takes the old one's place under every item, and must be confirmed again", async () => {
  const { portal, owner, id, attach, at, listed, statusOf } = await scene();
  const first = await attach(AERIAL, "first.csv", table("a"));
  reuseFile(portal, owner, id, { itemId: SOIL, fileId: first.fileId, confirmed: ["site-marked"] });
  expect(statusOf(SOIL)).toBe("met");

  await replaceAttachment(portal, owner, at(first), { name: "second.csv", content: table("b") });
  expect(listed()).toEqual([`${AERIAL}: second.csv`, `${SOIL}: second.csv`]);
  expect(statusOf(SOIL)).toBe("missing");
  expect(listVersions(portal.db, first.documentId).map(({ sha256 }) => sha256)).toEqual([
    sha256(table("b")),
    sha256(table("a")),
  ]);
  expect(() =>
    confirmAttachments(portal, owner, at(first), [{ ...first, confirmed: ["site-marked"] }]),
  ).toThrow(/was replaced/);
  await expect(
    replaceAttachment(portal, owner, at(first), { name: "third.csv", content: table("b") }),
  ).rejects.toThrow(/very file/);
  expect(await holdings(portal)).toMatchObject({ files: 2, objects: 2 });
});

test("a file sent twice, at once or for another item, stays one document", async () => {
  const { attach, listed, swept } = await scene();
  const sent = await Promise.all([AERIAL, AERIAL, SOIL].map((itemId) => attach(itemId, "a.csv", table("a"))));
  expect(listed().sort()).toEqual([`${AERIAL}: a.csv`, `${SOIL}: a.csv`]);
  expect(new Set(sent.map(({ documentId }) => documentId)).size).toBe(1);
  expect(await swept()).toEqual({ files: 1, recorded: 1, objects: 1, scratch: 0 });
});

test("files can be reordered; a removed one leaves storage once no item holds it", async () => {
  const { portal, owner, id, attach, at, listed, swept } = await scene();
  const [a, b] = [await attach(AERIAL, "a.csv", table("a")), await attach(AERIAL, "b.csv", table("b"))];
  const again = reuseFile(portal, owner, id, { itemId: SOIL, fileId: a.fileId });
  moveAttachmentUp(portal, owner, at(b));
  moveAttachmentUp(portal, owner, at(b));
  expect(listed()).toEqual([`${AERIAL}: b.csv`, `${AERIAL}: a.csv`, `${SOIL}: a.csv`]);

  for (const each of [a, b, b]) removeAttachment(portal, owner, at(each));
  expect(await swept()).toMatchObject({ files: 1, objects: 1 });
  removeAttachment(portal, owner, at(again));
  expect(await swept()).toEqual(NOTHING);
});

test("a deleted draft lets its files go, but not one that a submission holds", async () => {
  const { portal, id, attach, swept } = await scene();
  const signed = await attach(AERIAL, "signed.csv", table("a"));
  snapshotAttachments(portal.db, id);
  await attach(SOIL, "later.csv", table("b"));
  deleteDraftFiles(portal.db, id, portal.now());
  expect(await swept()).toMatchObject({ files: 1, objects: 1 });
  expect(readFile(portal.db, signed.fileId).name).toBe("signed.csv");
});

test("an upload voids a request to sign, and one that signing overtakes is refused whole", async () => {
  const { portal, id, attach, current, listed } = await scene();
  updateApplication(portal.db, id, { state: "awaiting-signature" });
  await attach(AERIAL, "a.csv", table("a"));
  expect(current().state).toBe("draft");

  async function* signedMeanwhile() {
    yield table("b");
    updateApplication(portal.db, id, { state: "submitted" });
  }
  await expect(attach(AERIAL, "b.csv", signedMeanwhile())).rejects.toThrow(/cannot be changed/);
  expect(listed()).toEqual([`${AERIAL}: a.csv`]);
  expect(await holdings(portal)).toEqual({ files: 1, recorded: 1, objects: 1, scratch: 0 });
});

test("a file is reused within its operation only, and its claim of confidence goes with it", async () => {
  const { portal, owner, operation, attach, at } = await scene();
  const secret = await attach(SUPPORTING, "prices.csv", table("a"));
  claimConfidential(portal, owner, at(secret), true);
  const target = { itemId: AERIAL, fileId: secret.fileId };

  const sameFarm = startDraft(portal, { owner, operation, kind: "preliminary" });
  expect(reuseFile(portal, owner, sameFarm.id, target).confidential).toBe(true);
  expect(() => reuseFile(portal, owner, startDraft(portal, { owner }).id, target)).toThrow(/Choose a file/);
});

test("a file whose item has left the checklist is shown, and no more can be added there", async () => {
  const { portal, id, attach, current } = await scene();
  await attach("aerial-map.heifers", "a.csv", table("a"));
  const { answers } = current();
  updateApplication(portal.db, id, { answers: { ...answers, sites: answers.sites.slice(0, 1) } });
  expect(documentsView(portal, current()).unsorted.map(({ name }) => name)).toEqual(["a.csv"]);
  for (const itemId of ["aerial-map.heifers", "form-3400-25"]) {
    await expect(attach(itemId, "b.csv", table("b"))).rejects.toThrow(/no place for files/);
  }
});

describe("limits", () => {
  const MB = 1024 * 1024;

  test("a file of exactly the limit fits, and an endless one is refused as it passes it", async () => {
    const { attach } = await scene({ MAX_FILE_MB: "1" });
    const exact = Buffer.concat([tableOf("a", MB - 20), Buffer.alloc(40, "\n")]).subarray(0, MB);
    expect((await attach(AERIAL, "a.csv", exact)).bytes).toBe(MB);
    let sent = 0;
    async function* endless() {
      for (;;) yield Buffer.alloc(((sent += 1), MB / 4));
    }
    await expect(attach(AERIAL, "b.pdf", endless())).rejects.toThrow("larger than the limit of 1 MB");
    expect(sent).toBe(5);
  });

  test.each([
    ["MAX_APPLICATION_MB", "the application would pass its limit of 1 MB"],
    ["OPERATION_QUOTA_MB", "operation's files would pass its storage quota of 1 MB"],
    ["ACCOUNT_QUOTA_MB", "account's storage quota of 1 MB"],
  ])("two uploads at once cannot pass %s together", async (setting, refusal) => {
    const { portal, attach } = await scene({ [setting]: "1" });
    const results = await Promise.allSettled(
      ["a", "b"].map((tag) => attach(AERIAL, `${tag}.csv`, tableOf(tag, 0.6 * MB))),
    );
    expect(results.map(({ reason }) => reason?.message).sort()).toEqual([
      expect.stringContaining(refusal),
      undefined,
    ]);
    expect(await holdings(portal)).toEqual({ files: 1, recorded: 1, objects: 1, scratch: 0 });
  });

  test("a replacement may use the room of the version that it replaces", async () => {
    const { portal, owner, attach, at } = await scene({ MAX_APPLICATION_MB: "1" });
    const first = await attach(AERIAL, "a.csv", tableOf("a", 0.8 * MB));
    const second = await replaceAttachment(portal, owner, at(first), {
      name: "b.csv",
      content: tableOf("b", 0.9 * MB),
    });
    expect(second.version).toBe(2);
  });
});

test.each([
  ["../../plans/site.pdf", "site.pdf"],
  ["two\r\nlines.pdf", "two lines.pdf"],
  ["plan\u202efdp.exe", "planfdp.exe"],
  ["Nguyễn.pdf".normalize("NFD"), "Nguyễn.pdf"],
  ["folder/", "Unnamed file"],
  [`${"a".repeat(300)}.pdf`, `${"a".repeat(130)}…${"a".repeat(15)}.pdf`],
])("the name %j is kept as %j", (given, kept) => expect(cleanFileName(given)).toBe(kept));
