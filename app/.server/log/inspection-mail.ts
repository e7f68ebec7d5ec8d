import { href } from "react-router";
import { findAccount } from "#db/accounts";
import { claimInspectionMail, listUnchecked, saveMailed } from "#db/log";
import { findOperation } from "#db/operations";
import { currentPermit } from "#db/permits";
import { stoppedAmong } from "#db/reminders";
import type { Person } from "#lib/access";
import { daysBetween, formatDate, wisconsinDate } from "#lib/dates";
import { dueOn, FREQUENCY_LABELS, spanOf, subjectsOf, type Frequency } from "#lib/log";
import { requireOperation } from "#server/people";
import { inSlices, queueMail, transact, type Portal } from "#server/platform";
import { farmStructures } from "./structures.ts";
import { inspectedOn } from "./today.ts";

/** The mail goes from 3 pm in Wisconsin, which is nine hours before the next day there. */
const BEFORE_MIDNIGHT_MS = 9 * 3_600_000;
/** An inspection is named once no more than this many days are left for it. */
const DAYS_LEFT: Record<Frequency, number> = { day: 0, week: 2, quarter: 7 };

export function chooseInspectionMail(
  portal: Portal,
  person: Person,
  operationId: string,
  wanted: boolean,
): void {
  requireOperation(portal, person, "log", operationId);
  saveMailed(portal.db, operationId, person.id, wanted);
}

function mailIfDue(portal: Portal, operationId: string, userId: string): void {
  const [{ db }, today] = [portal, portal.today()];
  const account = findAccount(db, { id: userId });
  if (!claimInspectionMail(db, operationId, userId, today) || !account || account.credentials.disabled)
    return;
  const { person } = account;
  const operation = findOperation(db, person, "log", operationId);
  const endedOn = currentPermit(db, operationId)?.endedOn ?? today;
  if (!operation || endedOn < today || stoppedAmong(db, [person.email]).size > 0) return;
  const subjects = subjectsOf(farmStructures(db, operationId, today));
  const due = dueOn(today, subjects, inspectedOn(db, operationId, today)).filter(
    ({ every }) => daysBetween(today, spanOf(every, today).to) <= DAYS_LEFT[every],
  );
  if (due.length === 0) return;
  queueMail(portal, {
    to: person.email,
    operationId,
    subject: `The log of ${operation.name} for ${formatDate(today)}`,
    body: [
      "These inspections are still due.",
      ...due.map(
        ({ label, every }) =>
          `${FREQUENCY_LABELS[every]}: ${label}, by ${formatDate(spanOf(every, today).to, "weekday")}.`,
      ),
      { button: "Open today's log", to: href("/operations/:id/today", { id: operationId }) },
      "You asked for this email. Turn it off at the foot of that page.",
    ],
  });
}

function* mailEach(portal: Portal): Generator<undefined, void> {
  for (const { operationId, userId } of listUnchecked(portal.db, portal.today())) {
    transact(portal, () => mailIfDue(portal, operationId, userId));
    yield;
  }
}

/** Once each afternoon, tells those who asked for it what is still due. */
export async function sendInspectionMails(portal: Portal): Promise<void> {
  const isAfternoon = wisconsinDate(new Date(portal.now().getTime() + BEFORE_MIDNIGHT_MS)) > portal.today();
  if (isAfternoon) await inSlices(mailEach(portal));
}
