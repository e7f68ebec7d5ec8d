import type { Application } from "#db/applications";
import { approvedDeferrals, dnrEquivalencies } from "#db/reviews";
import { writeApplicationFile, type ApplicationFile } from "#forms";
import { sourceOf } from "#forms/made";
import { isMade } from "#lib/completeness";
import type { Portal } from "#server/platform";
import { Papers } from "../made/made-now.ts";
import { standingAttachments } from "../made/standing.ts";

/** The application as its JSON file holds it, apart from the attachments. */
export function applicationFileOf(
  { db }: Portal,
  { id, operationId, kind, formVersion, answers, reference, filedOn }: Application,
): Omit<ApplicationFile, "attachments"> & { reference: string } {
  const decided = {
    approvedDeferrals: approvedDeferrals(db, id),
    equivalencies: dnrEquivalencies(db, operationId),
  };
  return { kind, formVersion, answers, reference, filedOn, ...decided };
}

/** Lists each attachment by its name, to be put beside the export. Different files of one name get a folder each. */
export function exportApplication(portal: Portal, application: Application): string {
  const standing = standingAttachments(portal, application);
  // A made document needs no file if the answers alone give the same one again.
  const fromAnswers = new Papers(sourceOf(applicationFileOf(portal, application)));
  const fetched = fromAnswers.all.filter((paper) => paper.needsMapServices).map(({ itemId }) => itemId);
  const made = standing.filter(
    (each) => isMade(each) && !fetched.includes(each.itemId) && fromAnswers.stillSays(each),
  );
  const attached = standing.filter((each) => !made.includes(each));
  const attachments = attached.map((file) => {
    const namesakes = [
      ...new Set(attached.flatMap(({ name, sha256 }) => (name === file.name ? sha256 : []))),
    ];
    const folder = namesakes.length > 1 ? `${namesakes.indexOf(file.sha256) + 1}/` : "";
    return { ...file, path: `./${folder}${file.name}` };
  });
  return writeApplicationFile({
    ...applicationFileOf(portal, application),
    attachments,
    made: made.map(({ itemId }) => itemId),
  });
}
