import type { Shape } from "./shape.ts";
import { fromWkt, toWkt } from "./wkt.ts";

/** Where a user's own aerial photo lies behind the map, with north at its top. */
export interface Backdrop {
  fileId: string;
  /** From the middle of its left edge to the middle of its right edge. */
  across: Shape;
}

export const writeBackdrop = ({ fileId, across }: Backdrop): string => `${fileId} ${toWkt(across)}`;

export function readBackdrop(text: string = ""): Backdrop | undefined {
  const [, fileId, line] = /^([\w-]{1,64}) (.{1,100})$/.exec(text) ?? [];
  const across = line ? fromWkt(line) : undefined;
  return fileId && across?.kind === "line" ? { fileId, across } : undefined;
}
