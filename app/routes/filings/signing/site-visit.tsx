import type { ReactNode } from "react";
import { href, redirect } from "react-router";
import { openApplication } from "#server/applications";
import { recordSiteVisit, siteVisitForm, siteVisitOf } from "#server/filings";
import { form, formAction } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { ActionForm, Submit, TextArea, TextField } from "#ui";
import type { Route } from "./+types/site-visit";

export function loader(args: Route.LoaderArgs) {
  const { portal, id, application, frame } = openApplication(args, "prepare");
  const visit = siteVisitOf(portal, application);
  if (!visit) throw redirect(href("/applications/:id", { id }));
  return { frame, visit };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id, application } = openApplication(args, "prepare");
  return form(siteVisitForm(portal.today(), application.filedOn), (recorded) => {
    recordSiteVisit(portal, person, id, recorded);
    return redirect(href("/applications/:id", { id }));
  });
});

export default function SiteVisit({ loaderData: { frame, visit } }: Route.ComponentProps): ReactNode {
  return (
    <ApplicationPage
      frame={frame}
      title="DNR's site visit"
      intro="DNR's specialist visits the farm, then writes to say what your next application must hold. Fill in each part when you know it."
    >
      <ActionForm>
        <TextField
          name="visitOn"
          type="date"
          label="Date of the visit"
          hint="Give it as soon as it is arranged."
          defaultValue={visit.visitOn ?? ""}
        />
        <TextField
          name="letterOn"
          type="date"
          label="Date of DNR's letter"
          defaultValue={visit.letterOn ?? ""}
        />
        <TextArea
          name="asks"
          label="What the letter asks for (optional)"
          hint="The next application shows this beside its task list."
          defaultValue={visit.asks}
        />
        <Submit>Save</Submit>
      </ActionForm>
    </ApplicationPage>
  );
}
