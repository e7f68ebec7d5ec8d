import { listApplications, type Application } from "#db/applications";
import { deleteSettled, listSettled, saveSettled } from "#db/permits";
import { findSubmission, listSubmissions } from "#db/submissions";
import { filingDates, type Filed } from "#forms";
import { duringTerm, filingType } from "#lib/completeness";
import { formatDate, wisconsinDate } from "#lib/dates";
import { isClosed } from "#lib/workflow";
import type { Portal } from "#server/platform";

type FiledHere = Filed & { reference: string };

/** The reports and plans that DNR has, oldest first, each as it was last filed. */
export function filedDuringTerm({ db }: Portal, operationId: string, since?: Application): FiledHere[] {
  const from = since ? wisconsinDate(since.createdAt) : "";
  return listApplications(db, operationId)
    .toReversed()
    .flatMap(({ id, kind, state, filedOn, reference }) => {
      if (!duringTerm({ kind }) || isClosed(state) || !filedOn || filedOn < from) return [];
      const filed = listSubmissions(db, id).findLast(({ filing }) => filing);
      const content = filed && findSubmission(db, id, filed.number)?.record.content;
      return content ? { ...content, filedOn, reference } : [];
    })
    .sort((a, b) => a.filedOn.localeCompare(b.filedOn));
}

/** The keys are those that `track` gives the farm's deadlines. */
function settledBy(filing: FiledHere): { key: string; title: string }[] {
  const { label, deadline } = filingType(filing);
  const { report, constructions } = filingDates(filing);
  if (report) return [{ key: `${deadline}:${report.year}`, title: `${label} due in ${report.year}` }];
  return constructions
    .filter(({ plansSentOn }) => !plansSentOn)
    .map(({ id, name, start }) => ({
      key: `${deadline}:${id}`,
      title: `${label} for ${name}, to be built from ${formatDate(start)}`,
    }));
}

/**
 * Records the deadlines that the farm's filed reports and plans have met, and opens those whose filing was taken
 * back, withdrawn or rejected. Call it whenever such a filing changes state or filing date.
 */
export function settleByFilings(
  portal: Portal,
  { kind, operationId }: Pick<Application, "kind" | "operationId">,
): void {
  if (!duringTerm({ kind })) return;
  const { db } = portal;
  const earlier = listSettled(db, [operationId]);
  const references = listApplications(db, operationId).map(({ reference }) => `(${reference})`);
  // A row that a filing wrote names it. What a person marked as sent is theirs to reopen.
  const written = earlier.filter(({ title }) => references.some((reference) => title.endsWith(reference)));
  for (const settled of written) deleteSettled(db, settled);

  const marked = earlier.filter((each) => each.filedOn && !written.includes(each));
  const settledOn = new Map(marked.map(({ key, recordedOn }) => [key, recordedOn]));
  for (const filing of filedDuringTerm(portal, operationId)) {
    const { filedOn, reference } = filing;
    for (const { key, title } of settledBy(filing)) {
      // A year is reported once, but a structure may be changed again.
      const before = settledOn.get(key);
      if (before && (filingType(filing).deadline !== "plans" || before >= filedOn)) continue;
      settledOn.set(key, filedOn);
      saveSettled(db, { operationId, key, filedOn, title: `${title} (${reference})`, recordedOn: filedOn });
    }
  }
}
