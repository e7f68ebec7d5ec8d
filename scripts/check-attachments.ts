// Judges intake and the merge on a folder of real files: `npx tsx scripts/check-attachments.ts FOLDER`.
// Each file is merged alone and with all the others. Poppler, qpdf and the image decoders say what is right.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import decodeHeic from "heic-decode";
import sharp from "sharp";
import { InputError } from "#lib/core";
import { sourceOf } from "#lib/pdf-merge";
import { inspectFile } from "#uploads/intake";
import {
  distanceFromPicture,
  pageFaults,
  render,
  run,
  soundnessFaults,
} from "../tests/uploads/support/looks.ts";
import { mergeFiles } from "../tests/uploads/support/merge-files.ts";
import { TAG, TiffTags } from "../uploads/intake/images/tiff-tags.ts";

/** Resampling and the stamp account for less. */
const MOST_DISTANCE = 4;

const folder = process.argv[2];
if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
  console.error("Give a folder of attachments: npx tsx scripts/check-attachments.ts FOLDER");
  process.exit(2);
}

/** The cause that a refusal must name, or nothing if the file must be accepted. */
async function dueRefusal(path: string) {
  if (!/\.pdf$/i.test(path)) return undefined;
  const complaint = await run("pdfinfo", path).then(
    () => "",
    (error) => String(error.stderr),
  );
  if (!complaint) return undefined;
  if (/password/i.test(complaint)) return /needs a password/;
  const bytes = readFileSync(path);
  if (!bytes.subarray(0, 1029).includes("%PDF-")) return /not the PDF|empty/;
  return bytes.subarray(-2048).includes("%%EOF") ? /damaged|no pages|locked/ : /cut short/;
}

async function picturesOf(path: string, kind: string) {
  if (kind === "heic") {
    const { data, width, height } = await decodeHeic({ buffer: readFileSync(path) });
    return [sharp(data, { raw: { width, height, channels: 4 } })];
  }
  const bytes = readFileSync(path);
  const { pages = 1, width, height } = await sharp(bytes).metadata();
  if (kind === "tiff" && hasUnspecifiedBand(bytes)) {
    const opaque = (_, page) => sharp(bytes, { page }).removeAlpha().autoOrient().png().toBuffer();
    return (await Promise.all(Array.from({ length: pages }, opaque))).map((picture) => sharp(picture));
  }
  // sharp draws every dot square, though a JPEG's JFIF header may state one resolution across and another down.
  if (kind === "jpeg" && bytes.toString("latin1", 6, 10) === "JFIF") {
    const tall = Math.round((height * bytes.readUInt16BE(14)) / bytes.readUInt16BE(16)) || height;
    const stretched = sharp(bytes).resize(width, tall, { fit: "fill" }).keepMetadata();
    if (tall !== height) return [sharp(await stretched.toBuffer()).autoOrient()];
  }
  return Array.from({ length: pages }, (_, page) => sharp(bytes, { page }).autoOrient());
}

/** sharp takes any fourth band for transparency, even an aerial photo's infrared. */
function hasUnspecifiedBand(bytes: Buffer) {
  const tiff = new TiffTags(sourceOf(bytes));
  return tiff.directory(tiff.first).tags.get(TAG.extraSamples) === 0;
}

async function lookFaults({ path, kind }, merged: string, range) {
  if (kind === "pdf") return pageFaults(path, merged, range);
  const [pictures, pages] = [await picturesOf(path, kind), await render(merged, range)];
  if (pictures.length !== pages.length) return [`${pictures.length} pictures became ${pages.length} pages`];
  const distances = await Promise.all(pages.map((page, at) => distanceFromPicture(page, pictures[at])));
  return distances.flatMap((distance, at) =>
    distance > MOST_DISTANCE ? `page ${at + 1} is off by ${distance}` : [],
  );
}

let [checks, failures] = [0, 0];
function report(name: string, result: string, faults: string[]) {
  checks++;
  if (faults.length > 0) failures++;
  console.log(`${faults.length > 0 ? "FAIL" : "ok  "} ${name}: ${[result, ...faults].join("\n       ")}`);
}

const workFolder = mkdtempSync(join(tmpdir(), "cafo-check-"));
const out = join(workFolder, "package.pdf");
const withPages = [];
try {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const path = join(folder, name);
    if (!statSync(path).isFile() || /\.md$/i.test(name)) continue;
    const due = await dueRefusal(path);
    const found = await inspectFile({ path, name: basename(name), workFolder }).catch((error) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    if (found instanceof InputError) {
      report(
        name,
        `refused. ${found.message}`,
        due?.test(found.message) ? [] : [`expected ${due ?? "pages"}`],
      );
    } else if (due || found.pageCount === 0) {
      report(name, `kept as ${found.kind}`, due ? [`expected ${due}`] : []);
    } else {
      const file = { name, path, kind: found.kind };
      withPages.push(file);
      const { parts } = await mergeFiles([path], out);
      report(name, `${found.pageCount} pages`, [
        ...(await lookFaults(file, out, parts[0])),
        ...(await soundnessFaults(out)),
        ...(found.thumbnail ? [] : ["no thumbnail"]),
      ]);
    }
  }
  if (withPages.length > 0) {
    const { parts, pageCount } = await mergeFiles(
      withPages.map(({ path }) => path),
      out,
    );
    const faults = await soundnessFaults(out);
    for (const [at, file] of withPages.entries()) {
      faults.push(...(await lookFaults(file, out, parts[at])).map((fault) => `${file.name}, ${fault}`));
    }
    report("all in one package", `${pageCount} pages`, faults);
  }
} finally {
  rmSync(workFolder, { recursive: true, force: true });
}
console.log(`\n${checks - failures} of ${checks} passed.`);
process.exitCode = failures > 0 || checks === 0 ? 1 : 0;
