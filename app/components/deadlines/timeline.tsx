import type { ReactElement, ReactNode } from "react";
import { Citation } from "#ui";
import { formatDate, type IsoDate } from "#lib/dates";
import type { Deadline } from "#lib/deadlines";
import { TimeLeft, urgencyOf } from "./time-left.tsx";
import { stopsOf } from "./timeline-layout.ts";
import { TimelineScale } from "./timeline-scale.tsx";

interface Props<D extends Deadline> {
  deadlines: readonly D[];
  today: IsoDate;
  /** Links or buttons to show under a deadline. */
  actions?: (deadline: D) => ReactNode;
}

/** Deadlines drawn to scale, then listed with their days left and their math. It has no headings. */
export function DeadlineTimeline<D extends Deadline>({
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
          "deadline" in stop ? (
            <li key={index} className={`deadline-list__stop deadline--${urgencyOf(stop.deadline)}`}>
              <span className="deadline-list__marker" aria-hidden="true">
                {stop.number}
              </span>
              <DeadlineDetails deadline={stop.deadline} />
              {actions?.(stop.deadline)}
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

function DeadlineDetails({ deadline }: { deadline: Deadline }): ReactElement {
  const { title, due, fileBy, filedOn, party, status, citation, wayForward, working, notes } = deadline;
  return (
    <>
      <p className="deadline-list__title">
        <strong>{title}</strong> <TimeLeft deadline={deadline} />
      </p>
      <p>
        Due <time dateTime={due}>{formatDate(due, "weekday")}</time> <Citation>{citation}</Citation>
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
      {wayForward && <p className="deadline-list__way-forward">{wayForward.message}</p>}
      <details className="deadline-list__working">
        <summary>
          How this date is counted<span className="usa-sr-only">: {title}</span>
        </summary>
        <ul>
          {[...working, ...notes.map((note) => ({ ...note, text: note.message }))].map((step) => (
            <li key={step.text}>
              {step.text} {step.citation && <Citation>{step.citation}</Citation>}
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
