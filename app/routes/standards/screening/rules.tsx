import type { ReactNode } from "react";
import { Form, href, Link } from "react-router";
import { textOf } from "#server/platform";
import { searchRuleBook, type Chapter } from "#server/standards";
import { Advice, Button, CheckboxField, Citation, Page, ScrollTable, Tag, TextField } from "#ui";
import { formatDate, isDate } from "#lib/dates";
import { formatNumber, type LegalFigure } from "#lib/core";
import type { Route } from "./+types/rules";

export function loader({ url }: Route.LoaderArgs) {
  const search = textOf(url.searchParams, "search").slice(0, 200);
  const unconfirmed = url.searchParams.has("unconfirmed");
  return { search, unconfirmed, chapters: searchRuleBook(search, unconfirmed) };
}

function Status({ confirmed }: { confirmed: boolean }): ReactNode {
  return confirmed ? <span className="muted small">Confirmed</span> : <Tag>Unconfirmed</Tag>;
}

function valueOf({ value, unit }: LegalFigure): string {
  const text = typeof value === "number" ? formatNumber(value) : isDate(value) ? formatDate(value) : value;
  return unit ? `${text}${unit.startsWith("%") ? "" : " "}${unit}` : text;
}

function Figures({ title, figures }: Chapter): ReactNode {
  return (
    <ScrollTable caption={`Figures: ${title}`} hideCaption stacked>
      <thead>
        <tr className="figures__head">
          <th scope="col">Figure</th>
          <th scope="col">Value</th>
          <th scope="col">Source</th>
          <th scope="col">Status</th>
        </tr>
      </thead>
      <tbody>
        {figures.map((figure) => (
          <tr key={figure.id} id={figure.id}>
            <th scope="row" className="figures__label">
              {figure.label}
              {figure.note && <div className="muted small">{figure.note}</div>}
            </th>
            <td className={valueOf(figure).length < 60 ? "figures__value" : undefined}>{valueOf(figure)}</td>
            <td>
              <Citation>{figure.citation}</Citation>
              {figure.since && <div className="muted small">From {formatDate(figure.since, "short")}</div>}
            </td>
            <td>
              <Status confirmed={figure.confirmed} />
            </td>
          </tr>
        ))}
      </tbody>
    </ScrollTable>
  );
}

function ChapterSection({ chapter }: { chapter: Chapter }): ReactNode {
  return (
    <section id={chapter.id}>
      <h2>{chapter.title}</h2>
      {chapter.rules.length > 0 && (
        <ul className="rows">
          {chapter.rules.map(({ title, requires, citation, confirmed }, index) => (
            <li key={index}>
              <div className="rows__head">
                <strong>{title}</strong>
                <Status confirmed={confirmed} />
              </div>
              <p>
                {requires} <Citation>{citation}</Citation>
              </p>
            </li>
          ))}
        </ul>
      )}
      {chapter.figures.length > 0 && <Figures {...chapter} />}
    </section>
  );
}

export default function Rules({
  loaderData: { search, unconfirmed, chapters },
}: Route.ComponentProps): ReactNode {
  const narrowed = search !== "" || unconfirmed;
  return (
    <Page
      title="The rules this portal applies"
      intro="Every figure here comes from the same tables that the calculations read."
      width="wide"
    >
      <p>
        <strong>Confirmed</strong> means that it was compared with published text of the law.{" "}
        <strong>Unconfirmed</strong> means that it could not be, so <Advice>check it with DNR</Advice> before
        you rely on it. The Wisconsin Administrative Code governs, and it may have changed since.
      </p>
      <Form className="filter-bar" key={`${search} ${unconfirmed}`} role="search">
        <TextField name="search" type="search" label="Find a rule" defaultValue={search} />
        <CheckboxField name="unconfirmed" label="Only what is unconfirmed" defaultChecked={unconfirmed} />
        <Button look="outline">Find</Button>
      </Form>
      {narrowed && (
        <p role="status">
          {chapters.length === 0 && "Nothing matches. "}
          <Link to={href("/rules")}>Show every rule</Link>
        </p>
      )}
      {chapters.length > 1 && (
        <nav aria-label="On this page">
          <ul className="chips">
            {chapters.map(({ id, title }) => (
              <li key={id}>
                <a href={`#${id}`}>{title}</a>
              </li>
            ))}
          </ul>
        </nav>
      )}
      {chapters.map((chapter) => (
        <ChapterSection key={chapter.id} chapter={chapter} />
      ))}
    </Page>
  );
}
