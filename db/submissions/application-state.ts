import { and, eq, getTableColumns, gt, or } from "drizzle-orm";
import { applications, type Application } from "#db/applications";
import type { Db } from "#db/connection";
import { inScope } from "#db/operations";
import type { Person } from "#lib/access";
import type { State } from "#lib/workflow";

/** An application without its answers, which are a draft even after a first submission. */
export type ApplicationHeading = Omit<
  Application,
  "answers" | "formVersion" | "basedOnId" | "createdAt" | "updatedAt"
>;

/** For the operation's people, any of its applications; for staff, only one that has been submitted. */
export function findApplicationHeading(db: Db, person: Person, id: string): ApplicationHeading | undefined {
  const { answers, formVersion, basedOnId, createdAt, updatedAt, ...columns } = getTableColumns(applications);
  const { operationId, submissionCount } = columns;
  const submitted = and(gt(submissionCount, 0), inScope(person, "view-record", operationId));
  return db
    .select(columns)
    .from(applications)
    .where(and(eq(applications.id, id), or(submitted, inScope(person, "view", operationId))))
    .get();
}

export function setState(db: Db, id: string, state: State, updatedAt: Date): void {
  db.update(applications).set({ state, updatedAt }).where(eq(applications.id, id)).run();
}

/** The applications that have been sent to a signer and are not signed yet. */
export function listAwaitingSignature(
  db: Db,
): Pick<Application, "id" | "operationId" | "reference" | "submissionCount">[] {
  const { id, operationId, reference, submissionCount, state } = applications;
  return db
    .select({ id, operationId, reference, submissionCount })
    .from(applications)
    .where(eq(state, "awaiting-signature"))
    .all();
}
