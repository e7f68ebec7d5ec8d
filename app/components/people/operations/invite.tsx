import type { ReactNode } from "react";
import type { MailStatus, SentInvitation } from "#server/people";
import { EmailField } from "#app/components/people/accounts/fields.tsx";
import { ActionForm, Alert, Button, Panel, RadioField, Submit, Tag } from "#ui";
import { ROLE_DESCRIPTIONS, ROLE_LABELS, type Role } from "#lib/access";
import { MailNote } from "#app/components/mail/mail-note.tsx";

export function RoleField({ roles, chosen }: { roles: readonly Role[]; chosen?: Role }): ReactNode {
  const choices = roles.map((role) => ({
    value: role,
    label: ROLE_LABELS[role],
    hint: ROLE_DESCRIPTIONS[role],
  }));
  return <RadioField name="role" label="Role" choices={choices} defaultValue={chosen} />;
}

export function InviteForm(props: {
  title: string;
  roles: readonly Role[];
  chosen?: Role;
  children?: ReactNode;
}): ReactNode {
  return (
    <Panel title={props.title} id="invite">
      {props.children}
      <ActionForm intent="invite" hidden={{ invitation: "new" }}>
        <EmailField label="Their email address" own={false} />
        <RoleField roles={props.roles} chosen={props.chosen} />
        <Submit>Send invitation</Submit>
      </ActionForm>
    </Panel>
  );
}

/** What an action on a page of people has just done. */
export interface Done {
  done: string;
  /** Given when it sent mail. */
  mail?: MailStatus;
}

export function DoneNote({ result }: { result: object | undefined }): ReactNode {
  const { done, mail } = (result ?? {}) as Partial<Done>;
  if (!done) return null;
  return (
    <>
      <Alert tone="success" title={<span className="people-address">{done}</span>} announce />
      {mail && <MailNote mail={mail} what="The invitation" />}
    </>
  );
}

export function SentInvitations({ invitations }: { invitations: SentInvitation[] }): ReactNode {
  if (invitations.length === 0) return null;
  return (
    <section>
      <h2>Invitations not yet accepted</h2>
      <ul className="rows">
        {invitations.map(({ id, email, role, expired, until }) => (
          <li key={id}>
            <div className="rows__head">
              <strong className="people-address">{email}</strong>
              {expired ? <Tag tone="warning">Expired</Tag> : <Tag>{ROLE_LABELS[role]}</Tag>}
            </div>
            <div className="people-actions small">
              <span className="muted">
                {expired ? "Ended" : "Open until"} {until}
              </span>
              <ActionForm intent="invite" hidden={{ invitation: id, email, role }}>
                <Button look="link">
                  Send again<span className="usa-sr-only"> to {email}</span>
                </Button>
              </ActionForm>
              <ActionForm intent="withdraw" hidden={{ invitation: id }}>
                <Button look="link">
                  Withdraw<span className="usa-sr-only"> the invitation to {email}</span>
                </Button>
              </ActionForm>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
