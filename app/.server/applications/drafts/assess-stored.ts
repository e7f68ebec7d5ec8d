import type { Application } from "#db/applications";
import { attachmentEvidence, listAttachments } from "#db/attachments";
import { rememberer } from "#db/connection";
import { currentPermit } from "#db/permits";
import { approvedDeferrals, dnrEquivalencies } from "#db/reviews";
import { findSubmission } from "#db/submissions";
import { assessApplication, beyondChecklist, concernsIn, readAnswers, type Assessment } from "#forms";
import { unlikeLog } from "#forms/term";
import type { Concern } from "#lib/review";
import { isEditable } from "#lib/workflow";
import type { Portal } from "#server/platform";
import { isOutdated } from "../made/made-now.ts";
import { yearsLog } from "../term/years-log.ts";

const remember = rememberer<Assessment>();

/** The assessment of an application as it stands today, with its attachments and DNR's decisions. */
export function assessStored(portal: Portal, application: Application): Assessment {
  const { db } = portal;
  const attached = attachmentEvidence(db, application.id);
  const outdated = attached.filter((each) => isOutdated(portal, application, each));
  const evidence = {
    attachments: attached.filter((each) => !outdated.includes(each)),
    outdated: outdated.map(({ itemId }) => itemId),
    approvedDeferrals: approvedDeferrals(db, application.id),
    equivalencies: dnrEquivalencies(db, application.operationId),
  };
  const { answers, kind, formVersion, state, filedOn } = application;
  const today = portal.today();
  return remember(answers, [kind, formVersion, state, filedOn, evidence, today], () =>
    assessApplication(application, evidence, today),
  );
}

/** The applicant sees these before signing, and the reviewer sees those that are `onRecord` afterward. */
export function concernsOf(portal: Portal, application: Application, assessment: Assessment): Concern[] {
  const { id, operationId, filedOn } = application;
  const recordedExpiry = currentPermit(portal.db, operationId)?.expires;
  const logged = yearsLog(portal, application);
  const found = concernsIn(
    assessment,
    { files: listAttachments(portal.db, id), filedOn, recordedExpiry },
    portal.today(),
  );
  return [...(logged ? unlikeLog(readAnswers(application), logged.summary) : []), ...found];
}

/** The concerns to show wherever a page says how ready the application is. Once it is signed, they are the record's. */
export function concernsToShow(
  portal: Portal,
  application: Application,
  assessment: Assessment = assessStored(portal, application),
): Concern[] {
  const signed = isEditable(application.state) ? undefined : findSubmission(portal.db, application.id);
  return (
    signed?.record.results.concerns ??
    beyondChecklist(concernsOf(portal, application, assessment), assessment.checklist)
  );
}
