import { isImpartial } from "#lib/access";
import { listStaff } from "#db/accounts";
import { listNotes } from "#db/reviews";
import { findSubmission } from "#db/submissions";
import { hasShapes, type ReviewSection } from "#forms";
import type { StandardsSummary } from "#forms/standards";
import { addDays, formatMoment, type IsoDate } from "#lib/dates";
import { lastOpenDay } from "#lib/deadlines";
import type { Printable } from "#lib/printable";
import {
  largestHerd,
  nextUnmarked,
  PARTS,
  progressOf,
  type Concern,
  type Mark,
  type Part,
  type PartProgress,
  type SubmissionRecord,
} from "#lib/review";
import type { Flag } from "#lib/core";
import { isClosed, type Mode } from "#lib/workflow";
import { notFound, type Portal } from "#server/platform";
import { DETAILS_ON_REQUEST_AU } from "#lib/animal-units";
import { signedSummary } from "#server/applications";
import type { MailStatus } from "#server/people";
import { receiptOf, type FilingStatus } from "../signing/receipt.ts";
import { answersUnder, changesUnder, compareVersions, type Comparison } from "../workflow/compare.ts";
import {
  letterLinks,
  letterMailStatus,
  requestViews,
  type LetterLink,
  type RequestView,
} from "../workflow/correspondence.ts";
import { timelineOf, type TimelineEntry } from "../workflow/timeline.ts";
import { unlistedTypesOf, type UnlistedType } from "../workflow/equivalency.ts";
import { markVersion } from "./mark-item.ts";
import { canDecide, type Review } from "./open-review.ts";
import { queueRows, type QueueRow } from "./queue.ts";
import { reviewItems, type ReviewItem } from "./review-items.ts";

export interface Note {
  id: string;
  about: string | undefined;
  text: string;
  signed: string;
}

export interface ListedItem extends Pick<ReviewItem, "id" | "title" | "part" | "needsMark" | "mark"> {
  /** It was marked before the applicant answered or changed it. */
  again: boolean;
  deferred: boolean;
  concern: boolean;
}

export interface ItemView extends Omit<ReviewItem, "stored" | "evidence"> {
  version: string;
  earlier: { mark: Mark; comment: string; signed: string } | undefined;
  answers: ReviewSection[];
  /** The worksheet, which shows its math. */
  printed: Printable | undefined;
  concerns: Concern[];
  requests: RequestView[];
  changes: Comparison | undefined;
  notes: Note[];
}

export interface Overview {
  operationId: string;
  submissionId: string;
  hasMap: boolean;
  signedBy: string;
  filingStatus: FilingStatus;
  herd: { current: number | null; projected: number | null };
  concerns: Concern[];
  flags: Flag[];
  changes: Comparison | undefined;
  requests: RequestView[];
  standards: StandardsSummary;
  notes: Note[];
  reviewers: { id: string; name: string }[];
  canAskDetails: boolean;
  unlistedTypes: UnlistedType[];
  usualAnswerBy: IsoDate;
  submissions: { number: number; reference: string }[];
  letters: LetterLink[];
  letterMail: MailStatus | undefined;
  timeline: TimelineEntry[];
}

export interface ReviewScreen {
  row: QueueRow;
  mode: Mode;
  canDecide: boolean;
  /** The part of the review that the checklist is narrowed to. */
  part: Part | undefined;
  progress: PartProgress[];
  items: ListedItem[];
  firstUnmarked: string | undefined;
  /** The screen shows either one item or the overview. */
  item?: ItemView;
  overview?: Overview;
}

/** Thirty days, or the last day before then on which the office is open. Only a suggestion in a form. */
export const usualAnswerBy = (today: IsoDate): IsoDate => lastOpenDay(addDays(today, 30));

export const readPart = (text: string | null): Part | undefined => PARTS.find((part) => part === text);

/** Orders the items as the screen does: by part, then as the rule lists them. */
export function itemsInPart(items: ReviewItem[], only: Part | undefined): ReviewItem[] {
  return (only ? [only] : PARTS).flatMap((part) => items.filter((item) => item.part === part));
}

function notesOf(portal: Portal, review: Review, items: ReviewItem[], itemId?: string): Note[] {
  if (!isImpartial(review.operation, portal.settings.mode)) return [];
  return listNotes(portal.db, review.application.id)
    .filter((note) => itemId === undefined || note.itemId === itemId)
    .map(({ id, text, authorName, at, itemId: about }) => ({
      id,
      text,
      about: itemId === undefined ? items.find((item) => item.id === about)?.title : undefined,
      signed: `${authorName} · ${formatMoment(at)}`,
    }));
}

