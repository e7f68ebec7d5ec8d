import type { ReactNode } from "react";
import { href } from "react-router";
import type { TaskList } from "#server/applications";
import type { SigningPanelData, SiteVisit } from "#server/filings";
import { TimeLeft } from "#app/components/deadlines/time-left.tsx";
import { ButtonLink, ButtonRow, Citation, ReachDnr, type Tone } from "#ui";
import { daysBetween, formatDate } from "#lib/dates";
import type { Deadline } from "#lib/deadlines";
import { plural } from "#lib/core";
import { isClosed, isEditable } from "#lib/workflow";
import { ConcernList } from "./concern-list.tsx";
import { StateTag } from "./state-tag.tsx";

interface Props {
  panel: SigningPanelData;
  /** On the task list, which knows what is left to fill in. */
  tasks?: TaskList;
  /** The page that shows it, where that is one of its own next steps. */
  at?: "sign" | "filing";
}

/** What has happened. */
function headline({
  state,
  status,
  obstacles,
  canPrepare,
  toAnswer,
  filingStatus,
  deadline,
}: SigningPanelData): [Tone, string] {
  const tone = (usual: Tone): Tone => (deadline?.status === "missed" ? "error" : usual);
  if (state === "awaiting-signature") return [tone("warning"), "Sent to be signed"];
  if (toAnswer) return ["warning", `Answer by ${formatDate(toAnswer.due, "weekday")}`];
  if (isClosed(state)) return [state === "rejected" ? "error" : "neutral", status];
  if (filingStatus && !isEditable(state)) return [tone(filingStatus.tone), filingStatus.title];
  if (obstacles === 0) return [tone("warning"), `Ready to sign${filingStatus ? " again" : ""}`];
  return [tone("neutral"), canPrepare ? "Your next step" : "Not finished yet"];
}

function situation(panel: SigningPanelData): string {
  const { state, mode, obstacles, completeAtDnr, toFile, afterFiling } = panel;
  const agency = mode === "agency";
  const thenFile = agency ? "Signing files it with DNR." : "After signing, you file it with DNR yourself.";
  switch (state) {
    case "draft":
    case "changes-requested":
      return obstacles ? `Finish it, then sign it. ${thenFile}` : thenFile;
    case "awaiting-signature":
      return `The portal emails the signer a link. Any change cancels that request. ${thenFile}`;
    case "submitted":
      if (agency) return "It waits for a reviewer. You will get an email when there is news.";
      return toFile || afterFiling === "site-visit"
        ? ""
        : "When DNR writes, record its letter so that no date is missed.";
    case "in-review":
      return `${agency ? "DNR" : "An in-house reviewer"} is checking that it is complete. You will get an email when there is news.`;
    case "complete":
      return agency || completeAtDnr
        ? "DNR found it complete. That is not a permit: DNR decides on the permit separately."
        : "The in-house review found it complete. DNR makes its own check.";
    case "rejected":
    case "withdrawn":
      return "It is closed, and counts toward no deadline. To go on, start a new application.";
  }
}

function aboutVisit({ stage, expectedBy, visitOn, letterOn }: SiteVisit): string {
  const date = formatDate(letterOn ?? visitOn ?? expectedBy);
  const letter = "Afterward DNR writes to say what your next application must hold.";
  return {
    awaited: `Next comes a site visit. DNR's specialist usually arranges it within 30 days, so by ${date}. ${letter}`,
    overdue: `Next comes a site visit, which DNR would usually have arranged by ${date}. If you have not heard, call.`,
    arranged: `DNR's site visit is on ${date}. ${letter}`,
    made: `DNR visited on ${date}. Next it writes to say what your next application must hold.`,
    answered: `DNR's letter of ${date} says what your next application must hold.`,
  }[stage];
}

function whenToFile({ status, due, fileBy, daysLeft }: Deadline, what: string): string {
  if (status === "missed") return `${what ? `The ${what}` : "It"} was due ${formatDate(due)}.`;
  // Once the last office day before the due date has passed, only the due date itself is left to name.
  const date = formatDate(daysLeft < daysBetween(fileBy, due) ? due : fileBy, "weekday");
  return `File ${what && `the ${what} `}by ${date}.`;
}

