import { eq, getTableColumns, inArray, sql, type SQL } from "drizzle-orm";
import { users } from "#db/accounts";
import { saveRow, type Db } from "#db/connection";
import { operations } from "#db/operations";
import type { IsoDate } from "#lib/dates";
import { claimChanges } from "./schema.ts";
import { published } from "./terms.ts";

type Proposal = typeof claimChanges.$inferSelect;
export type WaitingClaimChange = Proposal & { farm: string; proposer: string };

export function saveClaimChange(db: Db, proposal: Proposal): void {
  saveRow(db, claimChanges, proposal);
}

export function deleteClaimChange(db: Db, operationId: string): void {
  db.delete(claimChanges).where(eq(claimChanges.operationId, operationId)).run();
}

export function listClaimChanges(
  db: Db,
  limit: number,
  only: { id?: string; operationIds?: string[] } = {},
): WaitingClaimChange[] {
  const { id, operationIds } = only;
  return db
    .select({ ...getTableColumns(claimChanges), farm: operations.name, proposer: users.name })
    .from(claimChanges)
    .innerJoin(operations, eq(operations.id, claimChanges.operationId))
    .innerJoin(users, eq(users.id, claimChanges.proposedBy))
    .where(id ? eq(claimChanges.id, id) : operationIds && inArray(claimChanges.operationId, operationIds))
    .orderBy(operations.name)
    .limit(limit)
    .all();
}

/** A farm whose own people typed a permit number that staff have on record for another farm. */
export interface NumberClash {
  facility: string;
  number: string;
  typedId: string;
  typedName: string;
  typedCounty: string;
  listedId: string;
  listedName: string;
  listedCounty: string;
}

/** A farm with people of its own, whose permit is on record with an address that is none of theirs. */
export interface AddressClash {
  operationId: string;
  farm: string;
  email: string;
}

export interface ClaimedExemption {
  operationId: string;
  farm: string;
  number: string;
  exemptOn: IsoDate;
}

const numberClashes = (only: SQL): SQL => sql`
  SELECT typed.facility, max(permits.number) AS number, t.id AS typedId, t.name AS typedName, t.county AS typedCounty,
    l.id AS listedId, l.name AS listedName, l.county AS listedCounty
  FROM permits typed CROSS JOIN permits ON permits.facility = typed.facility
  JOIN operations t ON t.id = typed.operation_id JOIN operations l ON l.id = permits.operation_id
  WHERE typed.source = 'holder' AND permits.source <> 'holder' AND l.id <> t.id AND ${published} AND ${only}
  GROUP BY t.id, l.id, typed.facility`;

const addressClashes = sql`
  SELECT o.id AS operationId, o.name AS farm, h.email FROM permit_holders h JOIN operations o ON o.id = h.operation_id
  WHERE h.email IS NOT NULL AND h.takeover_from IS NULL AND NOT h.accepted
    AND h.operation_id IN (SELECT operation_id FROM memberships)
    AND NOT EXISTS (SELECT 1 FROM memberships m JOIN users u ON u.id = m.user_id
      WHERE m.operation_id = h.operation_id AND u.email = h.email)`;

const claimedExemptions = sql`
  SELECT o.id AS operationId, o.name AS farm, p.number, p.exempt_on AS exemptOn
  FROM permits p JOIN operations o ON o.id = p.operation_id
  WHERE p.exempt_on IS NOT NULL AND NOT p.exemption_checked AND p.replaced_on IS NULL`;

export function findNumberClash(db: Db, typedId: string, listedId: string): NumberClash | undefined {
  return db.get(numberClashes(sql`t.id = ${typedId} AND l.id = ${listedId}`));
}

/** The first `limit` of each kind of question that waits for staff. */
export function listDecisions(
  db: Db,
  limit: number,
): {
  claimChanges: WaitingClaimChange[];
  numberClashes: NumberClash[];
  addressClashes: AddressClash[];
  exemptions: ClaimedExemption[];
} {
  return {
    claimChanges: listClaimChanges(db, limit),
    numberClashes: db.all(sql`${numberClashes(sql`1`)} ORDER BY typedName LIMIT ${limit}`),
    addressClashes: db.all(sql`${addressClashes} ORDER BY farm LIMIT ${limit}`),
    exemptions: db.all(sql`${claimedExemptions} ORDER BY exemptOn LIMIT ${limit}`),
  };
}

export function countDecisions(db: Db): number {
  const lists = [sql`SELECT 1 FROM claim_changes`, numberClashes(sql`1`), addressClashes, claimedExemptions];
  const counts = lists.map((list) => sql`(SELECT count(*) FROM (${list}))`);
  return db.get<{ total: number }>(sql`SELECT ${sql.join(counts, sql` + `)} AS total`).total;
}
