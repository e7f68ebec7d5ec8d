import type { FarmLog } from "#lib/log";
import type { Block, Printable } from "#lib/printable";
import type { Drawing } from "#lib/sheets";
import type { FormReader } from "../engine/index.ts";
import type { FilledForm } from "../versions.ts";

/** All that a document may be made from. Today's date is not part of it, or a document would go out of date overnight. */
export interface Source {
  filled: FilledForm;
  farm: FormReader;
  /** For an annual report in the portal, the log of its year. An application file has none. */
  log?: FarmLog | undefined;
}

/** What a document says, as plain data. Each `printer` is a member of `PRINTERS` in the server's `made/print.ts`. */
export type Content =
  { printer: "pages"; data: Printable; owner: string } | { printer: "sheet"; data: Drawing };

/** What to answer before a document can be made, as instructions. */
export interface Needs {
  needs: string[];
}

/** Text that the portal drafts, and that the applicant may reword. */
export interface Passage {
  id: string;
  heading: string;
  draft: string;
}

/** One document that the portal offers to make. It is offered only while its item is on the checklist. */
export interface Paper {
  /** Safe in an address. It is the item's own id, unless the item has several papers to sign. */
  id: string;
  itemId: string;
  title: string;
  /** It is printed and signed by hand, so it is never accepted: only the signed copy satisfies its item. */
  toSign?: true;
  /** It is drawn on imagery or soils, which only a portal with its map services on can fetch. */
  needsMapServices?: true;
  passages?: () => Passage[];
  make(): Content | Needs;
}

/** Lists its papers. Listing must be quick, so the work belongs in each paper's `make`. */
export type MadeDocument = (source: Source) => Paper[];

const MARK = "Made by the CAFO permit portal from the applicant's answers.";

/** A document of letter pages, under the farm's name and marked as the portal's. `caveat` says what it is not. */
export function pages(
  farm: FormReader,
  {
    title,
    about,
    caveat,
    blocks,
    mark = MARK,
  }: { mark?: string; title: string; about: string; caveat: string; blocks: Block[] },
): Content {
  const owner = farm.text("legalName") ?? "";
  const subtitle = [owner, about].filter(Boolean).join(" · ");
  return { printer: "pages", owner, data: { title, subtitle, footer: `${mark} ${caveat}`, blocks } };
}
