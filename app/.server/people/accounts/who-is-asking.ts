import { href, redirect, type RouterContextProvider } from "react-router";
import type { SignedIn } from "#db/accounts";
import { can, withNext, type Person, type StaffRole } from "#lib/access";
import {
  clientAddressOf,
  formAction,
  notFound,
  portalOf,
  type ActionArgs,
  type Portal,
} from "#server/platform";
import { describeDevice } from "./describe-device.ts";
import { readSignIn, type Client } from "./sign-in-cookie.ts";

/** What a loader or an action is given. */
export interface RouteArgs {
  request: Request;
  context: Readonly<RouterContextProvider>;
}

export function clientOf({ request, context }: RouteArgs): Client {
  return {
    address: clientAddressOf(context),
    device: describeDevice(request.headers.get("user-agent") ?? ""),
    cookie: request.headers.get("cookie") ?? undefined,
  };
}

/** The page that was asked for, without the marks of the router's own data requests. */
function pageOf(request: Request): string {
  const url = new URL(request.url);
  url.searchParams.delete("_routes");
  return url.pathname.replace(/(?<=\/)_\.data$|\.data$/, "") + url.search;
}

const signInOf = (args: RouteArgs): SignedIn | undefined =>
  readSignIn(portalOf(args.context), args.request.headers.get("cookie"));

/** Who is signed in, if anyone. A staff role counts only once the account has a second factor. */
export function currentPerson(args: RouteArgs): Person | null {
  const found = signInOf(args);
  if (!found) return null;
  return found.hasSecondFactor ? found.person : { ...found.person, staffRole: null };
}

/** For the account's own pages, which staff must reach before they have a second factor. */
export function requireSignIn(args: RouteArgs): SignedIn {
  const found = signInOf(args);
  if (!found) throw redirect(withNext(href("/sign-in"), pageOf(args.request)));
  return found;
}

export const needsSecondFactor = (portal: Portal, person: Person): boolean =>
  person.staffRole !== null || portal.settings.secondFactor === "everyone";

/** Sends a visitor to sign in, and whoever lacks a second factor that they need to set one up; both come back. */
export function requirePerson(args: RouteArgs): Person {
  const { person, hasSecondFactor } = requireSignIn(args);
  if (!hasSecondFactor && needsSecondFactor(portalOf(args.context), person))
    throw redirect(withNext(href("/account/second-factor"), pageOf(args.request)));
  return person;
}

/** What a signed-in page starts from: the route's own arguments, with the portal and who is asking. */
export function requireVisit<Args extends RouteArgs>(args: Args): Args & { portal: Portal; person: Person } {
  return { ...args, portal: portalOf(args.context), person: requirePerson(args) };
}

/** To everyone else a staff page is "not found". An administrator is a reviewer too. */
export function requireStaff(args: RouteArgs, role: StaffRole = "reviewer"): Person {
  const person = requirePerson(args);
  return can(person, role === "administrator" ? "administer" : "review") ? person : notFound();
}

const SMALL_FORM_BYTES = 1_000_000;

/** A `formAction` whose forms may hold files. Only someone who is signed in is given room for them. */
export function formActionWithFiles<
  Args extends ActionArgs,
  Given extends ReturnType<Parameters<typeof formAction>[0]>,
>(formsOf: (args: Args) => Given, fileBytes: number): ReturnType<typeof formAction<Args, Given>> {
  return (args) => {
    const length = Number(args.request.headers.get("content-length"));
    if (length > 0 && length <= SMALL_FORM_BYTES) return formAction(formsOf)(args);
    requirePerson(args);
    return formAction(formsOf, fileBytes + SMALL_FORM_BYTES)(args);
  };
}
