import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { PDFPageProxy } from "pdfjs-dist";
import type { Sharp } from "sharp";
import { type ByteSource, readBytes } from "#lib/pdf-merge";
import type { FirstPage } from "./inspection.ts";

const MOST_TEXT = 3000;
const SIDE = 480;
const QUALITY = 80;

/** pdf.js draws on a canvas of @napi-rs/canvas, which it loads itself. */
interface CanvasFactory {
  create(
    width: number,
    height: number,
  ): { canvas: HTMLCanvasElement & { encode(as: "jpeg", quality: number): Promise<Buffer> } };
}

async function wordsOf(page: PDFPageProxy): Promise<string> {
  const runs = (await page.getTextContent()).items.filter((item) => "str" in item);
  const text = runs
    .sort((a, b) => Math.round(b.height) - Math.round(a.height))
    .map(({ str }) => str)
    .join(" ");
  return text
    .replace(/[\s\p{C}]+/gu, " ")
    .trim()
    .slice(0, MOST_TEXT);
}

export const pdfThumbnail = async (source: ByteSource): Promise<Uint8Array> =>
  (await pdfFirstPage(source)).thumbnail;

/** Reads only the parts of the file that its first page uses. */
export async function pdfFirstPage(source: ByteSource): Promise<Required<FirstPage>> {
  const { getDocument, PDFDataRangeTransport } = await import("pdfjs-dist/legacy/build/pdf.mjs");
  const home = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
  // pdf.js wants a forward slash at the end, on Windows too.
  const folder = (name: string): string => `${join(home, name)}/`;
  const range = new PDFDataRangeTransport(source.size, new Uint8Array());
  range.requestDataRange = (start, end) => {
    const bytes = new Uint8Array(readBytes(source, start, end - start));
    setImmediate(() => range.onDataRange(start, bytes));
  };
  const document = await getDocument({
    range,
    rangeChunkSize: 16 * 1024,
    disableAutoFetch: true,
    disableStream: true,
    isEvalSupported: false,
    verbosity: 0,
    standardFontDataUrl: folder("standard_fonts"),
    cMapUrl: folder("cmaps"),
    wasmUrl: folder("wasm"),
  }).promise;
  const page = await document.getPage(1);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: SIDE / Math.max(width, height) });
  const pixels = (side: number): number => Math.max(1, Math.round(side));
  const { canvas } = (document.canvasFactory as CanvasFactory).create(
    pixels(viewport.width),
    pixels(viewport.height),
  );
  await page.render({ canvas, viewport }).promise;
  return { thumbnail: await canvas.encode("jpeg", QUALITY), firstPageText: await wordsOf(page) };
}

/** Far quicker and smaller in memory than drawing the image's page. */
export function imageThumbnail(picture: Sharp): Promise<Uint8Array> {
  return picture.resize(SIDE, SIDE, { fit: "inside" }).autoOrient().jpeg({ quality: QUALITY }).toBuffer();
}
