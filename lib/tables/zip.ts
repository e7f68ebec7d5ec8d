import { crc32, inflateRawSync } from "node:zlib";
import { InputError } from "../core/index.ts";
import { overLimit, TABLE_LIMITS } from "./limits.ts";

interface ZipEntry {
  deflated: boolean;
  checksum: number;
  packedSize: number;
  headerAt: number;
}

export interface Zip {
  names: string[];
  /** The entry's bytes, or undefined if there is none of that name. */
  read(name: string): Uint8Array | undefined;
}

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;

export function damagedWorkbook(): InputError {
  return new InputError(
    "This workbook is damaged or was cut short. Open it, save it again, and try once more.",
    { code: "damaged" },
  );
}

function directoryStart(view: DataView): number {
  let end = view.byteLength - 22;
  while (view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  const start = view.getUint32(end + 16, true);
  if (start !== SEE_ZIP64) return start;
  return Number(view.getBigUint64(Number(view.getBigUint64(end - 12, true)) + 48, true));
}

/** The unpacked size, packed size and header offset, taking each from the ZIP64 field where it says to. */
function sizesAt(view: DataView, at: number, extraAt: number): number[] {
  const sizes = [24, 20, 42].map((offset) => view.getUint32(at + offset, true));
  if (!sizes.includes(SEE_ZIP64)) return sizes;
  let field = extraAt;
  while (view.getUint16(field, true) !== 1) field += 4 + view.getUint16(field + 2, true);
  let taken = 0;
  return sizes.map((size) =>
    size === SEE_ZIP64 ? Number(view.getBigUint64(field + 4 + 8 * taken++, true)) : size,
  );
}

function readDirectory(bytes: Uint8Array, view: DataView): Map<string, ZipEntry> {
  const entries = new Map<string, ZipEntry>();
  const decoder = new TextDecoder();
  for (let at = directoryStart(view); view.getUint32(at, true) === DIRECTORY_ENTRY;) {
    const extraAt = at + 46 + view.getUint16(at + 28, true);
    const [, packedSize = 0, headerAt = 0] = sizesAt(view, at, extraAt);
    const name = decoder
      .decode(bytes.subarray(at + 46, extraAt))
      .replaceAll("\\", "/")
      .toLowerCase();
    const deflated = view.getUint16(at + 10, true) !== 0;
    entries.set(name, { deflated, checksum: view.getUint32(at + 16, true), packedSize, headerAt });
    at = extraAt + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  return entries;
}

function orRefuse<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const tooLarge = error instanceof Error && "code" in error && error.code === "ERR_BUFFER_TOO_LARGE";
    throw tooLarge ? overLimit("unpackedBytes") : damagedWorkbook();
  }
}

/**
 * Opens a workbook's container. The synchronous ZIP libraries trust the sizes that a file declares and skip
 * its checksums; here one budget covers what is really unpacked, and a damaged part is never read as data.
 */
export function openZip(bytes: Uint8Array): Zip {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const entries = orRefuse(() => readDirectory(bytes, view));
  let budget: number = TABLE_LIMITS.unpackedBytes;
  const unpack = ({ deflated, checksum, packedSize, headerAt }: ZipEntry): Uint8Array => {
    const start = headerAt + 30 + view.getUint16(headerAt + 26, true) + view.getUint16(headerAt + 28, true);
    const packed = bytes.subarray(start, start + packedSize);
    const content = deflated ? inflateRawSync(packed, { maxOutputLength: budget }) : packed;
    budget -= content.length;
    if (budget <= 0) throw overLimit("unpackedBytes");
    if (crc32(content) !== checksum) throw damagedWorkbook();
    return content;
  };
  return {
    names: [...entries.keys()],
    read(name) {
      const entry = entries.get(name.toLowerCase());
      return entry && orRefuse(() => unpack(entry));
    },
  };
}
