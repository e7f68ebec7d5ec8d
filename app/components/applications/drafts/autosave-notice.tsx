import type { ReactNode } from "react";
import { href, useBlocker } from "react-router";
import { Alert, Button } from "#ui";
import { isWarning, type AutosaveStatus } from "./use-autosave.ts";

function Warning({ status }: { status: AutosaveStatus }): ReactNode {
  switch (status.kind) {
    case "signed-out":
      return (
        <>
          <p>You have been signed out. What you typed will be here when you come back.</p>
          <Button name="intent" value="stay">
            Sign in again
          </Button>
        </>
      );
    case "conflict":
      return (
        <>
          <p>Someone else, or another window, has changed the same answer.</p>
          <Button name="intent" value="stay">
            Show both answers
          </Button>
        </>
      );
    case "refused":
      return <p>{status.message}</p>;
    default:
      return <p>The portal cannot be reached. Keep this page open: it will keep trying.</p>;
  }
}

/** Stays in view at the foot of the screen, inside the form that it reports on. */
export function AutosaveNotice({
  status,
  what = "typing",
  advice,
  leave = "Leave this page and lose it",
  children,
}: {
  status: AutosaveStatus;
  what?: string;
  /** In place of the usual advice, for a page that has no form to send. */
  advice?: Partial<Record<AutosaveStatus["kind"], ReactNode>>;
  leave?: string;
  children?: ReactNode;
}): ReactNode {
  const warning = isWarning(status);
  // Signing out asks for itself.
  const leaving = useBlocker(
    ({ currentLocation, nextLocation }) =>
      warning && ![currentLocation.pathname, href("/sign-out")].includes(nextLocation.pathname),
  );
  return (
    <div className="autosave with-script">
      {warning && (
        <Alert tone="error" title={`Your latest ${what} is not saved`} announce>
          {advice?.[status.kind] ?? <Warning status={status} />}
          {leaving.state === "blocked" && (
            <p>
              <Button type="button" look="link" onClick={() => leaving.proceed()}>
                {leave}
              </Button>
            </p>
          )}
        </Alert>
      )}
      <div className="autosave__line">
        {children}
        <span className="autosave__status">
          {status.kind === "saving" ? "Saving…" : status.kind === "saved" && "Saved"}
        </span>
      </div>
    </div>
  );
}
