import type { Operation } from "#db/operations";
import { listHolders, type Holder } from "#db/permits";
import {
  listMemberReaders,
  listSentReminders,
  stoppedAmong,
  type Reader,
  type SentReminder,
} from "#db/reminders";
import type { IsoDate } from "#lib/dates";
import type { DeadlineRule } from "#lib/deadlines";
import { isReminded, isUnsent, latestReminder, weekOf } from "#lib/reminders";
import type { Portal } from "#server/platform";
import { can } from "#lib/access";
import { byOperation } from "../tracking/records.ts";
import { gatherDeadlines, type FarmDeadlines } from "../tracking/farm-deadlines.ts";
import type { TrackedDeadline } from "../tracking/tracked-deadline.ts";

export interface Recipient {
  email: string;
  /** A `claimant` and a `bystander` have no access to the farm's record; only the first may claim it. */
  as: "member" | "staff" | "claimant" | "bystander";
  account?: Reader;
}

/** One reminder that has not gone yet. */
export interface DueReminder {
  farm: FarmDeadlines;
  deadline: TrackedDeadline;
  recipient: Recipient;
  fallsOn: IsoDate;
  inDigest: boolean;
  /** The one before it, if any. */
  replaces: SentReminder | undefined;
}

export interface Sweep {
  today: IsoDate;
  staff: Reader[];
}

const AUDIENCES: Record<DeadlineRule["seenBy"], Recipient["as"][]> = {
  public: ["member", "claimant", "bystander"],
  record: ["member", "claimant"],
  farm: ["member"],
};

function recipientsOf(
  members: ReturnType<typeof listMemberReaders>,
  holder: Holder | undefined,
): Recipient[] {
  const sold = Boolean(holder?.takeoverFrom);
  const people = members
    .filter(({ role }) => can({ staffRole: null }, "view", { role, caretaker: false }))
    .filter(({ role, email }) => isReminded(role, sold) || email === holder?.email)
    .map((account): Recipient => ({ email: account.email, as: "member", account }));
  if (!holder?.email || people.some(({ email }) => email === holder.email)) return people;
  return [...people, { email: holder.email, as: holder.claimable ? "claimant" : "bystander" }];
}

/**
 * A digest goes once a week and looks ahead to Sunday, so it is never later than a single mail would be.
 * What turns up after it waits for the next, unless it falls due before then.
 */
function delivery(
  { account }: Recipient,
  due: IsoDate,
  today: IsoDate,
): { inDigest: boolean; upTo: IsoDate } | undefined {
  if (!account?.digest) return { inDigest: false, upTo: today };
  const { monday, sunday } = weekOf(today);
  // A date after today was recorded while the clock was wrong.
  if (!account.lastDigestOn || account.lastDigestOn < monday || account.lastDigestOn > today)
    return { inDigest: true, upTo: sunday };
  return due >= today && due <= sunday ? { inDigest: false, upTo: today } : undefined;
}

/**
 * Compares what should have gone by today with what has. `obsolete` are records of reminders whose deadline is
 * met or has moved, whose reader has left, or that went while the clock was ahead. They are deleted, so that
 * reminders can start again.
 */
export function dueReminders(
  portal: Portal,
  operations: Operation[],
  { today, staff }: Sweep,
): { unsent: DueReminder[]; obsolete: SentReminder[] } {
  const ids = operations.map(({ id }) => id);
  const members = byOperation(listMemberReaders(portal.db, ids));
  const holders = byOperation(listHolders(portal.db, ids));
  const sentFor = byOperation(listSentReminders(portal.db, ids));
  const addresses = ids.flatMap((id) => [...members(id), ...holders(id)]);
  const stopped = stoppedAmong(
    portal.db,
    [...addresses, ...staff].flatMap(({ email }) => email ?? []),
  );
  const unsent: DueReminder[] = [];
  const obsolete: SentReminder[] = [];

  for (const farm of gatherDeadlines(portal, operations, { today })) {
    const { id } = farm.operation;
    const readers = recipientsOf(members(id), holders(id)[0]);
    const sent = new Set(sentFor(id));
    for (const deadline of farm.deadlines) {
      const { key, due, rule } = deadline;
      if (rule.reminders === "none") continue;
      const { daysBefore, overdueWeeks, copyStaff } = rule.reminders;
      const schedule = {
        daysBefore: daysBefore === "setting" ? portal.settings.reminderDays : daysBefore,
        overdueWeeks,
      };
      const copies =
        copyStaff && due < today
          ? staff.filter(({ email }) => !readers.some((each) => each.email === email))
          : [];
      const recipients = [
        ...readers.filter(({ as }) => AUDIENCES[rule.seenBy].includes(as)),
        ...copies.map((account): Recipient => ({ email: account.email, as: "staff", account })),
      ];

      for (const recipient of recipients.filter(({ email }) => !stopped.has(email))) {
        const last = sentFor(id).find(
          (each) =>
            each.key === key && each.email === recipient.email && each.due === due && each.sentOn <= today,
        );
        if (last) sent.delete(last);
        const how = delivery(recipient, due, today);
        const fallsOn = how && latestReminder(schedule, due, how.upTo);
        if (!how || !fallsOn || (recipient.as === "staff" && fallsOn <= due)) continue;
        // A new digest takes the place of one that is still stuck, so it must repeat what that one held.
        const lost =
          last?.delivery === "given-up" || (how.inDigest && last?.inDigest && last.delivery === "waiting");
        if (lost || isUnsent({ due, fallsOn }, last)) {
          unsent.push({ farm, deadline, recipient, fallsOn, inDigest: how.inDigest, replaces: last });
        }
      }
    }
    obsolete.push(...sent);
  }
  return { unsent, obsolete };
}
