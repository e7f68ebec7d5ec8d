import { href } from "react-router";
import { listStaff } from "#db/accounts";
import { newId } from "#db/connection";
import { listMembers } from "#db/operations";
import { deleteClaimChange, listHolders, saveClaimChange, type ClaimChange } from "#db/permits";
import { can, type Person } from "#lib/access";
import { queueMail, recordEvent, type Mail, type Portal } from "#server/platform";

type Farm = { id: string; name: string };

/** Finishes a sentence such as "Sample Reviewer wants to". */
export function describeClaimChange(change: ClaimChange): string {
  if (change.kind === "same-farm") return `move the permit to ${change.typedName}, as the same farm`;
  if (change.kind === "new-owner") return `record ${change.name} (${change.email}) as the new owner`;
  return change.kind === "address"
    ? `let ${change.email} claim the farm`
    : `invite ${change.email} as the owner`;
}

export const otherStaff = (portal: Portal, person: Person | undefined): Person[] =>
  listStaff(portal.db).filter(({ id }) => id !== person?.id);

export const DECISIONS_BUTTON = { button: "See what needs a decision", to: href("/staff/permits/decisions") };

/** One mail for each address. */
export function mailEach(portal: Portal, people: { email: string | null }[], mail: Omit<Mail, "to">): void {
  for (const to of new Set(people.flatMap(({ email }) => email ?? []))) queueMail(portal, { ...mail, to });
}

/** Tells the farm's people, the address on record and the administrators. Call it before the address changes. */
export function tellOfClaimChange(
  portal: Portal,
  by: Person,
  farm: Farm,
  news: string,
  except: string[] = [],
): void {
  const people = [
    ...listMembers(portal.db, farm.id, "prepare"),
    ...listHolders(portal.db, [farm.id]),
    ...otherStaff(portal, by).filter((each) => can(each, "administer")),
  ].filter(({ email }) => email !== by.email && !except.includes(email ?? ""));
  mailEach(portal, people, {
    operationId: farm.id,
    subject: `A change to who may claim ${farm.name}`,
    body: [
      news,
      "Whoever claims a farm sees its whole record. If this is wrong, tell the portal's staff at once.",
      { link: "See the permit", to: href("/operations/:id/permit", { id: farm.id }) },
    ],
  });
}

/**
 * One member of staff must not be able to give a farm to an address of their own. So where there is a second, the
 * change is only proposed. Either way, the farm's people and the administrators are told.
 * @returns whether to make the change now.
 */
export function approveClaimChange(
  portal: Portal,
  by: Person,
  farm: Farm,
  change: ClaimChange,
  confirmedBy?: Person,
): boolean {
  const [what, others] = [describeClaimChange(change), otherStaff(portal, by)];
  if (confirmedBy || others.length === 0) {
    deleteClaimChange(portal.db, farm.id);
    const confirmation = confirmedBy ? ` ${confirmedBy.name} confirmed it.` : "";
    // A change of owner sends the buyer and the farm's people a fuller mail of its own.
    const told = change.kind === "new-owner" ? [change, ...listMembers(portal.db, farm.id, "view")] : [];
    tellOfClaimChange(
      portal,
      by,
      farm,
      `${by.name} chose to ${what}.${confirmation}`,
      told.map(({ email }) => email),
    );
    return true;
  }
  saveClaimChange(portal.db, { operationId: farm.id, id: newId(), change, proposedBy: by.id });
  recordEvent(portal, {
    type: "claim-change.proposed",
    summary: `Proposed to ${what}`,
    actor: by,
    operationId: farm.id,
  });
  const news = `${by.name} wants to ${what}. Nothing changes until a second member of staff confirms it.`;
  tellOfClaimChange(
    portal,
    by,
    farm,
    news,
    others.map(({ email }) => email),
  );
  mailEach(portal, others, {
    subject: `Confirm a change to who may claim ${farm.name}`,
    body: [news, DECISIONS_BUTTON],
  });
  return false;
}
