import { href } from "react-router";
import { formatDate, type IsoDate } from "#lib/dates";
import { byDueDate } from "#lib/deadlines";
import { plural } from "#lib/core";
import { weekOf } from "#lib/reminders";
import type { Mail, MailBlock } from "#server/platform";
import type { DueReminder, Recipient } from "./due-reminders.ts";

const CHOICES: MailBlock = {
  link: "Choose single emails or a weekly digest, or add these dates to your calendar",
  to: href("/reminders"),
};

/** It names the day it was written, since a mail server that is down can delay it. */
function whenDue({ deadline }: DueReminder, today: IsoDate): string {
  const { title, due, fileBy, daysLeft, citation } = deadline;
  const left =
    daysLeft === 0
      ? "that is today"
      : daysLeft > 0
        ? `${plural(daysLeft, "day")} left`
        : `${plural(-daysLeft, "day")} ago, and the portal has no record of it`;
  const closed =
    fileBy !== due && fileBy >= today && deadline.party === "operator"
      ? ` State offices are closed that day, so file by ${formatDate(fileBy, "weekday")}.`
      : "";
  return `${title}: ${daysLeft < 0 ? "was due" : "due"} ${formatDate(due, "weekday")} (as of ${formatDate(today)}, ${left}).${closed} Rule: ${citation}.`;
}

function stepFor({ farm, deadline, recipient }: DueReminder): { label: string; to: string } {
  if (recipient.as === "member") return deadline.step;
  if (recipient.as === "staff")
    return { label: "See the permit", to: href("/operations/:id/permit", { id: farm.operation.id }) };
  return {
    label: recipient.as === "claimant" ? "Claim the farm and take the next step" : "How to get access",
    to: href("/claim"),
  };
}

function farmOf({ farm: { operation, permit } }: DueReminder): string {
  return `${operation.name}, ${operation.county} County${permit ? `, permit ${permit.number}` : ""}`;
}

const WHY_YOU: Record<Recipient["as"], MailBlock> = {
  member: CHOICES,
  staff: CHOICES,
  claimant:
    "You get this because the permit is on record with this address. Reminders need no account. To apply, create one with this address.",
  bystander:
    "You get this because the permit is on record with this address. Someone else looks after the farm in this portal: ask them to invite you, or tell the portal's staff if that is wrong.",
};

export function reminderMail(reminder: DueReminder, today: IsoDate): Mail {
  const { farm, deadline, recipient } = reminder;
  const { title, due, daysLeft, event, wayForward } = deadline;
  const { label, to } = stepFor(reminder);
  const prefix = recipient.as === "staff" ? "Staff copy: " : daysLeft < 0 ? "Overdue: " : "";
  const unfiled = farm.applications.some(({ id, filedOn }) => id === deadline.applicationId && !filedOn);
  return {
    to: recipient.email,
    operationId: farm.operation.id,
    subject: `${prefix}${deadline.rule.discreetTitle ?? title} for ${farm.operation.name} ${daysLeft < 0 ? "was" : "is"} due ${formatDate(due)}`,
    body: [
      `${farmOf(reminder)}.${event ? ` ${event.label}: ${formatDate(event.date)}.` : ""}`,
      whenDue(reminder, today),
      ...(wayForward && recipient.as !== "staff" ? [wayForward.message] : []),
      ...(unfiled && recipient.as === "member"
        ? ["An application is under way, but it is not filed yet. Reminders stop once it is."]
        : []),
      { button: label, to },
      WHY_YOU[recipient.as],
    ],
  };
}

export function digestMail({ email }: Recipient, reminders: DueReminder[], today: IsoDate): Mail {
  return {
    to: email,
    operationId: reminders[0]?.farm.operation.id,
    subject: `${plural(reminders.length, "permit deadline")} for the week of ${formatDate(weekOf(today).monday)}`,
    body: [
      ...reminders
        .toSorted((a, b) => byDueDate(a.deadline, b.deadline))
        .flatMap((each) => [
          { heading: farmOf(each) },
          whenDue(each, today),
          { link: stepFor(each).label, to: stepFor(each).to },
        ]),
      CHOICES,
    ],
  };
}
