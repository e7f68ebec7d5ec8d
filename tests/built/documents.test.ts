// Uploads, downloads and the package job, through the built server.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { listAttachments, listPackages, readFile } from "#db/attachments";
import {
  AERIAL,
  formWith,
  holdings,
  NOTHING,
  pagesOf,
  pdfSaying,
  saved,
  sha256,
  startDraft,
} from "../applications/support.ts";
import { serve } from "../support/cafo.ts";
import { cookieFor } from "../support/people.ts";
import { scratchFolder } from "../support/portal.ts";
import { skipS3, startS3 } from "../support/s3.ts";
import { fileOf } from "../support/objects.ts";

const SOON = { timeout: 240_000, interval: 250 };

async function scene(env = {}) {
  const settings = { DATA_DIR: scratchFolder(), ...env };
  const now = { server: await serve({ env: settings }) };
  onTestFinished(() => now.server.stop());
  now.portal = await now.server.portal();
  const { owner, id } = startDraft(now.portal);
  const cookie = cookieFor(now.portal, owner);
  const request = (path, more = {}) => now.server.request(path, { cookie, ...more });
  const post = async (more) => {
    const response = await request(`/applications/${id}/uploads/${AERIAL}`, { method: "POST", ...more });
    return { status: response.status, ...(await response.json()) };
  };
  const packagePage = async () =>
    (await (await request(`/applications/${id}/package`)).text()).replaceAll("&#x27;", "'");
  return Object.assign(now, {
    ...{ id, request, post, packagePage },
    upload: (files) => post({ form: formWith(files) }),
    attached: () => listAttachments(now.portal.db, id),
    assemble: () => request(`/applications/${id}/package`, { form: {} }),
    async download(format) {
      await expect.poll(packagePage, SOON).toContain("The package is ready");
      const [path] = new RegExp(`/packages/\\w+/${format}`).exec(await packagePage());
      return saved(
        scratchFolder(),
        `package.${format}`,
        Buffer.from(await (await request(path)).arrayBuffer()),
      );
    },
    async restart(signal) {
      await now.server.stop(signal);
      now.server = await serve({ env: settings });
      now.portal = await now.server.portal();
    },
  });
}

/** A form post whose bytes the test hands over by itself. */
async function encoded(files) {
  const request = new Response(formWith(files));
  return {
    headers: { "content-type": request.headers.get("content-type") },
    bytes: Buffer.from(await request.arrayBuffer()),
  };
}

describe("uploads", () => {
  test("of several files in one post, a refused one stops none of the others", async () => {
    const { upload, attached } = await scene();
    const files = {
      "Łąka 1.pdf": await pdfSaying(["One"]),
      "notes.pdf": "Only notes.",
      '12" pipe.pdf': await pdfSaying(["Two"]),
    };
    expect(await upload(files)).toEqual({
      status: 400,
      added: ["Łąka 1.pdf", '12" pipe.pdf'],
      refused: [expect.stringMatching(/^notes\.pdf was not added\. \w/)],
    });
    expect(attached().map(({ sha256 }) => sha256)).toEqual([
      sha256(files["Łąka 1.pdf"]),
      sha256(files['12" pipe.pdf']),
    ]);
  });

  test("an oversize file gets the limit, with the rest of the page, whether or not its size is declared", async () => {
    const { portal, id, request, post, upload } = await scene({ MAX_FILE_MB: "1" });
    await upload({ "kept.csv": "a,b\n1,2\n" });
    const { headers, bytes } = await encoded({ "huge.pdf": Buffer.alloc(30e6), "after.csv": "a,b\n3,4\n" });

    const page = await request(`/applications/${id}/documents/${AERIAL}`, {
      method: "POST",
      headers,
      body: bytes,
    });
    expect(page.status).toBe(413);
    expect(await page.text()).toMatch(/kept\.csv.*larger than the limit of 1 MB/s);

    const undeclared = await post({ headers, body: new Blob([bytes]).stream(), duplex: "half" });
    expect(undeclared).toMatchObject({
      added: ["after.csv"],
      refused: [expect.stringContaining("limit of 1 MB")],
    });
    expect(await holdings(portal)).toEqual({ files: 2, recorded: 2, objects: 2, scratch: 0 });
  });

  test("a post that is empty, broken or cut short is told so, and leaves nothing", async () => {
    const { portal, post, upload } = await scene();
    const { headers, bytes } = await encoded({ "map.pdf": await pdfSaying(["Map"], { padding: 3e6 }) });
    const notWhole = { status: 400, added: [], refused: [expect.stringContaining("did not arrive whole")] };
    expect(await upload({ "": "" })).toEqual({ status: 400, added: [], refused: ["Choose a file first."] });
    expect(await post({ headers, body: bytes.subarray(0, 2e6) })).toEqual(notWhole);
    expect(await post({ headers, body: bytes.subarray(0, 60) })).toEqual(notWhole);
    expect(await post({ headers, body: "Not a form" })).toEqual(notWhole);
    expect(await post({ body: "Not a form" })).toEqual(notWhole);
    expect(await holdings(portal)).toEqual(NOTHING);
  });

  test("a sender who leaves in mid-upload leaves nothing, and can send it again", async () => {
    const { portal, post } = await scene();
    const { headers, bytes } = await encoded({ "map.pdf": await pdfSaying(["Map"], { padding: 3e6 }) });
    const leave = new AbortController();
    const body = new ReadableStream({ start: (controller) => controller.enqueue(bytes.subarray(0, 2e6)) });
    const sending = post({ headers, body, duplex: "half", signal: leave.signal }).catch(() => "left");
    await expect.poll(() => holdings(portal), SOON).toMatchObject({ scratch: 1 });
    leave.abort();
    expect(await sending).toBe("left");
    await expect.poll(() => holdings(portal), SOON).toEqual(NOTHING);
    expect(await post({ headers, body: bytes })).toMatchObject({ status: 200, added: ["map.pdf"] });
  });
});

