import { useState, type ReactNode } from "react";
import { href, Link } from "react-router";
import { todayAction, todayAt } from "#server/log";
import { requireVisit } from "#server/people";
import { EntryList } from "#app/components/log/entry-list.tsx";
import { QueuedForm, type Barn } from "#app/components/log/queued-form.tsx";
import { PhotoField, RecordFields, SpillHotline } from "#app/components/log/record-fields.tsx";
import { Round } from "#app/components/log/rounds.tsx";
import { useQueue } from "#app/components/log/use-queue.ts";
import { QueueStatus, WaitingList } from "#app/components/log/waiting-list.tsx";
import { ActionForm, Alert, Button, Citation, Details, Page, Panel, Submit, Tag } from "#ui";
import { formatDate } from "#lib/dates";
import {
  dueOn,
  INSPECTIONS_CITATION,
  KIND_LABELS,
  OTHER_RECORDS,
  subjectKey,
  subjectsOf,
  type Typed,
} from "#lib/log";
import { TERM_PERIODS } from "#lib/deadlines";
import type { Route } from "./+types/today";

export function loader(args: Route.LoaderArgs) {
  const { portal, person, params } = requireVisit(args);
  return todayAt(portal, person, params.id);
}

export const action = todayAction;

/** `refused` is the form that the portal sent back, which is then unfolded. */
type Forms = { barn: Barn; refused: Typed };

function Problems({
  problems,
  barn,
  refused,
}: Forms & Pick<Route.ComponentProps["loaderData"], "problems">): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Panel title="Open problems" id="problems">
      <ul className="rows">
        {problems.map(({ id, date, text, correctBy }) => (
          <li key={id}>
            <div className="rows__head">
              <strong>Found {formatDate(date, "short")}</strong>
              <Tag tone={correctBy < barn.today ? "error" : "warning"}>
                Correct by {formatDate(correctBy, "short")}
              </Tag>
            </div>
            <p>{text}</p>
            {correctBy < barn.today && (
              <p>
                Its {TERM_PERIODS.problem.length} days are over, so the farm must tell DNR why it is not
                corrected. <Citation>{TERM_PERIODS.problem.citation}</Citation>
              </p>
            )}
            <Details summary="It is corrected" open={refused.problemId === id}>
              <QueuedForm barn={barn} intent="repair" hidden={{ problemId: id }}>
                <RecordFields kind="repair" {...barn} />
                <PhotoField of="entry" />
                <Submit>Close the problem</Submit>
              </QueuedForm>
            </Details>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function OtherRecords({ barn, refused }: Forms): ReactNode {
  const kinds = OTHER_RECORDS.filter((kind) => kind !== "emptying" || barn.structures.length > 0);
  return (
    <Panel title="Record something else">
      {kinds.map((kind) => (
        <Details
          key={kind}
          summary={kind === "inspection" ? "An earlier inspection, or equipment" : KIND_LABELS[kind]}
          open={refused.intent === kind}
        >
          {kind === "overflow" && <SpillHotline />}
          {kind === "inspection" && (
            <p>
              Enter only an inspection that was really made. The log will show when you entered it. Missed
              days are counted from the earliest inspection in the log.
            </p>
          )}
          <QueuedForm barn={barn} intent={kind}>
            <RecordFields kind={kind} {...barn} />
            <PhotoField of="entry" />
            <Submit>Save it in the log</Submit>
          </QueuedForm>
        </Details>
      ))}
    </Panel>
  );
}

export default function TodayPage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { operation, structures, own, mailed, seesFarm } = loaderData;
  const { id } = operation;
  const phone = useQueue(id, loaderData.today);
  const [saved, setSaved] = useState(false);
  const { today } = phone;
  const barn: Barn = {
    operationId: id,
    today,
    structures,
    onQueued() {
      setSaved(true);
      phone.send();
    },
  };
  const forms = { barn, refused: actionData && "values" in actionData ? actionData.values : {} };

  // What waits on the phone counts as done.
  const queued = phone.queued.flatMap(({ entries, refusal }) => (refusal ? [] : entries));
  const doneOn = { ...loaderData.doneOn };
  for (const entry of queued)
    if (entry.kind === "inspection")
      doneOn[subjectKey(entry)] = [...(doneOn[subjectKey(entry)] ?? []), entry.date];
  const due = dueOn(today, subjectsOf(structures), doneOn);
  const problems = loaderData.problems.filter(
    (problem) => !queued.some((entry) => entry.kind === "repair" && entry.problemId === problem.id),
  );

  return (
    <Page
      title="Today"
      caption={`${operation.name}, ${formatDate(today, "weekday")}`}
      back={seesFarm ? { to: href("/operations/:id", { id }), label: "Back to the farm" } : undefined}
    >
      {structures.length === 0 && seesFarm && (
        <Alert tone="info" title="Does the farm store liquid manure?">
          <p>
            <Link to={href("/operations/:id/log/structures", { id })}>List its storage structures</Link>, and
            each joins the weekly round.
          </p>
        </Alert>
      )}
      {(["day", "week", "quarter"] as const).map((every) => (
        <Round key={every} every={every} due={due.filter((subject) => subject.every === every)} barn={barn} />
      ))}
      <Problems problems={problems} {...forms} />
      <OtherRecords {...forms} />
      <WaitingList phone={phone} structures={structures} />
      {own.length > 0 && (
        <Details summary="Your entries of the last week">
          <EntryList operationId={id} entries={own} />
        </Details>
      )}
      {seesFarm && (
        <p className="link-row">
          <Link to={href("/operations/:id/log", { id })}>Read or print the log</Link>
          <Link to={href("/operations/:id/log/import", { id })}>Import a hauler&apos;s spreadsheet</Link>
        </p>
      )}
      <ActionForm intent="mail" preventScrollReset>
        <Button look="link" name="wanted" value={mailed ? "" : "yes"}>
          {mailed ? "Stop emailing me about inspections" : "Email me at 3 pm if an inspection is still due"}
        </Button>
      </ActionForm>
      <p className="muted small">
        {phone.kept && "This page now opens with no signal, so bookmark it or add it to your home screen. "}
        The permit may ask for more than the rule does. <Citation>{INSPECTIONS_CITATION}</Citation>
      </p>
      <QueueStatus phone={phone} saved={saved || Boolean(actionData && "saved" in actionData)} />
    </Page>
  );
}
