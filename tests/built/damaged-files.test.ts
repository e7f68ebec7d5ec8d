import { openSync, closeSync, rmSync, truncateSync, writeSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { attachFile } from "#server/applications";
import { listPackages, readFile } from "#db/attachments";
import { AERIAL, startDraft } from "../applications/support.ts";
import { serve } from "../support/cafo.ts";
import { cookieFor } from "../support/people.ts";
import { fileOf } from "../support/objects.ts";

/** Stands in for inspection, which starts a process for each file. */
const inspect = async () => ({ kind: "dwg", pageCount: 0, sheets: [], notes: [] });

async function scene() {
  const server = await serve();
  onTestFinished(() => server.stop());
  const portal = await server.portal();
  const { owner, id } = startDraft(portal);
  const cookie = cookieFor(portal, owner);
  return { portal, owner, id, send: (path, form = undefined) => server.request(path, { cookie, form }) };
}

test("a download of a damaged file ends in an error, and never hangs", async () => {
  const { portal, owner, id, send } = await scene();
  const content = Buffer.alloc(65 * 1024 ** 2);
  const { fileId } = await attachFile(portal, owner, id, { itemId: AERIAL, name: "a.dwg", content, inspect });
  const path = fileOf(portal, readFile(portal.db, fileId).originalKey);
  const file = openSync(path, "r+");
  writeSync(file, "rot", 1000);
  closeSync(file);
  await expect((await send(`/files/${fileId}`)).arrayBuffer()).rejects.toThrow("terminated");
  expect((await send(`/files/${fileId}`)).status).toBe(500);

  truncateSync(path, 1000);
  expect(await (await send(`/files/${fileId}`)).text()).toContain("This file is damaged");
});

test("a package that is lost from storage is assembled again", async () => {
  const { portal, id, send } = await scene();
  const latest = () => listPackages(portal.db, id, null)[0];
  const assembled = () => expect.poll(() => latest().finishedAt, { timeout: 90_000 }).not.toBeNull();
  await send(`/applications/${id}/package`, {});
  await assembled();
  const first = latest();
  rmSync(fileOf(portal, first.pdfKey));
  const refusal = await send(`/packages/${first.id}/pdf`);
  expect([refusal.status, await refusal.text()]).toEqual([500, expect.stringContaining("assembled again")]);

  await assembled();
  expect(await (await send(`/packages/${latest().id}/pdf`)).text()).toMatch(/^%PDF/);
}, 200_000);
