import type { ReactNode } from "react";
import { href, redirect } from "react-router";
import type { FirmProfile } from "#forms";
import { firmForm, firmOf, requireVisit, saveFirm } from "#server/people";
import { form, formAction } from "#server/platform";
import { AccountPage } from "#app/components/people/accounts/account-page.tsx";
import { ActionForm, Submit, TextField } from "#ui";
import type { Route } from "./+types/firm";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  return firmOf(portal, person);
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person } = requireVisit(args);
  return form(firmForm, (profile) => {
    saveFirm(portal, person, profile);
    return redirect(`${href("/account")}?changed=firm`);
  });
});

const ADVISERS = [
  {
    id: "consultant",
    title: "Your usual planner",
    about: "The forms call this person the crop consultant.",
    whose: "Planner's",
  },
  {
    id: "engineer",
    title: "Your usual engineer",
    about: "The forms call this person the design engineer.",
    whose: "Engineer's",
  },
] as const;

export default function Firm({ loaderData: profile }: Route.ComponentProps): ReactNode {
  const wire = (name: keyof FirmProfile) => ({ name, defaultValue: profile[name], autoComplete: "off" });
  const sameFirm = "Leave it blank for your own firm's.";
  return (
    <AccountPage
      title="Your firm"
      intro="Each application that you start names these people, unless the farm's last one named others. Everything here is optional."
    >
      <ActionForm>
        <TextField label="Firm's name" {...wire("firm")} />
        <TextField label="Firm's phone" type="tel" width="medium" {...wire("firmPhone")} />
        {ADVISERS.map(({ id, title, about, whose }) => (
          <section key={id}>
            <h2>{title}</h2>
            <TextField label={`${whose} name`} hint={about} {...wire(`${id}Name`)} />
            <TextField label={`${whose} firm`} hint={sameFirm} {...wire(`${id}Firm`)} />
            <TextField
              label={`${whose} phone`}
              hint={sameFirm}
              type="tel"
              width="medium"
              {...wire(`${id}Phone`)}
            />
            <TextField label={`${whose} email`} type="email" {...wire(`${id}Email`)} />
          </section>
        ))}
        <Submit>Save</Submit>
      </ActionForm>
    </AccountPage>
  );
}
