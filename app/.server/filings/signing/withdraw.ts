import { z } from "zod";
import { href } from "react-router";
import { insertRepudiation, listSubmissions } from "#db/submissions";
import type { Person } from "#lib/access";
import { nounOf } from "#lib/completeness";
import { InputError } from "#lib/core";
import { canMove } from "#lib/workflow";
import { field, notFound, queueMail, transact, type Portal } from "#server/platform";
import { mailFarm, mailReviewer } from "../workflow/notify.ts";
import { move, addToTimeline } from "../workflow/move.ts";
import { requireAccess, type ApplicationAccess } from "../workflow/access.ts";

function announce(
  portal: Portal,
  access: ApplicationAccess,
  news: string,
  whatTheyDid: string,
  reason: string,
): void {
  const { application, operation, person } = access;
  const dnrUnaware = portal.settings.mode === "preparer" && application.filedOn !== null;
  const message = {
    subject: `${news}: ${operation.name}, ${application.reference}`,
    body: [
      `${person.name} ${whatTheyDid}. The reason: ${reason}`,
      `The ${nounOf(application)} no longer counts toward any deadline. To go on, start a new one.`,
      ...(dnrUnaware
        ? ["DNR has not been told. Write to DNR yourselves, since it holds the filed copy."]
        : []),
      { button: `See the ${nounOf(application)}`, to: href("/applications/:id", { id: application.id }) },
    ],
  };
  queueMail(portal, { ...message, to: person.email, operationId: operation.id });
  mailFarm(portal, access, message);
  mailReviewer(portal, access, news, [`The reason: ${reason}`]);
}

export const withdrawalForm = z.object({ reason: field.text("Say why you are withdrawing it.") });

export function withdraw(portal: Portal, person: Person, applicationId: string, reason: string): void {
  transact(portal, () => {
    const access = requireAccess(portal, person, "sign", applicationId);
    if (access.application.state === "withdrawn") return;
    move(portal, access, "withdraw", {
      type: "submission.withdrawn",
      summary: `Withdrew the ${nounOf(access.application)}`,
      details: { reason },
    });
    announce(portal, access, "Withdrawn", `has withdrawn the ${nounOf(access.application)}`, reason);
  });
}

export const repudiationForm = z.object({ reason: field.text("Say what happened.") });

/** Only the person whose name is on a signature can disown it, and can for as long as they can see it. */
export function repudiate(
  portal: Portal,
  person: Person,
  applicationId: string,
  number: number,
  reason: string,
): void {
  transact(portal, () => {
    const access = requireAccess(portal, person, "view", applicationId);
    const submission = listSubmissions(portal.db, applicationId).find((each) => each.number === number);
    if (submission?.signerId !== person.id) notFound();
    if (submission.repudiation) throw new InputError("You have already repudiated this signature.");
    const { id: submissionId, reference } = submission;
    insertRepudiation(portal.db, { submissionId, at: portal.now(), reason });
    const summary = `Repudiated the signature on ${reference}`;
    const event = { type: "submission.repudiated", summary, details: { submissionId, reason } };
    if (canMove(access.application.state, "repudiate", portal.settings.mode))
      move(portal, access, "repudiate", event);
    else addToTimeline(portal, access, event);
    announce(portal, access, "Signature repudiated", `has repudiated the signature on ${reference}`, reason);
  });
}
