import { href } from "react-router";
import type { Application } from "#db/applications";
import type { Db } from "#db/connection";
import { attachmentEvidence } from "#db/attachments";
import { filingDates, type FilingDates } from "#forms";
import { filingType, renewsPermit } from "#lib/completeness";
import { wisconsinDate, type IsoDate } from "#lib/dates";
import { plansDeadline, unmetDeadlines, type DeadlineId } from "#lib/deadlines";
import { isLive, type FarmRecords } from "./records.ts";
import { track, type TrackedDeadline } from "./tracked-deadline.ts";

/** The clocks of a farm that has no permit on record. */
function filingDeadlines(
  records: FarmRecords,
  latest: Application,
  dates: FilingDates,
  today: IsoDate,
): TrackedDeadline[] {
  const filedOn = (id: DeadlineId): IsoDate | undefined =>
    records.applications.findLast((each) => filingType(each).deadline === id && isLive(each) && each.filedOn)
      ?.filedOn ?? undefined;
  const settledOn = records.settled.find(({ key }) => key === "preliminary")?.filedOn;
  const filed = {
    preliminary: filedOn("preliminary") ?? dates.preliminaryFiledOn ?? settledOn ?? undefined,
    final: filedOn("final"),
    purchase: filedOn("purchase"),
    reissuance: (isLive(latest) && latest.filedOn) || undefined,
  };
  const step = { label: "Start the application", to: `${href("/start")}?operation=${records.operationId}` };
  return unmetDeadlines({ ...dates, filed }, today).map((each) =>
    track(records.operationId, each, undefined, step),
  );
}

function plansDeadlines(db: Db, latest: Application, dates: FilingDates, today: IsoDate): TrackedDeadline[] {
  const unsent = dates.constructions.filter(({ plansSentOn }) => !plansSentOn);
  const filedItems =
    unsent.length > 0 && latest.filedOn && isLive(latest) ? attachmentEvidence(db, latest.id) : [];
  return unsent
    .filter(({ id }) => !filedItems.some(({ itemId }) => itemId === `plans.${id}`))
    .map(({ id, name, start }) => {
      const deadline = track(latest.operationId, plansDeadline(start, today), id, {
        label: "Mark the plans as sent",
      });
      return { ...deadline, title: `${deadline.title}: ${name}` };
    });
}

/** What follows from the dates typed into the latest application and into unfiled plans, even while they are drafts. */
export function applicationDeadlines(db: Db, records: FarmRecords, today: IsoDate): TrackedDeadline[] {
  // A structure may be changed again years after its first plans were sent.
  const building = records.unfiled.flatMap((plans) =>
    plansDeadlines(db, plans, filingDates(plans, today), today).filter(
      ({ key }) =>
        !records.settled.some(
          (each) => each.key === key && each.recordedOn >= wisconsinDate(plans.createdAt),
        ),
    ),
  );
  return [
    ...new Map(
      [...latestDeadlines(db, records, today), ...building].map((each) => [each.key, each]),
    ).values(),
  ];
}

function latestDeadlines(db: Db, records: FarmRecords, today: IsoDate): TrackedDeadline[] {
  const { latest, permit, settled } = records;
  if (!latest) return [];
  const startedOn = wisconsinDate(latest.createdAt);
  // Once a permit has ended, only an application that was started afterward sets deadlines.
  const ended = permit?.endedOn;
  if (ended && ended <= today && startedOn < ended) return [];

  const dates = filingDates(latest, today);
  const unpermitted = !permit || (ended && !renewsPermit(latest) && startedOn >= ended);
  // A deadline that was dropped comes back if a new application is started afterward. So does one that was met, in a
  // reissuance: it asks again what is to be built, and plans that were sent before it may be for earlier work.
  const isSettled = ({ key }: TrackedDeadline): boolean =>
    settled.some(
      (each) =>
        each.key === key &&
        (each.recordedOn >= startedOn || (each.filedOn !== null && !renewsPermit(latest))),
    );
  return [
    ...(unpermitted ? filingDeadlines(records, latest, dates, today) : []),
    ...plansDeadlines(db, latest, dates, today),
  ].filter((deadline) => !isSettled(deadline));
}
