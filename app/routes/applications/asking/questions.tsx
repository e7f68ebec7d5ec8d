import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { z } from "zod";
import { dropQuestion, questionsFor } from "#server/applications";
import { requireVisit } from "#server/people";
import { field, form, formAction } from "#server/platform";
import { ActionForm, Button, Page, Panel } from "#ui";
import { formatDate } from "#lib/dates";
import type { Route } from "./+types/questions";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  return { applications: questionsFor(portal, person) };
}

const keyForm = z.object({
  applicationId: field.text("Choose a question."),
  entryId: field.optionalText(),
  question: field.optionalText(),
});

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person } = requireVisit(args);
  return form(keyForm, (key) => {
    dropQuestion(portal, person, key);
    return redirect(href("/questions"));
  });
});

export default function Questions({ loaderData: { applications } }: Route.ComponentProps): ReactNode {
  return (
    <Page
      title="Questions for the consultant"
      intro={
        applications.length > 0
          ? "A question leaves this list once it is answered."
          : "No question is waiting."
      }
      back={{ to: href("/home"), label: "Home" }}
    >
      {applications.map(({ id, farm, title, questions }) => (
        <Panel key={id} title={farm} aside={<Link to={href("/applications/:id", { id })}>{title}</Link>}>
          <ul className="rows">
            {questions.map(({ entryId, question, label, where, to, note, askerName, askedOn }, index) => (
              <li key={to}>
                <Link to={to}>
                  <strong>{label}</strong>
                </Link>
                <div className="row-note">
                  {where}. {askerName} asked on {formatDate(askedOn, "short")}.
                </div>
                {note && note !== questions[index - 1]?.note && <p>“{note}”</p>}
                <ActionForm
                  hidden={{ applicationId: id, entryId, question }}
                  className="small"
                  preventScrollReset
                >
                  <Button look="link">
                    Take it off the list<span className="usa-sr-only">: {label}</span>
                  </Button>
                </ActionForm>
              </li>
            ))}
          </ul>
        </Panel>
      ))}
    </Page>
  );
}
