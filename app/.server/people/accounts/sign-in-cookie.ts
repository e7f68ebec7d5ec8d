import { parseCookie, stringifySetCookie } from "cookie";
import {
  deleteSignIns,
  findSignIn,
  insertSignIn,
  listSignIns,
  touchSignIn,
  type SignedIn,
  type SignIn,
} from "#db/accounts";
import { newId } from "#db/connection";
import type { Person } from "#lib/access";
import { sha256Of, type Portal } from "#server/platform";
import { newToken } from "./tokens.ts";

/** The browser that is asking. */
export interface Client {
  address: string;
  device: string;
  cookie?: string;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const LIFETIMES = {
  applicant: { idle: 7 * DAY, total: 30 * DAY },
  staff: { idle: 2 * HOUR, total: 12 * HOUR },
  awaitingCode: { idle: 10 * MINUTE, total: 10 * MINUTE },
};
const MOST_SIGN_INS = 20;
/** Use is noted no more often than this, so that reading a page rarely writes. */
const NOTE_USE_EVERY = 5 * MINUTE;

const isSecure = (portal: Portal): boolean => portal.settings.baseUrl.startsWith("https:");
const cookieName = (portal: Portal): string => (isSecure(portal) ? "__Host-cafo-sign-in" : "cafo-sign-in");

function cookieOf(portal: Portal, token: string, maxAge: number): string {
  const rules = { path: "/", httpOnly: true, sameSite: "lax", secure: isSecure(portal) } as const;
  return stringifySetCookie({ name: cookieName(portal), value: token, maxAge: maxAge / 1000, ...rules });
}

function lifetimeOf(person: Person, awaitingCode: boolean): { idle: number; total: number } {
  return LIFETIMES[awaitingCode ? "awaitingCode" : person.staffRole ? "staff" : "applicant"];
}

export function isLive(portal: Portal, person: Person, signIn: SignIn): boolean {
  const { idle, total } = lifetimeOf(person, signIn.awaitingCode);
  const now = portal.now().getTime();
  return now - signIn.lastSeenAt.getTime() < idle && now - signIn.createdAt.getTime() < total;
}

function noteUse(portal: Portal, signIn: SignIn): void {
  if (portal.now().getTime() - signIn.lastSeenAt.getTime() < NOTE_USE_EVERY) return;
  try {
    touchSignIn(portal.db, signIn.id, portal.now());
  } catch (error) {
    // With the disk full, people must still be able to read.
    portal.log.warn({ err: error }, "The use of a sign-in could not be noted");
  }
}

/** The live sign-in that a `Cookie` header names, even one that still awaits its code. */
export function readAnySignIn(portal: Portal, header: string | null | undefined): SignedIn | undefined {
  const token = parseCookie(header ?? "")[cookieName(portal)];
  const found = token ? findSignIn(portal.db, sha256Of(token)) : undefined;
  if (!found || !isLive(portal, found.person, found.signIn)) return undefined;
  noteUse(portal, found.signIn);
  return found;
}

export function readSignIn(portal: Portal, header: string | null | undefined): SignedIn | undefined {
  const found = readAnySignIn(portal, header);
  return found?.signIn.awaitingCode ? undefined : found;
}

/** Ends the browser's sign-in, if it has one. Returns the `Set-Cookie` value. */
export function endSignIn(portal: Portal, client: Client): string {
  const found = readAnySignIn(portal, client.cookie);
  if (found) deleteSignIns(portal.db, found.person.id, { only: found.signIn.id });
  return cookieOf(portal, "", 0);
}

/** Gives the browser a new token in place of any that it had. Returns the `Set-Cookie` value. */
export function startSignIn(portal: Portal, person: Person, client: Client, awaitingCode = false): string {
  endSignIn(portal, client);
  // Counted apart, so that someone who knows only the password cannot push real sign-ins out.
  const alike = listSignIns(portal.db, person.id).filter((signIn) => signIn.awaitingCode === awaitingCode);
  for (const { id } of alike.slice(MOST_SIGN_INS - 1)) deleteSignIns(portal.db, person.id, { only: id });

  const token = newToken();
  insertSignIn(portal.db, {
    id: newId(),
    tokenHash: sha256Of(token),
    userId: person.id,
    awaitingCode,
    device: client.device,
    address: client.address,
    createdAt: portal.now(),
    lastSeenAt: portal.now(),
  });
  return cookieOf(portal, token, lifetimeOf(person, awaitingCode).total);
}
