import { promisify } from "node:util";
import { deflateRaw, inflateRaw } from "node:zlib";
import { InputError } from "#lib/core";
import { textOf } from "../http/read-form.ts";

const QUICK_BYTES = 8000;
const MOST_ANSWERS = 200;
const LONGEST_NAME = 200;

export interface ImportFile {
  /** Empty for pasted rows. */
  name: string;
  bytes: Uint8Array;
  /** The form's field that it came from, when it was only just chosen or pasted. */
  field?: "file" | "pasted";
}

/** The hidden fields that bring a file back from its preview, so that the portal stores nothing meanwhile. */
export interface CarriedFile {
  source: string;
  fileName: string;
}

/** A short text file is read in a few milliseconds. A ZIP file of any size may unpack to far more. */
export const isQuickToRead = ({ bytes }: { bytes: Uint8Array }): boolean =>
  bytes.length <= QUICK_BYTES && !(bytes[0] === 0x50 && bytes[1] === 0x4b);

/** A file as compressed text, for a hidden field or a column. */
export const packFile = async (bytes: Uint8Array): Promise<string> =>
  (await promisify(deflateRaw)(bytes)).toString("base64url");

export const unpackFile = (packed: string, maxBytes: number): Promise<Buffer> =>
  promisify(inflateRaw)(Buffer.from(packed, "base64url"), { maxOutputLength: maxBytes });

export async function carry({ name, bytes }: ImportFile): Promise<CarriedFile> {
  return { source: await packFile(bytes), fileName: name };
}

/** The file that a form carries from its preview, or that was chosen or pasted. */
export async function fileIn(sent: FormData, maxBytes: number): Promise<ImportFile> {
  if (sent.has("source")) {
    const bytes = await unpackFile(textOf(sent, "source"), maxBytes).catch(() => {
      throw new InputError("The file did not come back whole. Choose it again.");
    });
    return { bytes, name: textOf(sent, "fileName").slice(0, LONGEST_NAME) };
  }
  const [file, pasted] = [sent.get("file"), sent.get("pasted")];
  const chosen = file instanceof File && (file.name !== "" || file.size > 0);
  if (typeof pasted === "string" && pasted.trim() !== "") {
    if (chosen) throw new InputError("Choose a file or paste rows, not both.", { field: "file" });
    return { bytes: Buffer.from(pasted), name: "", field: "pasted" };
  }
  if (!chosen)
    throw new InputError(`Choose a file${pasted === null ? "" : ", or paste rows"}.`, { field: "file" });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { bytes, name: file.name.slice(0, LONGEST_NAME), field: "file" };
}

/** The answers to the preview's questions about a table, by the questions' ids. */
export function decisionsIn(sent: FormData): Record<string, string> {
  const answers = [...sent].filter(([name]) => name.startsWith("choose.")).slice(0, MOST_ANSWERS);
  return Object.fromEntries(
    answers.map(([name, value]) => [name.slice("choose.".length), typeof value === "string" ? value : ""]),
  );
}
