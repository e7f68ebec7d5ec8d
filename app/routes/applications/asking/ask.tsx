import type { ReactNode } from "react";
import { href, redirect } from "react-router";
import { addressAfter, askConsultant, askForm, askPage, openApplication } from "#server/applications";
import { form, formAction } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { ActionForm, Alert, CheckboxField, Details, Submit, TextArea, TextField } from "#ui";
import type { Route } from "./+types/ask";

type Loaded = Route.ComponentProps["loaderData"];

export function loader(args: Route.LoaderArgs) {
  const { portal, person, application, frame } = openApplication(args, "prepare");
  const { path, ...page } = askPage(portal, person, application, args.params);
  const from = `${href("/applications/:id", frame)}/${path}`;
  if (!frame.canEdit || page.choices.length === 0) throw redirect(from);
  return { frame, from, ...page };
}

export const action = formAction((args: Route.ActionArgs) => {
  const opened = openApplication(args, "prepare");
  return form(askForm, (input, sent) => {
    const path = askConsultant(opened.portal, opened.person, args.params, {
      ...input,
      chosen: (name) => sent.has(name),
    });
    return redirect(addressAfter(opened, opened.application, path));
  });
});

function Boxes({ choices }: Pick<Loaded, "choices">): ReactNode {
  const places = new Set(choices.map(({ where }) => where));
  return choices.map(({ name, label, where, needed }) => (
    <CheckboxField
      key={name}
      name={name}
      label={label}
      hint={places.size > 1 && where}
      defaultChecked={needed}
    />
  ));
}

function WhoAnswers({ consultants, invited, mayInvite }: Loaded): ReactNode {
  if (consultants.length > 0) return <p>They go to {consultants.join(" and ")}.</p>;
  if (invited.length > 0) return <p>They go to {invited.join(" and ")} once your invitation is accepted.</p>;
  return (
    <Alert tone="warning" title="This farm has no consultant here yet">
      {mayInvite ? (
        <TextField
          name="email"
          type="email"
          label="Your consultant's email address"
          hint="We invite them to see and fill in this farm's applications. They cannot sign. If you have nobody yet, leave this blank and the questions will wait."
          autoComplete="off"
        />
      ) : (
        <p>Ask the farm's owner to invite one as a preparer. The questions will wait for them.</p>
      )}
    </Alert>
  );
}

export default function Ask({ loaderData }: Route.ComponentProps): ReactNode {
  const { frame, from, choices } = loaderData;
  const [needed, others] = [choices.filter((each) => each.needed), choices.filter((each) => !each.needed)];
  return (
    <ApplicationPage
      frame={frame}
      title="Ask my consultant"
      intro="What you typed is saved. Leave these for your consultant, and go on with the rest."
      back={{ to: from, label: "Back to the questions" }}
    >
      <ActionForm>
        <fieldset className="usa-fieldset">
          <legend className="usa-legend">Which do you need help with?</legend>
          <Boxes choices={needed} />
          {others.length > 0 && (
            <Details summary="Optional or already answered" open={needed.length === 0}>
              <Boxes choices={others} />
            </Details>
          )}
        </fieldset>
        <TextArea name="note" label="A note for your consultant (optional)" rows={2} />
        <WhoAnswers {...loaderData} />
        <Submit>Ask and go on</Submit>
      </ActionForm>
    </ApplicationPage>
  );
}