function recordBefore(portal: Portal, { application, submission }: Review): SubmissionRecord | undefined {
  return findSubmission(portal.db, application.id, submission.number - 1)?.record;
}

function itemView(portal: Portal, review: Review, items: ReviewItem[], item: ReviewItem): ItemView {
  const { stored, evidence, ...shown } = item;
  const { record } = review.submission;
  const before = recordBefore(portal, review);
  return {
    ...shown,
    version: markVersion(review, item),
    earlier: stored && {
      mark: stored.mark,
      comment: stored.comment,
      signed: `${stored.reviewerName} · ${formatMoment(stored.markedAt)}`,
    },
    answers: answersUnder(record.content, item.id),
    printed:
      item.id === "form-3400-25a"
        ? record.results.forms.find(({ title }) => title === "Form 3400-25A")
        : undefined,
    concerns: record.results.concerns.filter(({ itemIds }) => itemIds.includes(item.id)),
    requests: requestViews(portal, review).filter(({ itemId }) => itemId === item.id),
    changes: before && changesUnder(compareVersions(before, record), item.id, [before, record]),
    notes: notesOf(portal, review, items, item.id),
  };
}

function overviewOf(portal: Portal, review: Review, items: ReviewItem[]): Overview {
  const { application, operation, submission, reviewCase } = review;
  const { record } = submission;
  const { results, signature } = record;
  const before = recordBefore(portal, review);
  const requests = requestViews(portal, review);
  const dnrMayAct = portal.settings.mode === "agency" && canDecide(review) && !isClosed(reviewCase.state);
  const detailsAsked = requests.some(({ kind, settled }) => kind === "details" && !settled);
  return {
    operationId: operation.id,
    submissionId: submission.id,
    hasMap: [record, before].some((each) => each && hasShapes(each.content.answers)),
    signedBy: `${signature.name}, ${signature.title}\n${formatMoment(submission.submittedAt)}`,
    filingStatus: receiptOf(portal, application.id, submission.number).filingStatus,
    herd: { current: results.currentAnimalUnits, projected: results.projectedAnimalUnits },
    concerns: results.concerns,
    flags: results.flags,
    changes: before && compareVersions(before, record),
    requests,
    standards: signedSummary(portal, submission),
    notes: notesOf(portal, review, items),
    reviewers: listStaff(portal.db).map(({ id, name }) => ({ id, name })),
    canAskDetails: dnrMayAct && !detailsAsked && (largestHerd(results) ?? 0) >= DETAILS_ON_REQUEST_AU,
    unlistedTypes: dnrMayAct ? unlistedTypesOf(portal, record) : [],
    usualAnswerBy: usualAnswerBy(portal.today()),
    submissions: Array.from({ length: record.number }, (_, index) => record.number - index).map((number) => ({
      number,
      reference: `${application.reference}-${number}`,
    })),
    letters: letterLinks(portal, application.id),
    letterMail: letterMailStatus(portal, application.id),
    timeline: timelineOf(portal, review).slice(0, 6),
  };
}

export function rowOf(portal: Portal, { reviewCase }: Review): QueueRow {
  return queueRows(portal, [reviewCase])[0] ?? notFound();
}

/** Shows the overview if the address names no item, or one that the latest submission does not have. */
export function reviewScreen(portal: Portal, review: Review, params: URLSearchParams): ReviewScreen {
  const all = reviewItems(portal, review);
  const part = readPart(params.get("part"));
  const items = itemsInPart(all, part);
  const item = all.find(({ id }) => id === params.get("item"));
  const flagged = review.submission.record.results.concerns.flatMap(({ itemIds }) => itemIds);
  return {
    row: rowOf(portal, review),
    mode: portal.settings.mode,
    canDecide: canDecide(review),
    part,
    progress: progressOf(all),
    items: items.map(({ id, title, part, needsMark, mark, stored, listed }) => ({
      id,
      title,
      part,
      needsMark,
      mark,
      again: stored !== undefined && mark === null,
      deferred: listed?.deferralRequested === true,
      concern: flagged.includes(id),
    })),
    firstUnmarked: nextUnmarked(items)?.id,
    ...(item ? { item: itemView(portal, review, all, item) } : { overview: overviewOf(portal, review, all) }),
  };
}
