import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { listApplications, readApplication, updateApplication } from "#db/applications";
import { packagePath } from "#db/connection";
import { writeApplicationFile } from "#forms";
import { pagesOf } from "../../cypress/support/applications.ts";
import { dairy, startDraft, TODAY } from "../forms/support.ts";
import { cafo, serve } from "../support/cafo.ts";
import { cookieFor, makeOperation } from "../support/people.ts";
import { scratchFolder } from "../support/portal.ts";

const EXAMPLE = packagePath("examples/first-permit/application.json");

async function visitAs(server, options = {}) {
  const portal = await server.portal();
  const scene = startDraft(portal, options);
  const cookie = cookieFor(portal, scene.owner);
  const send = (path, form = undefined) => server.request(path, { cookie, form });
  const read = async (path) =>
    (await (await send(path)).text()).replace(/<script.*?<\/script>|<!-- -->/gs, "");
  return { ...scene, portal, send, read, stored: () => readApplication(portal.db, scene.id) };
}

describe("a draft", () => {
  let server;
  beforeAll(async () => void (server = await serve({ today: TODAY })));
  afterAll(() => server?.stop());

  test("saves a page with blank and wrong answers, and checks it only on Continue", async () => {
    const { base, send, read, stored } = await visitAs(server);
    const page = { phone: "", zip: "soon", city: "Casco" };
    expect(
      (await send(`${base}/questions/owner`, { ...page, intent: "return" })).headers.get("location"),
    ).toBe(base);
    expect(stored().answers).toMatchObject({ zip: "soon", city: "Casco" });
    expect(await read(`${base}/questions/owner`)).not.toContain("Enter the phone number.");

    const shown = await read(
      (await send(`${base}/questions/owner`, { ...page, intent: "continue" })).headers.get("location"),
    );
    for (const text of ["Enter the phone number.", "ZIP code: Enter 5 or 9 digits", 'value="soon"'])
      expect(shown).toContain(text);
  });

  test("is started once, however many clicks arrive at once", async () => {
    const { portal, operation, send } = await visitAs(server);
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => send("/start?kind=purchase", { operation: operation.id })),
    );
    const started = listApplications(portal.db, operation.id).filter(({ kind }) => kind === "purchase");
    expect(started).toHaveLength(1);
    expect(new Set(answers.map(({ headers }) => headers.get("location")))).toEqual(
      new Set([`/applications/${started[0].id}/questions/operation`]),
    );
  });

  test("is not overwritten by a herd from the calculator until the person says so", async () => {
    const { operation, send, read, stored } = await visitAs(server);
    const start = "/start?kind=final&dairy-cows=900&becomesLarge=2029-01-01";
    const offer = (await send(start, { operation: operation.id })).headers.get("location");
    expect(await read(offer)).toContain("You have already started one");
    expect(stored().revision).toBe(1);
    await send(offer, { operation: operation.id, intent: "replace" });
    expect(stored().answers).toMatchObject({ becomesLarge: "2029-01-01", city: "Sample" });
  });

  test('says "Not filed yet" on every page, though every question is answered, until it has a filing date', async () => {
    const { portal, id, base, read } = await visitAs(server, { kind: "preliminary" });
    const pages = [
      "",
      "/questions/owner",
      "/questions/current-herd/home",
      "/lists/sites",
      "/answers",
      "/checklist",
      "/documents",
      "/package",
    ];
    expect(await read(`${base}/answers`)).toContain("Every question on the forms is answered");
    for (const page of pages) expect(await read(base + page), page).toContain("Not filed yet");
    updateApplication(portal.db, id, { filedOn: "2027-01-02" });
    for (const page of pages) expect(await read(base + page), page).toContain("Filed Jan 2, 2027");
  });

  test("is never told to file by a day that has passed", async () => {
    // Due on Sunday 2027-01-03; due on Monday 2027-01-18, a holiday.
    const notice = async (purchased) => {
      const { base, read } = await visitAs(server, dairy({ purchased }, "purchase"));
      return /<strong>((File by|It was due)[^<]*)/.exec(await read(base))[1];
    };
    expect(await notice("2026-10-05")).toBe("It was due January 3, 2027.");
    expect(await notice("2026-10-20")).toBe("File by Friday, January 15, 2027.");

    const onSaturday = await serve({ today: "2027-01-16" });
    onTestFinished(() => onSaturday.stop());
    const { base, read } = await visitAs(onSaturday, dairy({ purchased: "2026-10-20" }, "purchase"));
    expect(await read(base)).toContain("File by Monday, January 18, 2027.");
  });

  test("that was signed meanwhile gives the typing back with the cause", async () => {
    const { portal, id, base, send } = await visitAs(server);
    updateApplication(portal.db, id, { state: "submitted" });
    const response = await send(`${base}/questions/owner`, { city: "Casco" });
    expect(response.status).toBe(400);
    expect(await response.text()).toMatch(/so it cannot be changed.*value="Casco"/s);
  });

  test("that awaits a signature is not autosaved, which would cancel the request", async () => {
    const { portal, id, base, send, stored } = await visitAs(server);
    updateApplication(portal.db, id, { state: "awaiting-signature" });
    expect(await (await send(`${base}/autosave/owner`, { city: "C" })).json()).toMatchObject({
      outcome: "refused",
    });
    expect(stored().state).toBe("awaiting-signature");
  });

  test("shows markup as text, and stores only the page's own questions", async () => {
    const { base, send, read, stored } = await visitAs(server);
    await send(`${base}/questions/site/home`, {
      name: "<b>Home</b>",
      id: "other",
      legalName: "Other",
      _seen: "{",
    });
    expect(stored().answers.sites[0]).toEqual({ ...dairy().answers.sites[0], name: "<b>Home</b>" });
    for (const page of ["/questions/current-herd/home", "/answers", "/checklist", "/lists/sites"])
      expect(await read(base + page)).toContain("&lt;b&gt;Home");
  });

  test.each([
    "questions/nothing",
    "questions/site",
    "questions/owner/home",
    "questions/site/a.b",
    "lists/nothing",
    "herd/past",
  ])("has no page %s", async (path) => {
    const { base, send } = await visitAs(server);
    expect((await send(`${base}/${path}`)).status).toBe(404);
  });

  test("is exported and imported whole, but for its filing date", async () => {
    const { portal, id, owner, operation, base, send } = await visitAs(server);
    updateApplication(portal.db, id, { filedOn: "2027-01-02" });
    const exported = await (await send(`${base}/application.json`)).text();
    const upload = (farm, content) => {
      const form = new FormData();
      form.set("file", new File([content], "application.json"));
      form.set("operation", farm.id);
      return send("/start/import", form);
    };
    expect(await (await upload(operation, exported)).text()).toContain(
      "already has an open final application",
    );

    const other = makeOperation(portal, owner, { name: "Other Dairy (sample)" });
    expect(await (await upload(other, exported.replace('"final"', '"last"'))).text()).toContain(
      "application.json, kind: Give one of",
    );
    const copy = (await upload(other, exported)).headers.get("location").split("/").at(-1);
    expect(readApplication(portal.db, copy)).toMatchObject({
      operationId: other.id,
      filedOn: null,
      answers: dairy().answers,
    });
  });
});

