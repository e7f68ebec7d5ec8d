import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { requirePerson, requireVisit } from "#server/people";
import { form, formAction, portalOf } from "#server/platform";
import { permitForms } from "#server/permits";
import {
  deadlineKeyForm,
  farmDeadlines,
  markSentForm,
  settleDeadline,
  waysToSettle,
} from "#server/deadlines";
import { DeadlineTimeline } from "#app/components/deadlines/timeline.tsx";
import { ActionForm, Button, Page, Submit, TextField } from "#ui";
import type { Route } from "./+types/deadline";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  const { operation, deadlines, today, may } = farmDeadlines(portal, person, args.params.id);
  const deadline = deadlines.find(({ key }) => key === args.params.key);
  // An old reminder may link to a deadline that has since been met.
  if (!deadline) throw redirect(href("/operations/:id/permit", { id: operation.id }));
  return {
    operation,
    deadline,
    today,
    ways: may.recordPermit ? waysToSettle(portal, person, deadline) : undefined,
  };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { save } = permitForms(args);
  const farm = farmDeadlines(portalOf(args.context), requirePerson(args), args.params.id);
  const deadline = farm.deadlines.find(({ key }) => key === args.params.key);
  return {
    sent: form(markSentForm(farm, deadline), save(settleDeadline)),
    drop: form(deadlineKeyForm, save(settleDeadline)),
  };
});

const WORDS = {
  sent: { ask: "Sent it to DNR outside this portal?", date: "Date you sent it", button: "Mark it as sent" },
  done: { ask: "Is it done?", date: "Date it was done", button: "Mark it as done" },
  reported: {
    ask: "Told DNR why it is not corrected?",
    date: "Date you told DNR",
    button: "Mark it as reported",
  },
};

export default function DeadlinePage({ loaderData }: Route.ComponentProps): ReactNode {
  const { operation, deadline, today, ways } = loaderData;
  const hidden = { key: deadline.key };
  const { settledBy } = deadline.rule;
  const words =
    WORDS[settledBy.includes("marked-done") ? "done" : settledBy.includes("repair") ? "reported" : "sent"];
  return (
    <Page
      title={deadline.title}
      caption={operation.name}
      back={{ to: href("/operations/:id", { id: operation.id }), label: "Back to the farm" }}
    >
      <DeadlineTimeline deadlines={[deadline]} today={today} />
      {ways && settledBy.includes("repair") && (
        <p>
          <Link to={deadline.step.to}>{deadline.step.label}</Link>
        </p>
      )}
      {ways?.filed && (
        <ActionForm intent="sent" hidden={hidden}>
          <h2>{words.ask}</h2>
          <p>This stops its reminders. It sends nothing to DNR.</p>
          <TextField name="filedOn" type="date" label={words.date} max={today} />
          <Submit>{words.button}</Submit>
        </ActionForm>
      )}
      {ways && !ways.filed && settledBy.includes("marked-sent") && (
        <p>
          Applications are filed by submitting them here. If you sent this one another way, ask the staff to
          record it.
        </p>
      )}
      {ways?.dropped && (
        <ActionForm intent="drop" hidden={hidden}>
          <h2>Plans changed?</h2>
          <p>If this is no longer required of the farm, stop its reminders. You can open it again later.</p>
          <Button look="outline">It no longer applies</Button>
        </ActionForm>
      )}
      {ways && settledBy.includes("exemption") && (
        <p>
          Closing, or no longer a large CAFO?{" "}
          <Link to={href("/operations/:id/permit/exemption", { id: operation.id })}>
            See the exemption from reapplying
          </Link>
          .
        </p>
      )}
    </Page>
  );
}
