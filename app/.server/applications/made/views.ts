import type { Application } from "#db/applications";
import { listAttachments, type Attachment } from "#db/attachments";
import { fileNameOf, placed, worded, type Paper } from "#forms/made";
import { isMade, type ChecklistItem } from "#lib/completeness";
import type { Printable } from "#lib/printable";
import { isEditable } from "#lib/workflow";
import { download, notFound, type Portal } from "#server/platform";
import { assessStored } from "../drafts/assess-stored.ts";
import { withBackgrounds } from "./backgrounds.ts";
import { papersNow, type Made } from "./made-now.ts";
import { isShort, printOffThread } from "./print-off-thread.ts";

/** `uploaded` is an item that has the applicant's own file. Its made document can still be accepted beside it. */
export type MadeState = "ready" | "accepted" | "outdated" | "needs-answers" | "uploaded" | "to-sign";

export interface Offered {
  paper: Paper;
  item: ChecklistItem;
  made: Made;
  state: MadeState;
  /** What was accepted for its item. */
  accepted: Attachment[];
}

function stateOf({ paper, item, made, accepted }: Omit<Offered, "state">, hasFiles: boolean): MadeState {
  if (item.outdated) return "outdated";
  if (accepted.length > 0) return "accepted";
  if (hasFiles && !paper.toSign) return "uploaded";
  if ("needs" in made) return "needs-answers";
  return paper.toSign ? "to-sign" : "ready";
}

const SERVICES_OFF = { needs: ["This portal no longer fetches imagery or soils, so add a map of your own."] };

/** Once it is signed, only what was accepted and what there is to sign by hand. */
export function offeredPapers(portal: Portal, application: Application): Offered[] {
  const papers = papersNow(portal, application);
  const attached = listAttachments(portal.db, application.id);
  return placed(papers.all, assessStored(portal, application).checklist)
    .flatMap(({ paper, item }) => {
      const files = attached.filter(({ itemId }) => itemId === item.id);
      const isOff = paper.needsMapServices && !portal.settings.maps;
      if (isOff && !files.some(isMade)) return [];
      const offered = {
        paper,
        item,
        made: isOff ? SERVICES_OFF : papers.made(paper),
        accepted: files.filter(isMade),
      };
      return { ...offered, state: stateOf(offered, files.length > 0) };
    })
    .filter(({ state }) => isEditable(application.state) || state === "accepted" || state === "to-sign");
}

export interface MadeSummary extends Pick<Paper, "id" | "itemId" | "title"> {
  state: MadeState;
}

/** The documents that the portal offers to make, in the order of the checklist. */
export const madeDocuments = (portal: Portal, application: Application): MadeSummary[] =>
  offeredPapers(portal, application).map(({ paper: { id, itemId, title }, state }) => ({
    id,
    itemId,
    title,
    state,
  }));

export interface MadeView extends MadeSummary {
  needs: string[];
  /** Of what the page shows, which is what accepting it agrees to. Undefined while it cannot be made. */
  fingerprint: string | undefined;
  /** For a document that is short enough to read on the page. */
  preview: Printable | undefined;
  /** What accepting it vouches for. */
  confirms: string[];
  acceptedFileId: string | undefined;
  hasPassages: boolean;
  /** Headings of reworded passages whose answers have changed since. */
  behind: string[];
}

export function madeViews(portal: Portal, application: Application): MadeView[] {
  return offeredPapers(portal, application).map(({ paper, item, made, state, accepted }) => {
    const ready = "content" in made ? made : undefined;
    const shown = state !== "accepted" && state !== "to-sign" ? ready?.content : undefined;
    const passages = ready && paper.passages?.().map((passage) => worded(application.answers, passage));
    return {
      id: paper.id,
      itemId: item.id,
      title: paper.title,
      state,
      needs: "needs" in made ? made.needs : [],
      fingerprint: ready?.fingerprint,
      preview: shown?.printer === "pages" && isShort(shown) ? shown.data : undefined,
      confirms: item.confirmations.map(({ label }) => label),
      acceptedFileId: accepted[0]?.fileId,
      hasPassages: passages !== undefined,
      behind: passages?.flatMap(({ behind, heading }) => (behind ? heading : [])) ?? [],
    };
  });
}

/** A document as it would be made now. */
export async function downloadMade(portal: Portal, application: Application, id: string): Promise<Response> {
  const { paper, made } =
    offeredPapers(portal, application).find((each) => each.paper.id === id) ?? notFound();
  if ("needs" in made) notFound();
  const contents = [await withBackgrounds(portal, made.content)];
  const [printed] = await printOffThread({ contents, today: portal.today(), inspect: false });
  return download(printed?.pdf ?? notFound(), "application/pdf", fileNameOf(paper));
}
