import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { FarmDeadlinesPage, TrackedDeadline } from "#server/deadlines";
import { DeadlineTimeline } from "#app/components/deadlines/timeline.tsx";
import type { PermitStatus } from "#lib/permits";
import { Advice, Citation, Panel } from "#ui";
import { MailFailures } from "../deadlines/mail-failures.tsx";
import { StatusTag } from "./status-tag.tsx";

interface Props {
  farm: FarmDeadlinesPage;
}

export function StatusMessage({ status }: { status: PermitStatus }): ReactNode {
  return (
    <p>
      <Advice>{status.message}</Advice> <Citation>{status.citation}</Citation>
    </p>
  );
}

function DeadlineLinks({
  farm: { operation, may },
  deadline,
}: Props & { deadline: TrackedDeadline }): ReactNode {
  const { page, key, rule } = deadline;
  const calendar = href("/operations/:id/deadlines/:key/calendar.ics", {
    id: operation.id,
    key: encodeURIComponent(key),
  });
  const which = <span className="usa-sr-only">: {deadline.title}</span>;
  const hasStep = may.prepare && deadline.step.to !== page;
  return (
    <p className="link-row small">
      {hasStep && (
        <Link to={deadline.step.to}>
          <strong>{deadline.step.label}</strong>
          {which}
        </Link>
      )}
      {may.recordPermit && rule.settledBy.includes("marked-sent") && (
        <Link to={page}>
          {rule.settledBy.includes("repair") ? "Told DNR?" : "Already sent?"}
          {which}
        </Link>
      )}
      {may.recordPermit && rule.settledBy.includes("marked-done") && (
        <Link to={page}>Already done?{which}</Link>
      )}
      {may.recordPermit && rule.party === "dnr" && <Link to={page}>No longer waiting?{which}</Link>}
      <a href={calendar}>Add to calendar{which}</a>
    </p>
  );
}

export function DeadlinesPanel({ farm }: Props): ReactNode {
  if (farm.deadlines.length === 0) return null;
  return (
    <Panel title="Deadlines">
      <DeadlineTimeline
        deadlines={farm.deadlines}
        today={farm.today}
        actions={(deadline) => <DeadlineLinks farm={farm} deadline={deadline} />}
      />
    </Panel>
  );
}

/** The term that runs until one that was recorded early begins. */
export function TermInForce({ farm: { termInForce } }: Props): ReactNode {
  if (!termInForce) return null;
  const { number, status } = termInForce;
  return (
    <Panel title={`Present term, ${number}`} aside={<StatusTag status={status} />}>
      <StatusMessage status={status} />
    </Panel>
  );
}

/** For the farm's own page: its permit, its deadlines, and any mail that has failed. */
export function PermitPanel({ farm }: Props): ReactNode {
  const { operation, permit, may } = farm;
  const { id } = operation;
  return (
    <>
      <MailFailures failures={farm.mailFailures} />
      <TermInForce farm={farm} />
      {permit ? (
        <Panel
          title={`${farm.termInForce ? "Next term," : "Permit"} ${permit.number}`}
          aside={<StatusTag status={permit.status} />}
        >
          <StatusMessage status={permit.status} />
          <p>
            <Link to={href("/operations/:id/permit", { id })}>See its terms, or record a change</Link>
          </p>
        </Panel>
      ) : (
        <Panel title="Permit">
          <p>
            None is on record.{" "}
            {may.recordPermit && (
              <>
                <Link to={href("/operations/:id/permit/new", { id })}>Record the farm&apos;s permit</Link> to
                be reminded before it expires.
              </>
            )}
          </p>
        </Panel>
      )}
      <DeadlinesPanel farm={farm} />
    </>
  );
}
