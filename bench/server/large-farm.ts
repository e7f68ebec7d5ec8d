import { acceptDocuments, assessStored, attachFile, madeViews } from "#server/applications";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { readApplication } from "#db/applications";
import { withSampleStandards } from "#forms/standards";
import { blockingItems } from "#lib/completeness";
import { makeDraft, makeFarm, putFile } from "../../tests/filings/support.ts";
import { cookieFor } from "../../tests/support/people.ts";

export const SAMPLE = { sites: 2, structures: 2, fields: 24, attachments: 0 };
export const LARGE = { sites: 12, structures: 60, fields: 1500, attachments: 150 };

/** Small enough that twelve sites stay under 1,000 AU today, as a farm that files a final application must. */
const FEW_HEIFERS = { "current.heifers-800-1200": "5", "current.heifers-400-800": "5" };

/** Stands in for inspection, which starts a process for each file. */
const inspect = async () => ({ kind: "dwg", pageCount: 0, sheets: [], notes: [] });

/** Adds copies of the sample's entries, in turn, until the list is long enough. */
const grown = (entries, count, models, more = (_index) => ({})) =>
  Array.from(
    { length: count },
    (_, index) =>
      entries[index] ?? {
        ...models[index % models.length],
        id: `copy-${index}`,
        name: `${models[index % models.length].name} ${index}`,
        ...more(index),
      },
  );

async function completeDraft(portal, { preparer, operation }, size) {
  function change(sample) {
    const sites = grown(sample.sites, size.sites, sample.sites.slice(1), () => FEW_HEIFERS);
    const structures = grown(sample.structures, size.structures, sample.structures, (index) => ({
      site: sites[index % sites.length].id,
    }));
    return withSampleStandards({ ...sample, sites, structures }, portal.today(), size.fields);
  }
  const id = makeDraft(portal, preparer, operation, { kind: "final", change });
  // Whether these are still up to date is worked out again after each save.
  const ready = madeViews(portal, readApplication(portal.db, id)).filter(({ state }) => state === "ready");
  const seen = Object.fromEntries(ready.map((made) => [made.id, made.fingerprint]));
  await acceptDocuments(portal, preparer, id, seen, { inProcess: true });
  const required = blockingItems(assessStored(portal, readApplication(portal.db, id)).checklist);
  for (const item of required) await putFile(portal, preparer, id, item.id);
  for (let count = required.length + ready.length; count < size.attachments; count++) {
    const upload = { name: `Report ${count}.dwg`, content: Buffer.from(`Report ${count}`), inspect };
    await attachFile(portal, preparer, id, { ...upload, itemId: "supporting-documents" });
  }
  return id;
}

/** A farm of the given size with one application signed and another, just as complete, still a draft. */
export async function farmOfSize(portal, size, prefix) {
  const farm = makeFarm(portal, { prefix });
  const signed = await completeDraft(portal, farm, size);
  signSample(portal, farm.signer, signed);
  const draft = await completeDraft(portal, farm, size);
  return { signed, draft, owner: cookieFor(portal, farm.signer), staff: cookieFor(portal, farm.reviewer) };
}
