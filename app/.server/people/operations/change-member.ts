import { href } from "react-router";
import {
  deleteInvitations,
  deleteMembership,
  listMembers,
  saveMembership,
  type Member,
} from "#db/operations";
import { can, type OperationRole, type Person } from "#lib/access";
import { InputError } from "#lib/core";
import { queueMail, recordEvent, transact, type Portal } from "#server/platform";
import { requireOperation } from "./require-operation.ts";
import { handBackWork } from "../hand-back-work.ts";

interface Which {
  operationId: string;
  userId: string;
}

/** Where someone with this role starts. A worker has only the Today page. */
export function farmPageFor(role: OperationRole, id: string): string {
  const seesFarm = can({ staffRole: null }, "view", { role, caretaker: false });
  return href(seesFarm ? "/operations/:id" : "/operations/:id/today", { id });
}

/** Refuses to touch the last person who can manage the operation: nobody could ever let anyone in again. */
function changeableMember(portal: Portal, { operationId, userId }: Which): Member {
  const member = listMembers(portal.db, operationId).find((each) => each.id === userId);
  if (!member) throw new InputError("That person no longer has access.");
  const managers = listMembers(portal.db, operationId, "manage");
  if (managers.length === 1 && managers[0]?.id === userId) {
    throw new InputError(
      "A farm must keep someone who decides on access. Invite an owner, and wait until they accept.",
    );
  }
  return member;
}

export function changeRole(portal: Portal, person: Person, input: Which & { role: OperationRole }): void {
  const { operationId, userId, role } = input;
  transact(portal, () => {
    const operation = requireOperation(portal, person, "manage", operationId);
    if (listMembers(portal.db, operationId).some((each) => each.id === userId && each.role === role)) return;
    const member = changeableMember(portal, input);
    saveMembership(portal.db, { operationId, userId, role, createdAt: portal.now() });
    if (role === "owner") endCaretaking(portal, operationId, member);
    else deleteInvitations(portal.db, { operationId, invitedBy: userId });
    recordEvent(portal, {
      type: "member.role-changed",
      summary: `Changed ${member.name} from ${member.role} to ${role}`,
      actor: person,
      operationId,
      details: { userId, role },
    });
    handBackWork(portal, member);
    if (userId === person.id) return;
    queueMail(portal, {
      to: member.email,
      subject: `Your role at ${operation.name} has changed`,
      body: [
        `${person.name} changed it from ${member.role} to ${role}.`,
        { link: "Open the farm", to: farmPageFor(role, operationId) },
      ],
    });
  });
}

/** The handover: once the farm has an owner, the consultant who set it up is a preparer like any other. */
export function endCaretaking(portal: Portal, operationId: string, owner: Pick<Person, "id" | "name">): void {
  for (const { id, name, role } of listMembers(portal.db, operationId).filter((each) => each.caretaker)) {
    saveMembership(portal.db, { operationId, userId: id, role, createdAt: portal.now() });
    // An offer to a mistyped address would otherwise still give the farm away.
    deleteInvitations(portal.db, { operationId, invitedBy: id, role: "owner" });
    recordEvent(portal, {
      type: "operation.handed-over",
      summary: `${name} handed the farm over to ${owner.name}`,
      operationId,
    });
  }
}

/** An owner revokes someone, or anyone leaves. Invitations that they sent go with them. */
export function removeMember(portal: Portal, person: Person, input: Which): void {
  const { operationId, userId } = input;
  const leaving = userId === person.id;
  transact(portal, () => {
    const operation = requireOperation(portal, person, leaving ? "view" : "manage", operationId);
    const member = changeableMember(portal, input);
    deleteMembership(portal.db, operationId, userId);
    deleteInvitations(portal.db, { operationId, invitedBy: userId });
    deleteInvitations(portal.db, { operationId, email: member.email });
    recordEvent(portal, {
      type: "member.removed",
      summary: leaving ? "Gave up their access" : `Removed ${member.name} (${member.role})`,
      actor: person,
      operationId,
      details: { userId },
    });
    handBackWork(portal, member);
    if (leaving) return;
    queueMail(portal, {
      to: member.email,
      subject: `Your access to ${operation.name} has ended`,
      body: [`${person.name} removed you. What you prepared or signed stays in the farm's record.`],
    });
  });
}
