import { href } from "react-router";
import { findAccount } from "#db/accounts";
import {
  deleteInvitations,
  listInvitations,
  listMembers,
  saveMembership,
  type Invitation,
} from "#db/operations";
import { OPERATION_ROLES, parseRole, STAFF_ROLES, type Person } from "#lib/access";
import { InputError } from "#lib/core";
import { createAccount } from "../accounts/create-account.ts";
import { hashNewPassword } from "../accounts/new-password.ts";
import type { Arrival } from "../accounts/sign-in.ts";
import { startSignIn, type Client } from "../accounts/sign-in-cookie.ts";
import { queueMail, recordEvent, sha256Of, transact, type Portal } from "#server/platform";
import { endCaretaking, farmPageFor } from "../operations/change-member.ts";
import { setStaffRole } from "../staff/change-staff.ts";
import { placeOf, withdrawInvitation } from "./send-invitation.ts";
import { handBackWork } from "../hand-back-work.ts";

/** Either the mailed token or being signed in with the invited address shows that the mailbox is the asker's. */
interface Claim {
  id: string;
  token?: string;
  person?: Person | null;
}

type InvitationView = Pick<Invitation, "email" | "role" | "inviterName"> & {
  place: string;
  hasAccount: boolean;
};

export function openInvitation(portal: Portal, { id, token = "", person }: Claim): Invitation | undefined {
  return listInvitations(portal.db, { id }).find(
    (each) =>
      each.expiresAt > portal.now() && (each.email === person?.email || each.tokenHash === sha256Of(token)),
  );
}

/** The invitation's page. Only the invited mailbox or its account can open it, so it may say who has an account. */
export function describeInvitation(portal: Portal, claim: Claim): InvitationView | undefined {
  const invitation = openInvitation(portal, claim);
  if (!invitation) return undefined;
  const { email, role, inviterName } = invitation;
  return {
    email,
    role,
    inviterName,
    place: placeOf(invitation),
    hasAccount: !!findAccount(portal.db, { email }),
  };
}

function requireInvitation(portal: Portal, claim: Claim): Invitation {
  const invitation = openInvitation(portal, claim);
  if (!invitation)
    throw new InputError("This invitation has been used or withdrawn, or has expired. Ask for a new one.");
  return invitation;
}

function joinOperation(portal: Portal, person: Person, operationId: string, invitation: Invitation): void {
  const role = parseRole(invitation.role, OPERATION_ROLES);
  const members = listMembers(portal.db, operationId);
  // Someone may have taken the invited address since; accepting must not cost the farm its only owner.
  if (members.some((member) => member.id === person.id)) return;
  for (const manager of listMembers(portal.db, operationId, "manage")) {
    const handover =
      manager.caretaker && role === "owner"
        ? " The farm is now theirs to manage, and you stay on as a preparer."
        : "";
    queueMail(portal, {
      to: manager.email,
      subject: `${person.name} has joined ${placeOf(invitation)}`,
      body: [
        `${person.name} (${person.email}) accepted the invitation as ${role}.${handover}`,
        { link: "See who has access", to: href("/operations/:id/people", { id: operationId }) },
      ],
    });
  }
  saveMembership(portal.db, { operationId, userId: person.id, role, createdAt: portal.now() });
  recordEvent(portal, { type: "member.joined", summary: `Joined as ${role}`, actor: person, operationId });
  handBackWork(portal, person);
  if (role === "owner") endCaretaking(portal, operationId, person);
}

/** Only the invited address can accept, so a forwarded link is of no use. Returns the page to go to. */
export function acceptInvitation(portal: Portal, person: Person, id: string): string {
  return transact(portal, () => {
    const invitation = requireInvitation(portal, { id, person });
    const { operationId } = invitation;
    deleteInvitations(portal.db, { operationId, id });
    if (operationId) joinOperation(portal, person, operationId, invitation);
    else setStaffRole(portal, person, person, parseRole(invitation.role, STAFF_ROLES));
    return operationId
      ? farmPageFor(parseRole(invitation.role, OPERATION_ROLES), operationId)
      : href("/staff/queue");
  });
}

export function declineInvitation(portal: Portal, person: Person, id: string): void {
  withdrawInvitation(portal, person, {
    id,
    operationId: requireInvitation(portal, { id, person }).operationId,
  });
}

/** For someone new. The token came by mail, so it also confirms the address. */
export async function acceptWithNewAccount(
  portal: Portal,
  client: Client,
  input: { id: string; token: string; name: string; password: string },
): Promise<Arrival> {
  const claim = { id: input.id, token: input.token };
  const { email } = requireInvitation(portal, claim);
  const { name } = input;
  const passwordHash = await hashNewPassword(input.password, { email, name });
  return transact(portal, () => {
    requireInvitation(portal, claim);
    if (findAccount(portal.db, { email }))
      throw new InputError("This address already has an account. Sign in to accept.");
    const person = createAccount(portal, { email, name, passwordHash });
    return { to: acceptInvitation(portal, person, input.id), cookie: startSignIn(portal, person, client) };
  });
}
