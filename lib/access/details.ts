import { InputError } from "#lib/core";

export const MIN_PASSWORD_LENGTH = 12;

const MAX_NAME_LENGTH = 120;
const LOCAL_PART = /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*$/;
const DOMAIN = /^([a-z0-9-]+\.)+[a-z][a-z0-9-]+$/;

/** One address, in the lower case in which addresses are stored and compared. */
export function parseEmail(typed: string, field = "email"): string {
  const email = typed.trim();
  // Checked before folding, because some letters outside ASCII fold into it.
  const plain = email.length <= 254 && /^[!-~]+$/.test(email);
  const [local = "", domain = "", ...more] = email.toLowerCase().split("@");
  if (!plain || more.length > 0 || !LOCAL_PART.test(local) || !DOMAIN.test(domain)) {
    throw new InputError("Enter one email address, like name@example.com.", { field });
  }
  return email.toLowerCase();
}

/** A name on one line, without the invisible marks that could make it read as another. */
export function parseName(typed: string, whose: string, field = "name"): string {
  const name = typed
    .replace(/[\u202a-\u202e\u2066-\u2069\u200b\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (!name) throw new InputError(`Enter ${whose} name.`, { field });
  if (name.length > MAX_NAME_LENGTH) {
    throw new InputError(`Shorten ${whose} name to ${MAX_NAME_LENGTH} characters or fewer.`, { field });
  }
  return name;
}

/**
 * Every address that a visitor supplies passes through here before it becomes a redirect or a link. Anything
 * that could lead to another site gives `undefined`.
 */
export function localPath(next: string | null | undefined): string | undefined {
  const origin = "https://portal.invalid";
  if (!next?.startsWith("/") || !URL.canParse(next, origin)) return undefined;
  const url = new URL(next, origin);
  return url.origin === origin && !url.pathname.startsWith("//")
    ? url.pathname + url.search + url.hash
    : undefined;
}

/** The path of a page that passes `next` on, such as `/sign-in?next=%2Fstart`. */
export function withNext(path: string, next: string | null | undefined): string {
  return next ? `${path}?next=${encodeURIComponent(next)}` : path;
}

/** Whether unsaved typing in a field may be kept. Passwords, codes and a certification must be given again. */
export const isKeptField = (name: string): boolean =>
  !/password|^(code|certified|sealedKey|_.*)$/i.test(name);
