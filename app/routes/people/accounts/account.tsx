import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { firmOf, listLiveSignIns, queryOf, requireSignIn } from "#server/people";
import { portalOf } from "#server/platform";
import { Alert, Facts, Page } from "#ui";
import { ROLE_LABELS } from "#lib/access";
import { plural } from "#lib/core";
import type { Route } from "./+types/account";

const CHANGES = new Map([
  ["name", "Your name is saved"],
  ["firm", "Your firm's profile is saved"],
  ["email", "Your email address is changed"],
  ["password", "Your password is changed, and every other device is signed out"],
  ["second-factor", "Two-step sign-in is off"],
]);

export function loader(args: Route.LoaderArgs) {
  const { person, hasSecondFactor } = requireSignIn(args);
  const signIns = listLiveSignIns(portalOf(args.context), person).length;
  const { firm, consultantName, engineerName } = firmOf(portalOf(args.context), person);
  return {
    firm: [firm, consultantName, engineerName].filter(Boolean).join("\n"),
    person,
    hasSecondFactor,
    signIns,
    changed: CHANGES.get(queryOf(args.request, "changed")),
  };
}

function row(label: string, value: string, to: string, verb = "Change") {
  const action = (
    <Link to={to}>
      {verb}
      <span className="usa-sr-only"> {label.toLowerCase()}</span>
    </Link>
  );
  return { label, value, action };
}

export default function Account({ loaderData }: Route.ComponentProps): ReactNode {
  const { person, firm, hasSecondFactor, signIns, changed } = loaderData;
  return (
    <Page title="Your account" caption={person.staffRole && ROLE_LABELS[person.staffRole]}>
      {changed && <Alert tone="success" title={changed} announce />}
      <Facts
        rows={[
          row("Name", person.name, href("/account/name")),
          row("Email address", person.email, href("/account/email")),
          row("Password", "Set", href("/account/password")),
          row(
            "Two-step sign-in",
            hasSecondFactor ? "On" : "Off",
            href("/account/second-factor"),
            hasSecondFactor ? "Change" : "Set up",
          ),
          row("Where you are signed in", plural(signIns, "device"), href("/account/sign-ins"), "See"),
          ...(person.staffRole
            ? []
            : [
                row(
                  "Your firm",
                  firm || "None. It is for consultants.",
                  href("/account/firm"),
                  firm ? "Change" : "Set up",
                ),
              ]),
        ]}
      />
      <p>
        <Link to={href("/reminders")}>Choose how you are reminded of deadlines</Link>
      </p>
    </Page>
  );
}
