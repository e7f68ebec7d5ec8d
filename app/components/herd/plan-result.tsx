import { useState, type ReactNode } from "react";
import { href } from "react-router";
import { formatDate } from "#lib/dates";
import { describeChange, withChanges, type Outlook } from "#lib/growth";
import type { QueryProblem } from "#lib/herd/query";
import { formatNumber, plural } from "#lib/core";
import { DeadlineTimeline } from "../deadlines/timeline.tsx";
import {
  Alert,
  Button,
  ButtonLink,
  ButtonRow,
  Citation,
  Details,
  Facts,
  FlagList,
  ScrollTable,
  Working,
} from "#ui";
import { GrowthChart } from "./growth-chart.tsx";
import { HeadroomSection } from "./headroom.tsx";
import { Unfinished } from "./result-bar.tsx";

interface Props {
  outlook: Outlook;
  problems: QueryProblem[];
  params: URLSearchParams;
  baseUrl: string;
}

function Milestones({ milestones }: Outlook): ReactNode {
  return (
    <Details summary="Show the chart as a table">
      <ScrollTable
        caption="Animal units at each change and each year's end"
        stacked
        columns={["Date", "What happens", { number: "Combined" }, { number: "Individual" }]}
      >
        {milestones.map(({ date, events, combined, individual }, index) => (
          <tr key={index}>
            <th scope="row" className="nowrap">
              {formatDate(date, "short")}
            </th>
            <td>{events.join(". ")}</td>
            <td className="number" data-label="Combined">
              {formatNumber(combined)}
            </td>
            <td className="number" data-label="Individual">
              {formatNumber(individual)}
            </td>
          </tr>
        ))}
      </ScrollTable>
    </Details>
  );
}

function EarliestPlan({ outlook: { earliest }, params }: Props): ReactNode {
  if (!earliest) return null;
  return (
    <Alert
      tone="warning"
      title={`The earliest lawful plan reaches 1,000 AU on ${formatDate(earliest.becomesLarge)}`}
    >
      <p>
        That is {plural(earliest.delayDays, "day")} later than yours. It holds only if you file now what is
        overdue, and DNR has issued the permit by then. <Citation>NR 243.12(1)(a)</Citation>
      </p>
      <ul>
        {earliest.changes.map((change, index) => (
          <li key={index}>
            <strong>{formatDate(change.date, "short")}:</strong> {describeChange(change)}
          </li>
        ))}
      </ul>
      <ButtonLink to={`${href("/planner")}?${withChanges(params, earliest.changes)}#result`} look="outline">
        Use this plan
      </ButtonLink>
    </Alert>
  );
}

function Term({ term }: Outlook): ReactNode {
  const at = ({ animalUnits, date }: typeof term.peak): string =>
    `${formatNumber(animalUnits)} AU on ${formatDate(date)}`;
  const peaks = term.peak.animalUnits > term.endOfTerm.animalUnits;
  return (
    <section>
      <h2>Sizes for the application</h2>
      <p>
        For a five-year permit from {formatDate(term.start)}. <Citation>NR 243.12(2)(a)6</Citation>
      </p>
      <Facts
        rows={[
          { label: "End of the first year", value: at(term.firstYear) },
          { label: "End of the term", value: at(term.endOfTerm) },
          ...(peaks ? [{ label: "Most in the term", value: at(term.peak) }] : []),
        ]}
      />
    </section>
  );
}

function ShareLink({ link }: { link: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  // The clipboard is missing on plain HTTP, and may be refused; the link can still be selected.
  const copy = (): void =>
    void navigator.clipboard?.writeText(link).then(
      () => setCopied(link),
      () => undefined,
    );
  return (
    <div className="usa-form-group">
      <label className="usa-label" htmlFor="share-link">
        Link to this plan
      </label>
      <div className="usa-hint">The plan is in the link itself: anyone who has it sees these numbers.</div>
      <div className="share-link">
        <input
          className="usa-input"
          id="share-link"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button type="button" look="outline" className="with-script" onClick={copy} aria-live="polite">
          {copied === link ? "Copied" : "Copy"}
        </Button>
      </div>
    </div>
  );
}

export function PlanResult(props: Props): ReactNode {
  const { outlook, problems, baseUrl } = props;
  const { headline, crossing, current, deadlines, plan } = outlook;
  const params = new URLSearchParams(props.params);
  params.set("start", plan.start);
  const applying = crossing !== null || plan.permit !== undefined;
  return (
    <>
      <Unfinished title="This result leaves out what is unfinished" problems={problems} />
      <section className={`verdict size--${crossing ? "large" : "under"}`}>
        <div className="verdict__head">
          <h2>{headline}</h2>
          <p>Today it is {formatNumber(current.animalUnits)} AU. The higher of the two totals counts.</p>
        </div>
        <div className="verdict__body">
          <GrowthChart outlook={outlook} />
          <FlagList flags={outlook.flags} />
          <Milestones {...outlook} />
          <Working steps={outlook.working} />
        </div>
      </section>
      {deadlines.length > 0 && <h2>When to file</h2>}
      <DeadlineTimeline deadlines={deadlines} today={current.date} />
      <EarliestPlan {...props} params={params} />
      {applying && <Term {...outlook} />}
      <HeadroomSection outlook={outlook} />
      <h2>What next?</h2>
      {problems.length > 0 ? (
        <p>
          Finish or remove what is unfinished. Then you can print this plan, share it, or start an application
          from it.
        </p>
      ) : (
        <>
          <ButtonRow>
            <ButtonLink to={`${href("/start")}?${params}`} look={applying ? "primary" : "outline"}>
              Start an application from this plan
            </ButtonLink>
            <ButtonLink to={`${href("/planner/plan.pdf")}?${params}`} look="outline" reloadDocument>
              Download a one-page PDF
            </ButtonLink>
          </ButtonRow>
          <ShareLink link={`${baseUrl}${href("/planner")}?${params}`} />
        </>
      )}
    </>
  );
}
