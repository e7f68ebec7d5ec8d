import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What programs in Wisconsin save. With fewer to choose from, a short file is not misjudged. */
const includeEncodings = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

/** The text in a file's bytes, without its byte order mark or NUL padding. Every reader of text files uses this. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // The detector mistakes the byte order of a table of numbers, so that is left to iconv.
  return iconv.decode(bytes, encoding?.replace(/-[lb]e$/i, "") ?? "cp1252").replaceAll("\0", "");
}
