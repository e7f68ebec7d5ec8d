// Each folder here holds what one release stored. `holds.json` was read from its database at the time.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readAnswers, reviewSections } from "#forms";
import { formProblems } from "#forms/engine";
import { sha256 } from "../applications/support.ts";
import { cafo, serve } from "../support/cafo.ts";
import { scratchFolder } from "../support/portal.ts";
import { unpackRelease } from "./interface.ts";

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

/** The pages of the first release, by their list. Their addresses are in people's mail and bookmarks. */
// prettier-ignore
const FIRST_PAGES = {
  "": ["operation", "owner", "advisers", "growth", "purchase", "permit", "expected-size", "reason", "manure", "nutrient-plan", "changes", "crop-year", "yearly-liquid"],
  sites: ["site", "location", "current-herd", "projected-herd", "site-water", "site-runoff"],
  otherAnimals: ["other-animals"],
  structures: ["structure", "structure-condition", "structure-volume"],
  facilities: ["facility", "facility-review"],
  lots: ["lot"],
  land: ["landowner"],
  variances: ["variance"],
};

describe.each(RELEASES)("what release %s stored", (release) => {
  const kept = (name) => readFileSync(join(import.meta.dirname, release, name));
  const holds = JSON.parse(kept("holds.json"));

  const unpack = () => unpackRelease(release, scratchFolder());

  async function signInAt(DATA_DIR) {
    const server = await serve({ env: { DATA_DIR }, today: holds.today });
    onTestFinished(() => server.stop());
    const form = { email: "consultant@example.com", password: "sample password" };
    const [cookie] = (await server.request("/sign-in", { form })).headers.get("set-cookie").split(";");
    async function read(path) {
      const answer = await server.request(path, { cookie });
      expect(answer.status, path).toBe(200);
      return Buffer.from(await answer.arrayBuffer());
    }
    return { server, cookie, read };
  }

  async function expectWhole(DATA_DIR) {
    const { read } = await signInAt(DATA_DIR);
    for (const { id, reference } of holds.applications) {
      expect(String(await read(`/applications/${id}`))).toContain(reference);
      expect(String(await read(`/applications/${id}/answers`))).toContain("100 Sample Road");
    }
    for (const { applicationId, number, sha256: hash } of holds.submissions) {
      const path = `/applications/${applicationId}/submissions/${number}`;
      expect(String(await read(path))).toContain(hash);
      expect(sha256(await read(`${path}/record.json`))).toBe(hash);
    }
    for (const { applicationId, id } of holds.letters) await read(`/applications/${applicationId}/letters/${id}`);
    for (const { id, sha256: hash } of holds.files) expect(sha256(await read(`/files/${id}`))).toBe(hash);
    for (const { operationId, number } of holds.permits) {
      expect(String(await read(`/operations/${operationId}/permit`))).toContain(number);
    }
    for (const { operationId, id } of holds.notices) await read(`/operations/${operationId}/notices/${id}`);
    const verify = await cafo(["verify", "--json"], { env: { DATA_DIR } });
    expect(verify.json()).toMatchObject({ problems: [], submissions: holds.submissions.length });
  }

  test("its migrations are unchanged", () => {
    for (const [name, hash] of Object.entries(holds.migrations)) {
      expect(sha256(readFileSync(join("db/migrations", name))), name).toBe(hash);
    }
  });

  test("its applications' pages answer at their old addresses, and what was complete stays so", async () => {
    const { server, cookie, read } = await signInAt(join(unpack(), "data"));
    for (const { id } of holds.applications) {
      const base = `/applications/${id}`;
      const filled = JSON.parse(await read(`${base}/application.json`));
      expect(formProblems(readAnswers(filled))).toEqual([]);

      let shown = "";
      for (const [list, pages] of Object.entries(FIRST_PAGES)) {
        if (list) await read(`${base}/lists/${list}`);
        const entries = list ? (filled.answers[list] ?? []).map((entry) => `/${entry.id}`) : [""];
        for (const path of entries.flatMap((entry) => pages.map((page) => `${base}/questions/${page}${entry}`))) {
          const answer = await server.request(path, { cookie });
          // A page that this application is not asked has always led to its task list.
          if (answer.status !== 200) expect(answer.headers.get("location"), path).toBe(base);
          shown += await answer.text();
        }
      }
      const required = reviewSections(filled).filter(({ part }) => part !== "advisory");
      for (const { label, value } of required.flatMap(({ groups }) => groups.flatMap(({ rows }) => rows)))
        if (value) expect(shown.includes(label.split("'")[0]), label).toBe(true);
      for (const typed of [filled.answers.street, filled.answers.sites[0].address, filled.answers.land[0].owner])
        expect(shown).toContain(typed);
    }
  });

  test("its data folder opens whole", () => expectWhole(join(unpack(), "data")));

  test("its backup restores whole", async () => {
    const DATA_DIR = scratchFolder();
    expect((await cafo(["restore", join(unpack(), "backup.tar")], { env: { DATA_DIR } })).status).toBe(0);
    await expectWhole(DATA_DIR);
  });

  test("its exported application is still complete, and makes a package", async () => {
    const cwd = unpack();
    execFileSync("unzip", ["-q", "package.zip"], { cwd });
    const args = ["package", "application.json", "--out", "again.pdf", "--today", holds.today, "--json"];
    expect((await cafo(args, { cwd })).json()).toMatchObject({ complete: true, unknownItems: [] });
  });
});
