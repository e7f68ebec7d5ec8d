import { href, redirect } from "react-router";
import type { ApplicationInScope } from "#db/applications";
import { findSigningCode, findSubmission } from "#db/submissions";
import { printForms, readAnswers, type Reader } from "#forms";
import { can, type Person } from "#lib/access";
import type { ChecklistItem } from "#lib/completeness";
import { formatNumber, plural } from "#lib/core";
import { formatDate } from "#lib/dates";
import type { Printable } from "#lib/printable";
import {
  AUTHORITIES,
  type Concern,
  type SignedContent,
  type SubmittedFile,
  type SubmittedResponse,
} from "#lib/review";
import { isEditable, type Mode } from "#lib/workflow";
import { concernsOf } from "#server/applications";
import type { Portal } from "#server/platform";
import { listSigners, mailStatusOf, type MailStatus } from "#server/people";
import { listEvents } from "#db/audit";
import { compareVersions, type Comparison } from "../workflow/compare.ts";
import { invitationToSign } from "./send-to-sign.ts";
import { signableOf, type Obstacle, type Signable } from "./signable.ts";

/** Everything that a signature covers, arranged for reading. */
export interface Contents {
  forms: Printable[];
  items: { title: string; deferred: boolean; files: SubmittedFile[] }[];
  responses: SubmittedResponse[];
}

export interface SigningPage {
  mode: Mode;
  seal: string;
  obstacles: Obstacle[];
  concerns: Concern[];
  contents: Contents;
  /** What has changed since the last signature. */
  changes: Comparison | null;
  canSign: boolean;
  /** How the mail of a pending request to sign has fared. */
  mail: MailStatus | undefined;
  /** The people whom this person can ask to sign. It is null for a viewer. */
  signers: { id: string; name: string; email: string }[] | null;
  /** Where nobody can sign yet and this person can invite the owner: the address last invited, or the forms'. */
  ownerEmail: string | undefined;
  /** The few answers that most need to be right. */
  summary: { label: string; value: string }[];
  /** What the signer said last time, or else what follows from the kind of business. */
  earlier: { title: string; authority: string | undefined };
}

export function contentsOf(content: SignedContent, checklist: ChecklistItem[], forms: Printable[]): Contents {
  const listed = checklist.map(({ id, title, deferralRequested = false }) => ({
    title,
    deferred: deferralRequested,
    files: content.files.filter(({ itemId }) => itemId === id),
  }));
  const strays = content.files.filter(({ itemId }) => !checklist.some(({ id }) => id === itemId));
  const items = [...listed, { title: "Under no checklist item", deferred: false, files: strays }];
  return {
    forms,
    items: items.filter(({ files, deferred }) => deferred || files.length > 0),
    responses: content.responses,
  };
}

/** An owner's authority under Wis. Stat. 283.37(3), by the kind of business. */
const OWNERS_AUTHORITY: Record<string, (typeof AUTHORITIES)[number]["id"]> = {
  llc: "llc",
  partnership: "partner",
  "sole-proprietor": "sole-proprietor",
};

function summaryOf(farm: Reader, { assessment, content }: Signable): SigningPage["summary"] {
  const { counted, current, projected, facts, filingDeadline } = assessment;
  const event = filingDeadline?.event;
  const rows = [
    ["Legal name", farm.text("legalName")],
    ["Sites", facts.sites.map(({ name }) => name).join(", ")],
    [
      facts.reportYear ? `Herd in ${facts.reportYear}` : "Herd today",
      counted && `${formatNumber(current.animalUnits)} animal units`,
    ],
    ["Projected herd", counted && !facts.reportYear && `${formatNumber(projected.animalUnits)} animal units`],
    [event?.label ?? "", event && formatDate(event.date)],
    ["Documents", plural(new Set(content.files.map(({ fileId }) => fileId)).size, "file")],
  ] as const;
  return rows.flatMap(([label, value]) => (value ? { label, value } : []));
}

export function signingPage(portal: Portal, person: Person, application: ApplicationInScope): SigningPage {
  const { id, operation } = application;
  const signable = signableOf(portal, application);
  const { seal, obstacles, content, assessment } = signable;
  const last = findSubmission(portal.db, id)?.record;
  const said =
    findSigningCode(portal.db, id, person.id) ??
    (last?.signature.personId === person.id ? last.signature : undefined);
  const others = listSigners(portal, operation.id).filter((member) => member.id !== person.id);
  const mailJobId = listEvents(portal.db, { applicationId: id, type: "application.sent-to-sign" }).at(-1)
    ?.details.mailJobId;
  const awaited = application.state === "awaiting-signature" && typeof mailJobId === "string";
  const farm = readAnswers(application);
  const invites = others.length === 0 && !can(person, "sign", operation) && can(person, "manage", operation);
  const stated = invitationToSign(portal, application)?.email ?? farm.text("email")?.toLowerCase() ?? "";
  const presumed = operation.role === "owner" ? OWNERS_AUTHORITY[farm.text("entityType") ?? ""] : undefined;
  return {
    ownerEmail: invites ? (stated === person.email ? "" : stated) : undefined,
    summary: summaryOf(farm, signable),
    mail: awaited ? mailStatusOf(portal, [mailJobId]) : undefined,
    mode: portal.settings.mode,
    seal,
    obstacles,
    concerns: concernsOf(portal, application, assessment),
    contents: contentsOf(content, assessment.checklist, printForms(application, assessment)),
    changes: last ? compareVersions(last, { content, results: assessment }) : null,
    canSign: can(person, "sign", operation),
    signers: can(person, "prepare", operation)
      ? others.map(({ id, name, email }) => ({ id, name, email }))
      : null,
    earlier: {
      title: said?.title ?? "",
      authority: AUTHORITIES.find(({ statement }) => statement === said?.authority)?.id ?? presumed,
    },
  };
}

/** Sends Back, or an old link, to the receipt, so that nobody signs a second time. */
export function redirectIfSigned({ id, state, submissionCount }: ApplicationInScope): void {
  if (isEditable(state)) return;
  const number = String(submissionCount);
  throw redirect(
    submissionCount > 0
      ? href("/applications/:id/submissions/:number", { id, number })
      : href("/applications/:id", { id }),
  );
}
