import type { ReactNode } from "react";
import { Form, href, Link, useSearchParams } from "react-router";
import { requirePerson } from "#server/people";
import { form, formAction, noFields, portalOf, textOf } from "#server/platform";
import {
  cancelOwnerChange,
  describePermit,
  holderAddressForm,
  permitForms,
  proposalsForm,
  reinstatePermit,
  rejectClaimChanges,
  setHolderAddress,
  termForm,
  withdrawExemption,
  type PermitRecord,
} from "#server/permits";
import { deadlineKeyForm, reopenDeadline } from "#server/deadlines";
import { PermitHistory, SettledDeadlines } from "#app/components/permits/permit-history.tsx";
import { MailFailures } from "#app/components/deadlines/mail-failures.tsx";
import { DeadlinesPanel, StatusMessage, TermInForce } from "#app/components/permits/permit-panel.tsx";
import { StatusTag } from "#app/components/permits/status-tag.tsx";
import {
  ActionForm,
  Alert,
  Button,
  Details,
  Facts,
  FindingList,
  List,
  More,
  Page,
  Panel,
  Submit,
  TextField,
} from "#ui";
import { formatDate } from "#lib/dates";
import type { Route } from "./+types/permit";

export function loader(args: Route.LoaderArgs) {
  return describePermit(
    portalOf(args.context),
    requirePerson(args),
    args.params.id,
    textOf(args.url.searchParams, "on"),
  );
}

export const action = formAction((args: Route.ActionArgs) => {
  const { save } = permitForms(args);
  return {
    reopen: form(deadlineKeyForm, save(reopenDeadline)),
    reinstate: form(termForm, save(reinstatePermit)),
    "withdraw-exemption": form(noFields, save(withdrawExemption)),
    "cancel-owner": form(noFields, save(cancelOwnerChange)),
    "reject-proposal": form(
      proposalsForm,
      save((portal, person, _id, input) => rejectClaimChanges(portal, person, input)),
    ),
    address: form(holderAddressForm, save(setHolderAddress)),
  };
});

function Changes({ farm: { operation, permit, may: mayAtAll }, may }: PermitRecord): ReactNode {
  const link = (page: "new" | "change" | "owner" | "exemption" | "end", label: string): ReactNode => (
    <Link to={href(`/operations/:id/permit/${page}`, { id: operation.id })}>{label}</Link>
  );
  if (!mayAtAll.recordPermit) return null;
  return (
    <Panel title="Record a change">
      {may.changeTerms && <p>{link("new", permit ? "A new term was issued" : "Record the farm's permit")}</p>}
      {permit && may.changeTerms && <p>{link("change", "A modification, or a correction")}</p>}
      {permit && (
        <More open={!may.changeTerms}>
          {may.changeOwner && link("owner", "A change of owner")}
          {link("exemption", "The farm is closing, or is no longer a large CAFO")}
          {may.changeTerms && link("end", "The permit ended, or was entered by mistake")}
        </More>
      )}
    </Panel>
  );
}

function Reminded({ reminded, holder, may }: PermitRecord): ReactNode {
  return (
    <Panel title="Reminders go to">
      {reminded.length === 0 ? (
        <p>
          <strong>Nobody.</strong> No address is on record for this farm.
        </p>
      ) : (
        <List
          className="rows"
          items={reminded.map(({ email, stopped }) =>
            stopped ? `${email} (has stopped all reminders)` : email,
          )}
        />
      )}
      {may.setAddress && (
        <ActionForm intent="address">
          <TextField
            name="email"
            type="email"
            label="The holder's address"
            hint="They need no account. Leave it blank to remove it."
            defaultValue={holder?.email ?? ""}
          />
          <Submit look="outline">Save the address</Submit>
        </ActionForm>
      )}
    </Panel>
  );
}

function StatusOn({ statusOn }: PermitRecord): ReactNode {
  return (
    <Details summary="Status on another date" open={statusOn !== undefined}>
      <Form className="permit-filters" preventScrollReset>
        <TextField name="on" type="date" label="Date" defaultValue={statusOn?.date} required />
        <Button look="outline">Show the status</Button>
      </Form>
      <p role="status">
        {statusOn && (
          <>
            On {formatDate(statusOn.date)}, by today&apos;s record of {statusOn.number}:{" "}
            <StatusTag status={statusOn.status} /> {statusOn.status.message}
          </>
        )}
      </p>
    </Details>
  );
}

export default function PermitPage({ loaderData: record }: Route.ComponentProps): ReactNode {
  const { farm, terms, exemption, holder, proposal, may } = record;
  const { operation, permit, termInForce } = farm;
  const saved = useSearchParams()[0].has("saved");
  return (
    <Page
      title={permit ? `Permit ${permit.number}` : "No permit on record"}
      caption={operation.name}
      back={{ to: href("/operations/:id", { id: operation.id }), label: "Back to the farm" }}
      width="wide"
    >
      {saved && <Alert tone="success" title="Saved" announce />}
      <MailFailures failures={farm.mailFailures} />
      {proposal && (
        <Alert tone="warning" title="A change waits for a second member of staff">
          <p>{proposal.text} Nothing changes until another member of staff confirms it.</p>
          {may.changeOwner && (
            <ActionForm intent="reject-proposal" hidden={{ ids: proposal.id }}>
              <Button look="link">Turn the change down</Button>
            </ActionForm>
          )}
        </Alert>
      )}
      {holder?.takeoverFrom && (
        <Alert tone="warning" title="A new owner has yet to claim this farm">
          <p>
            Reminders go to {holder.email}, who can take over its record from{" "}
            {formatDate(holder.takeoverFrom)}. Its present owners and signers then lose access.
          </p>
          {may.changeOwner && (
            <ActionForm intent="cancel-owner">
              <Button look="link">Take the change of owner back</Button>
            </ActionForm>
          )}
        </Alert>
      )}
      <div className="columns">
        <div>
          <TermInForce farm={farm} />
          {permit && (
            <Panel
              title={termInForce ? `Next term, ${permit.number}` : "Status today"}
              aside={<StatusTag status={permit.status} />}
            >
              <StatusMessage status={permit.status} />
              {permit.endedOn && may.changeTerms && (
                <ActionForm intent="reinstate" hidden={{ permitId: permit.id }}>
                  <Button look="link">It has not ended: take that back</Button>
                </ActionForm>
              )}
              {exemption && <FindingList findings={[exemption]} />}
              {exemption && farm.may.recordPermit && (
                <ActionForm intent="withdraw-exemption">
                  <Button look="link">Take the exemption back</Button>
                </ActionForm>
              )}
              <StatusOn {...record} />
            </Panel>
          )}
          <DeadlinesPanel farm={farm} />
          <SettledDeadlines {...record} />
          <PermitHistory {...record} />
        </div>
        <div>
          {termInForce && (
            <Panel title="Terms of the present permit">
              <Facts rows={record.termsInForce} />
            </Panel>
          )}
          {permit && (
            <Panel title={termInForce ? "Terms of the next permit" : "Terms"}>
              <Facts rows={terms} />
              <p>
                <Link to={href("/operations/:id/permit/papers", { id: operation.id })}>
                  The permit&apos;s PDF and compliance schedule
                </Link>
              </p>
            </Panel>
          )}
          <Changes {...record} />
          {permit && <Reminded {...record} />}
        </div>
      </div>
    </Page>
  );
}
