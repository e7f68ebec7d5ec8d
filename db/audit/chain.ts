import { createHash } from "node:crypto";
import { desc, sql } from "drizzle-orm";
import { everyRow, type Db } from "#db/connection";
import { auditEvents } from "./schema.ts";

type StoredEvent = typeof auditEvents.$inferSelect;
type EventFacts = Omit<StoredEvent, "sequence" | "hash">;

function hashOf(event: EventFacts, previous: string): string {
  const { at, type, summary, actorId, actorName, operationId, applicationId, details } = event;
  const facts = [at.getTime(), type, summary, actorId, actorName, operationId, applicationId, details];
  return createHash("sha256")
    .update(JSON.stringify([previous, ...facts]))
    .digest("hex");
}

/** SQLite stores half a surrogate pair as other bytes, and the event would then look altered. */
const storable = (text: string): string => Buffer.from(text).toString();

/** Call it inside a transaction, so that two writers cannot fork the chain. */
export function appendEvent(db: Db, facts: EventFacts): void {
  const event = {
    ...facts,
    summary: storable(facts.summary),
    actorName: facts.actorName && storable(facts.actorName),
  };
  const last = db
    .select({ hash: auditEvents.hash })
    .from(auditEvents)
    .orderBy(desc(auditEvents.sequence))
    .limit(1)
    .get();
  db.insert(auditEvents)
    .values({ ...event, hash: hashOf(event, last?.hash ?? "") })
    .run();
}

export interface ChainCheck {
  events: number;
  /** The newest hash. Noted elsewhere, it shows later that nothing up to here was rewritten. */
  head: string;
  problems: string[];
}

const missing = (first: number, last: number): string =>
  first === last ? `Audit event ${first} is missing.` : `Audit events ${first} to ${last} are missing.`;

export function checkChain(db: Db): ChainCheck {
  // Read first, so that events added during the walk are not taken for missing ones.
  const issued = db.get<{ seq: number } | undefined>(
    sql`SELECT seq FROM sqlite_sequence WHERE name = 'audit_events'`,
  );
  const check: ChainCheck = { events: 0, head: "", problems: [] };
  let expected = 1;
  for (const event of everyRow(db, auditEvents, "sequence", 2000)) {
    if (event.sequence !== expected) check.problems.push(missing(expected, event.sequence - 1));
    else if (hashOf(event, check.head) !== event.hash) {
      check.problems.push(`Audit event ${event.sequence} (${event.type}) was altered.`);
    }
    check.events += 1;
    check.head = event.hash;
    expected = event.sequence + 1;
  }
  if (issued && issued.seq >= expected) check.problems.push(missing(expected, issued.seq));
  return check;
}