// 180 days before 2028-09-08 is 2028-03-12, when Wisconsin's clocks go forward: a Sunday, so file by the 10th.
test.each(["UTC", "Pacific/Auckland", "Pacific/Honolulu"])(
  "the page, the PDF and the command give one date with the server in %s",
  async (TZ) => {
    const filled = dairy({ becomesLarge: "9/8/2028" });
    const server = await serve({ today: "2028-03-01", env: { TZ } });
    onTestFinished(() => server.stop());
    const { base, read } = await visitAs(server, filled);
    const page = await read(base);
    for (const text of ["Sunday, March 12, 2028", "File by Friday, March 10, 2028", "11 days left"])
      expect(page).toContain(text);

    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.json"), writeApplicationFile({ ...filled, attachments: [] }));
    const run = (...args) => cafo([...args, "--today", "2028-03-01"], { cwd, env: { TZ } });
    expect((await run("check", "a.json")).stdout).toContain("Due March 12, 2028: 11 days left");
    await run("package", "a.json", "--out", "a.pdf");
    const pages = pagesOf(join(cwd, "a.pdf"));
    expect(pages[0]).toMatch(/Mar 12, 2028 Mar 10, 2028/);
    expect(pages.join(" ")).toContain("animal units September 8, 2028");
  },
);

