import type { ReactElement, ReactNode } from "react";
import { Advice, Citation, Why } from "#ui";
import { formatDate, type IsoDate } from "#lib/dates";
import type { DeadlineOf } from "#lib/deadlines";
import { TimeLeft, urgencyOf } from "./time-left.tsx";
import { stopsOf } from "./timeline-layout.ts";
import { TimelineScale } from "./timeline-scale.tsx";

interface Props<D extends DeadlineOf> {
  deadlines: readonly D[];
  today: IsoDate;
  /** Links or buttons to show under a deadline. */
  actions?: (deadline: D) => ReactNode;
}

/** Deadlines drawn to scale, then listed with their days left and their math. It has no headings. */
export function DeadlineTimeline<D extends DeadlineOf>({
  deadlines,
  today,
  actions,
}: Props<D>): ReactElement | null {
  if (deadlines.length === 0) return null;
  const stops = stopsOf(deadlines);
  return (
    <div className="deadline-timeline">
      <TimelineScale stops={stops} today={today} />
      <ol className="deadline-list">
        {stops.map((stop, index) =>
          "deadlines" in stop ? (
            <li key={index} className={`deadline-list__stop deadline--${urgencyOf(stop.deadlines[0])}`}>
              <span className="deadline-list__marker" aria-hidden="true">
                {stop.number}
              </span>
              <DeadlineDetails deadlines={stop.deadlines} actions={actions} />
            </li>
          ) : (
            <li key={index} className="deadline-list__stop">
              <span className="deadline-list__event" aria-hidden="true" />
              <p>
                {stop.label}: <time dateTime={stop.date}>{formatDate(stop.date)}</time>
              </p>
            </li>
          ),
        )}
      </ol>
    </div>
  );
}

/** Deadlines that share a date say it once. */
function DeadlineDetails<D extends DeadlineOf>({
  deadlines,
  actions,
}: Pick<Props<D>, "actions"> & { deadlines: [D, ...D[]] }): ReactElement {
  const [first] = deadlines;
  const { due, fileBy, filedOn, party, status } = first;
  const alone = deadlines.length === 1;
  const title = alone ? first.title : "Due on the same day";
  const waysForward = new Set(deadlines.flatMap(({ wayForward }) => wayForward?.message ?? []));
  return (
    <>
      <p className="deadline-list__title">
        <strong>{title}</strong> <TimeLeft deadline={first} />
      </p>
      <p>
        Due <time dateTime={due}>{formatDate(due, "weekday")}</time>
      </p>
      {status === "open" && party === "operator" && fileBy !== due && (
        <p>
          State offices are closed that day, so <strong>file by {formatDate(fileBy, "weekday")}</strong>.
        </p>
      )}
      {filedOn && (
        <p>
          {party === "dnr" ? "Decided" : "Filed"} on {formatDate(filedOn)}.
        </p>
      )}
      {!alone && (
        <ul className="plain-list">
          {deadlines.map((deadline, index) => (
            <li key={index}>
              {deadline.title}
              {actions?.(deadline)}
            </li>
          ))}
        </ul>
      )}
      {[...waysForward].map((message) => (
        <p key={message} className="deadline-list__way-forward">
          <Advice>{message}</Advice>
        </p>
      ))}
      <WhyThisDate deadlines={deadlines} />
      {alone && actions?.(first)}
    </>
  );
}

/** The rule behind deadlines that share a date, and how it is counted. */
export function WhyThisDate({ deadlines }: { deadlines: readonly DeadlineOf[] }): ReactElement {
  const steps = deadlines.flatMap(({ working, notes }) => [
    ...working,
    ...notes.map(({ message, citation }) => ({ text: message, citation })),
  ]);
  return (
    <Why summary="Why this date?" steps={[...new Map(steps.map((step) => [step.text, step])).values()]}>
      {deadlines.map(({ title, citation }, index) => (
        <p key={index}>
          {title} <Citation>{citation}</Citation>
        </p>
      ))}
    </Why>
  );
}