describe("downloads", () => {
  test("come whole, by range, or not at all if unchanged", async () => {
    const { upload, attached, request } = await scene();
    const content = await pdfSaying(["Map"], { padding: 600_000 });
    await upload({ "Łąka.pdf": content });
    const get = (headers = {}) => request(`/files/${attached()[0].fileId}`, { headers });
    const bytesOf = async (response) => [response.status, sha256(Buffer.from(await response.arrayBuffer()))];

    const whole = await get();
    expect(whole.headers.get("content-disposition")).toBe(
      `attachment; filename="__ka.pdf"; filename*=UTF-8''%C5%81%C4%85ka.pdf`,
    );
    expect(await bytesOf(whole)).toEqual([200, sha256(content)]);
    expect(await bytesOf(await get({ range: "bytes=100-299999" }))).toEqual([
      206,
      sha256(content.subarray(100, 300_000)),
    ]);
    expect(await bytesOf(await get({ range: "bytes=-50" }))).toEqual([206, sha256(content.subarray(-50))]);
    expect(await bytesOf(await get({ range: "bytes=0-9", "if-range": '"other"' }))).toEqual([
      200,
      sha256(content),
    ]);
    expect((await get({ range: `bytes=${content.length}-` })).status).toBe(416);
    expect((await get({ "if-none-match": whole.headers.get("etag") })).status).toBe(304);
  });

  test("let go of the file when the reader leaves", async () => {
    const { server, upload, attached, request } = await scene();
    const content = await pdfSaying(["Map"], { padding: 40e6 });
    await upload({ "map.pdf": content });
    const path = `/files/${attached()[0].fileId}`;
    const openOriginals = () =>
      spawnSync("ls", ["-l", `/proc/${server.pid}/fd`], { encoding: "utf8" }).stdout.split("/originals/")
        .length - 1;

    const { body } = await request(path);
    if (process.platform === "linux") expect(openOriginals()).toBe(1);
    await body.cancel();
    await expect.poll(openOriginals, SOON).toBe(0);
    expect((await request(path, { method: "HEAD" })).headers.get("content-length")).toBe(`${content.length}`);
    expect(sha256(Buffer.from(await (await request(path)).arrayBuffer()))).toBe(sha256(content));
    expect(server.output.stderr).not.toMatch(/"level":"error"|Warning/);
  });

  test("never let a file run as a page of the portal", async () => {
    const { upload, attached, request } = await scene();
    const script = '<script xmlns="http://www.w3.org/1999/xhtml">document.title = "ran"</script>';
    const photo = await sharp({ create: { width: 30, height: 20, channels: 3, background: "green" } })
      .png()
      .toBuffer();
    await upload({
      "map.kml": `<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document>${script}</Document></kml>`,
      "photo.png": photo,
    });
    const [map, picture] = attached().map(({ fileId }) => `/files/${fileId}`);
    for (const path of [map, `${map}/view`]) {
      expect(Object.fromEntries((await request(path)).headers)).toMatchObject({
        "content-type": "application/octet-stream",
        "content-disposition": expect.stringMatching(/^attachment/),
        "content-security-policy": expect.stringMatching(/default-src 'none'.*sandbox/),
        "x-content-type-options": "nosniff",
      });
    }
    expect((await request(`${map}/thumbnail`)).status).toBe(404);
    expect((await request(`${picture}/thumbnail`)).headers.get("content-type")).toBe("image/jpeg");
    expect(await (await request(`${picture}/view`)).text()).toMatch(/^%PDF-/);
  });
});

