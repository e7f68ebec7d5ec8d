import { rememberer } from "#db/connection";
import { listDeferrals, listMarks, listRequests, type Deferral, type StoredMark } from "#db/reviews";
import { SUPPORTING_DOCUMENTS, type ChecklistItem } from "#lib/completeness";
import { partOf, type Mark, type Part, type SubmissionRecord, type SubmittedFile } from "#lib/review";
import { takesFiles } from "#server/applications";
import { digestOf, type Portal } from "#server/platform";
import { answersUnder } from "../workflow/compare.ts";
import type { Review } from "./open-review.ts";

export interface ReviewItem extends Pick<
  ChecklistItem,
  "id" | "title" | "citation" | "group" | "description"
> {
  part: Part;
  /** Undefined for an item that a reviewer added. */
  listed: ChecklistItem | undefined;
  files: SubmittedFile[];
  needsMark: boolean;
  mark: Mark | null;
  /** The latest mark, even if it has lapsed. */
  stored: StoredMark | undefined;
  /** It is put off into the permit term with no letter from DNR, so only an approval here settles it. */
  needsApproval: boolean;
  deferral: Deferral | undefined;
  /** A hash of what there is to judge. */
  evidence: string;
}

const ADDED_GROUP = "Added by reviewers";

/** A file under no item is signed for too, and the package puts it among the supporting documents. */
function filesUnder({ content: { files }, results }: SubmissionRecord, itemId: string): SubmittedFile[] {
  const own = files.filter((file) => file.itemId === itemId);
  if (itemId !== SUPPORTING_DOCUMENTS) return own;
  const seen = new Set(
    files.flatMap((file) => (takesFiles(results.checklist, file.itemId) ? file.fileId : [])),
  );
  return [...files.filter(({ fileId }) => !seen.has(fileId) && seen.add(fileId)), ...own];
}

function listedItem(
  record: SubmissionRecord,
  item: ChecklistItem,
): Omit<ReviewItem, "mark" | "stored" | "deferral"> {
  const { id, title, citation, group, description } = item;
  const files = filesUnder(record, id);
  const contents = files
    .map(({ sha256, confirmed }) => JSON.stringify([sha256, confirmed.toSorted()]))
    .sort();
  // Approving a deferral removes this concern. That must not make the item's mark lapse.
  const concerns = record.results.concerns
    .filter(({ code, itemIds }) => code !== "structure-without-plans" && itemIds.includes(id))
    .map(({ message }) => message);
  const answers = answersUnder(record.content, id).map((section) => section.groups);
  return {
    id,
    title,
    citation,
    group,
    description,
    files,
    listed: item,
    part: partOf(item),
    needsMark:
      item.status !== "not-applicable" &&
      (item.required || files.length > 0 || item.deferralRequested === true),
    needsApproval:
      item.deferralRequested === true &&
      (item.status === "missing" || record.results.approvedDeferrals.includes(id)),
    // The description names what the item must cover, such as the herd that a plan is sized for.
    evidence: digestOf([description, item.status === "not-applicable", contents, answers, concerns]),
  };
}

const remember = rememberer<ReturnType<typeof listedItem>[]>();

/** The checklist of the latest submission and the reviewers' own items, with the marks that still hold. */
export function reviewItems(portal: Portal, { application, submission: { record } }: Review): ReviewItem[] {
  const marks = listMarks(portal.db, application.id);
  const deferrals = listDeferrals(portal.db, application.id);
  const asked = listRequests(portal.db, application.id);

  const isDeferred = ({ id }: { id: string }): boolean =>
    record.results.checklist.some((item) => item.id === id && item.deferralRequested);
  const listed = remember(record, "", () => record.results.checklist.map((item) => listedItem(record, item)))
    // In agency mode DNR approves a deferral on the item itself, so its approval letter is not asked for.
    .filter(
      ({ listed, files }) =>
        record.mode === "preparer" || files.length > 0 || !listed?.confirmations.some(isDeferred),
    );
  // The farm attaches what an added item asks for under supporting documents.
  const files = record.content.files.filter((file) => file.itemId === SUPPORTING_DOCUMENTS);
  const added = marks.flatMap(({ itemId: id, added }) => {
    if (!added) return [];
    const answered = asked.some((request) => request.itemId === id && request.submissionId !== null);
    const own = {
      group: ADDED_GROUP,
      description: "",
      listed: undefined,
      needsMark: true,
      needsApproval: false,
      evidence: "",
    };
    return [{ id, ...added, ...own, files: answered ? files : [] }];
  });

  return [...listed, ...added].map((item) => {
    const stored = marks.find((mark) => mark.itemId === item.id);
    // A deficiency is looked at again once it is answered, whether or not anything changed.
    const answered = stored?.mark === "deficient" && stored.submissionNumber < record.number;
    const holds = stored?.evidence === item.evidence && !answered;
    return {
      ...item,
      stored,
      mark: holds ? stored.mark : null,
      needsMark: item.needsMark || answered,
      deferral: item.listed?.deferralRequested
        ? deferrals.find(({ itemId }) => itemId === item.id)
        : undefined,
    };
  });
}

/** Changes whenever any finding does, so that a letter says only what its sender has seen. */
export function findingsHash(review: Review, items: ReviewItem[]): string {
  return digestOf([review.submission.id, items.map(({ id, stored }) => [id, stored?.revision])]);
}
