import type { ReactNode } from "react";
import { href } from "react-router";
import { startAt, startWithHerd } from "#server/applications";
import {
  arrive,
  clientOf,
  finishSignUp,
  newAccountForm,
  newFarmForm,
  openLink,
  queryOf,
} from "#server/people";
import { form, formAction, portalOf } from "#server/platform";
import { ForClientField } from "#app/components/applications/drafts/farm-choice.tsx";
import { NameField, NewPasswordField } from "#app/components/people/accounts/fields.tsx";
import { SpentLink } from "#app/components/people/accounts/link-pages.tsx";
import { FarmFields } from "#app/components/people/operations/farm-fields.tsx";
import { ActionForm, Page, Submit } from "#ui";
import { filingType } from "#lib/completeness";
import type { Route } from "./+types/finish-sign-up";

export function loader({ context, request }: Route.LoaderArgs) {
  const portal = portalOf(context);
  const link = openLink(portal, "sign-up", queryOf(request, "token"));
  const start = startAt(link?.next, portal.today());
  return {
    email: link?.email,
    start: start && { label: filingType(start).label.toLowerCase(), farmName: start.handoff?.name },
  };
}

const { name: farmName, county, forClient } = newFarmForm.shape;
const withFarmForm = newAccountForm.extend({ farmName, county, forClient });

/** Someone who came to start an application names their farm here, and goes straight to its first question. */
export const action = formAction((args: Route.ActionArgs) => {
  const [portal, client, token] = [portalOf(args.context), clientOf(args), queryOf(args.request, "token")];
  const start = startAt(openLink(portal, "sign-up", token)?.next, portal.today());
  if (!start)
    return form(newAccountForm, async (input) =>
      arrive(await finishSignUp(portal, client, { ...input, token })),
    );
  return form(withFarmForm, async ({ name, password, ...input }) => {
    const farm = {
      isNew: true as const,
      name: input.farmName,
      county: input.county,
      forClient: input.forClient,
      namesake: false,
    };
    const begin = { ...start, farm, replace: false };
    return arrive(
      await finishSignUp(
        portal,
        client,
        { name, password, token },
        (person) => startWithHerd(portal, person, begin).to,
      ),
    );
  });
});

export default function FinishSignUp({ loaderData: { email, start } }: Route.ComponentProps): ReactNode {
  if (!email) return <SpentLink again={href("/sign-up")} />;
  return (
    <Page
      title="Finish your account"
      caption={email}
      intro={`Your address is confirmed. ${start ? `Answer these, and your ${start.label} begins.` : "Two more things, and you are in."}`}
    >
      <ActionForm>
        <NameField />
        <NewPasswordField email={email} />
        {start && (
          <>
            <FarmFields field="farmName" name={start.farmName} />
            <ForClientField />
          </>
        )}
        <Submit>{start ? "Create account and start" : "Create account"}</Submit>
      </ActionForm>
    </Page>
  );
}
