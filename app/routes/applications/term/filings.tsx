import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { z } from "zod";
import { retakeLog, startAnnualReport, startBuildingPlans, termFilings } from "#server/applications";
import { requireVisit } from "#server/people";
import { field, form, formAction, noFields, notFound } from "#server/platform";
import {
  ActionForm,
  Alert,
  ButtonLink,
  ButtonRow,
  Citation,
  Page,
  Panel,
  SelectField,
  Submit,
  Tag,
} from "#ui";
import { FILING_TYPES } from "#lib/completeness";
import { formatDate } from "#lib/dates";
import type { Route } from "./+types/filings";

export function loader(args: Route.LoaderArgs) {
  const { portal, person } = requireVisit(args);
  const page = termFilings(portal, person, args.params.id);
  // A deadline's link names the year in which its report is due.
  const asked = page.years.find(({ due }) => due.slice(0, 4) === args.url.searchParams.get("due"));
  return { ...page, nextYear: asked?.year ?? page.nextYear };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person } = requireVisit(args);
  const { operation, years, filings } = termFilings(portal, person, args.params.id);
  const open = (id: string): Response => redirect(href("/applications/:id", { id }));
  const year = field.choice(
    years.map((each) => String(each.year)),
    "Choose the year that it covers.",
  );
  return {
    report: form(z.object({ year }), (chosen) =>
      open(startAnnualReport(portal, person, operation.id, Number(chosen.year))),
    ),
    plans: form(noFields, () => open(startBuildingPlans(portal, person, operation.id))),
    retake: form(noFields, () => {
      const { id } = filings.find((each) => each.kind === "annual-report" && each.open) ?? notFound();
      retakeLog(portal, person, id);
      return open(id);
    }),
  };
});

function About({ kind }: { kind: keyof typeof FILING_TYPES }): ReactNode {
  const { guide, citation } = FILING_TYPES[kind];
  return (
    <p>
      {guide.due} {guide.holds} <Citation>{citation}</Citation>
    </p>
  );
}

export default function Filings({ loaderData }: Route.ComponentProps): ReactNode {
  const { operation, hasPermit, years, nextYear, filings } = loaderData;
  const [report, plans] = ["annual-report", "plans"].map((kind) =>
    filings.find((each) => each.kind === kind && each.open),
  );
  return (
    <Page
      title="Reports and plans"
      caption={operation.name}
      back={{ to: href("/operations/:id", operation), label: "Back to the farm" }}
    >
      {!hasPermit && (
        <Alert tone="info" title="These are for a farm that holds a permit">
          <p>
            If this one does, <Link to={href("/operations/:id/permit", operation)}>record its permit</Link>{" "}
            first.
          </p>
        </Alert>
      )}
      <Panel title={FILING_TYPES["annual-report"].label}>
        <About kind="annual-report" />
        {report ? (
          <ActionForm intent="retake">
            <ButtonRow>
              <ButtonLink to={href("/applications/:id", report)}>Continue the report</ButtonLink>
            </ButtonRow>
            <p>
              If the log has changed since you started, take its totals again. They replace any that you
              typed.
            </p>
            <Submit look="outline">Take the totals from the log again</Submit>
          </ActionForm>
        ) : (
          years.length > 0 && (
            <ActionForm intent="report">
              <SelectField
                name="year"
                label="Year that it covers"
                defaultValue={nextYear}
                choices={years.map(({ year, due, sent }) => ({
                  value: String(year),
                  label: `${year} (${sent ? "already sent" : `due ${formatDate(due, "short")}`})`,
                }))}
              />
              <Submit>Start the annual report</Submit>
            </ActionForm>
          )
        )}
      </Panel>
      <Panel title={FILING_TYPES.plans.label}>
        <About kind="plans" />
        {plans ? (
          <ButtonRow>
            <ButtonLink to={href("/applications/:id", plans)}>Continue the plans</ButtonLink>
          </ButtonRow>
        ) : (
          hasPermit && (
            <ActionForm intent="plans">
              <p>
                It starts from the farm as it stands. You add what you will build, as a proposed structure or
                facility.
              </p>
              <Submit look="outline">Start the plans</Submit>
            </ActionForm>
          )
        )}
      </Panel>
      {filings.length > 0 && (
        <Panel title="So far">
          <ul className="rows">
            {filings.map(({ id, title, state, filing }) => (
              <li key={id}>
                <div className="rows__head">
                  <Link to={href("/applications/:id", { id })}>{title}</Link>
                  <Tag>{state}</Tag>
                </div>
                <p className="small muted">{filing}</p>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </Page>
  );
}
