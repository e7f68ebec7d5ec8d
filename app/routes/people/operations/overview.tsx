import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { describeOperation, requireVisit } from "#server/people";
import { farmDeadlines } from "#server/deadlines";
import { NextStep } from "#app/components/deadlines/farm-card.tsx";
import { ApplicationList } from "#app/components/people/operations/application-list.tsx";
import { PermitPanel } from "#app/components/permits/permit-panel.tsx";
import { Alert, Page, Panel, Tag } from "#ui";
import { ROLE_LABELS } from "#lib/access";
import { LogPanel } from "#app/components/log/log-links.tsx";
import type { Route } from "./+types/overview";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  const { id } = args.params;
  return { ...describeOperation(portal, person, id), farm: farmDeadlines(portal, person, id) };
}

export default function Overview({ loaderData }: Route.ComponentProps): ReactNode {
  const { operation, applications, members, isMember, prepares, manages, farm } = loaderData;
  const { id } = operation;
  const start = `${href("/start")}?operation=${id}`;
  const caption = (
    <>
      {operation.county} County {operation.sample && <Tag>Sample, not a real farm</Tag>}
    </>
  );
  return (
    <Page title={operation.name} caption={caption} width="wide">
      {operation.caretaker && (
        <Alert tone="warning" title="This farm has no owner in the portal yet">
          <p>
            You can prepare everything, but only the farm can sign.{" "}
            <Link to={href("/operations/:id/people", { id })}>Invite its owner</Link>.
          </p>
        </Alert>
      )}
      <div className="columns">
        <div>
          {isMember && <NextStep farm={farm} prepares={prepares} />}
          {isMember && farm.permit && <LogPanel id={id} writes={prepares} />}
          <Panel title="Applications">
            {applications.length > 0 ? (
              <ApplicationList applications={applications} />
            ) : (
              <p>{isMember ? "None has been started." : "None has been submitted."}</p>
            )}
            {prepares && farm.next.link.to !== start && (
              <p>
                <Link to={start}>Start an application</Link>
              </p>
            )}
          </Panel>
          <PermitPanel farm={farm} />
        </div>
        <div>
          <Panel
            title="People"
            aside={
              <Link to={href("/operations/:id/people", { id })}>
                {manages ? "Invite or remove people" : "See who has access"}
              </Link>
            }
          >
            {members.length === 0 ? (
              <p>Nobody has accepted this farm yet.</p>
            ) : (
              <ul className="rows">
                {members.map(({ id, name, role }) => (
                  <li key={id} className="rows__head">
                    {name} <span className="muted small">{ROLE_LABELS[role]}</span>
                  </li>
                ))}
              </ul>
            )}
          </Panel>
          <Panel title="Notices and variances">
            <p>
              A notice from DNR or the county starts a clock.{" "}
              <Link to={href("/operations/:id/notices", { id })}>See the farm&apos;s notices</Link>.
            </p>
          </Panel>
          {manages && (
            <p>
              <Link to={href("/operations/:id/details", { id })}>Change the farm&apos;s name or county</Link>
            </p>
          )}
        </div>
      </div>
    </Page>
  );
}
