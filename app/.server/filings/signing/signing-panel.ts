import { href } from "react-router";
import { listApplications, type ApplicationInScope } from "#db/applications";
import { listSubmissions } from "#db/submissions";
import type { Assessment } from "#forms";
import { can, type Person } from "#lib/access";
import { FILING_TYPES, filingType, type FilingType } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import type { Deadline } from "#lib/deadlines";
import type { Concern } from "#lib/review";
import { isClosed, isEditable, isOpen, stateLabel, type Mode, type State } from "#lib/workflow";
import { assessStored, concernsToShow } from "#server/applications";
import type { Portal } from "#server/platform";
import { earliestDue, letterLinks, requestViews, type LetterLink } from "../workflow/correspondence.ts";
import { receiptOf, type FilingStatus } from "./receipt.ts";
import { obstaclesOf, requestsToAnswer } from "./signable.ts";
import { siteVisitOf, type SiteVisit } from "./site-visit.ts";
import { reviewOutcome } from "../workflow/review-outcome.ts";

export interface SigningPanelData {
  applicationId: string;
  mode: Mode;
  state: State;
  status: string;
  canPrepare: boolean;
  canSign: boolean;
  canWithdraw: boolean;
  /** How many things still keep it from being signed; null once it cannot be. */
  obstacles: number | null;
  concerns: Concern[];
  /** The status of the latest submission. */
  filingStatus: FilingStatus | null;
  /** The latest submission still has to go to DNR. */
  toFile: boolean;
  /** In preparer mode: DNR itself found the latest submission complete. */
  completeAtDnr: boolean;
  toAnswer: { count: number; due: IsoDate } | null;
  submissions: { number: number; reference: string }[];
  letters: LetterLink[];
  /** When to file by, until the application has a filing date. */
  deadline: Deadline | undefined;
  /** What follows, once DNR has the latest version. */
  afterFiling: FilingType["afterFiling"];
  /** What to know instead, where nothing in particular follows. */
  advice: string | undefined;
  siteVisit: SiteVisit | undefined;
  /** The filing to make next, and the address that starts or opens it. */
  following: { label: string; to: string; filed: boolean; deadline: Deadline | undefined } | undefined;
}

function followingOf(
  portal: Portal,
  application: ApplicationInScope,
  { deadlines }: Assessment,
): SigningPanelData["following"] {
  const { followedBy: kind } = filingType(application);
  if (!kind) return undefined;
  const { label, deadline } = FILING_TYPES[kind];
  const { operationId, createdAt } = application;
  const started = listApplications(portal.db, operationId).find(
    (each) => each.kind === kind && each.createdAt >= createdAt && !isClosed(each.state),
  );
  return {
    label: label.toLowerCase(),
    to: started
      ? href("/applications/:id", started)
      : `${href("/start")}?kind=${kind}&operation=${operationId}`,
    filed: Boolean(started?.filedOn),
    // Once it is started, its own answers decide its date.
    deadline: started ? undefined : deadlines.find(({ id }) => id === deadline),
  };
}

/** What `<SigningPanel>` shows: what has happened to the application, what comes next, and by when. */
export function signingPanel(
  portal: Portal,
  person: Person,
  application: ApplicationInScope,
  assessment: Assessment = assessStored(portal, application),
  concerns: Concern[] = concernsToShow(portal, application, assessment),
): SigningPanelData {
  const { id, state, operation } = application;
  const { mode } = portal.settings;
  const editable = isEditable(state);
  const submissions = listSubmissions(portal.db, id);
  const latest = submissions.at(-1);
  const open = requestViews(portal, { person, application, operation }).filter(({ settled }) => !settled);
  const due = earliestDue(open);
  const { afterFiling, guide } = filingType(application);
  const delivered = latest?.filing && !editable && !isClosed(state);
  const following = latest && !isClosed(state) ? followingOf(portal, application, assessment) : undefined;
  return {
    applicationId: id,
    mode,
    state,
    status: stateLabel(state, mode),
    canPrepare: can(person, "prepare", operation),
    canSign: can(person, "sign", operation),
    canWithdraw: can(person, "sign", operation) && isOpen(state) && state !== "draft",
    obstacles: editable ? obstaclesOf(portal, id, assessment, requestsToAnswer(portal, id)).length : null,
    concerns: editable ? concerns : [],
    filingStatus: latest && !isClosed(state) ? receiptOf(portal, id, latest.number).filingStatus : null,
    toFile: mode === "preparer" && latest !== undefined && !latest.filing && !isClosed(state) && !editable,
    completeAtDnr: state === "complete" && reviewOutcome(portal, id).dnrCompleteOn !== undefined,
    toAnswer: due && !isClosed(state) ? { count: open.length, due } : null,
    submissions: submissions.map(({ number, reference }) => ({ number, reference })).reverse(),
    letters: letterLinks(portal, id),
    deadline: application.filedOn || isClosed(state) ? undefined : assessment.filingDeadline,
    afterFiling: delivered ? afterFiling : undefined,
    advice: delivered && !afterFiling ? guide.next : undefined,
    siteVisit: delivered && !following?.filed ? siteVisitOf(portal, application) : undefined,
    following,
  };
}
