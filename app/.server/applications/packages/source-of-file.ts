import { createHash } from "node:crypto";
import { basename, dirname, resolve } from "node:path";
import { assessApplication, beyondChecklist, concernsIn, type ApplicationFile } from "#forms";
import { SUPPORTING_DOCUMENTS } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import { cleanFileName } from "#server/platform";
import { lasting, particularsOf } from "./particulars.ts";
import type { PackageSource, SourceAttachment, SourceFile } from "./source.ts";

/** The stamp can print only Latin-1, and a file written by hand may have no reference at all. */
function referenceOf({ reference = "", kind, answers }: ApplicationFile): string {
  const hash = createHash("sha256").update(JSON.stringify([kind, answers]));
  return reference.replace(/[^ -~]/g, "").trim() || `CAFO-${hash.digest("hex").slice(0, 8).toUpperCase()}`;
}

/**
 * The source of a package outside the portal.
 * @param location of the application file, to which its attachments' paths are relative.
 * @param supporting further files, which go last, each time that it is named.
 */
export function sourceOfFile(
  file: ApplicationFile,
  location: string,
  supporting: string[],
  today: IsoDate,
): PackageSource {
  const files: SourceFile[] = [];
  const attachments: SourceAttachment[] = [];
  const add = (path: string, name = basename(path)): number =>
    files.push({ path, name: cleanFileName(name), confidential: false }) - 1;

  const byPath = new Map<string, number>();
  for (const { itemId, path: relative, name, confirmed, confidential } of file.attachments) {
    const path = resolve(dirname(location), relative);
    const fileIndex = byPath.get(path) ?? add(path, name);
    byPath.set(path, fileIndex);
    if (confidential) Object.assign(files[fileIndex] ?? {}, { confidential });
    const repeat = attachments.find((each) => each.fileIndex === fileIndex && each.itemId === itemId);
    if (repeat) repeat.confirmed = [...repeat.confirmed, ...confirmed];
    else attachments.push({ fileIndex, itemId, confirmed });
  }
  for (const path of supporting) {
    attachments.push({ fileIndex: add(resolve(path)), itemId: SUPPORTING_DOCUMENTS, confirmed: [] });
  }

  const application = { ...file, reference: referenceOf(file) };
  const assessment = assessApplication(file, { ...file, attachments }, today);
  const listed = file.attachments.map(({ itemId, path, name = basename(path) }) => ({
    itemId,
    name,
    sha256: path,
  }));
  const concerns = beyondChecklist(
    concernsIn(assessment, { ...file, files: listed }, today),
    assessment.checklist,
  );
  const particulars = {
    ...particularsOf({ ...application, attachments }, today),
    concerns: lasting(concerns),
  };
  return { particulars, preparedOn: today, files, attachments, application };
}
