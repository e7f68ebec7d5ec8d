import { href } from "react-router";
import { z } from "zod";
import { listNotices } from "#db/notices";
import { deleteInvitations, listMembers } from "#db/operations";
import {
  deletePermit,
  findNumberClash,
  listHolders,
  listSettled,
  listTerms,
  saveHolders,
  saveSettled,
  updatePermit,
  type NumberClash,
} from "#db/permits";
import type { Person } from "#lib/access";
import { InputError } from "#lib/core";
import { isSameTerm, reapplyBy } from "#lib/permits";
import { requireOperation } from "#server/people";
import { field, recordEvent, transact, type Portal } from "#server/platform";
import { movePermitPapers } from "#db/log";
import { approveClaimChange, mailEach } from "./claim-changes.ts";

export const clashForm = z.object({ typedId: field.optionalText(), listedId: field.optionalText() });
type Clash = z.output<typeof clashForm>;

function requireClash(portal: Portal, person: Person, { typedId, listedId }: Clash): NumberClash {
  requireOperation(portal, person, "review", typedId);
  const clash = findNumberClash(portal.db, typedId, listedId);
  if (!clash) throw new InputError("These two farms no longer share a permit number.");
  return clash;
}

function tellTypedFarm(portal: Portal, person: Person, clash: NumberClash, news: string, details = {}): void {
  const { typedId: id, typedName } = clash;
  recordEvent(portal, {
    type: "permit.clash-settled",
    summary: news,
    actor: person,
    operationId: id,
    details,
  });
  mailEach(portal, listMembers(portal.db, id, "prepare"), {
    operationId: id,
    subject: `Staff have changed the permit on record for ${typedName}`,
    body: [news, { button: "See the permit", to: href("/operations/:id/permit", { id }) }],
  });
}

/** They are two farms, so the number that one of them typed is not its own. */
export function removeMistypedNumber(portal: Portal, person: Person, which: Clash): void {
  transact(portal, () => {
    const clash = requireClash(portal, person, which);
    const terms = listTerms(portal.db, clash.typedId).filter(
      ({ facility, source }) => facility === clash.facility && source === "holder",
    );
    for (const term of terms) deletePermit(portal.db, term);
    const news = `Permit ${clash.number} belongs to another farm, so it was removed from ${clash.typedName}. Record the farm's own permit to be reminded again.`;
    tellTypedFarm(portal, person, clash, news, { terms });
  });
}

/** They are one farm, so its people keep it and it takes the listed terms. The listed address gets no access. */
export function joinSameFarm(portal: Portal, person: Person, which: Clash, confirmedBy?: Person): void {
  transact(portal, () => {
    const { db } = portal;
    const clash = requireClash(portal, person, which);
    const { typedId, typedName, listedId, listedName } = clash;
    if (listMembers(db, listedId).length + listNotices(db, person, listedId).length > 0) {
      throw new InputError(
        `${listedName} has people or notices of its own, so the two cannot be joined. Remove the number from ${typedName}, and ask the owner of ${listedName} to invite its people.`,
      );
    }
    const change = { kind: "same-farm", typedId, typedName } as const;
    if (!approveClaimChange(portal, person, { id: listedId, name: listedName }, change, confirmedBy)) return;

    const typedTerms = new Set(listTerms(db, typedId));
    const settled = listSettled(db, [listedId]);
    for (const listed of listTerms(db, listedId)) {
      const candidates = [...typedTerms];
      const typed =
        candidates.find(({ effective }) => effective === listed.effective) ??
        candidates.find((each) => isSameTerm(each, listed));
      if (!typed) {
        updatePermit(db, { ...listed, operationId: typedId }, { operationId: typedId });
        continue;
      }
      typedTerms.delete(typed);
      const { number, facility, effective, expires, endedOn, source } = listed;
      const terms = {
        number,
        facility,
        effective,
        expires,
        printedDue: listed.printedDue ?? typed.printedDue,
      };
      const maxAnimalUnits = listed.maxAnimalUnits ?? typed.maxAnimalUnits;
      updatePermit(db, typed, { ...terms, maxAnimalUnits, endedOn, source, reapplyBy: reapplyBy(terms) });
      deletePermit(db, listed);
      for (const each of settled) each.key = each.key.replace(`:${listed.id}`, `:${typed.id}`);
    }
    movePermitPapers(db, listedId, typedId);
    for (const each of settled) saveSettled(db, { ...each, operationId: typedId });

    const [email = null] = listHolders(db, [listedId]).map((holder) => holder.email);
    if (!listHolders(db, [typedId])[0]?.email)
      saveHolders(db, [{ operationId: typedId, email, accepted: true }]);
    saveHolders(db, [{ operationId: listedId, email: null }]);
    deleteInvitations(db, { operationId: listedId });
    const news = `Permit ${clash.number} is now on record for ${typedName} with the terms that staff have for it.`;
    tellTypedFarm(portal, person, clash, news, { listedId });
  });
}

/** The address on record is right, though it is none of the farm's people's. It is reminded, and gets no access. */
export function keepHolderAddress(portal: Portal, person: Person, operationId: string): void {
  transact(portal, () => {
    requireOperation(portal, person, "review", operationId);
    const [holder] = listHolders(portal.db, [operationId]);
    if (!holder?.email || holder.accepted) return;
    const { email, takeoverFrom } = holder;
    saveHolders(portal.db, [{ operationId, email, takeoverFrom, accepted: true }]);
    recordEvent(portal, {
      type: "permit.clash-settled",
      summary: `Kept the reminders to ${email}`,
      actor: person,
      operationId,
    });
  });
}
