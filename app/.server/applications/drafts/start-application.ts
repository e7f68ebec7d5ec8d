import { randomInt } from "node:crypto";
import { readFirmProfile } from "#db/accounts";
import { insertApplication, listApplications, readApplication, type Application } from "#db/applications";
import { newId } from "#db/connection";
import { copyAttachments } from "#db/attachments";
import { listMembers, type OperationInScope } from "#db/operations";
import { currentPermit } from "#db/permits";
import { carryAnswers, checkAnswersFit, keptBy, newestFormVersion, withFirm, type Answers } from "#forms";
import { entriesOf, withValues, type NamedEntry } from "#forms/engine";
import type { Person } from "#lib/access";
import { DEFAULT_SITE } from "#lib/animal-units";
import { duringTerm, filingType, renewsPermit, type ApplicationKind } from "#lib/completeness";
import { isClosed, isEditable } from "#lib/workflow";
import { notFound, recordEvent, spendAllowance, transact, type Portal } from "#server/platform";
import { requireOperation } from "#server/people";
import { asItStands } from "../term/as-it-stands.ts";
import { requireApplication } from "./open-application.ts";

interface Start {
  operationId: string;
  kind: ApplicationKind;
  /** The application to start from, with its attachments. Left out, the operation's last one gives its answers. */
  basedOnId?: string;
  /** Laid over the answers that it would start with, key by key; or a function of those answers. */
  answers?: Answers | ((start: Answers) => Answers);
}

const NEW_APPLICATIONS = { name: "new applications", max: 400, minutes: 24 * 60 };
// These leave out letters and digits that are easily confused.
const SYMBOLS = "23456789ABCDEFGHJKMNPQRSTVWXYZ";

function newReference(): string {
  const four = (): string =>
    Array.from({ length: 4 }, () => SYMBOLS.charAt(randomInt(SYMBOLS.length))).join("");
  return `CAFO-${four()}-${four()}`;
}

function firstAnswers(portal: Portal, person: Person, { id, name, role }: OperationInScope): Answers {
  const owners = listMembers(portal.db, id).filter((member) => member.role === "owner");
  const owner = role === "owner" ? person : owners.length === 1 ? owners[0] : undefined;
  return withValues({}, undefined, {
    legalName: name,
    state: "WI",
    ownerName: owner?.name,
    email: owner?.email,
  });
}

/** Every farm has a main site, and its county was given with the farm. */
export function withMainSite(portal: Portal, person: Person, operationId: string, answers: Answers): Answers {
  const { county } = requireOperation(portal, person, "prepare", operationId);
  const [site = { id: newId(), name: DEFAULT_SITE }]: NamedEntry[] = entriesOf(answers, "sites");
  return withValues(
    answers,
    { list: "sites", entryId: site.id },
    { name: site.name, county: site.county ?? county },
  );
}

export function withPermit(portal: Portal, operationId: string, answers: Answers): Answers {
  const permit = currentPermit(portal.db, operationId);
  if (!permit) return answers;
  return withValues(answers, undefined, {
    permitNumber: permit.number,
    permitEffective: permit.effective,
    permitExpires: permit.expires,
    permitPrintedDue: permit.printedDue ?? "",
    permitMaxAu: String(permit.maxAnimalUnits ?? ""),
  });
}

/** A final follows its preliminary. Otherwise the latest signed application is the best, then any. */
function baseFor(portal: Portal, operationId: string, kind: ApplicationKind): Application | undefined {
  const { startsFrom, countsFrom } = filingType({ kind });
  const earlier = listApplications(portal.db, operationId).filter((each) => filingType(each).describesFarm);
  const base =
    earlier.find((each) => startsFrom === "previous-step" && filingType(each).countsFrom === countsFrom) ??
    earlier.find((each) => each.submissionCount > 0 && (each.kind === kind || !isClosed(each.state))) ??
    earlier[0];
  return base && readApplication(portal.db, base.id);
}

/** The application of this kind that can still be edited, if the operation has one. */
export function openDraftId(portal: Portal, operationId: string, kind: ApplicationKind): string | undefined {
  return listApplications(portal.db, operationId).find((each) => each.kind === kind && isEditable(each.state))
    ?.id;
}

/** Starts from the operation's last application. An open draft of the kind is returned instead, unchanged. */
export function startApplication(
  portal: Portal,
  person: Person,
  start: Start,
): Application & { started: boolean } {
  const { operationId, kind, basedOnId, answers: given = {} } = start;
  const { label, startsFrom, describesFarm } = filingType(start);
  return transact(portal, () => {
    const operation = requireOperation(portal, person, "prepare", operationId);
    const open = openDraftId(portal, operationId, kind);
    if (open) return { ...requireApplication(portal, person, "prepare", open), started: false };
    spendAllowance(portal, NEW_APPLICATIONS, person.id);

    const base = basedOnId
      ? requireApplication(portal, person, "prepare", basedOnId)
      : baseFor(portal, operationId, kind);
    if (base && base.operationId !== operationId) notFound();
    const carried = base ? carryAnswers(base, kind) : firstAnswers(portal, person, operation);
    const permitted = startsFrom === "last-term" || duringTerm(start);
    const known = permitted
      ? withPermit(portal, operationId, asItStands(portal, operationId, base, carried))
      : carried;
    const answers = typeof given === "function" ? given(known) : { ...known, ...given };
    const withDefaults = describesFarm ? withFirm(answers, readFirmProfile(portal.db, person.id)) : answers;
    const form = { kind, formVersion: newestFormVersion(kind) };
    const filled = {
      ...form,
      answers: permitted ? keptBy({ ...form, answers: withDefaults }) : withDefaults,
    };
    checkAnswersFit(filled);

    const now = portal.now();
    const values = {
      ...filled,
      id: newId(),
      operationId,
      basedOnId: base?.id,
      createdAt: now,
      updatedAt: now,
    };
    let application: Application | undefined;
    while (!application) application = insertApplication(portal.db, { ...values, reference: newReference() });

    if (base && (basedOnId || (startsFrom === "previous-step" && !renewsPermit(base)))) {
      copyAttachments(portal.db, base.id, application.id);
    }
    recordEvent(portal, {
      type: "application.started",
      summary: `Started the ${label.toLowerCase()}${base ? `, from the answers of ${base.reference}` : ""}`,
      actor: person,
      operationId,
      applicationId: application.id,
    });
    return { ...application, started: true };
  });
}