function By({ deadline, what = "" }: { deadline: Deadline; what?: string }): ReactNode {
  return (
    <p>
      <strong>{whenToFile(deadline, what)}</strong> <TimeLeft deadline={deadline} />{" "}
      <Citation>{deadline.citation}</Citation>
    </p>
  );
}

/** What this person can do now, the most pressing first. */
function stepsOf({ panel, tasks, at }: Props): { to: string; label: string }[] {
  const { obstacles, toAnswer, toFile, canSign, canPrepare, state, siteVisit, following, afterFiling } =
    panel;
  const base = href("/applications/:id", { id: panel.applicationId });
  const page = (path: string, label: string) => path !== at && { to: `${base}/${path}`, label };
  const toSend = canPrepare && state !== "awaiting-signature";
  const next = canPrepare && isEditable(state) && state !== "awaiting-signature" && tasks?.next;
  const visit =
    siteVisit &&
    canPrepare &&
    page("site-visit", siteVisit.stage === "answered" ? "See DNR's letter" : "Record the site visit");
  const start = following &&
    canPrepare &&
    !toFile && { to: following.to, label: `Go to the ${following.label}` };
  const fill = next && { to: next.to, label: `Next: ${next.title}` };
  return [
    obstacles !== 0 && !toAnswer && fill,
    obstacles === 0 &&
      page(
        "sign",
        canSign ? "Review and sign" : toSend ? "Review and send to sign" : "Read what will be signed",
      ),
    toAnswer && page("respond", canPrepare ? "Answer the letter" : "See what is asked"),
    toFile && canPrepare && page("filing", "How to file it with DNR"),
    ...(siteVisit?.stage === "answered" ? [start, visit] : [visit, !at && start]),
    afterFiling === "public-notice" &&
      panel.mode === "preparer" &&
      canPrepare &&
      page("filing", "Record a letter from DNR"),
  ].flatMap((step) => step || []);
}

/** Ends every path through an application: what has happened, what to do next, and by when. */
export function SigningPanel(props: Props): ReactNode {
  const { panel, tasks, at } = props;
  const { state, filingStatus, toAnswer, deadline, siteVisit, following, afterFiling } = panel;
  const [tone, title] = headline(panel);
  const said = situation(panel);
  const [first, ...others] = stepsOf(props);
  return (
    <section id="signing" className={`panel standing standing--${tone}`}>
      <div className="panel__head">
        <h2 aria-live="polite">{title}</h2>
        {title !== panel.status && <StateTag state={state}>{panel.status}</StateTag>}
      </div>
      {toAnswer && (
        <p>A letter asks for {plural(toAnswer.count, "item")}. Only what it names needs to change.</p>
      )}
      {panel.toFile ? (
        <p>
          DNR does not have this. File it in DNR's ePermitting system, then record the date in the portal.
        </p>
      ) : (
        !toAnswer && !isEditable(state) && filingStatus?.text && <p>{filingStatus.text}</p>
      )}
      {said && <p>{said}</p>}
      {panel.advice && <p>{panel.advice}</p>}
      {siteVisit && <p>{aboutVisit(siteVisit)}</p>}
      {siteVisit?.stage === "overdue" && <ReachDnr />}
      {afterFiling === "public-notice" && (
        <p>
          With a complete application, DNR drafts the permit and gives public notice, with at least 30 days
          for comments. <Citation>Wis. Stat. 283.39</Citation>
        </p>
      )}
      {deadline && <By deadline={deadline} />}
      {!deadline && following?.deadline && <By deadline={following.deadline} what={following.label} />}
      {tasks && isEditable(state) && tasks.done < tasks.total && (
        <label className="task-progress">
          {tasks.done} of {tasks.total} sections and documents done
          <progress value={tasks.done} max={tasks.total} />
        </label>
      )}
      {at === "filing" && panel.toFile && (
        <p>
          Already filed? <a href="#record">Record the date</a>.
        </p>
      )}
      {first && (
        <ButtonRow>
          <ButtonLink to={first.to}>{first.label}</ButtonLink>
          {others.map(({ to, label }) => (
            <ButtonLink key={to} to={to} look="link">
              {label}
            </ButtonLink>
          ))}
        </ButtonRow>
      )}
      {at !== "sign" && (
        <ConcernList concerns={panel.concerns} title="A reviewer is likely to ask about this" />
      )}
    </section>
  );
}
