import type { ReactNode } from "react";
import { Form, href, Link } from "react-router";
import { logPage, type LogPage } from "#server/log";
import { requireVisit } from "#server/people";
import { EntryList } from "#app/components/log/entry-list.tsx";
import { LevelChart } from "#app/components/log/level-chart.tsx";
import { TodayLink } from "#app/components/log/log-links.tsx";
import { Button, ButtonLink, Details, Facts, Page, Panel, Tag, TextField } from "#ui";
import { formatNumber } from "#lib/core";
import { formatDate } from "#lib/dates";
import { describePeriod, FREQUENCY_LABELS } from "#lib/log";
import type { Route } from "./+types/log";

export function loader(args: Route.LoaderArgs) {
  const { portal, person, params, url } = requireVisit(args);
  return logPage(portal, person, params.id, url.searchParams);
}

function Inspections({ inspections, gap }: LogPage): ReactNode {
  return (
    <Panel title="Inspections">
      {gap && <p className="muted">{gap}</p>}
      <ul className="rows">
        {inspections.map(({ key, label, every, made, missed, late, lastMissed }) => (
          <li key={key}>
            <div className="rows__head">
              <strong>{label}</strong>
              {missed > 0 && <Tag tone="error">{formatNumber(missed)} missed</Tag>}
            </div>
            <p className="small">
              {FREQUENCY_LABELS[every]}. {formatNumber(made)} made
              {late > 0 && `, ${formatNumber(late)} of them entered late`}.
              {missed > 0 &&
                ` ${missed > lastMissed.length ? "Last missed" : "Missed"}: ${lastMissed
                  .map(
                    ({ to }) => `${every === "day" ? "" : `the ${every} ending `}${formatDate(to, "short")}`,
                  )
                  .join("; ")}.`}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export default function Log({ loaderData: log }: Route.ComponentProps): ReactNode {
  const { operation, period, problem, levels, entries, page, pages, prepares } = log;
  const { id } = operation;
  const query = new URLSearchParams({ ...period }).toString();
  const file = (format: string): string =>
    `${href("/operations/:id/log/export", { id })}?${query}&format=${format}`;
  return (
    <Page
      title="Inspections and records"
      caption={operation.name}
      intro={`${describePeriod(period)}. Only the farm's own people can see this log.`}
      back={{ to: href("/operations/:id", { id }), label: "Back to the farm" }}
      width="wide"
    >
      <p className="link-row">
        {prepares && <TodayLink id={id} />}
        <ButtonLink to={file("pdf")} look="outline" reloadDocument>
          Print for an inspector (PDF)
        </ButtonLink>
        {prepares && <Link to={href("/operations/:id/filings", { id })}>Reports and plans</Link>}
      </p>
      <Details summary="Choose another period, or export this one" open={problem !== undefined}>
        <Form className="log-period" key={query}>
          <TextField name="from" type="date" label="From" defaultValue={period.from} error={problem} />
          <TextField name="to" type="date" label="To" defaultValue={period.to} />
          <Button look="outline">Show this period</Button>
        </Form>
        <p className="link-row">
          <a href={file("xlsx")}>Export to Excel</a>
          <a href={file("csv")}>Export as CSV</a>
        </p>
      </Details>
      <div className="columns">
        <div>
          <Panel
            title="Storage levels"
            aside={
              prepares && (
                <Link to={href("/operations/:id/log/structures", { id })}>Structures and limits</Link>
              )
            }
          >
            {levels.map((each) => (
              <LevelChart key={each.structure.structureId} {...each} period={period} />
            ))}
            {levels.length === 0 && <p>No liquid storage is listed for this period.</p>}
          </Panel>
        </div>
        <div>
          <Inspections {...log} />
          <Panel title="Totals">
            <Facts rows={log.totals} />
          </Panel>
        </div>
      </div>
      <Panel
        title="Entries"
        id="entries"
        aside={
          prepares && (
            <Link to={href("/operations/:id/log/import", { id })}>Import a hauler&apos;s spreadsheet</Link>
          )
        }
      >
        {entries.length > 0 ? (
          <EntryList operationId={id} entries={entries} />
        ) : (
          <p>There are none in this period.</p>
        )}
        {pages > 1 && (
          <p className="link-row">
            {page > 1 && <Link to={`?${query}&page=${page - 1}#entries`}>Later entries</Link>}
            <span className="muted">
              Page {page} of {pages}
            </span>
            {page < pages && <Link to={`?${query}&page=${page + 1}#entries`}>Earlier entries</Link>}
          </p>
        )}
      </Panel>
    </Page>
  );
}
