import type { ReactNode } from "react";
import { href, isRouteErrorResponse } from "react-router";
import { ButtonLink, ButtonRow, Page } from "#ui";

function explain(error: unknown): [title: string, text: string] {
  if (!isRouteErrorResponse(error)) {
    return error instanceof TypeError && /fetch|network|load failed/i.test(error.message)
      ? ["The portal cannot be reached", "Check your signal, then try again. What you saved before is safe."]
      : ["Something went wrong", "The fault is the portal's, not yours. What you saved before is safe."];
  }
  if (error.status === 404) {
    return ["Page not found", "Check the address. If it is right, your account may not have access to it."];
  }
  const cause = typeof error.data === "string" ? error.data : "Go back and try again.";
  return [error.status >= 500 ? "The portal cannot do that right now" : "That could not be done", cause];
}

export function ErrorPage({ error }: { error: unknown }): ReactNode {
  const [title, text] = explain(error);
  const lasting = isRouteErrorResponse(error) && error.status === 404;
  return (
    <Page title={title} intro={text}>
      <ButtonRow>
        {!lasting && (
          <a className="usa-button" href="">
            Load this page again
          </a>
        )}
        <ButtonLink to={href("/")} look={lasting ? "primary" : "outline"} reloadDocument>
          Go to the start
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}
