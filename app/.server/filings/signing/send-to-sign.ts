import { href } from "react-router";
import { z } from "zod";
import type { ApplicationInScope } from "#db/applications";
import { listEvents } from "#db/audit";
import type { Person } from "#lib/access";
import { filingType } from "#lib/completeness";
import { formatDate } from "#lib/dates";
import { InputError } from "#lib/core";
import { requireEditable } from "#server/applications";
import { field, queueMail, spendAllowance, transact, type Portal } from "#server/platform";
import {
  inviteToOperation,
  listSigners,
  sentInvitations,
  withdrawFromOperation,
  type SentInvitation,
} from "#server/people";
import { move } from "../workflow/move.ts";
import { requireReady, signableOf } from "./signable.ts";

const REQUESTS = { name: "requests to sign", max: 10, minutes: 60 };

export const signingRequestForm = z.object({
  signer: field.text("Choose who will sign."),
  message: field.optionalText(2000),
});

interface Recipient {
  /** Undefined for someone who is only invited so far. */
  id?: string;
  name: string;
  email: string;
}

function askToSign(
  portal: Portal,
  person: Person,
  application: ApplicationInScope,
  signer: Recipient,
  message?: string,
): void {
  const { id, operation } = application;
  const signable = signableOf(portal, application);
  requireReady(signable);
  spendAllowance(portal, REQUESTS, id);

  const deadline = application.filedOn ? undefined : signable.assessment.filingDeadline;
  const due = signable.requests.map((request) => request.due).sort()[0] ?? deadline?.due;
  const mailJobId = queueMail(portal, {
    to: signer.email,
    operationId: operation.id,
    subject: `Please sign: ${operation.name}`,
    body: [
      `${person.name} asks you to read and sign the ${filingType(application).label.toLowerCase()} for ${operation.name}.`,
      ...(signer.id ? [] : ["First accept the invitation to the farm, which comes in a separate email."]),
      { button: "Review and sign", to: href("/applications/:id/sign", { id }) },
      ...(message ? [`${person.name} writes: ${message}`] : []),
      `DNR does not have this version yet.${due ? ` Its due date is ${formatDate(due, "weekday")}.` : ""}`,
    ],
  });
  move(portal, { person, application, operation }, "send-to-sign", {
    type: "application.sent-to-sign",
    summary: `Sent it to ${signer.name} to sign`,
    details: { ...(signer.id ? { signerId: signer.id } : { invited: signer.email }), mailJobId },
  });
}

/** Mails one signer. Sent again, it is a reminder. Any of the operation's signers may then sign. */
export function sendToSign(
  portal: Portal,
  person: Person,
  applicationId: string,
  { signerId, message }: { signerId: string; message?: string },
): void {
  transact(portal, () => {
    const application = requireEditable(portal, person, applicationId);
    const signer = listSigners(portal, application.operationId).find(({ id }) => id === signerId);
    if (!signer) throw new InputError("Choose who will sign.", { field: "signer" });
    askToSign(portal, person, application, signer, message);
  });
}

export const ownerRequestForm = z.object({ email: field.email(), message: field.optionalText(2000) });

/** The owner's invitation that went with the last request to sign, while nobody has accepted it. */
export function invitationToSign(
  portal: Portal,
  { id, operationId }: ApplicationInScope,
): SentInvitation | undefined {
  const request = listEvents(portal.db, { applicationId: id, type: "application.sent-to-sign" }).at(-1);
  return sentInvitations(portal, operationId).find(({ email }) => email === request?.details.invited);
}

/** For a farm whose owner is not in the portal yet: invites them and asks them to sign, in one step. */
export function inviteOwnerToSign(
  portal: Portal,
  person: Person,
  applicationId: string,
  { email, message }: z.output<typeof ownerRequestForm>,
): void {
  transact(portal, () => {
    const application = requireEditable(portal, person, applicationId);
    // A mistyped address must not keep an invitation to own the farm.
    const earlier = invitationToSign(portal, application);
    if (earlier && earlier.email !== email)
      withdrawFromOperation(portal, person, application.operationId, earlier.id);
    inviteToOperation(portal, person, { operationId: application.operationId, email, role: "owner" });
    askToSign(portal, person, application, { name: email, email }, message);
  });
}
