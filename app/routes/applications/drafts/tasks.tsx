import type { ReactNode } from "react";
import { href, Link } from "react-router";
import {
  assessStored,
  changesDraft,
  concernsToShow,
  estimatesOf,
  isDeletable,
  openApplication,
  taskListOf,
  waitingFor,
} from "#server/applications";
import { signingPanel, siteVisitBefore } from "#server/filings";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { DaysOfStorage } from "#app/components/applications/drafts/estimates-panel.tsx";
import { TaskList } from "#app/components/applications/drafts/task-list.tsx";
import { DeadlineTimeline } from "#app/components/deadlines/timeline.tsx";
import { PaperTrail } from "#app/components/filings/signing/history.tsx";
import { SigningPanel } from "#app/components/filings/signing/signing-panel.tsx";
import { Citation, Details, FlagList, More, Panel, Why } from "#ui";
import { isBackground, largerHerd } from "#forms";
import { formatNumber } from "#lib/core";
import { formatDate } from "#lib/dates";
import type { Deadline } from "#lib/deadlines";
import type { Route } from "./+types/tasks";

const MOST_DEADLINES = 5;

/** A farm that builds much has a deadline for each set of plans. The farm's own page lists them all. */
function nearest(deadlines: Deadline[], filing: Deadline | undefined): Deadline[] {
  if (deadlines.length <= MOST_DEADLINES) return deadlines;
  const alike = new Map<string, { first: Deadline; more: number }>();
  for (const deadline of deadlines.filter((each) => each !== filing && !each.filedOn)) {
    const { first = deadline, more = -1 } = alike.get(deadline.id + deadline.due) ?? {};
    alike.set(deadline.id + deadline.due, { first, more: more + 1 });
  }
  const open = [...alike.values()]
    .map(({ first, more }) => (more > 0 ? { ...first, title: `${first.title}, and ${more} more` } : first))
    .sort((a, b) => a.due.localeCompare(b.due));
  return [...(filing ? [filing] : []), ...open].slice(0, MOST_DEADLINES);
}

export function loader(args: Route.LoaderArgs) {
  const { portal, person, application, frame } = openApplication(args, "view");
  const assessment = assessStored(portal, application);
  const concerns = concernsToShow(portal, application, assessment);
  const signing = signingPanel(portal, person, application, assessment, concerns);
  const { verdict, filingDeadline, advice, current, counted } = assessment;
  // Once the next filing is made, its own page has the dates, and these answers would call them missed.
  const deadlines = assessment.deadlines.filter(({ filedOn }) => filedOn || !signing.following?.filed);
  const { animalUnits } = largerHerd(assessment);
  const which = animalUnits === current.animalUnits ? "Your herd today" : "Your projected herd";
  return {
    frame,
    today: portal.today(),
    tasks: taskListOf(portal, application, assessment, waitingFor(portal, person, application)),
    size: verdict && { verdict, animalUnits, caption: counted ? which : `${which}, as counted so far` },
    deadlines: nearest(deadlines, filingDeadline),
    deadlineCount: deadlines.length,
    warnings: [
      ...(changesDraft(portal, application)?.flags ?? []),
      ...advice.filter((flag) => !isBackground(flag)),
    ],
    background: advice.filter(isBackground),
    estimates: estimatesOf(application),
    letter: siteVisitBefore(portal, application),
    signing,
    deletable: isDeletable(application),
  };
}

export default function Tasks({ loaderData }: Route.ComponentProps): ReactNode {
  const { frame, today, tasks, size, deadlines, warnings, background } = loaderData;
  const { signing, letter, deletable, deadlineCount } = loaderData;
  const { submissions, letters } = signing;
  const signed = submissions.length > 0;
  const check = [
    { title: "Check your answers", to: href("/applications/:id/answers", frame) },
    { title: "Checklist", to: href("/applications/:id/checklist", frame) },
    { title: "Download the package", to: href("/applications/:id/package", frame) },
  ];
  return (
    <ApplicationPage
      frame={frame}
      title={frame.kindLabel}
      about={frame.reference}
      width="wide"
      back={{ to: href("/operations/:id", { id: frame.operationId }), label: frame.operationName }}
    >
      <div className="columns">
        <div>
          <SigningPanel panel={signing} tasks={tasks} />
          {frame.canEdit && <FlagList flags={warnings} />}
          <TaskList title="Forms and documents" tasks={tasks.required} />
          <DaysOfStorage estimates={loaderData.estimates} frame={frame} />
          <TaskList title="Optional" tasks={tasks.advisory} />
        </div>
        <div>
          {letter?.letterOn && letter.asks && (
            <Panel title={`DNR's letter of ${formatDate(letter.letterOn, "short")}`}>
              <p className="typed-text entry-name">{letter.asks}</p>
            </Panel>
          )}
          {deadlineCount > 0 && (
            <Panel title="Deadlines">
              <DeadlineTimeline deadlines={deadlines} today={today} />
              {deadlineCount > deadlines.length && (
                <p>
                  These are the nearest.{" "}
                  <Link to={href("/operations/:id", { id: frame.operationId })}>
                    See all {deadlineCount} deadlines
                  </Link>
                </p>
              )}
            </Panel>
          )}
          {size && (
            <Panel title={size.caption}>
              <p className="big-figure">{formatNumber(size.animalUnits)} animal units</p>
              <p>
                {size.verdict.headline}
                {size.verdict.unconfirmed && ". One of its factors is still to be confirmed with DNR."}
              </p>
              <Why steps={size.verdict.working}>
                <p>
                  {size.verdict.message} <Citation>{size.verdict.citation}</Citation>
                </p>
                <FlagList flags={size.verdict.flags} />
              </Why>
            </Panel>
          )}
          <Panel title={`This ${frame.noun}`}>
            <PaperTrail applicationId={frame.id} submissions={submissions} letters={letters}>
              {signing.mode === "preparer" && signed && frame.state !== "rejected" && signing.canPrepare && (
                <li>
                  <Link to={href("/applications/:id/filing", frame)}>Filing dates and DNR's letters</Link>
                </li>
              )}
              {check.map(({ title, to }) => (
                <li key={to}>
                  <Link to={to}>{title}</Link>
                </li>
              ))}
            </PaperTrail>
            {background.length > 0 && (
              <Details summary="Good to know">
                <FlagList flags={background} />
              </Details>
            )}
            <More>
              <a href={href("/applications/:id/application.json", frame)}>Export the answers (JSON)</a>
              {signing.canWithdraw && (
                <Link to={href("/applications/:id/withdraw", frame)}>Withdraw the {frame.noun}</Link>
              )}
              {deletable && frame.canEdit && (
                <Link to={href("/applications/:id/delete", frame)}>Delete this draft</Link>
              )}
            </More>
          </Panel>
        </div>
      </div>
    </ApplicationPage>
  );
}
