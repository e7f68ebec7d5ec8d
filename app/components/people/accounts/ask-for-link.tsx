import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { ActionForm, Submit } from "#ui";
import { withNext } from "#lib/access";
import { EmailField } from "./fields.tsx";

interface Props {
  next?: string;
  otherwise: string;
  /** Where the form goes, from a page that does not send the link itself. */
  action?: string;
}

export function AskForLink({ next, otherwise, action }: Props): ReactNode {
  return (
    <>
      <ActionForm action={action}>
        <EmailField />
        <Submit>Send me a link</Submit>
      </ActionForm>
      <p className="people-otherwise">
        {otherwise} <Link to={withNext(href("/sign-in"), next)}>Sign in instead</Link>.
      </p>
    </>
  );
}
