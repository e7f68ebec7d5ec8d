import type { ReactNode } from "react";
import { href, redirect } from "react-router";
import type { Route } from "./+types/withdraw";
import { form, formAction } from "#server/platform";
import { recordFrameOf, requireRouteAccess, withdraw, withdrawalForm } from "#server/filings";
import { RecordPage } from "#app/components/filings/signing/record-page.tsx";
import { ActionForm, Alert, Submit, TextArea } from "#ui";

export function loader(args: Route.LoaderArgs) {
  const access = requireRouteAccess(args, "sign");
  const { portal, application } = access;
  return {
    frame: recordFrameOf(portal, access),
    tellDnr: portal.settings.mode === "preparer" && application.filedOn !== null,
  };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id } = requireRouteAccess(args, "sign");
  return form(withdrawalForm, ({ reason }) => {
    withdraw(portal, person, id, reason);
    return redirect(href("/applications/:id", { id }));
  });
});

export default function Withdraw({ loaderData: { frame, tellDnr } }: Route.ComponentProps): ReactNode {
  return (
    <RecordPage frame={frame} title={`Withdraw the ${frame.noun}`}>
      <Alert tone="warning" title="This cannot be undone">
        <p>
          The {frame.noun} will no longer count toward any deadline. A new one can start from its answers, but
          gets a new filing date.
        </p>
        {tellDnr && (
          <p>The portal does not tell DNR. Write to DNR yourself, since it holds the filed copy.</p>
        )}
      </Alert>
      <ActionForm>
        <TextArea name="reason" label="Why are you withdrawing it?" />
        <Submit look="danger">Withdraw it</Submit>
      </ActionForm>
    </RecordPage>
  );
}
