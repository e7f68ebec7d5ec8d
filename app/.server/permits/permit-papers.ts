import { z } from "zod";
import { releaseFile } from "#db/attachments";
import { newId } from "#db/connection";
import {
  deletePermitFile,
  deleteScheduleItem,
  insertPermitFile,
  insertScheduleItem,
  listPermitFiles,
  listSchedule,
} from "#db/log";
import { listSettled } from "#db/permits";
import { can, type Person } from "#lib/access";
import { InputError } from "#lib/core";
import { formatDate, wisconsinDate, type IsoDate } from "#lib/dates";
import { requireOperation } from "#server/people";
import {
  cleanFileName,
  field,
  fileRoom,
  notFound,
  recordEvent,
  sendObject,
  takeInFile,
  transact,
  type Portal,
} from "#server/platform";
import { requirePermit } from "./permit-access.ts";

export const MOST_PERMIT_BYTES = 50_000_000;
const MOST_DATES = 100;

interface PermitPapers {
  operation: { id: string; name: string };
  files: { id: string; name: string; addedOn: IsoDate }[];
  /** By date. `settled` is the day it was done, or null if it no longer applies. */
  schedule: { id: string; title: string; due: IsoDate; settled: IsoDate | null | undefined }[];
  records: boolean;
  mostBytes: number;
}

export function permitPapers(portal: Portal, person: Person, operationId: string): PermitPapers {
  const { operation } = requirePermit(portal, person, "view-record", operationId);
  const settled = listSettled(portal.db, [operationId]);
  return {
    operation: { id: operationId, name: operation.name },
    files: listPermitFiles(portal.db, operationId).map(({ id, name, uploadedAt }) => ({
      id,
      name,
      addedOn: wisconsinDate(uploadedAt),
    })),
    schedule: listSchedule(portal.db, [operationId])
      .map(({ id, title, due }) => ({
        id,
        title,
        due,
        settled: settled.find(({ key }) => key === `schedule:${id}`)?.filedOn,
      }))
      .sort((a, b) => a.due.localeCompare(b.due)),
    records: can(person, "record-permit", operation),
    mostBytes: MOST_PERMIT_BYTES,
  };
}

const note = (portal: Portal, actor: Person, operationId: string, summary: string, details = {}): void =>
  recordEvent(portal, { type: "permit.papers", summary, actor, operationId, details });

export const scheduleForm = z.object({
  title: field
    .text("Say what the permit requires by that date.", 120)
    .transform((text) => text.replace(/\s+/g, " ")),
  due: field.date("Enter the date by which it is due."),
});

export function addScheduleDate(
  portal: Portal,
  person: Person,
  operationId: string,
  item: z.output<typeof scheduleForm>,
): void {
  transact(portal, () => {
    const { permit } = requirePermit(portal, person, "record-permit", operationId);
    if (item.due < permit.permittedSince)
      throw new InputError(
        `That is before the permit took effect, on ${formatDate(permit.permittedSince)}.`,
        { field: "due" },
      );
    const schedule = listSchedule(portal.db, [operationId]);
    if (schedule.some(({ title, due }) => title === item.title && due === item.due)) return;
    if (schedule.length >= MOST_DATES)
      throw new InputError(`A schedule holds at most ${MOST_DATES} dates. Remove some that are done.`);
    insertScheduleItem(portal.db, { id: newId(), operationId, ...item });
    note(
      portal,
      person,
      operationId,
      `Added to the compliance schedule: ${item.title}, by ${formatDate(item.due)}`,
    );
  });
}

export const paperForm = z.object({ id: field.optionalText() });

/** Removes a date of the schedule, or a copy of the permit. */
export function removePaper(
  portal: Portal,
  person: Person,
  operationId: string,
  { id }: { id: string },
): void {
  transact(portal, () => {
    requireOperation(portal, person, "record-permit", operationId);
    const item = deleteScheduleItem(portal.db, operationId, id);
    if (item)
      note(
        portal,
        person,
        operationId,
        `Removed from the compliance schedule: ${item.title}, by ${formatDate(item.due)}`,
      );
    const file = listPermitFiles(portal.db, operationId).find((each) => each.id === id);
    if (!file) return;
    deletePermitFile(portal.db, id);
    releaseFile(portal.db, id, portal.now());
    note(portal, person, operationId, `Removed the permit's file ${file.name}`, { sha256: file.sha256 });
  });
}

/** The same file given again stays one. */
export async function attachPermit(
  portal: Portal,
  person: Person,
  operationId: string,
  chosen: unknown,
): Promise<void> {
  requirePermit(portal, person, "record-permit", operationId);
  if (!(chosen instanceof File) || chosen.name === "")
    throw new InputError("Choose the permit's file.", { field: "file" });
  const [name, content] = [cleanFileName(chosen.name), new Uint8Array(await chosen.arrayBuffer())];
  const room = () => fileRoom(portal, operationId, person.id);
  await takeInFile(
    portal,
    { name, content, operationId, personId: person.id, room },
    ({ id, pages, sha256 }) => {
      requireOperation(portal, person, "record-permit", operationId);
      if (pages === 0) throw new InputError("Attach the permit as a PDF or a scan.", { file: name });
      if (listPermitFiles(portal.db, operationId).some((each) => each.sha256 === sha256))
        return releaseFile(portal.db, id, portal.now());
      insertPermitFile(portal.db, operationId, id);
      note(portal, person, operationId, `Attached the permit as ${name}`, { sha256 });
    },
  );
}

/** Whoever may see the permit's record may read the permit, staff included. */
export function sendPermitFile(
  portal: Portal,
  person: Person,
  request: Request,
  at: { id: string; fileId: string },
): Promise<Response> {
  requireOperation(portal, person, "view-record", at.id);
  const {
    originalKey: key,
    name,
    mediaType,
  } = listPermitFiles(portal.db, at.id).find(({ id }) => id === at.fileId) ?? notFound();
  return sendObject(portal, request, { key, name, mediaType, inline: true });
}
