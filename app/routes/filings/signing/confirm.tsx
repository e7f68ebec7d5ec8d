import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import type { Route } from "./+types/confirm";
import { requireApplication } from "#server/applications";
import { form, formAction } from "#server/platform";
import {
  CODE_MINUTES,
  pendingStatement,
  recordFrameOf,
  redirectIfSigned,
  requireRouteAccess,
  signableOf,
  signAndSubmit,
  signatureForm,
} from "#server/filings";
import { RecordPage } from "#app/components/filings/signing/record-page.tsx";
import { ActionForm, Alert, Button, ButtonLink, ButtonRow, Facts, TextField } from "#ui";
import { MailNote } from "#app/components/mail/mail-note.tsx";
import { mailStatusOf } from "#server/people";

export { alwaysReload as shouldRevalidate } from "#app/components/filings/signing/use-refused.ts";

export function loader(args: Route.LoaderArgs) {
  const access = requireRouteAccess(args, "sign");
  const { portal, person, id } = access;
  const application = requireApplication(portal, person, "sign", id);
  redirectIfSigned(application);
  const pending = pendingStatement(portal, person, id, signableOf(portal, application).seal);
  return {
    frame: recordFrameOf(portal, access),
    files: portal.settings.mode === "agency",
    signer: { name: person.name, email: person.email },
    minutes: CODE_MINUTES,
    mail: mailStatusOf(portal, pending?.mailJobId ? [pending.mailJobId] : []),
    pending: pending && { seal: pending.seal, title: pending.title, authority: pending.authority },
  };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id } = requireRouteAccess(args, "sign");
  return form(signatureForm, async (input) => {
    const number = String(await signAndSubmit(portal, person, id, input));
    return redirect(href("/applications/:id/submissions/:number", { id, number }));
  });
});

export default function Confirm({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { frame, files, signer, minutes, mail, pending } = loaderData;
  const back = { to: href("/applications/:id/sign", { id: frame.id }), label: "Review and sign" };
  if (!pending) {
    const cause = actionData?.problems.find(({ field }) => !field)?.message;
    return (
      <RecordPage frame={frame} back={back} title="Nothing was signed">
        <Alert tone="warning" announce>
          <p>{cause ?? `The code has expired, or the ${frame.noun} has changed since you asked for it.`}</p>
        </Alert>
        <ButtonLink to={back.to}>Review it and get a new code</ButtonLink>
      </RecordPage>
    );
  }
  return (
    <RecordPage
      frame={frame}
      back={back}
      title="Confirm your signature"
      intro={`Enter the six-digit code that we email to ${signer.email}. It works for ${minutes} minutes from when you asked for it.`}
    >
      <MailNote mail={mail} what="The email with your code" />
      <Facts
        rows={[
          { label: "Signing as", value: `${signer.name}, ${pending.title}` },
          { label: "Authority", value: pending.authority },
        ]}
      />
      <ActionForm>
        <input type="hidden" name="seal" value={pending.seal} />
        <TextField
          name="code"
          label="Code from the email"
          inputMode="numeric"
          autoComplete="one-time-code"
          width="short"
        />
        <TextField name="password" label="Your password" type="password" autoComplete="current-password" />
        <p>
          This is your legal signature on the certification. It {files ? "files" : "does not file"} the{" "}
          {frame.noun} with DNR. What you sign is frozen.
        </p>
        <ButtonRow>
          <Button>{files ? "Sign and submit" : `Sign the ${frame.noun}`}</Button>
          <Link to={back.to}>Get a new code</Link>
        </ButtonRow>
      </ActionForm>
    </RecordPage>
  );
}
