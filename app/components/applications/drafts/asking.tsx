import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { plural } from "#lib/core";
import type { countQuestions, OpenQuestion } from "#server/applications";
import { Alert, Button, List } from "#ui";

/** Saves the page, then leads to the choice of which questions to leave. */
export function AskButton(): ReactNode {
  return (
    <Button name="intent" value="ask" look="link">
      Ask my consultant
    </Button>
  );
}

/** On a page of questions: those that are left for the consultant. */
export function AskedHere({ asked }: { asked: OpenQuestion[] }): ReactNode {
  if (asked.length === 0) return null;
  const notes = new Set(
    asked.flatMap(({ note, askerName }) => (note ? `${askerName} wrote: “${note}”` : [])),
  );
  return (
    <Alert tone="info" title="Left for the consultant">
      <List items={[...new Set(asked.map(({ label }) => label))]} />
      {[...notes].map((note) => (
        <p key={note}>{note}</p>
      ))}
    </Alert>
  );
}

export function QuestionsWaiting({ toAnswer, own }: ReturnType<typeof countQuestions>): ReactNode {
  if (toAnswer + own === 0) return null;
  const count = plural(toAnswer || own, "question is", "questions are");
  return (
    <Alert
      tone={toAnswer > 0 ? "warning" : "info"}
      title={`${count} waiting for ${toAnswer > 0 ? "an answer" : "your consultant"}`}
    >
      <p>
        <Link to={href("/questions")}>See the questions</Link>
      </p>
    </Alert>
  );
}
