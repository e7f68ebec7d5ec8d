import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cafo, serve } from "../support/cafo.ts";
import { scratchFolder } from "../support/portal.ts";
import { startSmtp } from "../support/smtp.ts";

const TODAY = "2027-03-15";
const DATA_DIR = mkdtempSync(join(tmpdir(), "cafo-test-"));
let smtp, server, filled, sqlite;

beforeAll(async () => {
  smtp = await startSmtp();
  const env = { DATA_DIR, ...smtp.env };
  // What a run that was cut short leaves behind.
  mkdirSync(join(DATA_DIR, "unfinished-demo"));
  writeFileSync(join(DATA_DIR, "unfinished-demo", "portal.sqlite"), "half");
  filled = await cafo(["demo", "--json", "--today", TODAY], { env });
  expect(filled).toMatchObject({ status: 0, stderr: "" });
  server = await serve({ env, today: TODAY });
  sqlite = (await server.portal()).db.$client;
}, 600_000);

afterAll(async () => {
  await server?.stop();
  await smtp.stop();
  rmSync(DATA_DIR, { recursive: true });
});

const column = (query) => sqlite.prepare(query).pluck().all();
const pageAt = async (path, cookie) => (await server.request(path, { cookie })).text();

test("it holds an application in every state and of every kind, and only farms marked as samples", () => {
  expect(column("SELECT DISTINCT state FROM applications ORDER BY 1").join(" ")).toBe(
    "awaiting-signature changes-requested complete draft in-review rejected submitted withdrawn",
  );
  expect(column("SELECT DISTINCT kind FROM applications ORDER BY 1").join(" ")).toBe(
    "final preliminary purchase reissuance",
  );
  expect(column("SELECT name FROM operations WHERE NOT sample OR name NOT LIKE 'Sample %'")).toEqual([]);
  expect(existsSync(join(DATA_DIR, "unfinished-demo"))).toBe(false);
});

test("nothing in it happened after today, and `cafo verify` passes", async () => {
  expect(column("SELECT max(at) FROM audit_events")[0]).toBeLessThan(Date.parse("2027-03-16T05:00:00Z"));
  expect((await cafo(["verify"], { env: server.env })).status).toBe(0);
});

test.each(["owner", "signer", "preparer", "viewer", "worker", "reviewer", "administrator"])(
  "one click signs the %s in, every link that they find leads to a page, and only the farm hears of a draft",
  async (role) => {
    const { headers } = await server.request("/demo", { form: { role } });
    const cookie = headers.get("set-cookie").split(";")[0];
    const { email } = filled.json().accounts.find((each) => each.role === role);
    expect(await pageAt("/account", cookie)).toContain(email);

    // Two addresses of each shape are enough, and keep the walk short.
    const [paths, shapes, broken] = [new Set([headers.get("location")]), new Map(), []];
    const drafts = ["id", "reference"].flatMap((name) =>
      column(`SELECT ${name} FROM applications WHERE submission_count = 0`),
    );
    const toldOfDrafts = [];
    const farmsWithDrafts = column("SELECT operation_id FROM applications WHERE submission_count = 0");
    if (role === "reviewer" || role === "administrator")
      for (const id of farmsWithDrafts) paths.add(`/operations/${id}`);
    for (const path of paths) {
      const response = await server.request(path, { cookie });
      const body = await response.text();
      if (drafts.some((mark) => body.includes(mark))) toldOfDrafts.push(path);
      if (response.status >= 400) broken.push(`${response.status} ${path}`);
      if (!response.headers.get("content-type")?.includes("html")) continue;
      for (const [, href] of body.matchAll(/<a [^>]*href="(\/[^"#]*)/g)) {
        const link = href.replaceAll("&amp;", "&");
        const shape = link.replace(/[0-9a-f]{24}|\d+|=[^&]*/g, "");
        if (paths.has(link) || link.startsWith("/demo") || shapes.get(shape) >= 2) continue;
        shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
        paths.add(link);
      }
    }
    expect(broken).toEqual([]);
    expect(paths.size).toBeGreaterThan(role === "worker" ? 8 : 20);
    expect(toldOfDrafts.length > 0, `told of a draft at ${toldOfDrafts}`).toBe(
      !["worker", "reviewer", "administrator"].includes(role),
    );
  },
);

test("the printed password works at the ordinary sign-in page", async () => {
  const form = { email: "owner@example.com", password: filled.json().password };
  expect((await server.request("/sign-in", { form })).headers.get("location")).toBe("/home");
});

test("its mail goes to the mailbox page, and none to the mail server that it was given", async () => {
  await server.request("/sign-up", { form: { email: "newcomer@example.com" } });
  await expect
    .poll(() => pageAt("/demo/mail?to=newcomer@example.com"), { timeout: 60_000 })
    .toContain("/sign-up/finish?token=");
  expect(await pageAt("/demo/mail?to=owner@example.com")).not.toContain("newcomer");
  expect(smtp.received).toEqual([]);
});

test("a folder that holds anything is refused, and left as it was", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.txt"), "");
  expect(await cafo(["demo"], { env: { DATA_DIR: folder } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not empty"),
  });
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});
