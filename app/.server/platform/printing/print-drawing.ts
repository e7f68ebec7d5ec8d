import type { IsoDate } from "#lib/dates";
import { writePdf } from "#lib/pdf";
import { layOutDrawing, type Drawing } from "#lib/sheets";
import { fonts } from "./print-pdf.ts";

/** Draws scaled sheets as a PDF of their own. */
export const printDrawing = (drawing: Drawing, today: IsoDate): Promise<Uint8Array> =>
  writePdf(fonts, layOutDrawing(fonts, drawing, today), drawing.title);
