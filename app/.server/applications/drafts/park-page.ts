import type { Person } from "#lib/access";
import { deleteParkedPage, findParkedPage, insertParkedPage, readApplication } from "#db/applications";
import { newId } from "#db/connection";
import { formOf } from "#forms";
import { isEditable } from "#lib/workflow";
import { authorOf, transact, type Portal } from "#server/platform";
import type { PageAddress } from "./find-screen.ts";
import { readPage, type SentPage } from "./read-page.ts";

const MOST_CHARACTERS = 200_000;

const pathOf = ({ page, entry }: PageAddress): string => ["questions", page, entry].filter(Boolean).join("/");

/** A page goes back only to the person who typed it. One from a form without a token has no known author. */
const rowIdOf = (key: string, authorId?: string): string =>
  encodeURIComponent(key) + (authorId ? ` ${authorId}` : "");

/**
 * Keeps a page that was sent after a sign-in lapsed, and returns the key that brings it back. It always
 * returns a key, so that a stranger learns nothing. A kept page is shown again, and never saved by itself.
 */
export function parkPage(
  portal: Portal,
  applicationId: string,
  address: PageAddress,
  form: FormData,
): string {
  const key = newId();
  const id = rowIdOf(key, authorOf(portal, form));
  const application = readApplication(portal.db, applicationId);
  if (!application || !isEditable(application.state)) return key;
  const pages = formOf(application).sections.flatMap((section) => section.pages);
  const page = pages.find((each) => each.id === address.page);
  const questions = pages.flatMap((each) =>
    each === page || (each.step && each.step === page?.step) ? each.questions : [],
  );
  const { typed, seen } = (page && readPage(form, { questions })) ?? {};
  if (typed && seen && JSON.stringify([typed, seen, address]).length <= MOST_CHARACTERS) {
    const parked = { id, applicationId, path: pathOf(address), parkedAt: portal.now(), typed, seen };
    transact(portal, () => insertParkedPage(portal.db, parked));
  }
  return key;
}

export function parkedPage(
  portal: Portal,
  applicationId: string,
  address: PageAddress,
  key: string,
  person?: Person,
): SentPage | undefined {
  const parked =
    findParkedPage(portal.db, rowIdOf(key, person?.id)) ?? findParkedPage(portal.db, rowIdOf(key));
  return parked?.applicationId === applicationId && parked.path === pathOf(address) ? parked : undefined;
}

export function forgetParkedPage(
  portal: Portal,
  applicationId: string,
  key: string | null,
  person: Person,
): void {
  if (!key) return;
  for (const id of [rowIdOf(key, person.id), rowIdOf(key)]) deleteParkedPage(portal.db, applicationId, id);
}
