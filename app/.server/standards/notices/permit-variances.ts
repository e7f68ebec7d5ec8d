import { href } from "react-router";
import { newId, type Db } from "#db/connection";
import {
  deleteVariance,
  insertVariance,
  listAskingForVariances,
  listVariances,
  updateVariance,
} from "#db/notices";
import { findSubmission, listSubmissions } from "#db/submissions";
import type { FilledForm } from "#forms";
import { entriesOf, type Entry } from "#forms/engine";
import { screenVariances, varianceLetter } from "#forms/standards";
import { can } from "#lib/access";
import type { IsoDate } from "#lib/dates";
import { varianceDecisionDeadline, type Deadline } from "#lib/deadlines";
import type { Printable } from "#lib/printable";
import { PERMIT_VARIANCE_CONDITIONS } from "#lib/standards";
import { notFound, transact } from "#server/platform";
import type { Screened } from "../screening/open-screened.ts";
import {
  decide,
  deciderAbility,
  undecide,
  type DecisionInput,
  type VarianceRequest,
} from "./decide-variance.ts";

export interface PermitRequest extends VarianceRequest {
  /** Its id in the application's list. */
  id: string;
  /** Its answers. */
  entry: Entry;
  letter: Printable;
  /** DNR's 30 days, once they have begun. */
  deadline: Deadline | undefined;
}

const wording = (entry: Record<string, string>): string => JSON.stringify(Object.entries(entry).sort());

type Filed = { on: IsoDate; content: FilledForm };

/** A request is made on the day the first submission that holds it, in these words, is filed. */
function filedRequests(db: Db, applicationId: string): Map<string, Filed> {
  const filed = listSubmissions(db, applicationId).flatMap(({ number, filing }) => {
    const content = filing && findSubmission(db, applicationId, number)?.record.content;
    if (!content) return [];
    return entriesOf(content.answers, "variances").map((entry): [string, Filed] => [
      wording(entry),
      { on: filing.filedOn, content },
    ]);
  });
  return new Map(filed.reverse());
}

/** An application's requests under NR 243.06. One that is reworded is a new request, and loses its decision. */
export function permitVariances({ portal, application: { id }, filled }: Screened): PermitRequest[] {
  const entries = entriesOf(filled.answers, "variances");
  const filed = entries.length > 0 ? filedRequests(portal.db, id) : undefined;
  const decisions = listVariances(portal.db, { applicationId: id });
  return screenVariances(filled).map((variance, index) => {
    const entry = entries[index] ?? { id: variance.id };
    const words = wording(entry);
    const first = filed?.get(words);
    const requestedOn = first?.on ?? null;
    // A decision counts only while the request is on record as filed.
    const decided = first && decisions.find(({ answers }) => wording(answers) === words);
    return {
      id: variance.id,
      entry,
      rule: "NR 243.06",
      name: variance.name,
      requestedOn,
      findings: variance.findings,
      conditions: PERMIT_VARIANCE_CONDITIONS,
      decided,
      path: href("/applications/:id/variances", { id }),
      letter: varianceLetter(first?.content ?? filled, variance),
      deadline: requestedOn
        ? varianceDecisionDeadline(requestedOn, portal.today(), decided?.decidedOn ?? undefined)
        : undefined,
    };
  });
}

export interface AwaitedDecision {
  operationId: string;
  key: string;
  name: string;
  requestedOn: IsoDate;
  path: string;
}

/** The requests in each application's latest filed version that DNR has yet to decide. */
export function awaitedDecisions(db: Db, operationIds: string[]): AwaitedDecision[] {
  return listAskingForVariances(db, operationIds).flatMap(({ id, operationId, state }) => {
    const latest = listSubmissions(db, id).findLast(({ filing }) => filing);
    const content = latest && findSubmission(db, id, latest.number)?.record.content;
    if (!content || state === "rejected" || state === "withdrawn") return [];
    const [filed, names] = [filedRequests(db, id), screenVariances(content)];
    const decided = listVariances(db, { applicationId: id }).map(({ answers }) => wording(answers));
    const path = href("/applications/:id/variances", { id });
    return entriesOf(content.answers, "variances").flatMap((entry, index) => {
      const requestedOn = filed.get(wording(entry))?.on;
      if (!requestedOn || decided.includes(wording(entry))) return [];
      return { operationId, key: `${id}-${entry.id}`, name: names[index]?.name ?? "", requestedOn, path };
    });
  });
}

/** "Not found" unless the application has this request, and the person may decide it. */
export function requestToDecide(screened: Screened, id: string): PermitRequest {
  const { portal, person, application } = screened;
  if (!can(person, deciderAbility(portal), application.operation)) notFound();
  return permitVariances(screened).find((request) => request.id === id) ?? notFound();
}

export function decidePermitVariance(screened: Screened, id: string, input: DecisionInput): void {
  const { portal, person, application } = screened;
  const [operation, applicationId] = [application.operation, application.id];
  transact(portal, () => {
    const request = requestToDecide(screened, id);
    const decision = decide(portal, person, { operation, applicationId }, request, input);
    const { decided, entry, requestedOn } = request;
    if (decided) return updateVariance(portal.db, decided.id, decision);
    const row = { id: newId(), applicationId, answers: entry, requestedOn, createdAt: portal.now() };
    insertVariance(portal.db, { ...row, ...decision });
  });
}

export function takeBackPermitDecision(screened: Screened, id: string): void {
  const { portal, person, application } = screened;
  transact(portal, () => {
    const about = { operation: application.operation, applicationId: application.id };
    const decided = undecide(portal, person, about, requestToDecide(screened, id));
    if (decided) deleteVariance(portal.db, decided.id);
  });
}
