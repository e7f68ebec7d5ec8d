import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { deliverMail, queueMail, recordEvent } from "#server/platform";
import { todayAt, todayForm } from "#server/log";
import { addScheduleDate, attachPermit, permitPapers } from "#server/permits";
import { verifyPortal } from "#server/backup";
import { formOf } from "../standards/support.ts";
import { permittedFarm } from "../permits/support.ts";
import { pdfSaying } from "../applications/support.ts";
import { cafo } from "../support/cafo.ts";
import { makeOperation } from "../support/people.ts";
import { scratchFolder, testPortal } from "../support/portal.ts";
import { skipS3, startS3 } from "../support/s3.ts";
import { startSmtp } from "../support/smtp.ts";
import { storeObject } from "../support/objects.ts";

const SIZES = [0, 1, 512, 300_001];

async function filledPortal(settings = {}) {
  const env = { DATA_DIR: scratchFolder(), ...settings };
  const portal = await testPortal({ env });
  const operationId = makeOperation(portal).id;
  const files = new Map();
  async function store(size) {
    const content = randomBytes(size);
    const { key } = await storeObject(portal, { folder: "originals", content, operationId });
    recordEvent(portal, { type: "test.stored", summary: key });
    files.set(key, content);
    return key;
  }
  for (const size of SIZES) await store(size);
  const pathOf = (key) => join(env.DATA_DIR, "files", key);
  return { env, portal, files, store, pathOf, largest: [...files.keys()].at(-1) };
}

async function backUp(env) {
  const out = join(scratchFolder(), "backup.tar");
  return { out, ...(await cafo(["backup", "--out", out, "--json"], { env })) };
}

async function restore(file, settings = {}) {
  const env = { DATA_DIR: scratchFolder(), ...settings };
  return { env, ...(await cafo(["restore", file, "--json"], { env })) };
}

async function expectFiles(env, files) {
  const copy = await testPortal({ env });
  for (const [key, content] of files) {
    expect((await buffer(await copy.storage.get(key))).equals(content), key).toBe(true);
  }
  return copy;
}

