import { href } from "react-router";
import type { z } from "zod";
import { newId } from "#db/connection";
import { listMembers, type Operation } from "#db/operations";
import { insertPermits, listTerms, type PermitRow } from "#db/permits";
import { findApplicationHeading, type ApplicationHeading } from "#db/submissions";
import { can, type Person } from "#lib/access";
import { filingType } from "#lib/completeness";
import { formatDate } from "#lib/dates";
import { parsePermitNumber, reapplyBy, type PermitTerms } from "#lib/permits";
import { InputError } from "#lib/core";
import { field, notFound, queueMail, recordEvent, transact, type Portal } from "#server/platform";
import { requireOperation } from "#server/people";
import { refuseAgencysRecord, refuseTakenNumber } from "./permit-access.ts";
import { termsForm } from "./permit-fields.ts";

/** The application that a permit is to be issued on. */
function requireIssuable(
  portal: Portal,
  person: Person,
  operationId: string,
  id: string,
): ApplicationHeading {
  const application = findApplicationHeading(portal.db, person, id);
  return application?.operationId === operationId ? application : notFound();
}

function checkIssuance(
  portal: Portal,
  person: Person,
  application: ApplicationHeading,
  earlier: PermitRow[],
): void {
  if (portal.settings.mode === "agency" && !can(person, "review"))
    throw new InputError("Only staff record an issuance.");
  const issued = earlier.find(({ applicationId }) => applicationId === application.id);
  if (issued) throw new InputError(`Permit ${issued.number} was already issued on this application.`);
  if (!filingType(application).seeksPermit) {
    throw new InputError("A permit is issued on a final application, not on a preliminary one.");
  }
  // In preparer mode DNR judges completeness outside the portal.
  const filedOutside =
    portal.settings.mode === "preparer" &&
    application.filedOn &&
    ["submitted", "in-review"].includes(application.state);
  if (application.state !== "complete" && !filedOutside) {
    throw new InputError(
      "A permit is issued on a complete application, and this one has not been found complete.",
    );
  }
}

function tellTheFarm(portal: Portal, operation: Operation, terms: PermitTerms): void {
  for (const { email } of listMembers(portal.db, operation.id, "prepare")) {
    queueMail(portal, {
      to: email,
      operationId: operation.id,
      subject: `Permit ${terms.number} is recorded for ${operation.name}`,
      body: [
        `It runs from ${formatDate(terms.effective)} to ${formatDate(terms.expires)}. The next application is due by ${formatDate(reapplyBy(terms))} (NR 243.12(1)(d)), and the portal will remind you.`,
        { button: "See the permit", to: href("/operations/:id/permit", { id: operation.id }) },
      ],
    });
  }
}

/** What the page for a new term shows: the application that it is issued on, and the term on record. */
export function newTermPage(
  portal: Portal,
  person: Person,
  operationId: string,
  applicationId: string,
): { operation: Operation; applicationId: string; reference: string; present: string | undefined } {
  const operation = requireOperation(portal, person, "record-permit", operationId);
  const reference = applicationId && requireIssuable(portal, person, operationId, applicationId).reference;
  const [permit] = listTerms(portal.db, operationId);
  const present = permit && `${permit.number}, with the expiration date ${formatDate(permit.expires)}`;
  return { operation, applicationId, reference, present };
}

export const newTermForm = termsForm.safeExtend({ applicationId: field.optionalText() });

/** Adds a term. With `applicationId` it is the issuance on that application. */
export function recordPermit(
  portal: Portal,
  person: Person,
  operationId: string,
  { applicationId = "", ...given }: z.output<typeof newTermForm>,
): void {
  transact(portal, () => {
    const operation = requireOperation(portal, person, "record-permit", operationId);
    const earlier = listTerms(portal.db, operationId);
    refuseAgencysRecord(portal, person, earlier[0]);
    const terms = { ...given, facility: parsePermitNumber(given.number).facility };
    refuseTakenNumber(portal, operationId, terms.facility);

    const twin = earlier.find(({ effective }) => effective === terms.effective);
    if (
      twin?.number === terms.number &&
      twin.expires === terms.expires &&
      (twin.applicationId ?? "") === applicationId
    )
      return;
    if (twin) {
      throw new InputError(`Permit ${twin.number} already starts on that day. Change that one instead.`, {
        field: "effective",
      });
    }
    const application = applicationId
      ? requireIssuable(portal, person, operationId, applicationId)
      : undefined;
    if (application) checkIssuance(portal, person, application, earlier);

    const source = can(person, "review") ? "staff" : "holder";
    const id = newId();
    insertPermits(portal.db, [
      {
        ...terms,
        id,
        operationId,
        source,
        reapplyBy: reapplyBy(terms),
        applicationId: application?.id,
        recordedOn: portal.today(),
      },
    ]);
    recordEvent(portal, {
      type: application ? "permit.issued" : "permit.recorded",
      summary: `Recorded permit ${terms.number}, ${formatDate(terms.effective)} to ${formatDate(terms.expires)}`,
      actor: person,
      operationId,
      applicationId: application?.id,
      details: { permitId: id },
    });
    const isLatest = earlier.every(({ effective }) => effective < terms.effective);
    if (source === "staff" && isLatest) tellTheFarm(portal, operation, terms);
  });
}
