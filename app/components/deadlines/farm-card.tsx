import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { FarmDeadlines } from "#server/deadlines";
import { TimeLeft, urgencyOf } from "#app/components/deadlines/time-left.tsx";
import { ActionForm, Alert, Button, ButtonLink, Advice, Details, Panel } from "#ui";
import { plural } from "#lib/core";
import { formatDate } from "#lib/dates";
import { stopsOf } from "./timeline-layout.ts";
import { WhyThisDate } from "./timeline.tsx";
import { TodayLink } from "../log/log-links.tsx";
import { StatusTag } from "../permits/status-tag.tsx";

export function NextStep({ farm: { next, operation, permit }, prepares }: Props): ReactNode {
  const { task, turn, pressing, link, deadline } = next;
  const urgency = !pressing ? "done" : deadline ? urgencyOf(deadline) : "ahead";
  return (
    <div className={`next-step deadline--${urgency}`}>
      <p className="next-step__label">
        {pressing ? `Next${turn === "Signer" ? ", for the signer" : ""}` : "Nothing to do right now"}
      </p>
      <p className="next-step__task">{task}</p>
      {deadline && (
        <p>
          {task !== deadline.title && `${deadline.title}. `}
          Due <strong>{formatDate(deadline.due, "weekday")}</strong> <TimeLeft deadline={deadline} />
        </p>
      )}
      {deadline && deadline.fileBy !== deadline.due && deadline.daysLeft > 0 && (
        <p>State offices are closed that day, so file by {formatDate(deadline.fileBy, "weekday")}.</p>
      )}
      {deadline?.wayForward && (
        <p>
          <Advice>{deadline.wayForward.message}</Advice>
        </p>
      )}
      {deadline && <WhyThisDate deadlines={[deadline]} />}
      {prepares && link.starts ? (
        <ActionForm action={link.to} className="link-row">
          <Button look={pressing ? "primary" : "outline"}>{link.label}</Button>
          <Link to={link.to}>What it involves</Link>
        </ActionForm>
      ) : (
        prepares && (
          <p className="link-row">
            <ButtonLink to={link.to} look={pressing ? "primary" : "outline"}>
              {link.label}
            </ButtonLink>
            {!permit && link.to.startsWith(href("/start")) && !deadline && (
              <Link to={href("/operations/:id/permit/new", { id: operation.id })}>Record its permit</Link>
            )}
          </p>
        )
      )}
    </div>
  );
}

interface Props {
  farm: FarmDeadlines;
  prepares: boolean;
}

/** Past these, a deadline that is not yet near is folded away. */
const ALWAYS_SHOWN = 2;

/** One row for each date. */
const deadlineRows = (deadlines: FarmDeadlines["deadlines"]): ReactNode =>
  stopsOf(deadlines).map(
    (stop) =>
      "deadlines" in stop && (
        <li key={stop.number} className="rows__head">
          <span>
            {stop.deadlines.map(({ title }) => title).join("; ")},{" "}
            <span className="nowrap">{formatDate(stop.date, "short")}</span>
          </span>
          <TimeLeft deadline={stop.deadlines[0]} />
        </li>
      ),
  );

/** One farm on the home page: the one thing to do next, then what follows. */
export function FarmCard({ farm, prepares }: Props): ReactNode {
  const { operation, permit, termInForce, deadlines, applications, rejected, next } = farm;
  const terms = [termInForce, permit].filter((term) => term !== undefined);
  const later = deadlines.filter(({ key }) => key !== next.deadline?.key);
  const firstDates = [...new Set(later.map(({ due }) => due))].slice(0, ALWAYS_SHOWN);
  const shown = later.filter(
    (deadline) => firstDates.includes(deadline.due) || urgencyOf(deadline) !== "ahead",
  );
  const folded = later.filter((deadline) => !shown.includes(deadline));
  const others = applications.filter(
    ({ id }) =>
      ![href("/applications/:id", { id }), href("/applications/:id/sign", { id })].includes(next.link.to) ||
      !prepares,
  );
  return (
    <Panel
      title={<Link to={href("/operations/:id", { id: operation.id })}>{operation.name}</Link>}
      aside={terms[0] && <StatusTag status={terms[0].status} />}
    >
      {rejected && (
        <Alert tone="error" title={`${rejected.title}: rejected`}>
          <p>
            It counts toward no deadline.{" "}
            <Link to={href("/applications/:id", { id: rejected.id })}>Read its letter</Link>, then{" "}
            {prepares ? (
              <Link to={rejected.restart.to}>{rejected.restart.label.toLowerCase()}</Link>
            ) : (
              "a new one must be started"
            )}
            .
          </p>
        </Alert>
      )}
      <NextStep farm={farm} prepares={prepares} />
      {prepares && terms.some(({ status }) => status.id !== "ended") && (
        <p>
          <TodayLink id={operation.id} look="outline" />
        </p>
      )}
      {terms.map(({ id, number, status }) => (
        <p key={id} className="muted small">
          Permit {number}. <Advice>{status.message}</Advice>
        </p>
      ))}
      {shown.length + others.length > 0 && (
        <ul className="rows">
          {others.map(({ id, title, state, filing }) => (
            <li key={id} className="rows__head">
              <Link to={href("/applications/:id", { id })}>{title}</Link>
              <span className="muted small">{filing.startsWith(state) ? filing : `${state}. ${filing}`}</span>
            </li>
          ))}
          {deadlineRows(shown)}
        </ul>
      )}
      {folded.length > 0 && (
        <Details summary={plural(folded.length, "later deadline")}>
          <ul className="rows">{deadlineRows(folded)}</ul>
        </Details>
      )}
    </Panel>
  );
}
