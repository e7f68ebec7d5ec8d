// A named pipe or a silent server holds each command in the middle of its work, so no test depends on timing.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { cafo, launch } from "../support/cafo.ts";
import { makeOperation } from "../support/people.ts";
import { scratchFolder, testPortal } from "../support/portal.ts";
import { storeObject } from "../support/objects.ts";

async function backedUpPortal() {
  const env = { DATA_DIR: scratchFolder() };
  const portal = await testPortal({ env });
  const operationId = makeOperation(portal).id;
  await storeObject(portal, { folder: "originals", content: Buffer.alloc(500_000, "sample"), operationId });
  const folder = scratchFolder();
  const out = join(folder, "portal.tar");
  expect((await cafo(["backup", "--out", out], { env })).status).toBe(0);
  return { env, folder, out };
}

/** Settings for an S3 service that handles every request with `answer`. */
async function standInS3(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const S3_ENDPOINT = `http://127.0.0.1:${server.address().port}`;
  return {
    server,
    env: { S3_ENDPOINT, S3_BUCKET: "permits", S3_ACCESS_KEY_ID: "key", S3_SECRET_ACCESS_KEY: "secret" },
  };
}

async function expectNoStart(env) {
  const { status, stderr } = await cafo(["serve"], { env: { ...env, PORT: "0" } });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/restore .* has not finished.*run `cafo restore` again/),
  ]);
}

test.skipIf(process.platform === "win32")(
  "a killed restore keeps the portal from starting, and runs again",
  async () => {
    const { folder, out } = await backedUpPortal();
    const env = { DATA_DIR: scratchFolder() };
    const pipe = join(folder, "pipe");
    execFileSync("mkfifo", [pipe]);
    const { child, closed } = launch(["restore", pipe], { env });
    const feed = createWriteStream(pipe).on("error", () => undefined);
    onTestFinished(() => void (child.kill("SIGKILL"), feed.destroy()));
    feed.write(readFileSync(out).subarray(0, -250_000));
    while (!existsSync(join(env.DATA_DIR, "files", ".unfinished"))) await sleep(20);

    expect((await cafo(["restore", out], { env })).stderr).toContain("is still running");
    child.kill("SIGKILL");
    await closed;
    await expectNoStart(env);

    writeFileSync(join(env.DATA_DIR, "notes.txt"), "Not the portal's");
    expect((await cafo(["restore", out], { env })).stderr).toContain("is not empty");
    rmSync(join(env.DATA_DIR, "notes.txt"));
    expect((await cafo(["restore", join(folder, "mistyped.tar")], { env })).stderr).toContain("no such file");
    await expectNoStart(env);

    expect((await cafo(["restore", out], { env })).status).toBe(0);
    expect(readdirSync(env.DATA_DIR).filter((name) => name.startsWith("restoring"))).toEqual([]);
    expect((await cafo(["verify", "--json"], { env })).json()).toMatchObject({ ok: true, files: 1 });
  },
);

test("a restore that storage stopped is not taken for an empty portal", async () => {
  const { out } = await backedUpPortal();
  const s3 = await standInS3((request, response) =>
    request.resume().on("end", () => response.writeHead(403).end()),
  );
  const env = { DATA_DIR: scratchFolder() };
  expect((await cafo(["restore", out], { env: { ...env, ...s3.env } })).status).toBe(3);
  await expectNoStart(env);
});

test("a stopped backup leaves nothing for good, and never harms the last one", async () => {
  const { env, folder, out } = await backedUpPortal();
  const last = readFileSync(out);
  const s3 = await standInS3(() => undefined);
  async function stuckBackup() {
    const { child, closed } = launch(["backup", "--out", out], { env: { ...env, ...s3.env } });
    onTestFinished(() => void child.kill("SIGKILL"));
    await once(s3.server, "request");
    return (signal) => child.kill(signal) && closed;
  }

  await (
    await stuckBackup()
  )("SIGTERM");
  expect(readdirSync(folder)).toEqual(["portal.tar"]);
  const stop = await stuckBackup();
  expect(readFileSync(out).equals(last)).toBe(true);

  const [old, recent] = [".cafo-backup-Abc123", ".cafo-0th3rb0x-7-Abc123"].map((name) => join(folder, name));
  for (const each of [old, recent]) mkdirSync(each);
  utimesSync(old, new Date("2020-01-01"), new Date("2020-01-01"));
  await cafo(["backup", "--out", out], { env });
  // The running backup's folder stays, and so does one that another machine may be writing in.
  expect([readdirSync(folder).length, existsSync(old), existsSync(recent)]).toEqual([3, false, true]);

  rmSync(recent, { recursive: true });
  await stop("SIGKILL");
  await cafo(["backup", "--out", out], { env });
  expect(readdirSync(folder)).toEqual(["portal.tar"]);
});
