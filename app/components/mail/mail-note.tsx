import { useEffect, useState, type ReactNode } from "react";
import { href, Link } from "react-router";
import { Alert } from "#app/components/ui/index.ts";
import type { MailStatus } from "#server/people";

const ASK_AGAIN_MS: Partial<Record<MailStatus["state"], number>> = { sending: 2000, waiting: 5000 };

/** Keeps asking the server until the mail has gone or failed. */
function useLatestState({ state, jobIds }: MailStatus): MailStatus["state"] {
  const ids = jobIds.join();
  const [heard, setHeard] = useState<MailStatus>();
  const latest = heard?.jobIds.join() === ids ? heard.state : state;
  useEffect(() => {
    const delay = ASK_AGAIN_MS[latest];
    if (!delay) return;
    const timer = setInterval(() => {
      fetch(href("/mail-status/:ids", { ids }))
        .then(async (response) => response.ok && setHeard((await response.json()) as MailStatus))
        // With no signal, the next try will do.
        .catch(() => undefined);
    }, delay);
    return () => clearInterval(timer);
  }, [ids, latest]);
  return latest;
}

interface Props {
  mail: MailStatus;
  /** Begins a sentence, such as "The email with your code". */
  what?: string;
  /** Says nothing about a portal that is not set up to send mail. */
  onlyProblems?: boolean;
}

/** Goes on every page that says that mail was sent, so that nobody waits for one that has not left. */
export function MailNote({ mail, what = "The email", onlyProblems }: Props): ReactNode {
  const state = useLatestState(mail);
  return (
    <div aria-live="polite">
      {state === "waiting" && (
        <Alert tone="warning" title={`${what} is waiting to be sent`}>
          <p>
            The portal cannot send mail right now, and keeps trying. If this lasts, tell whoever runs the
            portal.
          </p>
        </Alert>
      )}
      {state === "failed" && (
        <Alert tone="error" title={`${what} could not be delivered`}>
          <p>The portal has stopped trying. Check the address, or tell whoever runs the portal.</p>
        </Alert>
      )}
      {(state === "demo" || state === "console") && !onlyProblems && (
        <Alert tone="info" title="This portal does not send mail">
          {state === "demo" ? (
            <p>
              Read it in the <Link to={href("/demo/mail")}>demo mailbox</Link>.
            </p>
          ) : (
            <p>
              Look in the window where the portal was started, or in the mail folder inside its data folder.
            </p>
          )}
        </Alert>
      )}
    </div>
  );
}
