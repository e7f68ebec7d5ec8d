import ical, { ICalAlarmType } from "ical-generator";
import { findAccount } from "#db/accounts";
import { findFeedOwner, sequenceOf } from "#db/reminders";
import { formatDate } from "#lib/dates";
import { download, notFound, sha256Of, transact, type Portal } from "#server/platform";
import { listFarmDeadlines, type FarmDeadlines } from "../tracking/farm-deadlines.ts";

const WEEK_SECONDS = 7 * 86_400;

/** All-day events, which no time zone can move. When its date changes, an event keeps its id and its SEQUENCE rises. */
export function calendarResponse(
  portal: Portal,
  farms: Pick<FarmDeadlines, "operation" | "deadlines">[],
  fileName: string,
): Response {
  const { baseUrl } = portal.settings;
  const calendar = ical({
    name: "CAFO permit deadlines",
    prodId: { company: "CAFO permit portal", product: "deadlines" },
    ttl: 6 * 3600,
  });
  transact(portal, () => {
    for (const { operation, deadlines } of farms) {
      for (const { key, title, due, fileBy, citation, step } of deadlines) {
        const closed =
          fileBy === due
            ? ""
            : ` State offices are closed that day, so file by ${formatDate(fileBy, "weekday")}.`;
        calendar.createEvent({
          id: `${operation.id}-${encodeURIComponent(key)}@${new URL(baseUrl).hostname}`,
          stamp: portal.now(),
          sequence: sequenceOf(portal.db, operation.id, key, due),
          start: `${due}T00:00:00Z`,
          allDay: true,
          summary: `${title}: ${operation.name}`,
          description: `Due ${formatDate(due, "weekday")} (${citation}).${closed}\n${step.label}: ${baseUrl}${step.to}`,
          url: baseUrl + step.to,
          alarms: [{ type: ICalAlarmType.display, trigger: WEEK_SECONDS }],
        });
      }
    }
  });
  return download(`${calendar.toString()}\r\n`, "text/calendar; charset=utf-8", `${fileName}.ics`);
}

/** A calendar program cannot sign in, so the address holds a secret. Access is checked again each time. */
export function calendarFeed(portal: Portal, token: string): Response {
  const id = findFeedOwner(portal.db, sha256Of(token)) ?? notFound();
  const account = findAccount(portal.db, { id });
  if (!account || account.credentials.disabled) notFound();
  return calendarResponse(portal, listFarmDeadlines(portal, account.person), "permit-deadlines");
}
