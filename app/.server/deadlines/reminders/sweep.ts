import { setImmediate as nextTurn } from "node:timers/promises";
import { cancelJob } from "#db/jobs";
import type { Operation } from "#db/operations";
import { operationsAfter } from "#db/permits";
import { forgetSentReminder, listStaffReaders, saveChoices, saveSentReminders } from "#db/reminders";
import type { IsoDate } from "#lib/dates";
import type { DeadlineRuleId } from "#lib/deadlines";
import { queueMail, transact, type Mail, type Portal } from "#server/platform";
import { withUnsubscribe } from "./unsubscribe.ts";
import { digestMail, reminderMail } from "./mails.ts";
import { dueReminders, type DueReminder } from "./due-reminders.ts";

/** Operations read at a time. Between batches the server answers requests. */
const BATCH = 200;

/** What `cafo remind` reports for each deadline. */
interface Reminder {
  /** Null for a farm that has no permit yet. */
  permit: string | null;
  operation: string;
  kind: DeadlineRuleId;
  due: IsoDate;
  to: string[];
}

function send(portal: Portal, mail: Mail, covered: DueReminder[], today: IsoDate): void {
  for (const { replaces, inDigest } of covered) {
    // A new mail replaces one that is still in the queue. Only a digest may replace a digest, which covers other farms too.
    if (replaces && replaces.delivery !== "done" && (inDigest || !replaces.inDigest))
      cancelJob(portal.db, replaces.mailJobId);
  }
  const mailJobId = queueMail(portal, withUnsubscribe(portal, mail));
  saveSentReminders(
    portal.db,
    covered.map(
      ({ farm: { operation }, deadline: { key, due }, recipient: { email }, fallsOn, inDigest }) => ({
        operationId: operation.id,
        key,
        email,
        due,
        fallsOn,
        sentOn: today,
        mailJobId,
        inDigest,
      }),
    ),
  );
}

/**
 * Decides again under the write lock, and records each reminder in the transaction that queues its mail. So a
 * second run finds nothing left to send, and a crash loses none.
 */
function sendSingles(portal: Portal, operations: Operation[], today: IsoDate): DueReminder[] {
  return transact(portal, () => {
    const { unsent, obsolete } = dueReminders(portal, operations, {
      today,
      staff: listStaffReaders(portal.db),
    });
    for (const reminder of obsolete) {
      if (reminder.delivery !== "done" && (!reminder.inDigest || reminder.sentOn > today))
        cancelJob(portal.db, reminder.mailJobId);
      forgetSentReminder(portal.db, reminder);
    }
    const singles = unsent.filter(({ inDigest }) => !inDigest);
    for (const each of singles) send(portal, reminderMail(each, today), [each], today);
    return singles;
  });
}

function sendDigest(portal: Portal, userId: string, operations: Operation[], today: IsoDate): DueReminder[] {
  return transact(portal, () => {
    const { unsent } = dueReminders(portal, operations, {
      today,
      staff: listStaffReaders(portal.db).filter((each) => each.userId === userId),
    });
    const theirs = unsent.filter(
      ({ inDigest, recipient }) => inDigest && recipient.account?.userId === userId,
    );
    if (!theirs[0]) return [];
    send(portal, digestMail(theirs[0].recipient, theirs, today), theirs, today);
    saveChoices(portal.db, userId, { lastDigestOn: today });
    return theirs;
  });
}

/** Queues every reminder that is owed today. With `dryRun` it only says which. */
export async function sendReminders(
  portal: Portal,
  { dryRun = false, signal }: { dryRun?: boolean; signal?: AbortSignal } = {},
): Promise<Reminder[]> {
  const today = portal.today();
  const staff = listStaffReaders(portal.db);
  const reminders = new Map<string, Reminder>();
  const report = (sent: DueReminder[]): void => {
    for (const {
      farm: { operation, permit },
      deadline: { key, id, due },
      recipient,
    } of sent) {
      const reminder = reminders.get(operation.id + key) ?? {
        permit: permit?.number ?? null,
        operation: operation.name,
        kind: id,
        due,
        to: [],
      };
      reminder.to.push(recipient.email);
      reminders.set(operation.id + key, reminder);
    }
  };

  const digests = new Map<string, Set<Operation>>();
  for (let after = ""; !signal?.aborted; await nextTurn()) {
    const batch = operationsAfter(portal.db, after, BATCH);
    if (batch.length === 0) break;
    after = batch.at(-1)?.id ?? after;
    // Reading takes no lock, and on most days most farms have no reminder due.
    const { unsent, obsolete } = dueReminders(portal, batch, { today, staff });
    if (dryRun) {
      report(unsent);
      continue;
    }
    const busy = new Set(obsolete.map(({ operationId }) => operationId));
    for (const {
      inDigest,
      recipient: { account },
      farm: { operation },
    } of unsent) {
      if (inDigest && account)
        digests.set(account.userId, (digests.get(account.userId) ?? new Set<Operation>()).add(operation));
      else busy.add(operation.id);
    }
    if (busy.size > 0)
      report(
        sendSingles(
          portal,
          batch.filter(({ id }) => busy.has(id)),
          today,
        ),
      );
  }

  for (const [userId, operations] of digests) {
    // A sweep that was cut short has not seen all that belongs in a digest.
    if (signal?.aborted) break;
    report(sendDigest(portal, userId, [...operations], today));
    await nextTurn();
  }
  const order = ({ due, permit, operation, kind }: Reminder): string =>
    [due, permit, operation, kind].join(" ");
  return [...reminders.values()].sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
}
