import { useCallback, useState, type ReactNode } from "react";
import { href } from "react-router";
import { portalOf } from "#server/platform";
import { HerdFields } from "#app/components/herd/herd-fields.tsx";
import { ImportHerdLink } from "#app/components/herd/index.ts";
import { LiveForm } from "#app/components/herd/live-form.tsx";
import { ManureSection } from "#app/components/herd/manure-section.tsx";
import { manureView } from "#app/components/herd/manure-view.ts";
import { ChangeList, PlanSettings } from "#app/components/herd/plan-fields.tsx";
import { PlanResult } from "#app/components/herd/plan-result.tsx";
import { ResultBar, Unfinished } from "#app/components/herd/result-bar.tsx";
import { Details, Page, Panel, TextField } from "#ui";
import { animalUnitTotals } from "#lib/animal-units";
import { formatDate } from "#lib/dates";
import { describeStock, readPlanQuery, type Outlook, type PlanReading } from "#lib/growth";
import { applyButtons } from "#lib/herd/query";
import { formatNumber } from "#lib/core";
import type { Route } from "./+types/planner";

export function loader({ context, url }: Route.LoaderArgs) {
  const portal = portalOf(context);
  const [today, params] = [portal.today(), applyButtons(url.searchParams)];
  const { outlook } = readPlanQuery(params, today);
  return { today, baseUrl: portal.settings.baseUrl, manure: outlook && manureView(outlook, params) };
}

function TodaysHerd({ sites, problems, params }: PlanReading & { params: URLSearchParams }): ReactNode {
  const { rows, animalUnits } = animalUnitTotals(sites.flatMap((site) => site.entries));
  // Without script, adding a site loads the page again, and its fields must then be in view.
  const [startsOpen] = useState(
    () =>
      rows.length === 0 ||
      sites.some((site) => site.entries.length < Math.max(1, site.unlisted.length)) ||
      problems.some(({ field }) => !/^c\d/.test(field)),
  );
  return (
    <section>
      <h2>1. Today’s herd</h2>
      {!startsOpen && (
        <p>
          <strong>{formatNumber(animalUnits)} AU:</strong> {describeStock(rows)}
        </p>
      )}
      <Details summary="Head counts and their date" open={startsOpen}>
        <ImportHerdLink to={`${href("/planner")}?${params}`} />
        <HerdFields sites={sites} />
        <TextField type="date" name="start" label="Date of this count" />
      </Details>
    </section>
  );
}

function Bar({ outlook, incomplete }: { outlook: Outlook | undefined; incomplete: boolean }): ReactNode {
  if (!outlook)
    return <ResultBar figure="No result yet" words={incomplete ? "Check your entries" : "Enter your herd"} />;
  const { crossing, current, term } = outlook;
  const caveat = incomplete ? ", with an entry unfinished" : "";
  if (!crossing)
    return (
      <ResultBar
        figure="Stays under 1,000 AU"
        words={`${formatNumber(term.endOfTerm.animalUnits)} AU in five years${caveat}`}
      />
    );
  if (crossing.cause === "already")
    return <ResultBar figure={`${formatNumber(current.animalUnits)} AU`} words="Already a large CAFO" />;
  return <ResultBar figure={formatDate(crossing.date)} words={`Reaches 1,000 AU${caveat}`} />;
}

function NoResult({ problems }: PlanReading): ReactNode {
  if (problems.length > 0)
    return <Unfinished title="There is no result until you fix this" problems={problems} />;
  return (
    <Panel title="Your plan">
      <p>
        Enter today’s herd and the changes you plan. You get a five-year chart, your filing dates, and how
        many more head fit.
      </p>
    </Panel>
  );
}

export default function Planner({ loaderData: { today, baseUrl, manure } }: Route.ComponentProps): ReactNode {
  const read = useCallback((params: URLSearchParams) => readPlanQuery(params, today), [today]);
  return (
    <Page
      title="When will you reach 1,000 animal units?"
      intro="Your filing dates count back from that day. Enter your herd and your plans to find it."
      width="wide"
    >
      <LiveForm path={href("/planner")} read={read} defaults={{ start: today }}>
        {(reading, params) => {
          const outlook = reading.outlook?.points.some((point) => point.animalUnits > 0)
            ? reading.outlook
            : undefined;
          return (
            <div className="herd-tool herd-tool--planner">
              <div className="herd-tool__inputs">
                <TodaysHerd {...reading} params={params} />
                <ChangeList {...reading} />
                <PlanSettings params={params} />
                <ManureSection subject={outlook} params={params} first={manure} />
                <Bar outlook={outlook} incomplete={reading.problems.length > 0} />
              </div>
              <div className="herd-tool__result" id="result" tabIndex={-1}>
                {outlook ? (
                  <PlanResult
                    outlook={outlook}
                    problems={reading.problems}
                    params={params}
                    baseUrl={baseUrl}
                  />
                ) : (
                  <NoResult {...reading} />
                )}
              </div>
            </div>
          );
        }}
      </LiveForm>
    </Page>
  );
}
