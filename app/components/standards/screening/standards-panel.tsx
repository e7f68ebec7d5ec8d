import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Shown } from "#server/standards";
import { Citation, OutcomeTag, Panel, Tag } from "#ui";
import type { StandardsSummary } from "#forms/standards";
import { plural } from "#lib/core";
import { findingsLink } from "./links.ts";

export function SummaryParts({ parts, ...shown }: Shown & Pick<StandardsSummary, "parts">): ReactNode {
  return (
    <ul className="rows">
      {parts.map(({ id, title, outcome, text }) => (
        <li key={title}>
          <div className="rows__head">
            <Link to={findingsLink(shown, id)}>{title}</Link>
            {outcome ? <OutcomeTag outcome={outcome} /> : <Tag>Optional</Tag>}
          </div>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}

/** The screening's findings in brief, for the task list and the reviewer's screen. */
export function StandardsPanel({ summary, ...shown }: Shown & { summary: StandardsSummary }): ReactNode {
  const { parts, failures, failureCount } = summary;
  if (parts.length === 0) return null;
  return (
    <Panel
      title="Screening against state standards"
      aside={<Link to={findingsLink(shown)}>All findings</Link>}
    >
      <p>These findings advise. They do not keep the application from being complete.</p>
      <SummaryParts parts={parts} {...shown} />
      {failureCount > 0 && (
        <>
          <h3>
            {failureCount > failures.length
              ? `The first ${failures.length} of ${plural(failureCount, "failure")}`
              : plural(failureCount, "failure")}
          </h3>
          <ul className="failure-list">
            {failures.map(({ place, part, fieldId, message, citation }, index) => (
              <li key={index}>
                <Link to={findingsLink(shown, part, fieldId)}>{place}</Link>: {message}{" "}
                <Citation>{citation}</Citation>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