describe("backup and restore", () => {
  test("bring back every record, file and the key", async () => {
    const { env, portal, files } = await filledPortal();
    const backup = await backUp(env);
    expect(backup.json()).toMatchObject({ files: 4, bytes: 300_514, damaged: [] });

    const restored = await restore(backup.out);
    expect(restored.status).toBe(0);
    expect((await expectFiles(restored.env, files)).secret).toBe(portal.secret);
    const [before, after] = await Promise.all(
      [env, restored.env].map((env) => cafo(["verify", "--json"], { env })),
    );
    expect(after.json()).toEqual(before.json());
    expect(after.json()).toMatchObject({ ok: true, files: 4, events: 4 });
  });

  test("bring back a farm's log with its photo, and the permit with its schedule", async () => {
    const env = { DATA_DIR: scratchFolder() };
    const portal = await testPortal({ env });
    const { owner, farm } = permittedFarm(portal);
    const scan = async (name) => new File([await pdfSaying([name])], name);
    await todayForm(
      portal,
      owner,
      farm.id,
    )(formOf({ intent: "round", "water-lines.photo": await scan("leak.pdf") }));
    await attachPermit(portal, owner, farm.id, await scan("permit.pdf"));
    addScheduleDate(portal, owner, farm.id, { title: "Evaluate the feed pad", due: "2027-03-01" });

    const copy = await testPortal({ env: (await restore((await backUp(env)).out)).env });
    const held = (each) => [todayAt(each, owner, farm.id), permitPapers(each, owner, farm.id)];
    expect(held(copy)).toEqual(held(portal));
    expect(await verifyPortal(copy)).toMatchObject({ ok: true, logEntries: 1, files: 4 });
  });

  test("are of one moment, while another process writes", async () => {
    const { env, files, store } = await filledPortal();
    let backup;
    const running = backUp(env).then((done) => (backup = done));
    while (!backup) await Promise.all([store(2000), sleep(10)]);
    await running;

    const restored = await restore(backup.out);
    const found = (await cafo(["verify", "--json"], { env: restored.env })).json();
    expect(found.problems).toEqual([]);
    expect(found.files).toBeGreaterThan(SIZES.length);
    // Each file was followed by one event.
    expect([0, 1]).toContain(found.files - found.events);
    await expectFiles(restored.env, [...files].slice(0, found.files));
  });

  test.skipIf(skipS3)("move a portal from disk to S3 and back", async () => {
    const s3 = await startS3();
    onTestFinished(s3.close);
    const { env, files } = await filledPortal();
    const onS3 = await restore((await backUp(env)).out, s3.env);
    expect(existsSync(join(onS3.env.DATA_DIR, "files"))).toBe(false);
    await expectFiles(onS3.env, files);
    await expectFiles((await restore((await backUp(onS3.env)).out)).env, files);

    await s3.stop();
    const failed = await backUp(onS3.env);
    expect(failed.status).toBe(3);
    expect(failed.stderr).toMatch(/storage/i);
    expect(readdirSync(join(failed.out, ".."))).toEqual([]);
  });

  test("a restored copy sends no mail until told to", async () => {
    const smtp = await startSmtp();
    onTestFinished(smtp.stop);
    const { env, portal } = await filledPortal();
    queueMail(portal, { to: "farm@example.com", subject: "Queued before the backup", body: ["Text"] });
    const restored = await restore((await backUp(env)).out, smtp.env);
    const copy = await testPortal({ env: restored.env, today: "2027-01-05" });
    await deliverMail(copy);
    expect(smtp.received).toEqual([]);

    expect((await cafo(["release-mail"], { env: restored.env })).status).toBe(0);
    queueMail(copy, { to: "farm@example.com", subject: "Queued after the release", body: ["Text"] });
    await deliverMail(copy);
    expect(smtp.received.map((mail) => mail.subject)).toContain("Queued after the release");
  });

  test("a file that was already lost is named, and the rest are saved", async () => {
    const { env, files, pathOf, largest } = await filledPortal();
    rmSync(pathOf(largest));
    files.delete(largest);
    const backup = await backUp(env);
    expect([backup.status, backup.json().damaged]).toEqual([1, [largest]]);
    const restored = await restore(backup.out);
    expect([restored.status, restored.json().damaged]).toEqual([1, [largest]]);
    await expectFiles(restored.env, files);
  });

  test("a damaged backup is refused, and leaves the folder empty", async () => {
    const { env, files, largest } = await filledPortal();
    const whole = readFileSync((await backUp(env)).out);
    const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
    const newer = Buffer.from(whole.toString("latin1").replace('"version":1', '"version":9'), "latin1");
    const cases = [
      [Buffer.alloc(0), "not a whole backup"],
      [Buffer.from("permit_number,operation\n".repeat(100)), "not a whole backup"],
      [whole.subarray(0, whole.length - 100_000), "not a whole backup"],
      [whole.subarray(0, whole.indexOf("end.json")), "not a whole backup"],
      [flipped(whole.indexOf("SQLite format 3") + 5000), "portal.sqlite is not as it was written"],
      [flipped(whole.indexOf(files.get(largest)) + 5), `${largest} is missing or not as it was written`],
      [newer, "A newer release"],
    ];
    for (const [bytes, cause] of cases) {
      const file = join(scratchFolder(), "damaged.tar");
      writeFileSync(file, bytes);
      const restored = await restore(file);
      expect(restored.stderr).toContain(cause);
      expect(restored.stderr).toContain("damaged.tar");
      expect(restored.status).toBe(2);
      expect(readdirSync(restored.env.DATA_DIR)).toEqual([]);
    }
  });

  test("a restore never overwrites, and a backup needs a portal", async () => {
    const { env, files } = await filledPortal();
    const refused = await restore((await backUp(env)).out, env);
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("is not empty")]);
    await expectFiles(env, files);
    const mistyped = await backUp({ DATA_DIR: scratchFolder() });
    expect([mistyped.status, mistyped.stderr]).toEqual([2, expect.stringContaining("holds no portal")]);
  });

  test("a key given as a setting stays out of the backup", async () => {
    const SECRET = "a sample key of more than thirty-two letters";
    const { out } = await backUp((await filledPortal({ SECRET })).env);
    expect(readFileSync(out).includes(SECRET)).toBe(false);
    expect((await restore(out)).stderr).toContain("had the SECRET setting");
    expect((await restore(out, { SECRET })).status).toBe(0);
  });
});

test("verify names an altered file, a missing file and an altered event", async () => {
  const { env, portal, files, pathOf, largest } = await filledPortal();
  const [first] = files.keys();
  chmodSync(pathOf(largest), 0o600);
  writeFileSync(pathOf(largest), randomBytes(300_001));
  rmSync(pathOf(first));
  portal.db.$client.exec(
    "DROP TRIGGER audit_events_no_update; UPDATE audit_events SET summary = 'Other' WHERE sequence = 2",
  );

  const verify = await cafo(["verify", "--json"], { env });
  expect(verify.status).toBe(1);
  expect(verify.json().problems).toHaveLength(3);
  expect(verify.json().problems).toEqual(
    expect.arrayContaining([
      "Audit event 2 (test.stored) was altered.",
      `The stored file ${largest} was altered.`,
      expect.stringContaining(first),
    ]),
  );
});
