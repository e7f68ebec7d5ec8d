import { href } from "react-router";
import { findLink, insertLink, type AccountLink, type LinkPurpose } from "#db/accounts";
import { InputError } from "#lib/core";
import { networkOf, sha256Of, spendAllowance, type Portal } from "#server/platform";
import type { Client } from "./sign-in-cookie.ts";
import { newToken } from "./tokens.ts";

const LINKS: Record<LinkPurpose, { path: string; minutes: number }> = {
  "sign-up": { path: href("/sign-up/finish"), minutes: 24 * 60 },
  "reset-password": { path: href("/reset-password/finish"), minutes: 60 },
  "change-email": { path: href("/account/email"), minutes: 60 },
  "first-administrator": { path: href("/first-administrator"), minutes: 24 * 60 },
};

const MAIL_FROM_NETWORK = { name: "account mail from a network", max: 20, minutes: 60 };
const MAIL_TO_ADDRESS = { name: "account mail to an address", max: 5, minutes: 60 };

/** For every form that mails an address of the asker's choosing. It counts alike, account or no account. */
export function spendMailAllowance(portal: Portal, client: Client, email: string): void {
  spendAllowance(portal, MAIL_FROM_NETWORK, networkOf(client.address));
  spendAllowance(portal, MAIL_TO_ADDRESS, email);
}

/** Stores a one-time link and returns its path. */
export function issueLink(
  portal: Portal,
  purpose: LinkPurpose,
  link: { email: string; userId?: string; next?: string },
): string {
  const token = newToken();
  const { path, minutes } = LINKS[purpose];
  const expiresAt = new Date(portal.now().getTime() + minutes * 60_000);
  insertLink(portal.db, { ...link, purpose, tokenHash: sha256Of(token), expiresAt });
  return `${path}?token=${token}`;
}

/** Opening a link does not use it up, because mail scanners open links. */
export function openLink(portal: Portal, purpose: LinkPurpose, token: string): AccountLink | undefined {
  return findLink(portal.db, purpose, sha256Of(token), portal.now());
}

export function requireLink(portal: Portal, purpose: LinkPurpose, token: string): AccountLink {
  const link = openLink(portal, purpose, token);
  if (!link) throw new InputError("This link has been used or has expired. Ask for a new one.");
  return link;
}
