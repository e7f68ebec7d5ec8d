import { listMembers } from "#db/operations";
import {
  listClaimChanges,
  listHolders,
  listPermitChanges,
  listTerms,
  type Holder,
  type Permit,
} from "#db/permits";
import { stoppedAmong } from "#db/reminders";
import { can, type Person } from "#lib/access";
import { isDate, type IsoDate } from "#lib/dates";
import {
  describeTerms,
  EXEMPTION_CONDITIONS,
  permitStatus,
  testExemption,
  type ExemptionFacts,
  type PermitStatus,
} from "#lib/permits";
import { isReminded } from "#lib/reminders";
import type { Finding } from "#lib/core";
import type { Portal } from "#server/platform";
import { farmDeadlines, visibleSettled, type FarmDeadlinesPage } from "#server/deadlines";
import { describeClaimChange } from "./claim-changes.ts";
import { isAgencysRecord } from "./permit-access.ts";

export interface PermitRecord {
  farm: FarmDeadlinesPage;
  terms: ReturnType<typeof describeTerms>;
  /** Empty unless the latest term has not begun. */
  termsInForce: ReturnType<typeof describeTerms>;
  earlierTerms: Permit[];
  /** On a date that was asked about, under the term of that day. */
  statusOn: { date: IsoDate; number: string; status: PermitStatus } | undefined;
  changes: ReturnType<typeof listPermitChanges>;
  settled: ReturnType<typeof visibleSettled>;
  exemption: Finding | undefined;
  holder: Holder | undefined;
  /** The addresses that reminders go to. */
  reminded: { email: string; stopped: boolean }[];
  /** A change to who may claim the farm, which waits for a second member of staff. */
  proposal: { id: string; text: string } | undefined;
  may: { changeTerms: boolean; changeOwner: boolean; setAddress: boolean };
}

const ALL_HOLD = Object.fromEntries(EXEMPTION_CONDITIONS.map(({ id }) => [id, true])) as ExemptionFacts;

export function describePermit(
  portal: Portal,
  person: Person,
  operationId: string,
  on: string = "",
): PermitRecord {
  const farm = farmDeadlines(portal, person, operationId);
  const { operation, permit } = farm;
  const [holder] = listHolders(portal.db, [operationId]);
  const members = listMembers(portal.db, operationId);
  const sold = Boolean(holder?.takeoverFrom);
  const all = listTerms(portal.db, operationId);
  const then = isDate(on) ? (all.find(({ effective }) => effective <= on) ?? all.at(-1)) : undefined;
  const isStaff = can(person, "review");
  const addresses = [...members.filter(({ role }) => isReminded(role, sold)), holder].flatMap(
    (each) => each?.email ?? [],
  );
  const stopped = stoppedAmong(portal.db, addresses);
  const [proposal] = listClaimChanges(portal.db, 1, { operationIds: [operationId] });
  return {
    farm,
    terms: permit ? describeTerms(permit) : [],
    termsInForce: farm.termInForce ? describeTerms(farm.termInForce) : [],
    earlierTerms: all.slice(1).filter(({ id }) => id !== farm.termInForce?.id),
    statusOn: then && { date: on, number: then.number, status: permitStatus(then, on) },
    changes: listPermitChanges(portal.db, operationId),
    settled: visibleSettled(portal, person, operation),
    exemption: permit?.exemptOn ? testExemption(ALL_HOLD) : undefined,
    holder,
    reminded: [...new Set(addresses)].map((email) => ({ email, stopped: stopped.has(email) })),
    proposal: proposal && {
      id: proposal.id,
      text: `${proposal.proposer} wants to ${describeClaimChange(proposal.change)}.`,
    },
    may: {
      changeTerms: farm.may.recordPermit && !isAgencysRecord(portal, person, permit),
      changeOwner: isStaff || can(person, "manage", operation),
      setAddress: isStaff && !sold && (members.length === 0 || Boolean(holder?.email)),
    },
  };
}
