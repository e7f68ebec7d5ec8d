import type { ReactNode } from "react";
import { requireVisit } from "#server/people";
import { form, formAction } from "#server/platform";
import { changeOwner, newOwnerForm, permitForms, requireTransferable } from "#server/permits";
import { PermitFormPage } from "#app/components/permits/permit-form-page.tsx";
import { ActionForm, Alert, ReachDnr, Submit, TextField } from "#ui";
import type { Route } from "./+types/owner";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  return { ...requireTransferable(portal, person, args.params.id), today: portal.today() };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { permit, today } = loader(args);
  return {
    "new-owner": form(newOwnerForm(today, permit.permittedSince), permitForms(args).save(changeOwner)),
  };
});

export default function NewOwner({
  loaderData: { operation, permit, manages, today },
}: Route.ComponentProps): ReactNode {
  return (
    <PermitFormPage
      title="Record a change of owner"
      intro="This changes the portal's record only. Ask DNR what it needs to transfer the permit."
      operation={operation}
      permit={permit}
    >
      <ReachDnr />
      <ActionForm intent="new-owner">
        <TextField name="name" label="New owner's name" autoComplete="off" />
        <TextField name="email" type="email" label="New owner's email address" autoComplete="off" />
        <TextField name="date" type="date" label="Date of the change" max={today} />
        <Alert tone="info" title="What happens next">
          <p>
            Reminders go to the new owner at once. When they claim the farm, they get its whole record, drafts
            included, and its present owners and signers lose access. Until then the change can be taken back.
            {!manages &&
              " If the portal has other staff, nothing changes until one of them confirms it. If the farm has people in the portal, they are told first, and the claim waits 14 days."}
          </p>
        </Alert>
        <Submit>Record the new owner</Submit>
      </ActionForm>
    </PermitFormPage>
  );
}
