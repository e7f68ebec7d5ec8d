import type { ReactNode } from "react";
import { href, redirect } from "react-router";
import { z } from "zod";
import { openApplication, reword, wordingOf } from "#server/applications";
import { form, formAction } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { ActionForm, Alert, Submit, TextArea } from "#ui";
import type { Route } from "./+types/reword";

export function loader(args: Route.LoaderArgs) {
  const { portal, application, frame } = openApplication(args, "prepare");
  return { frame, ...wordingOf(portal, application, args.params.paper) };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id } = openApplication(args, "prepare");
  return form(z.record(z.string(), z.string()), (sent) => {
    reword(portal, person, id, args.params.paper, sent);
    return redirect(`${href("/applications/:id/made", { id })}#${args.params.paper}`);
  });
});

export default function Reword({
  loaderData: { frame, title, passages },
  params: { id },
}: Route.ComponentProps): ReactNode {
  return (
    <ApplicationPage
      frame={frame}
      edits
      title={title}
      intro="The portal drafted this from your answers. Have your planner add what it cannot know, such as when and how you spread. Text that you change stays as you wrote it. Empty a box to go back to the draft."
      back={{ to: href("/applications/:id/made", { id }), label: "Documents made for you" }}
    >
      <ActionForm>
        {passages.map(({ id, heading, text, draft, behind, seen }) => (
          <div key={id}>
            <input type="hidden" name={`seen.${id}`} value={seen} />
            <TextArea name={id} label={heading} defaultValue={text} rows={6} />
            {behind && (
              <Alert tone="warning" title="Your answers have changed since you wrote this">
                <p>The portal would now write: {draft}</p>
              </Alert>
            )}
          </div>
        ))}
        <Submit>Save the wording</Submit>
      </ActionForm>
    </ApplicationPage>
  );
}
