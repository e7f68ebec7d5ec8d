import { href } from "react-router";
import { readApplication } from "#db/applications";
import { findSubmission, listSubmissions, type Submission, type SubmissionSummary } from "#db/submissions";
import { filingType } from "#lib/completeness";
import { formatDate, formatMoment, type IsoDate } from "#lib/dates";
import { judgeFiling } from "#lib/deadlines";
import type { Block, Printable } from "#lib/printable";
import type { FilingDeadline } from "#lib/review";
import { plural } from "#lib/core";
import { isClosed, type State } from "#lib/workflow";
import { notFound, queueMail, type Portal } from "#server/platform";
import { mailBlocksOf, mailFarm } from "../workflow/notify.ts";
import type { ApplicationAccess } from "../workflow/access.ts";

/** Says whether DNR has a submission, and whether it came in time. */
export type FilingStatus = Extract<Block, { kind: "callout" }>;

export interface Receipt {
  submission: Submission;
  summary: SubmissionSummary;
  filingStatus: FilingStatus;
  printable: Printable;
}

function filingStatusOf(
  { filing, repudiation }: SubmissionSummary,
  deadline: FilingDeadline | null,
  firstFiled: IsoDate | undefined,
  state: State,
): FilingStatus {
  const callout = (tone: FilingStatus["tone"], title: string, text: string): FilingStatus => ({
    kind: "callout",
    tone,
    title,
    text,
  });
  if (repudiation) {
    return callout(
      "error",
      "The signature was repudiated",
      `${formatMoment(repudiation.at)}: ${repudiation.reason}`,
    );
  }
  if (isClosed(state)) {
    const filed = filing ? `This was filed on ${formatDate(filing.filedOn)}. ` : "";
    return callout("warning", `This was ${state}`, `${filed}It counts toward no deadline.`);
  }
  if (!filing) {
    const due =
      deadline && !firstFiled
        ? ` Its due date is ${formatDate(deadline.due, "weekday")} (${deadline.citation}).`
        : "";
    const text = `DNR does not have this. File the signed package through DNR's ePermitting system, then record the date in the portal.${due}`;
    return callout("warning", "Signed, but not filed yet", text);
  }
  const filedOn = firstFiled ?? filing.filedOn;
  const title = `Filed on ${formatDate(filing.filedOn)}`;
  const kept = filedOn < filing.filedOn ? `It keeps its first filing date, ${formatDate(filedOn)}. ` : "";
  if (!deadline) return callout("success", title, kept.trim());
  const { onTime, daysLate } = judgeFiling(deadline, filedOn);
  const verdict = onTime ? "on time" : `${plural(daysLate, "day")} late`;
  const text = `${kept}That is ${verdict}: it was due ${formatDate(deadline.due)} (${deadline.citation}).`;
  return callout(onTime ? "success" : "error", title, text);
}

/** The caller has checked that the person may see the application. */
export function receiptOf(portal: Portal, applicationId: string, number: number): Receipt {
  const all = listSubmissions(portal.db, applicationId);
  const summary = all.find((each) => each.number === number) ?? notFound();
  const submission = findSubmission(portal.db, applicationId, number) ?? notFound();
  const { reference, operation, signature, content, results } = submission.record;
  const [firstFiled] = all.flatMap((each) => (each.number <= number && each.filing?.filedOn) || []).sort();
  const { state } = readApplication(portal.db, applicationId) ?? notFound();
  const filingStatus = filingStatusOf(summary, results.deadline, firstFiled, state);
  const { mode, agencyName } = portal.settings;
  const confirmation = summary.filing?.confirmation;
  const rows = [
    { label: "Reference", value: reference },
    { label: "Operation", value: operation.name },
    { label: "Application", value: filingType(content).label },
    { label: "Signed by", value: `${signature.name}, ${signature.title} (${signature.email})` },
    { label: "Authority", value: signature.authority },
    { label: "Signed", value: formatMoment(submission.submittedAt) },
    { label: "Files", value: String(new Set(content.files.map(({ fileId }) => fileId)).size) },
    ...(confirmation ? [{ label: "DNR's confirmation number", value: confirmation }] : []),
    { label: "Receipt from", value: mode === "agency" ? agencyName : "The CAFO permit portal, not DNR" },
    { label: "SHA-256 of the copy of record", value: submission.sha256 },
  ];
  const blocks: Block[] = [filingStatus, { kind: "facts", rows }];
  return {
    submission,
    summary,
    filingStatus,
    printable: { title: "Receipt", subtitle: operation.name, footer: reference, blocks },
  };
}

/** The signer's copy says how to repudiate. The farm's other people hear of it too. */
export function mailReceipt(portal: Portal, access: ApplicationAccess, number: number): void {
  const { application, operation, person } = access;
  const { printable, summary } = receiptOf(portal, application.id, number);
  const params = { id: application.id, number: String(number) };
  const page = href("/applications/:id/submissions/:number", params);
  const subject = `${summary.filing ? "Filed" : "Signed, not filed yet"}: ${operation.name}, ${summary.reference}`;
  const body = [...mailBlocksOf(printable), { button: "See the copy of record", to: page }];
  queueMail(portal, {
    to: person.email,
    operationId: operation.id,
    subject: `Receipt. ${subject}`,
    body: [
      ...body,
      {
        link: "If you did not sign this, repudiate the signature",
        to: href("/applications/:id/submissions/:number/repudiate", params),
      },
    ],
  });
  mailFarm(portal, access, { subject, body });
}
