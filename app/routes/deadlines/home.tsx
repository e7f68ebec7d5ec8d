import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { countQuestions } from "#server/applications";
import { requireVisit, waitingInvitations } from "#server/people";
import { listFarmDeadlines } from "#server/deadlines";
import { claimableFarms } from "#server/permits";
import { QuestionsWaiting } from "#app/components/applications/drafts/asking.tsx";
import { WaitingInvitations } from "#app/components/people/operations/waiting-invitations.tsx";
import { FarmCard } from "#app/components/deadlines/farm-card.tsx";
import { Alert, ButtonLink, Page, Panel } from "#ui";
import { can } from "#lib/access";
import { plural } from "#lib/core";
import { workplacesOf } from "#server/log";
import { TodayLink } from "#app/components/log/log-links.tsx";
import type { Route } from "./+types/home";

const MOST_FARMS = 5;

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  const farms = listFarmDeadlines(portal, person);
  const invitations = waitingInvitations(portal, person);
  const workplaces = workplacesOf(portal, person);
  if (person.staffRole && farms.length + invitations.length + workplaces.length === 0)
    throw redirect(href("/staff/queue"));
  return {
    farms: farms
      .slice(0, MOST_FARMS)
      .map((farm) => ({ farm, prepares: can(person, "prepare", farm.operation) })),
    farmCount: farms.length,
    workplaces,
    invitations,
    questions: countQuestions(portal, person),
    claimable: claimableFarms(portal, person).map(({ name }) => name),
  };
}

function FirstSteps(): ReactNode {
  return (
    <>
      <Panel title="The farm needs a permit">
        <p>A few questions choose the right application and work out its deadline.</p>
        <p className="link-row">
          <ButtonLink to={href("/start")}>Start an application</ButtonLink>
          <Link to={href("/calculator")}>Not sure? Count your animal units</Link>
        </p>
      </Panel>
      <Panel title="The farm has a permit">
        <p>Add the farm and record its permit. The portal then reminds you of each deadline.</p>
        <ButtonLink to={href("/operations/new")} look="outline">
          Add a farm
        </ButtonLink>
      </Panel>
    </>
  );
}

export default function Home({ loaderData }: Route.ComponentProps): ReactNode {
  const { farms, farmCount, workplaces, invitations, claimable } = loaderData;
  return (
    <Page title="What to do next">
      <WaitingInvitations invitations={invitations} />
      <QuestionsWaiting {...loaderData.questions} />
      {claimable.length > 0 && (
        <Alert
          tone="info"
          title={`${claimable.length === 1 ? claimable[0] : plural(claimable.length, "farm")} can be claimed with your address`}
        >
          <p>
            <Link to={href("/claim")}>Claim it to see its permit and reapply</Link>
          </p>
        </Alert>
      )}
      {workplaces.map(({ id, name }) => (
        <Panel key={id} title={name}>
          <TodayLink id={id} />
        </Panel>
      ))}
      {farms.map((card) => (
        <FarmCard key={card.farm.operation.id} {...card} />
      ))}
      {farmCount === 0 ? (
        workplaces.length === 0 && <FirstSteps />
      ) : (
        <p className="link-row">
          {farmCount > 1 && (
            <Link to={href("/portfolio")}>
              {farmCount > farms.length ? `See all ${farmCount} farms` : "Your farms in one list"}
            </Link>
          )}
          <Link to={href("/start")}>Start an application</Link>
          <Link to={href("/operations/new")}>Add a farm</Link>
          <Link to={href("/reminders")}>Reminders and calendar</Link>
        </p>
      )}
    </Page>
  );
}
