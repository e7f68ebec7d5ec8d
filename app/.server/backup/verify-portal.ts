import { checkChain } from "#db/audit";
import { findObject, type StoredObject } from "#db/attachments";
import { checkDatabase, everyObject } from "#db/integrity";
import { fingerprintOf, ObjectMissingError } from "#uploads/storage";
import type { Portal } from "#server/platform";
import { verifySubmissions } from "#server/filings";
import { verifyLog } from "#server/log";

export interface Verification {
  ok: boolean;
  events: number;
  files: number;
  submissions: number;
  logEntries: number;
  /** The audit log's newest hash. */
  auditHead: string;
  problems: string[];
}

async function problemWith(portal: Portal, { key, sha256 }: StoredObject): Promise<string | undefined> {
  try {
    const found = await fingerprintOf(await portal.storage.get(key));
    return found.sha256 === sha256 ? undefined : `The stored file ${key} was altered.`;
  } catch (error) {
    if (!(error instanceof ObjectMissingError)) throw error;
    // The portal may be serving, and may have discarded it since the list was read.
    return findObject(portal.db, key) && error.message;
  }
}

/** Reads everything that the portal keeps, and compares it with the hashes taken when it was stored. */
export async function verifyPortal(portal: Portal): Promise<Verification> {
  const { db } = portal;
  const { chain, signed, damage, logs } = db.$client.transaction(() => ({
    damage: checkDatabase(db),
    chain: checkChain(db),
    signed: verifySubmissions(db),
    logs: verifyLog(db),
  }))();
  const problems = [...damage, ...chain.problems, ...signed.problems, ...logs.problems];

  let files = 0;
  for (const object of everyObject(db)) {
    const problem = await problemWith(portal, object);
    if (problem) problems.push(problem);
    files += 1;
  }
  const { submissions } = signed;
  return {
    ok: problems.length === 0,
    events: chain.events,
    files,
    submissions,
    logEntries: logs.entries,
    auditHead: chain.head,
    problems,
  };
}
