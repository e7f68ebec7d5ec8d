import { type ByteSource, cutShort, readBytes } from "#lib/pdf-merge";
import { InputError } from "#lib/core";
import { decodeText } from "#lib/text";
import { FILE_KINDS, type FileKind, kindByName } from "../kinds.ts";
import { ADD_AN_ACCEPTED_KIND, somethingElse } from "../refusals.ts";

const SAMPLE = 64 * 1024;
// oxlint-disable-next-line no-control-regex
const NOT_TEXT = /[\0-\x08\x0e-\x19\x1b]/g;
/** Exports carry the odd control character. Random bytes have four times this share. */
const MOST_STRAY = 0.02;
const DXF_START = /^(999\s*[\r\n][^\r\n]*\s+)*0\s*[\r\n]\s*SECTION\s/;
const WEB_PAGE = /<(!doctype html|html|head|body|script)[\s>]/i;

/** Most lines have the same number of cells, and more than one. */
function isDelimited(text: string): boolean {
  const lines = text
    .replace(/"[^"]*"/g, "")
    .split(/[\r\n]+/, 200)
    .filter(Boolean);
  return [",", ";", "\t", "|"].some((delimiter) => {
    const counts = lines.map((line) => line.split(delimiter).length).sort((a, b) => a - b);
    const usual = counts[counts.length >> 1] ?? 1;
    const alike = counts.filter((count) => count === usual).length;
    return usual > 1 && alike > 1 && alike >= 0.6 * lines.length;
  });
}

/** CSV has no signature, so only here does the name count: text passes as a table if it is called one or shaped as one. */
export function identifyText(source: ByteSource, name: string): FileKind {
  const head = decodeText(readBytes(source, 0, SAMPLE)).trimStart();
  // The tail starts at an even byte, which keeps the pairs of UTF-16 together.
  const tail = decodeText(readBytes(source, Math.max(0, source.size - SAMPLE) & ~1, SAMPLE + 1));
  const claimed = kindByName(name);
  const misnamed = claimed ? `It is not the ${FILE_KINDS[claimed].label} that its name says. ` : "";
  if ((head.match(NOT_TEXT)?.length ?? 0) > MOST_STRAY * head.length) {
    throw new InputError(
      `This file is not of a kind that can be attached. ${misnamed}${ADD_AN_ACCEPTED_KIND}`,
    );
  }
  if (DXF_START.test(head)) {
    if (!/[\r\n]\s*EOF\b/.test(tail)) throw cutShort(FILE_KINDS.dxf.label);
    return "dxf";
  }
  if (head.startsWith("<")) {
    const root = /<([\w:]+)/.exec(head.replace(/<!--.*?(-->|$)/gs, ""))?.[1] ?? "";
    if (/^(\w+:)?kml$/.test(root)) {
      if (!tail.includes(`</${root}`)) throw cutShort(FILE_KINDS.kml.label);
      return "kml";
    }
    if (root === "svg") throw somethingElse("an SVG drawing", "Save it as a PDF, and add that.");
    if (WEB_PAGE.test(head)) {
      const cause = "This happens when a download stops at a sign-in page.";
      throw somethingElse(
        "a web page",
        `${misnamed}${cause} Download the file itself, or print the page to a PDF.`,
      );
    }
    if (/^<[?!\w][^\r\n,;\t]*>/.test(head)) throw somethingElse("XML text", misnamed + ADD_AN_ACCEPTED_KIND);
  }
  if (head && (claimed === "csv" || (!claimed && isDelimited(head)))) return "csv";
  if (!head) throw new InputError("This file is empty. Save or download it again, and add the new copy.");
  throw somethingElse("plain text", `${misnamed}Print it to a PDF, and add that.`);
}
