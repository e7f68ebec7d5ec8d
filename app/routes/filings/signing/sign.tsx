import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import type { Route } from "./+types/sign";
import { requireApplication, screeningSummary } from "#server/applications";
import { form, formAction, notFound } from "#server/platform";
import {
  inviteOwnerToSign,
  ownerRequestForm,
  recordFrameOf,
  redirectIfSigned,
  requestCode,
  requireRouteAccess,
  sendToSign,
  signingPage,
  signingPanel,
  signingRequestForm,
  statementForm,
} from "#server/filings";
import { RecordPage } from "#app/components/filings/signing/record-page.tsx";
import { ComparisonView } from "#app/components/filings/signing/comparison-view.tsx";
import { ConcernList } from "#app/components/filings/signing/concern-list.tsx";
import { ContentsView } from "#app/components/filings/signing/contents-view.tsx";
import { SendForm, StatementForm } from "#app/components/filings/signing/sign-forms.tsx";
import { useRefused } from "#app/components/filings/signing/use-refused.ts";
import { SigningPanel } from "#app/components/filings/signing/signing-panel.tsx";
import { StandardsPanel } from "#app/components/standards/screening/standards-panel.tsx";
import { Alert, Citation, Facts } from "#ui";
import { can } from "#lib/access";
import { MailNote } from "#app/components/mail/mail-note.tsx";

export { alwaysReload as shouldRevalidate } from "#app/components/filings/signing/use-refused.ts";

export async function loader(args: Route.LoaderArgs) {
  const access = requireRouteAccess(args, "view");
  const { portal, person, id } = access;
  const application = requireApplication(portal, person, "view", id);
  redirectIfSigned(application);
  const page = {
    ...signingPage(portal, person, application),
    standing: signingPanel(portal, person, application),
    frame: recordFrameOf(portal, access),
  };
  return { ...page, standards: await screeningSummary(portal, application) };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id, operation } = requireRouteAccess(args, "prepare");
  const send = form(signingRequestForm, ({ signer, message }) => {
    sendToSign(portal, person, id, { signerId: signer, message });
    return redirect(href("/applications/:id/sign", { id }));
  });
  const invite = form(ownerRequestForm, (request) => {
    inviteOwnerToSign(portal, person, id, request);
    return redirect(href("/applications/:id/sign", { id }));
  });
  const code = form(statementForm, (statement) => {
    requestCode(portal, person, id, statement);
    return redirect(href("/applications/:id/sign/confirm", { id }));
  });
  return {
    send,
    invite: can(person, "manage", operation) ? invite : notFound,
    code: can(person, "sign", operation) ? code : notFound,
  };
});

export default function Sign({ loaderData: page }: Route.ComponentProps): ReactNode {
  const { frame, obstacles, changes, canSign, signers, mode } = page;
  const refused = useRefused();
  const ready = obstacles.length === 0;
  const sent = frame.state === "awaiting-signature" && !canSign;
  const intro =
    mode === "agency"
      ? `Signing files the ${frame.noun} with DNR.`
      : `Signing does not file the ${frame.noun}. Afterward the portal walks you through filing it with DNR.`;
  return (
    <RecordPage
      frame={frame}
      title={canSign ? "Review and sign" : signers ? "Review and send to sign" : "What will be signed"}
      intro={!sent && intro}
    >
      {sent && <SigningPanel panel={page.standing} at="sign" />}
      {page.mail && signers && <MailNote mail={page.mail} what="The email to the signer" />}
      {!ready && (
        <Alert tone="warning" title="It is not ready to sign">
          <ul className="plain-list">
            {obstacles.map(({ title, detail, to }, index) => (
              <li key={index}>
                <Link to={to}>{title}</Link>. {detail}
              </li>
            ))}
          </ul>
        </Alert>
      )}
      <ConcernList concerns={page.concerns} title="A reviewer is likely to ask about this">
        <p>It can be signed anyway, but settling it now may spare you a letter.</p>
      </ConcernList>

      {changes && (
        <>
          <h2>What changed since it was last signed</h2>
          <ComparisonView comparison={changes} />
        </>
      )}

      {page.standards.failureCount > 0 && (
        <StandardsPanel summary={page.standards} applicationId={frame.id} />
      )}

      <h2>Check what is to be signed</h2>
      <Facts rows={page.summary} />
      <p>
        The signature covers every form and document below.{" "}
        <Link to={href("/applications/:id/package", { id: frame.id })}>Get it as one PDF</Link>
        {frame.canEdit && (
          <>
            , or <Link to={href("/applications/:id/answers", { id: frame.id })}>change an answer</Link>
          </>
        )}
        .
      </p>
      <ContentsView contents={page.contents} />
      <p>
        <strong>Once filed, this is a public record.</strong> You can claim a separate document as
        confidential on its own page, and DNR decides on the claim. The name, the address and the forms cannot
        be kept confidential. <Citation>NR 200.024(2)</Citation>
      </p>

      {canSign && (ready || refused.intent === "code") && <StatementForm page={page} />}
      {signers && (ready || refused.intent === "send" || refused.intent === "invite") && (
        <SendForm frame={frame} signers={signers} canSign={canSign} ownerEmail={page.ownerEmail} />
      )}
    </RecordPage>
  );
}