describe("the package job", () => {
  test("two clicks make one package, and a later one replaces it", async () => {
    const { portal, id, upload, assemble, download, packagePage, request } = await scene();
    await Promise.all([assemble(), assemble()]);
    await download("pdf");
    const [first, ...twins] = listPackages(portal.db, id, null);
    expect(twins).toEqual([]);

    await upload({ "map.pdf": await pdfSaying(["The map"]) });
    expect(await packagePage()).toContain("Out of date");
    await assemble();
    expect(pagesOf(await download("pdf")).at(-1)).toMatch(/^The map/);
    expect((await request(`/packages/${first.id}/pdf`)).status).toBe(404);
    expect(await holdings(portal)).toMatchObject({ recorded: 4, scratch: 0 });
  });

  test.each(["SIGTERM", "SIGKILL"])("goes on after a %s in mid-assembly", async (signal) => {
    const now = await scene();
    await now.upload({ "map.pdf": await pdfSaying(["The map"], { padding: 40e6 }) });
    await now.assemble();
    const scratch = join(now.portal.settings.dataDir, "tmp");
    await expect.poll(() => readdirSync(scratch).length, { ...SOON, interval: 5 }).toBe(1);
    await now.restart(signal);
    expect(listPackages(now.portal.db, now.id, null)).toMatchObject([{ finishedAt: null }]);
    expect(pagesOf(await now.download("pdf")).at(-1)).toMatch(/^The map/);
  });

  test.each([
    ["map.pdf", () => pdfSaying(["The map"]), () => pdfSaying(["Another map"])],
    ["wells.csv", () => "well,depth\nNorth,210\n", () => "well,depth\nNorth,999\n"],
  ])("refuses %s once storage no longer holds what was uploaded", async (name, original, altered) => {
    const { portal, upload, attached, assemble, packagePage } = await scene();
    await upload({ [name]: await original() });
    writeFileSync(fileOf(portal, readFile(portal.db, attached()[0].fileId).originalKey), await altered());
    await assemble();
    await expect.poll(packagePage, SOON).toContain(`${name}: This file no longer matches the hash`);
    expect(await packagePage()).not.toContain("Download the PDF");
  });

  test("is refused where it would pass the quota", async () => {
    const { upload, assemble } = await scene({ OPERATION_QUOTA_MB: "2" });
    await upload({ "map.pdf": await pdfSaying(["Map"], { padding: 900_000 }) });
    const response = await assemble();
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining("storage quota of 2 MB"),
    ]);
  });
});

// A limit on the size of a file stands in for a full disk, which only an administrator could make.
describe.skipIf(spawnSync("prlimit", ["--version"]).status !== 0 && !process.env.CI)(
  "with the disk full",
  () => {
    const allowFiles = ({ pid }, bytes) => execFileSync("prlimit", ["--pid", `${pid}`, `--fsize=${bytes}:`]);

    test("an upload and an assembly say so, leave no half file, and work once there is room", async () => {
      const { server, portal, upload, assemble, packagePage, download } = await scene();
      const big = { "big.pdf": await pdfSaying(["The map"], { padding: 20e6 }) };
      allowFiles(server, 10e6);
      expect(await upload(big)).toEqual({
        status: 503,
        added: [],
        refused: [expect.stringMatching(/^big\.pdf.*storage is full/)],
      });
      expect(await holdings(portal)).toEqual(NOTHING);

      allowFiles(server, "unlimited");
      expect(await upload(big)).toMatchObject({ status: 200 });
      const before = await holdings(portal);
      allowFiles(server, 10e6);
      await assemble();
      await expect.poll(packagePage, SOON).toContain("storage is full");
      expect(await holdings(portal)).toMatchObject({ objects: before.objects, recorded: before.recorded });

      allowFiles(server, "unlimited");
      await assemble();
      expect(pagesOf(await download("pdf")).at(-1)).toMatch(/^The map/);
    });
  },
);

describe.skipIf(skipS3)("with S3 down", () => {
  test("an upload, a download and an assembly say so, leave no half file, and work once it is back", async () => {
    const s3 = await startS3();
    onTestFinished(s3.close);
    const { portal, upload, attached, request, assemble, packagePage, download } = await scene(s3.env);
    const content = await pdfSaying(["The map"], { padding: 60e6 });
    const writing = () => portal.db.$client.prepare("SELECT count(*) FROM loose_objects").pluck().get();

    const sending = upload({ "big.pdf": content });
    await expect.poll(writing, { ...SOON, interval: 5 }).toBe(1);
    await s3.stop();
    expect(await sending).toEqual({
      status: 503,
      added: [],
      refused: [expect.stringContaining("cannot reach its file storage")],
    });
    await s3.start();
    expect(await holdings(portal)).toEqual(NOTHING);
    expect(await upload({ "big.pdf": content })).toMatchObject({ status: 200 });

    // The first key is still noted, because it could not be deleted. The second is the package's.
    await assemble();
    await expect.poll(writing, { ...SOON, interval: 5 }).toBe(2);
    await s3.stop();
    await expect.poll(packagePage, SOON).toContain("cannot reach its file storage");
    expect((await request(`/files/${attached()[0].fileId}`)).status).toBe(503);
    await s3.start();
    await assemble();
    expect(pagesOf(await download("pdf")).at(-1)).toMatch(/^The map/);
    const original = execFileSync("unzip", ["-p", await download("zip"), "attachments/*"], {
      maxBuffer: 1e8,
    });
    expect(sha256(original)).toBe(sha256(content));
  });
});
