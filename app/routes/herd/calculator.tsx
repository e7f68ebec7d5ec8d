import { useCallback, type ReactNode } from "react";
import { href } from "react-router";
import { portalOf } from "#server/platform";
import { DeadlineTimeline } from "#app/components/deadlines/timeline.tsx";
import {
  PermitQuestions,
  SiteQuestions,
  SituationQuestions,
} from "#app/components/herd/calculator-questions.tsx";
import { HerdFields } from "#app/components/herd/herd-fields.tsx";
import { ImportHerdLink, TotalsPicture, VerdictPanel } from "#app/components/herd/index.ts";
import { FormButton, LiveForm } from "#app/components/herd/live-form.tsx";
import { HeadToLarge, YoungStock } from "#app/components/herd/near-the-line.tsx";
import { ManureSection } from "#app/components/herd/manure-section.tsx";
import { manureView } from "#app/components/herd/manure-view.ts";
import { ResultBar, Unfinished } from "#app/components/herd/result-bar.tsx";
import { SizeBar } from "#app/components/herd/totals-picture.tsx";
import { Alert, ButtonLink, ButtonRow, Details, Facts, Page, Panel, ReachDnr } from "#ui";
import type { IsoDate } from "#lib/dates";
import { plannerQuery } from "#lib/growth";
import { applyButtons, readCalculatorQuery, withHerd, type Calculation } from "#lib/herd/query";
import { formatNumber } from "#lib/core";
import type { Route } from "./+types/calculator";

export function loader({ context, url }: Route.LoaderArgs) {
  const [today, params] = [portalOf(context).today(), applyButtons(url.searchParams)];
  const [largest] = readCalculatorQuery(params, today).operations;
  return { today, manure: largest && manureView(largest, params) };
}

function Bar({ operations: [largest], herdProblems }: Calculation): ReactNode {
  if (!largest)
    return (
      <ResultBar
        figure={herdProblems.length > 0 ? "No total yet" : "0 animal units"}
        words={herdProblems.length > 0 ? "Check your entries" : "Enter a head count"}
      />
    );
  const { units, verdict, site } = largest;
  return (
    <ResultBar
      figure={`${formatNumber(units.animalUnits)} animal units`}
      words={site ? `${site}: ${verdict.headline}` : verdict.headline}
    >
      <SizeBar value={units.animalUnits} />
    </ResultBar>
  );
}

function Size({ operations, herdProblems, params }: Calculation & { params: URLSearchParams }): ReactNode {
  if (herdProblems.length > 0)
    return <Unfinished title="There is no total until you fix this" problems={herdProblems} />;
  if (operations.length === 0) {
    return (
      <Panel title="Your result">
        <p>Enter a head count to see how close the farm is to 1,000 animal units (AU).</p>
        <TotalsPicture totals={{ combined: 0, individual: 0, method: "combined" }} />
      </Panel>
    );
  }
  return operations.map(({ site, herd, units, verdict }) => (
    <VerdictPanel
      key={site ?? ""}
      caption={site}
      totals={units}
      verdict={verdict}
      lead={
        <>
          <YoungStock herd={herd} params={params} />
          <HeadToLarge herd={herd} />
        </>
      }
    >
      {units.sites.length > 1 && (
        <Details summary="Show each site">
          <Facts
            rows={units.sites.map(({ site, combined, individual }) => ({
              label: site,
              value: `${formatNumber(combined)} AU combined, ${formatNumber(individual)} AU individual`,
            }))}
          />
        </Details>
      )}
    </VerdictPanel>
  ));
}

function Deadlines({
  facts,
  deadlines,
  operations: [largest],
  today,
}: Calculation & { today: IsoDate }): ReactNode {
  const under = largest?.units.largeCafo === false;
  return (
    <section id="deadlines" tabIndex={-1}>
      <h2>When must you file?</h2>
      <SituationQuestions situation={facts.situation} />
      <p className="without-script">
        <FormButton name="show" then="deadlines" look="outline">
          Update the result and dates
        </FormButton>
      </p>
      {under && facts.situation === "purchased" && (
        <Alert tone="warning">
          The herd above is under 1,000 AU. The 90-day deadline applies only if the purchase takes the farm to
          1,000 AU or more, so include the animals you buy.
        </Alert>
      )}
      {largest &&
        facts.situation === "unpermitted" &&
        (largest.verdict.permit === "not-required-by-size" ? (
          <Alert tone="info">
            No filing date follows from this size. If the herd will grow, the first application is due 12
            months before it reaches 1,000 AU.
          </Alert>
        ) : (
          <Alert tone="warning" title="Contact DNR now">
            <p>If the farm counts as a large CAFO, its filing dates have passed, but you can still file.</p>
            <ReachDnr />
          </Alert>
        ))}
      <DeadlineTimeline deadlines={deadlines} today={today} />
    </section>
  );
}

function NextSteps({
  operations,
  params,
  today,
}: Calculation & { params: URLSearchParams; today: IsoDate }): ReactNode {
  if (operations.length === 0) return null;
  return (
    <section>
      <h2>What next?</h2>
      {operations.map(({ site, herd, units }) => {
        const query = site ? withHerd(params, herd) : params;
        const applying = units.largeCafo || params.has("becomesLarge");
        return (
          <ButtonRow key={site ?? ""}>
            <ButtonLink to={`${href("/start")}?${query}`} look={applying ? "primary" : "outline"}>
              Start an application {site ? `for ${site}` : "with this herd"}
            </ButtonLink>
            <ButtonLink
              to={`${href("/planner")}?${plannerQuery(query, today)}`}
              look={applying ? "outline" : "primary"}
            >
              Plan growth {site && `for ${site}`}
            </ButtonLink>
          </ButtonRow>
        );
      })}
      <p className="small muted">
        Nothing here is saved or sent to DNR. To keep these numbers, bookmark or share this page.
      </p>
    </section>
  );
}

export default function Calculator({ loaderData: { today, manure } }: Route.ComponentProps): ReactNode {
  const read = useCallback((params: URLSearchParams) => readCalculatorQuery(params, today), [today]);
  return (
    <Page
      title="Is your farm a large CAFO?"
      intro="Enter the most animals you keep at any one time, now or after you expand."
      width="wide"
    >
      <LiveForm path={href("/calculator")} read={read}>
        {(calculation, params) => (
          <div className="herd-tool">
            <div className="herd-tool__inputs">
              <ImportHerdLink to={`${href("/calculator")}?${params}`} />
              <HerdFields sites={calculation.sites} />
              {calculation.oneOperation && (
                <SiteQuestions test={calculation.oneOperation} sites={calculation.sites.length} />
              )}
              <Bar {...calculation} />
            </div>
            <div className="herd-tool__result" id="result" tabIndex={-1}>
              <Size {...calculation} params={params} />
            </div>
            <div className="herd-tool__more">
              {/* Hidden, not removed, so that the answers outlast a count that is being retyped. */}
              <section hidden={!calculation.operations[0]?.units.largeCafo}>
                <PermitQuestions />
                {calculation.operations[0] && calculation.facts.storesOrSpreads !== undefined && (
                  <Alert tone="info" title={calculation.operations[0].verdict.headline} />
                )}
              </section>
              <Deadlines {...calculation} today={today} />
              <ManureSection subject={calculation.operations[0]} params={params} first={manure} />
              <NextSteps {...calculation} params={params} today={today} />
            </div>
          </div>
        )}
      </LiveForm>
    </Page>
  );
}
