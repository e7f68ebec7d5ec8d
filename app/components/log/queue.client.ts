import { createStore, del, set, update, values } from "idb-keyval";
import { href } from "react-router";
import type { Recorded } from "#lib/log";
import type { Refusal } from "#server/platform";
import { markPhoneUsed } from "./phone-mark.ts";

/** A form of the Today page, kept on the phone from the moment it is saved. */
export interface Queued {
  id: string;
  personId: string;
  operationId: string;
  madeAt: number;
  fields: [string, string][];
  /** As bytes, because a phone may delete the file behind a `File` once the browser closes. */
  photos: { field: string; name: string; bytes: ArrayBuffer }[];
  entries: Recorded[];
  /** The portal has it. It stays until the phone's copy of the page knows that too. */
  sent?: true;
  /** Why the portal would not take it. */
  refusal?: string;
}

const store = createStore("log", "queue");
const PAGE_CACHE = "today ";
const SLOWEST_BYTES_A_MS = 10;

/** Fires `change` whenever the queue does. */
export const queueEvents = new EventTarget();
const changed = (): boolean => queueEvents.dispatchEvent(new Event("change"));

/** One person's forms, oldest first. Nothing else reads the queue, so nobody is shown another's. */
export async function queuedBy(personId: string): Promise<Queued[]> {
  const all = await values<Queued | undefined>(store);
  return all
    .filter((each): each is Queued => each?.personId === personId)
    .sort((a, b) => a.madeAt - b.madeAt);
}

export async function enqueue(
  form: FormData,
  about: Pick<Queued, "personId" | "operationId" | "entries">,
): Promise<void> {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const queued: Queued = { ...about, id, madeAt: Date.now(), fields: [], photos: [] };
  for (const [field, value] of form) {
    if (field.startsWith("_")) continue;
    if (typeof value === "string") queued.fields.push([field, value]);
    else if (value.size > 0)
      queued.photos.push({ field, name: value.name, bytes: await value.arrayBuffer() });
  }
  markPhoneUsed();
  await set(id, queued, store);
  changed();
}

/** Another tab may have removed it meanwhile, and then it stays removed. */
export async function amend(id: string, change: Partial<Queued>): Promise<void> {
  await update<Queued | undefined>(id, (queued) => queued && { ...queued, ...change }, store);
  changed();
}

export async function forget(forms: Queued[]): Promise<void> {
  for (const { id } of forms) await del(id, store);
  changed();
}

export type Sending = "done" | "unreached" | "signed-out";

async function sendOne({ id, personId, operationId, madeAt, fields, photos }: Queued): Promise<Sending> {
  const body = new FormData();
  for (const [name, value] of [
    ...fields,
    ...Object.entries({ formId: id, personId, madeAt, sentAt: Date.now() }),
  ])
    body.append(name, String(value));
  for (const { field, name, bytes } of photos) body.append(field, new File([bytes], name));
  const signal = AbortSignal.timeout(
    photos.reduce((ms, { bytes }) => ms + Math.ceil(bytes.byteLength / SLOWEST_BYTES_A_MS), 20_000),
  );
  const to = href("/operations/:id/today/queue", { id: operationId });
  const response = await fetch(to, { method: "POST", body, redirect: "manual", signal });
  if (response.type === "opaqueredirect" || response.status === 409) return "signed-out";
  if (response.status >= 500) return "unreached";
  if (response.status === 404) await amend(id, { refusal: "You can no longer write in this farm's log." });
  else if (response.status === 413) await amend(id, { refusal: "Its photos are too large." });
  else {
    const { saved, problems } = (await response.json()) as { saved?: true } & Partial<Refusal>;
    if (saved) await amend(id, { sent: true, photos: [] });
    else if (problems && response.status === 400)
      await amend(id, { refusal: problems.map(({ message }) => message).join(" ") });
    else return "unreached";
  }
  return "done";
}

/** With no signal it throws at the first form. One that the portal fails on does not hold up the rest. */
async function sendAll(personId: string): Promise<Sending> {
  let worst: Sending = "done";
  for (const queued of await queuedBy(personId)) {
    const outcome = queued.sent || queued.refusal ? "done" : await sendOne(queued);
    if (outcome === "signed-out") return outcome;
    if (outcome === "unreached") worst = outcome;
  }
  return worst;
}

let sending: Promise<Sending> = Promise.resolve("done");

/** Sends what waits, in order. A form whose answer is lost is sent again, and the portal knows it by its id. */
export const sendQueue = (personId: string): Promise<Sending> =>
  (sending = sending.then(() => sendAll(personId)).catch(() => "unreached"));

/** A browser keeps pages only for an https address or the machine itself. */
export const canKeepPages = (): boolean => "serviceWorker" in navigator;

export const pageCacheOf = (personId: string): Promise<Cache> => caches.open(PAGE_CACHE + personId);

/** Deletes the pages that were kept for anyone but this person. */
export async function forgetPagesExcept(personId: string | undefined): Promise<void> {
  for (const name of canKeepPages() ? await caches.keys() : [])
    if (name.startsWith(PAGE_CACHE) && name !== PAGE_CACHE + personId) await caches.delete(name);
}

/** Before signing out: sends what it can, and erases the rest of the log. @returns whether anyone's forms still wait. */
export async function leavePhone(personId: string): Promise<boolean> {
  await Promise.race([sendQueue(personId), new Promise((resolve) => setTimeout(resolve, 5000))]);
  await forgetPagesExcept(undefined);
  await forget((await queuedBy(personId)).filter(({ sent }) => sent));
  return (await values<Queued | undefined>(store)).some((each) => each && !each.sent);
}
