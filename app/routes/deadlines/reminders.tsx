import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { requireVisit } from "#server/people";
import { form, formAction, noFields } from "#server/platform";
import {
  chooseDelivery,
  deliveryForm,
  makeFeedAddress,
  reminderChoices,
  revokeFeed,
} from "#server/deadlines";
import { ActionForm, Alert, Button, ButtonRow, Page, RadioField, Submit, TextField } from "#ui";
import type { Route } from "./+types/reminders";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);

  const days = new Intl.ListFormat("en-US").format(portal.settings.reminderDays.map(String));
  return { email: person.email, ...reminderChoices(portal, person), days };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person } = requireVisit(args);
  return {
    delivery: form(deliveryForm, ({ delivery }) => {
      chooseDelivery(portal, person, delivery);
      return { done: "delivery", address: undefined };
    }),
    "make-feed": form(noFields, () => ({ done: "make-feed", address: makeFeedAddress(portal, person) })),
    "revoke-feed": form(noFields, () => {
      revokeFeed(portal, person);
      return { done: "revoke-feed", address: undefined };
    }),
  };
});

const DELIVERIES = [
  { value: "single", label: "One email for each reminder", hint: "Best for one farm." },
  {
    value: "digest",
    label: "A weekly digest",
    hint: "One email with the whole week's reminders. Best for many farms.",
  },
];

export default function Reminders({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { email, digest, hasFeed, days, stopped, stopPage } = loaderData;
  const { done, address } = actionData && "done" in actionData ? actionData : {};
  return (
    <Page title="Reminders and calendar" back={{ to: href("/home"), label: "Home" }}>
      {stopped && (
        <Alert tone="warning" title="You have stopped all reminders">
          <p>
            <Link to={stopPage}>Start them again</Link>
          </p>
        </Alert>
      )}
      <p>
        Reminders {stopped && "would "}go to <strong>{email}</strong>. For a reissuance they come {days} days
        before it is due, on the day, and then weekly until it is filed.
      </p>
      {done === "delivery" && <Alert tone="success" title="Your choice is saved" announce />}
      <ActionForm intent="delivery">
        <RadioField
          name="delivery"
          label="How do you want them?"
          choices={DELIVERIES}
          defaultValue={digest ? "digest" : "single"}
        />
        <Submit>Save</Submit>
      </ActionForm>

      {!stopped && (
        <p>
          <Link to={stopPage}>Stop all reminders</Link>
        </p>
      )}

      <h2>Your deadlines in your calendar</h2>
      <p>
        Subscribe to a private address in your calendar program, and it keeps up with every farm that you
        belong to. Anyone who has the address can read those dates.
      </p>
      {address && (
        <Alert tone="success" title="Your calendar address is ready" announce>
          <TextField
            name="address"
            label="Calendar address"
            hint="Copy it now: it is shown only once."
            value={address}
            readOnly
            onFocus={(event) => event.target.select()}
          />
          <p>
            <a href={address.replace(/^https?/, "webcal")}>Open it in your calendar program</a>
          </p>
        </Alert>
      )}
      {done === "revoke-feed" && <Alert tone="success" title="The address no longer works" announce />}
      {hasFeed && !address && <p>You have an address. Making a new one turns the old one off.</p>}
      <ButtonRow>
        <ActionForm intent="make-feed" preventScrollReset>
          <Button look="outline">{hasFeed ? "Make a new address" : "Make a calendar address"}</Button>
        </ActionForm>
        {hasFeed && (
          <ActionForm intent="revoke-feed" preventScrollReset>
            <Button look="link">Turn the address off</Button>
          </ActionForm>
        )}
      </ButtonRow>
    </Page>
  );
}
