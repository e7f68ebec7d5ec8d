import type { Person } from "#lib/access";
import { blockingItems } from "#lib/completeness";
import { PackageWriter } from "#lib/pdf-merge";
import {
  copyPages,
  describeFile,
  type FileToInspect,
  type Inspection,
  pdfThumbnail,
  reading,
} from "#uploads/intake";
import {
  acceptDocuments,
  assessStored,
  attachFile,
  confirmAttachments,
  madeViews,
  requireEditable,
} from "#server/applications";
import { printPdf, type Portal } from "#server/platform";
import { sampleReport } from "./sample-reports.ts";

/** In this process, because the demo attaches about a hundred of these, and a process for each takes minutes. */
function inspect({ path, name }: FileToInspect): Promise<Inspection> {
  return reading(path, async (source) => {
    const known = describeFile("pdf", source.size, name);
    const pages = copyPages(new PackageWriter(() => {}), source, { index: 0, name, known });
    return { ...pages, thumbnail: await pdfThumbnail(source) };
  });
}

/** Accepts each map and drawing that the portal can make from the farm's shapes. */
async function acceptSheets(portal: Portal, person: Person, applicationId: string): Promise<void> {
  const application = requireEditable(portal, person, applicationId);
  const sheets = assessStored(portal, application).checklist.filter(
    ({ sort }) => sort === "map" || sort === "drawing",
  );
  const seen = madeViews(portal, application).flatMap(({ id, itemId, state, fingerprint }) =>
    state === "ready" && fingerprint && sheets.some((item) => item.id === itemId)
      ? [[id, fingerprint] as const]
      : [],
  );
  if (seen.length > 0)
    await acceptDocuments(portal, person, applicationId, Object.fromEntries(seen), { inProcess: true });
}

/** Gives every required item its sheet or else a made-up document, with all that it asks confirmed. */
export async function attachSampleDocuments(
  portal: Portal,
  person: Person,
  applicationId: string,
  { skip = [] }: { skip?: string[] } = {},
): Promise<void> {
  await acceptSheets(portal, person, applicationId);
  const { checklist, facts } = assessStored(portal, requireEditable(portal, person, applicationId));
  for (const item of blockingItems(checklist)) {
    if (!item.takesFiles || item.deferralRequested || skip.includes(item.id)) continue;
    const itemId = item.id;
    const name = `${
      item.title
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? itemId
    }.pdf`;
    const content = await printPdf(sampleReport(facts.legalName ?? "Sample farm", item));
    const attached = await attachFile(portal, person, applicationId, { itemId, name, content, inspect });
    const confirmed = item.confirmations.map(({ id }) => id);
    confirmAttachments(portal, person, { applicationId, itemId }, [{ ...attached, confirmed }]);
  }
}
