import { formatDate, type IsoDate } from "../dates/index.ts";
import { facts, type Block, type Printable } from "./blocks.ts";

export interface Letter extends Omit<Printable, "blocks"> {
  /** Shown above everything else, for example to say that this is a draft. */
  warning?: { title: string; text: string } | undefined;
  date?: IsoDate | undefined;
  to?: string;
  /** What the letter concerns, by label, such as `{ Permit: "0063274" }`. */
  about?: Record<string, string | undefined>;
  from: string;
  body: Block[];
  /** The labels of the lines to fill in by hand, such as "Signature" and "Date". */
  signatureLines?: string[];
}

const ROOM_TO_WRITE = "\u00a0\n\u00a0";

export const linesToFill = (labels: string[]): Block => ({
  kind: "facts",
  rows: labels.map((label) => ({ label, value: ROOM_TO_WRITE })),
});

/** The layout of every letter that the portal prints. */
export function letter({
  warning,
  date,
  to,
  about,
  from,
  body,
  signatureLines,
  ...titles
}: Letter): Printable {
  const blocks = [facts({ Date: date && formatDate(date), To: to, ...about, From: from }), ...body];
  if (warning) blocks.unshift({ kind: "callout", tone: "warning", ...warning });
  if (signatureLines?.length) blocks.push(linesToFill(signatureLines));
  return { ...titles, blocks };
}
