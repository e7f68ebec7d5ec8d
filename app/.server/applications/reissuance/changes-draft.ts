import { listApplications, readApplication, type Application } from "#db/applications";
import { currentPermit } from "#db/permits";
import { filingDates, readFacts } from "#forms";
import { compareFarms, type FarmChanges } from "#forms/changes";
import { filingType, renewsPermit } from "#lib/completeness";
import { describeTermChanges } from "#lib/permits";
import type { Flag } from "#lib/core";
import type { Portal } from "#server/platform";
import { filedDuringTerm } from "../term/filed.ts";

export interface ChangesDraft extends FarmChanges {
  /** The reference of the application that it is compared with. */
  comparedWith: string | undefined;
}

/** The application behind the present term: never an earlier try at this same reissuance. */
export function lastApplication(portal: Portal, reissuance: Application): Application | undefined {
  const { expires } = filingDates(reissuance);
  const earlier = listApplications(portal.db, reissuance.operationId)
    .filter(
      ({ id, kind, createdAt, state }) =>
        filingType({ kind }).describesFarm &&
        id !== reissuance.id &&
        createdAt <= reissuance.createdAt &&
        state !== "rejected" &&
        state !== "withdrawn",
    )
    .flatMap(({ id }) => readApplication(portal.db, id) ?? [])
    .filter((each) => !renewsPermit(each) || filingDates(each).expires !== expires);
  return earlier.find(({ submissionCount }) => submissionCount > 0) ?? earlier[0];
}

/** A permit can be modified after its details were copied into the draft. */
function staleTerms(portal: Portal, reissuance: Application): Flag[] {
  const permit = currentPermit(portal.db, reissuance.operationId);
  if (!permit || reissuance.submissionCount > 0) return [];
  const { expires, printedDue = null } = filingDates(reissuance);
  const { permitMaxAnimalUnits: maximum } = readFacts(reissuance);
  const copied = {
    ...permit,
    expires: expires ?? permit.expires,
    printedDue,
    maxAnimalUnits: maximum ?? null,
  };
  const differences = describeTermChanges(copied, permit).join(" ");
  if (!differences) return [];
  const message = `The permit on record differs from this application's “Your current permit”. Correct whichever is wrong. ${differences.replaceAll("(before:", "(here:")}`;
  return [{ code: "permit-differs", citation: "Terms of the WPDES permit", message }];
}

/** Undefined for any other kind of application. The caller has checked that the person may see it. */
export function changesDraft(portal: Portal, application: Application): ChangesDraft | undefined {
  if (!renewsPermit(application)) return undefined;
  const last = lastApplication(portal, application);
  const changes = compareFarms(last, application, filedDuringTerm(portal, application.operationId, last));
  return {
    ...changes,
    flags: [...staleTerms(portal, application), ...changes.flags],
    comparedWith: last?.reference,
  };
}
