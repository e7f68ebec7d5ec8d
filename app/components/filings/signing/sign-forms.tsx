import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { RecordFrame, SigningPage } from "#server/filings";
import { ActionForm, CheckboxField, Citation, RadioField, Submit, TextArea, TextField } from "#ui";
import { AUTHORITIES, CERTIFICATION } from "#lib/review";

export function StatementForm({ page: { seal, earlier } }: { page: SigningPage }): ReactNode {
  return (
    <section>
      <h2>Sign it</h2>
      <ActionForm intent="code">
        <input type="hidden" name="seal" value={seal} />
        <RadioField
          name="authority"
          label="What gives you the authority to sign?"
          hint={
            <>
              A consultant prepares an application and does not sign it.{" "}
              <Citation>{[...new Set(AUTHORITIES.map(({ citation }) => citation))].join("; ")}</Citation>
            </>
          }
          choices={AUTHORITIES.map(({ id, statement }) => ({ value: id, label: statement }))}
          defaultValue={earlier.authority}
        />
        <TextField
          name="title"
          label="Your title"
          hint="Such as Owner, Member or President."
          autoComplete="organization-title"
          defaultValue={earlier.title}
        />
        <blockquote className="certification">
          <p>{CERTIFICATION.text}</p>
          <p className="small muted">
            <Citation>{CERTIFICATION.citation}</Citation> This wording could not be confirmed against an
            official copy.
          </p>
        </blockquote>
        <CheckboxField name="certified" label="I have read the package, and I make this certification" />
        <Submit>Email me a signing code</Submit>
        <p className="small muted">Nothing is signed until you enter that code and your password.</p>
      </ActionForm>
    </section>
  );
}

interface SendProps {
  frame: RecordFrame;
  signers: NonNullable<SigningPage["signers"]>;
  canSign: boolean;
  ownerEmail: SigningPage["ownerEmail"];
}

export function SendForm({ frame, signers, canSign, ownerEmail }: SendProps): ReactNode {
  const invites = ownerEmail !== undefined;
  if (signers.length === 0 && !invites) {
    return (
      !canSign && (
        <p>
          Nobody on this farm can sign yet.{" "}
          <Link to={href("/operations/:id/people", { id: frame.operationId })}>
            See who can invite a signer
          </Link>
          .
        </p>
      )
    );
  }
  const again = frame.state === "awaiting-signature";
  return (
    <section>
      <h2>{canSign ? "Or ask someone else to sign" : again ? "Send a reminder" : "Send it to be signed"}</h2>
      <ActionForm intent={invites ? "invite" : "send"}>
        {invites ? (
          <TextField
            name="email"
            type="email"
            label="The owner's email address"
            hint="The portal invites them to the farm and asks them to sign. Once they accept, they manage the farm and you stay on as a preparer."
            defaultValue={ownerEmail}
          />
        ) : (
          <RadioField
            name="signer"
            label="Who will sign?"
            choices={signers.map(({ id, name, email }) => ({ value: id, label: name, hint: email }))}
            defaultValue={signers.length === 1 ? signers[0]?.id : undefined}
          />
        )}
        <TextArea name="message" label="Message (optional)" rows={2} />
        <Submit look={canSign || again ? "outline" : "primary"}>
          {again ? "Send again" : "Send to sign"}
        </Submit>
      </ActionForm>
    </section>
  );
}
