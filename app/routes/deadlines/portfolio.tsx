import type { ReactNode } from "react";
import { Form, href, Link } from "react-router";
import { countQuestions } from "#server/applications";
import { requireVisit } from "#server/people";
import { searchPortfolio, type FoundPortfolio } from "#server/deadlines";
import { QuestionsWaiting } from "#app/components/applications/drafts/asking.tsx";
import { TimeLeft } from "#app/components/deadlines/time-left.tsx";
import { StatusTag } from "#app/components/permits/status-tag.tsx";
import { Button, ButtonLink, Page, ScrollTable, SelectField, TextField } from "#ui";
import { formatDate } from "#lib/dates";
import { plural } from "#lib/core";
import type { Route } from "./+types/portfolio";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  return {
    ...searchPortfolio(portal, person, args.url.searchParams),
    questions: countQuestions(portal, person),
  };
}

function Filters({ query, counties, filters }: FoundPortfolio): ReactNode {
  return (
    <Form className="permit-filters" key={JSON.stringify(query)} role="search" preventScrollReset>
      <TextField name="search" type="search" label="Name or permit number" defaultValue={query.search} />
      <SelectField name="show" label="Show" blank="All farms" defaultValue={query.show} choices={filters} />
      <SelectField
        name="county"
        label="County"
        blank="All counties"
        defaultValue={query.county}
        choices={counties.map((county) => ({ value: county, label: county }))}
      />
      <Button look="outline">Filter</Button>
    </Form>
  );
}

export default function Portfolio({ loaderData }: Route.ComponentProps): ReactNode {
  const { farms, total, query } = loaderData;
  const exportAs = (format: string): string =>
    `${href("/portfolio/export")}?${new URLSearchParams({ ...query, format })}`;
  return (
    <Page
      title="Your farms"
      width="wide"
      intro={total === 0 && "You have none yet. Add your own, or set one up for a client."}
    >
      <QuestionsWaiting {...loaderData.questions} />
      <p className="link-row">
        <ButtonLink to={href("/operations/new")} look={total > 0 ? "outline" : "primary"}>
          Add a farm
        </ButtonLink>
        <Link to={href("/reminders")}>Reminders and calendar</Link>
        {farms.some(({ role }) => role === "preparer") && <Link to={href("/account/firm")}>Your firm</Link>}
      </p>
      {total > 1 && <Filters {...loaderData} />}
      <p role="status">
        {farms.length < total && (
          <>
            {farms.length === 0 ? "No farm matches." : `Showing ${farms.length} of ${total}.`}{" "}
            <Link to={href("/portfolio")}>Show all farms</Link>
          </>
        )}
      </p>
      {farms.length > 0 && (
        <ScrollTable
          caption={`${plural(farms.length, "farm")}, by next deadline`}
          stacked
          columns={["Farm", "Next deadline", "Whose turn", "Permit"]}
        >
          {farms.map(({ id, name, county, role, permit, deadline, turn, step, stepDue }) => (
            <tr key={id}>
              <th scope="row">
                <Link to={href("/operations/:id", { id })}>{name}</Link>
                <div className="row-note">
                  {county} County, you are {role}
                </div>
              </th>
              <td data-label="Next deadline">
                {deadline ? (
                  <>
                    <span className="nowrap">{formatDate(deadline.due, "short")}</span>{" "}
                    <TimeLeft deadline={deadline} />
                    <div className="row-note">{deadline.title}</div>
                  </>
                ) : (
                  "None"
                )}
              </td>
              <td data-label="Whose turn">
                {turn}
                {step && (
                  <div className="row-note">
                    <Link to={step.to}>
                      {step.label}
                      <span className="usa-sr-only">: {name}</span>
                    </Link>
                    {stepDue && `, due ${formatDate(stepDue, "short")}`}
                  </div>
                )}
              </td>
              <td data-label="Permit">
                {permit ? (
                  <>
                    <StatusTag status={permit.status} />
                    <div className="row-note">{permit.number}</div>
                  </>
                ) : (
                  "None on record"
                )}
              </td>
            </tr>
          ))}
        </ScrollTable>
      )}
      {farms.length > 0 && (
        <p className="link-row">
          <a href={exportAs("xlsx")}>Export for Excel</a>
          <a href={exportAs("csv")}>Export as CSV</a>
        </p>
      )}
    </Page>
  );
}