describe("cafo check", () => {
  function copyOfExample(change = (file) => file) {
    const cwd = scratchFolder();
    cpSync(packagePath("examples/first-permit"), cwd, { recursive: true });
    writeFileSync(
      join(cwd, "application.json"),
      JSON.stringify(change(JSON.parse(readFileSync(EXAMPLE, "utf8")))),
    );
    return { cwd, check: (...flags) => cafo(["check", "application.json", ...flags], { cwd }) };
  }
  test("raises a nutrient plan for too few animals, which leaves the application complete", async () => {
    const { check } = copyOfExample((file) => ({ ...file, answers: { ...file.answers, planAu: "900" } }));
    const [text, json] = [
      await check("--today", "2027-01-04"),
      await check("--json", "--today", "2027-01-04"),
    ];
    expect(text.stdout).toMatch(
      /Concern: The nutrient plan is sized for 900 AU.*\nComplete.*but with 1 concern/,
    );
    expect([json.status, json.json()]).toMatchObject([
      0,
      { complete: true, concerns: [{ code: "plan-too-small" }] },
    ]);
  });

  const missing = (result) =>
    result.json().items.flatMap(({ id, status }) => (status === "missing" ? id : []));

  test("finds the example complete", async () => {
    const result = await cafo(["check", EXAMPLE, "--json"]);
    expect(result).toMatchObject({ status: 0, stderr: "" });
    expect(result.json()).toMatchObject({ complete: true, warnings: [] });
    expect(missing(result)).toEqual([]);
    expect(result.json().items).toContainEqual(
      expect.objectContaining({
        id: "nutrient-plan",
        title: "Nutrient management plan",
        status: "met",
        citation: "NR 243.12(2)(a)6",
      }),
    );
  });

  test("takes no future date for something done", async () => {
    const { check } = copyOfExample((file) => ({
      ...file,
      filedOn: "2027-02-01",
      answers: { ...file.answers, preliminaryFiledOn: "2027-01-05" },
    }));
    const result = await check("--json", "--today", "2027-01-04");
    expect(result.status).toBe(1);
    expect(result.json()).toMatchObject({
      problems: [{ question: "preliminaryFiledOn", message: expect.stringContaining("in the future") }],
      warnings: [expect.stringContaining("filedOn is 2027-02-01, which is in the future")],
    });
  });

  test("does not count a file that is listed but absent", async () => {
    const { cwd, check } = copyOfExample();
    rmSync(join(cwd, "attachments/nutrient-management-plan.pdf"));
    const result = await check("--json");
    expect([result.status, result.json().complete, missing(result)]).toEqual([1, false, ["nutrient-plan"]]);
    expect(result.json().warnings).toEqual([
      expect.stringContaining("nutrient-management-plan.pdf is listed, but"),
    ]);
  });

  test("names the page, the question and the cause of a wrong answer", async () => {
    const { check } = copyOfExample((file) => {
      file.answers.sites[0]["current.dairy-cows"] = -5;
      return file;
    });
    const { status, stdout } = await check();
    expect(status).toBe(1);
    expect(stdout).toContain("Animals today: Home farm. Milking and dry cows: It cannot be negative.");
    expect(stdout).toContain("Not complete: 1 required item is missing.");
  });

  test("refuses a file that is no application, with status 2 and no stack trace", async () => {
    const result = await copyOfExample((file) => ({ ...file, kind: "renewal" })).check("--json");
    expect(result).toMatchObject({ status: 2, stdout: "" });
    expect(result.stderr.trim().split("\n")).toEqual([
      expect.stringContaining("application.json, kind: Give one of"),
    ]);
  });
});
