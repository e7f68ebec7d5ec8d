import { href, redirect, redirectDocument } from "react-router";
import { clientOf, endSignIn, nextOf } from "#server/people";
import { portalOf } from "#server/platform";
import type { Route } from "./+types/sign-out";

/** Following a link signs nobody out. */
export const loader = (): Response => redirect(href("/"));

export function action(args: Route.ActionArgs): Response {
  const cookie = endSignIn(portalOf(args.context), clientOf(args));
  // The page is loaded again and stored typing is cleared, so the next person at this computer finds nothing.
  const headers = new Headers({ "Set-Cookie": cookie });
  // That would lose log entries that still wait on the phone, so then the page's script has erased the rest.
  if (args.url.searchParams.get("keep") !== "log") headers.set("Clear-Site-Data", '"storage"');
  return redirectDocument(nextOf(args.request) ?? href("/"), { headers });
}
