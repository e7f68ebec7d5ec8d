import type { Geometry } from "../geometry/index.ts";

/** Something in a file that is not read as a shape, and why. */
export interface LeftOut {
  name: string;
  reason: string;
}

/** One record of a file, in the file's own coordinates. */
export interface Drawn {
  /** Empty if the file gives none. */
  name: string;
  /** By their names in lower case. */
  properties: Record<string, string>;
  /** An undefined one could not be read. */
  geometries: (Geometry | undefined)[];
}

/** What every format's reader returns. */
export interface Layer {
  /** Its file's name within a ZIP, or else empty. */
  name: string;
  /** An EPSG code, or the text of a .prj file. Undefined if the file does not say. */
  projection: number | string | undefined;
  records: Drawn[];
  leftOut: LeftOut[];
}

export const LONGITUDE_AND_LATITUDE = 4326;

const LONGEST_TEXT = 200;

export const oneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, LONGEST_TEXT)
    .replace(/\p{Cs}/gu, "");

/** A record from a table of attributes. It is named by the column that most plainly holds a name. */
export function recordOf(attributes: object, geometries: Drawn["geometries"], title = ""): Drawn {
  const given = Object.entries(attributes)
    .filter(([, value]) => typeof value === "string" || Number.isFinite(value))
    .map(([key, value]) => [key.trim().toLowerCase(), oneLine(String(value))] as const)
    .filter(([, value]) => value !== "");
  const [name = ""] = [/^name$/, /^(label|title)$/, /name$/].flatMap(
    (column) => given.find(([key]) => column.test(key))?.[1] ?? [],
  );
  return { name: oneLine(title) || name, properties: Object.fromEntries(given), geometries };
}
