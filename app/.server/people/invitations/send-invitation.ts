import { z } from "zod";
import { href } from "react-router";
import { emailForm } from "../accounts/mail-account-link.ts";
import { newId } from "#db/connection";
import { deleteInvitations, insertInvitation, listInvitations, type Invitation } from "#db/operations";
import { parseRole, ROLE_DESCRIPTIONS, type Person, type Role } from "#lib/access";
import { newToken } from "../accounts/tokens.ts";
import {
  field,
  queueMail,
  recordEvent,
  sha256Of,
  spendAllowance,
  transact,
  type Portal,
} from "#server/platform";

const DAYS_OPEN = 14;
const BY_PERSON = { name: "invitations by a person", max: 100, minutes: 24 * 60 };
const TO_ADDRESS = { name: "invitations to an address", max: 5, minutes: 24 * 60 };

export const roleForm = <Offered extends Role>(roles: readonly Offered[]): z.ZodType<{ role: Offered }> =>
  z.object({ role: field.custom((typed) => parseRole(typed, roles)) });

export const invitationForm = <Offered extends Role>(
  roles: readonly Offered[],
): z.ZodType<{ email: string; role: Offered }> => emailForm.and(roleForm(roles));

export const withdrawInvitationForm = z.object({ invitation: field.optionalText() });

export const placeOf = (invitation: Invitation): string => invitation.operationName ?? "the portal's staff";

export interface Invited {
  /** The path of the link that was mailed. */
  link: string;
  mailJobId: string;
}

/**
 * Replaces any open invitation of that address to the same place. The caller
 * has checked the inviter's right. Nothing here depends on whether the address has an account.
 */
export function sendInvitation(
  portal: Portal,
  inviter: Person | null,
  offer: { operationId: string | null; email: string; role: Role },
): Invited {
  const { operationId, email, role } = offer;
  if (inviter) {
    spendAllowance(portal, TO_ADDRESS, `${email} ${operationId}`);
    spendAllowance(portal, BY_PERSON, inviter.id);
  }
  const [id, token, createdAt] = [newId(), newToken(), portal.now()];
  const expiresAt = new Date(createdAt.getTime() + DAYS_OPEN * 86_400_000);
  const to = `${href("/invitations/:id", { id })}?token=${token}`;

  const mailJobId = transact(portal, () => {
    deleteInvitations(portal.db, { operationId, email });
    insertInvitation(portal.db, {
      ...offer,
      id,
      tokenHash: sha256Of(token),
      invitedBy: inviter?.id,
      createdAt,
      expiresAt,
    });
    const place = listInvitations(portal.db, { id }).map(placeOf).join();
    recordEvent(portal, {
      type: "invitation.sent",
      summary: `Invited ${email} as ${role}`,
      actor: inviter ?? undefined,
      operationId: operationId ?? undefined,
    });
    return queueMail(portal, {
      to: email,
      subject: `You are invited to join ${place}`,
      body: [
        `${inviter ? `${inviter.name} (${inviter.email}) has invited you` : "You are invited"} to join ${place} as ${role}.`,
        `What this role does: ${ROLE_DESCRIPTIONS[role]}`,
        { button: "See the invitation", to },
        `It is open for ${DAYS_OPEN} days. If you were not expecting it, do nothing.`,
      ],
      operationId: operationId ?? undefined,
    });
  });
  return { link: to, mailJobId };
}

/** The caller has checked the person's right. */
export function withdrawInvitation(
  portal: Portal,
  person: Person,
  which: { operationId: string | null; id: string },
): void {
  transact(portal, () => {
    const [invitation] = listInvitations(portal.db, which);
    if (!invitation) return;
    deleteInvitations(portal.db, which);
    recordEvent(portal, {
      type: "invitation.withdrawn",
      summary:
        invitation.email === person.email
          ? "Declined an invitation"
          : `Withdrew the invitation to ${invitation.email}`,
      actor: person,
      operationId: which.operationId ?? undefined,
    });
  });
}
