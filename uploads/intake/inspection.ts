import type { FileKind } from "./kinds.ts";
import type { Sheet } from "./sheets.ts";

export interface FileToInspect {
  path: string;
  /** What its owner calls it. Errors carry this as their `file`. */
  name: string;
  /** An existing folder for the working copy. The caller removes it. */
  workFolder: string;
}

export interface Inspection {
  kind: FileKind;
  bytes: number;
  /** 0 for a kind that does not become pages. */
  pageCount: number;
  sheets: Sheet[];
  /** A PDF to merge in the original's place: made for images. */
  workingCopy?: string;
  /** A JPEG of the first page, at most 480 pixels a side. Absent when the page could not be drawn. */
  thumbnail?: Uint8Array;
  /** The words of a PDF's first page, largest first, so that its title leads. A scan has none. */
  firstPageText?: string;
  /** What the person should know, in plain sentences: for example, that a signature is checked in the original. */
  notes: string[];
}

export type FirstPage = Pick<Inspection, "thumbnail" | "firstPageText">;

export interface InspectionTask {
  files: FileToInspect[];
  /** Asked for with one file only. */
  thumbnail: boolean;
}
