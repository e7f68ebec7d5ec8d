import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { ButtonLink, Panel } from "#ui";

export function TodayLink({ id, look }: { id: string; look?: "outline" }): ReactNode {
  return (
    <ButtonLink to={href("/operations/:id/today", { id })} look={look}>
      Today&apos;s inspections
    </ButtonLink>
  );
}

/** For the page of a farm with a permit. */
export function LogPanel({ id, writes }: { id: string; writes: boolean }): ReactNode {
  return (
    <Panel title="Inspections and records">
      <p className="link-row">
        {writes && <TodayLink id={id} />}
        <Link to={href("/operations/:id/log", { id })}>Read or print the log</Link>
        {writes && <Link to={href("/operations/:id/filings", { id })}>Reports and plans</Link>}
      </p>
    </Panel>
  );
}
