import { data } from "react-router";
import { releaseFile } from "#db/attachments";
import { hasEntry, versionsOf } from "#db/log";
import type { Person } from "#lib/access";
import { InputError } from "#lib/core";
import { formatDate, wisconsinDate } from "#lib/dates";
import { readTodayForm, type Recorded, type Typed } from "#lib/log";
import { requireOperation } from "#server/people";
import { cleanFileName, digestOf, fileRoom, takeInFile, type Portal, type Refused } from "#server/platform";
import { appendEntries, type NewEntry } from "./append-entries.ts";
import { entriesForm } from "./entries-form.ts";
import { farmStructures } from "./structures.ts";

/** A phone whose clock is further off than this is taken to be set wrong, and not just slow to send. */
const WRONG_CLOCK_MS = 15 * 60_000;
const LONGEST_WAIT_MS = 5 * 366 * 86_400_000;

/** A phone says when it made an entry and when it sent it, both by its own clock. */
function momentMade({ madeAt, sentAt }: Typed, now: Date): Date {
  const [made, error] = [Number(madeAt), now.getTime() - Number(sentAt)];
  const corrected = made + (Math.abs(error) > WRONG_CLOCK_MS ? error : 0);
  if (madeAt === undefined || corrected > now.getTime()) return now;
  if (corrected > now.getTime() - LONGEST_WAIT_MS) return new Date(corrected);
  throw new InputError("This phone's clock was wrong when the entry was made. Enter it again with its date.");
}

export function checkRepair(portal: Portal, operationId: string, entry: Recorded): void {
  if (entry.kind !== "repair") return;
  const problem = versionsOf(portal.db, operationId, entry.problemId).at(-1);
  if (problem?.kind !== "problem") throw new InputError("That problem is not in the farm's log.");
  if (entry.date < problem.date)
    throw new InputError(`That is before it was found, on ${formatDate(problem.date)}.`, { field: "date" });
}

async function keepPhoto(portal: Portal, person: Person, operationId: string, photo: File): Promise<string> {
  const [name, content] = [cleanFileName(photo.name), new Uint8Array(await photo.arrayBuffer())];
  const room = () => fileRoom(portal, operationId, person.id);
  return takeInFile(portal, { name, content, operationId, personId: person.id, room }, ({ id, pages }) => {
    if (pages === 0) throw new InputError("This is not a photo or a scan.", { file: name });
    return id;
  });
}

/** Any form of the Today page, sent at once or from a phone's queue. Sending it again adds nothing. */
export function todayForm(
  portal: Portal,
  person: Person,
  operationId: string,
): (sent: FormData) => Promise<{ saved: true } | Refused> {
  requireOperation(portal, person, "log", operationId);
  const now = portal.now();
  const read = (typed: Typed): ReturnType<typeof readTodayForm> => {
    // The queue is tied to a person, and someone else may have signed in since.
    if ((typed.personId ?? person.id) !== person.id)
      throw data("Someone else made this entry.", { status: 409 });
    const today = wisconsinDate(momentMade(typed, now));
    return readTodayForm(typed, { today, structures: farmStructures(portal.db, operationId, today) });
  };
  return entriesForm(read, async (entries, typed, sent) => {
    // Without script there is no id from the phone, but a repeat has the same token and answers.
    const formId = typed.formId ?? [typed, portal.today()];
    const madeAt = momentMade(typed, now).toISOString();
    const fresh: NewEntry[] = [];
    try {
      for (const [key, entry] of Object.entries(entries)) {
        const id = digestOf([operationId, person.id, formId, key]).slice(0, 24);
        if (hasEntry(portal.db, id)) continue;
        checkRepair(portal, operationId, entry);
        const photo = sent.get(`${key}.photo`);
        const hasPhoto = photo instanceof File && photo.size > 0;
        fresh.push({
          ...entry,
          id,
          madeAt,
          photoId: hasPhoto ? await keepPhoto(portal, person, operationId, photo) : undefined,
        });
      }
      appendEntries(portal, person, operationId, fresh);
    } finally {
      // A photo that no entry took: a later one was refused, or a repeat got there first.
      for (const { id = "", photoId } of fresh)
        if (photoId && versionsOf(portal.db, operationId, id)[0]?.photoId !== photoId)
          releaseFile(portal.db, photoId, portal.now());
    }
    return { saved: true };
  });
}
