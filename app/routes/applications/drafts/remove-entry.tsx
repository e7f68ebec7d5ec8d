import type { ReactNode } from "react";
import { href, redirect } from "react-router";
import { entriesAt, findList, openApplication, removeEntry } from "#server/applications";
import { form, formAction, noFields } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { ActionForm, Button, ButtonLink, ButtonRow, List } from "#ui";
import { readAnswers } from "#forms";
import type { Route } from "./+types/remove-entry";

export function loader(args: Route.LoaderArgs) {
  const { application, frame } = openApplication(args, "prepare");
  const list = findList(application, args.params.list);
  const back = { to: href("/applications/:id/lists/:list", args.params), label: list.title };
  const entry = readAnswers(application)
    .entries(list.id)
    .find(({ id }) => id === args.params.entry);
  if (!entry) throw redirect(back.to);
  const belongings = entriesAt(application, list.id, entry.id).map(
    (each) => `${each.entry.name} (${each.list.noun})`,
  );
  return { frame, back, name: entry.name, noun: list.noun, belongings };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id } = openApplication(args, "prepare");
  return form(noFields, () => {
    removeEntry(portal, person, id, args.params.list, args.params.entry);
    return redirect(href("/applications/:id/lists/:list", args.params));
  });
});

export default function RemoveEntry({
  loaderData: { frame, back, name, noun, belongings },
}: Route.ComponentProps): ReactNode {
  return (
    <ApplicationPage frame={frame} back={back} title={`Remove ${name}?`} edits>
      <ActionForm>
        <p>
          All your answers about this {noun} will be deleted. Any file attached for it becomes a supporting
          document.
        </p>
        {belongings.length > 0 && (
          <>
            <p>These will go with it. To keep one, first move it to another {noun}.</p>
            <List items={belongings} />
          </>
        )}
        <ButtonRow>
          <Button look="danger">Remove it</Button>
          <ButtonLink to={back.to} look="outline">
            Keep it
          </ButtonLink>
        </ButtonRow>
      </ActionForm>
    </ApplicationPage>
  );
}
