import { findSubmission } from "#db/submissions";
import { hasShapes } from "#forms";
import { can } from "#lib/access";
import type { Printable } from "#lib/printable";
import { isClosed, isEditable } from "#lib/workflow";
import { requireApplication } from "#server/applications";
import type { Portal } from "#server/platform";
import type { ApplicationAccess } from "../workflow/access.ts";
import { compareVersions, type Comparison } from "../workflow/compare.ts";
import { receiptOf } from "./receipt.ts";
import { contentsOf, type Contents } from "./signing-page.ts";
import { signingPanel, type SigningPanelData } from "./signing-panel.ts";

export interface SubmissionPage {
  submissionId: string;
  receipt: Printable;
  contents: Contents;
  changes: Comparison | undefined;
  /** For the farm's own people, on the latest version: what comes next. */
  standing: SigningPanelData | undefined;
  hasMap: boolean;
  canRepudiate: boolean;
}

export function submissionPage(portal: Portal, access: ApplicationAccess, number: number): SubmissionPage {
  const { person, application, operation } = access;
  const { submission, summary, printable } = receiptOf(portal, application.id, number);
  const { record } = submission;
  const before = findSubmission(portal.db, application.id, number - 1)?.record;
  const current =
    number === application.submissionCount &&
    !isClosed(application.state) &&
    !isEditable(application.state) &&
    can(person, "view", operation);
  return {
    submissionId: submission.id,
    receipt: printable,
    contents: contentsOf(record.content, record.results.checklist, record.results.forms),
    changes: before && compareVersions(before, record),
    standing: current
      ? signingPanel(portal, person, requireApplication(portal, person, "view", application.id))
      : undefined,
    hasMap: hasShapes(record.content.answers),
    canRepudiate: submission.signerId === person.id && !summary.repudiation,
  };
}
