// A portal with five years of history. Thirty-five farms live through it by the real services; their rows are
// then copied under new ids, because signing and reviewing 21,000 applications would take hours.
import { startApplication } from "#server/applications";
import { pastPortal } from "#app/.server/demo/past-portal.ts";
import { deliverMail, transact } from "#server/platform";
import { addSamplePermit } from "#app/.server/demo/sample-permits.ts";
import { sendReminders } from "#server/deadlines";
import { driveApplication } from "#app/.server/demo/sample-states.ts";
import { sampleAnswers } from "#forms";
import { COUNTIES } from "#lib/counties";
import { addDays } from "#lib/dates";
import { withoutMaps } from "../../tests/filings/support.ts";
import { addMember, makeOperation, makePerson } from "../../tests/support/people.ts";

const FARMS = 35;
const RECENT = [
  "submitted",
  "submitted",
  "in-review",
  "in-review",
  "changes-requested",
  "resubmitted",
  "rejected",
];
const NOT_COPIED = /^(sqlite_|review_search|jobs$|portal_state$|sign_ins$|loose_objects$)/;
/** The reviewer is the same person throughout, so their own queue grows too. */
const OWN_TO_A_COPY =
  /^(?!reviewer_id$)(id|key|reference|.*_id|.*_key|(created|uploaded|requested|recorded)_by)$/;
/** A copy is found by a reference and a permit number of its own. */
const OWN_SEARCH_TEXT = `replace(replace(search_text, lower(reference), lower(reference) || :copy),
  'wi-90000', printf('wi-9%04d', substr(:copy, 2)))`;

async function liveFiveYears(portal, consultant, reviewer) {
  let draft;
  for (let index = 0; index < FARMS; index++) {
    const past = pastPortal(portal, 1825 - index * 51);
    const name = `Sample Farm ${index + 100} (sample)`;
    const county = COUNTIES[index % 7];
    const signer = makePerson(past);
    const operation = makeOperation(past, signer, { name, county });
    addMember(past, operation, consultant, "preparer");
    const start = (kind) =>
      startApplication(past, consultant, {
        operationId: operation.id,
        kind,
        answers: sampleAnswers({ kind, name, county, date: addDays(past.today(), 400) }),
      });
    const state = RECENT[FARMS - 1 - index] ?? "complete";
    const cast = { signer, reviewer, preparer: consultant, between: () => past.passDays(6) };
    await driveApplication(past, withoutMaps(past, start("preliminary")), state, cast);
    if (state === "complete") {
      addSamplePermit(past, operation, {
        number: `WI-${9_000_000 + index}-01-0`,
        expires: addDays(past.today(), 1825),
      });
    }
    if (index % 4 === 0) draft = start(state === "complete" ? "reissuance" : "final");
    await sendReminders(past);
  }
  await sendReminders(portal);
  await deliverMail(portal);
  return draft;
}

function copyRows(sqlite, copies) {
  const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const inserts = tables
    .filter((table) => !NOT_COPIED.test(table))
    .map((table) => {
      const columns = sqlite
        .pragma(`table_info(${table})`)
        .filter(({ pk, type }) => !(pk && type === "INTEGER"));
      const values = columns.map(({ name }) => {
        if (name === "email" || name === "facility") return `:copy || "${name}"`;
        if (name === "search_text") return OWN_SEARCH_TEXT;
        if (name === "staff_role") return "NULL";
        return OWN_TO_A_COPY.test(name) ? `"${name}" || :copy` : `"${name}"`;
      });
      const last = sqlite.prepare(`SELECT coalesce(max(rowid), 0) FROM ${table}`).pluck().get();
      const names = columns.map(({ name }) => `"${name}"`);
      return sqlite.prepare(
        `INSERT INTO ${table} (${names}) SELECT ${values} FROM ${table} WHERE rowid <= ${last}`,
      );
    });
  for (let copy = 1; copy <= copies; copy++) for (const insert of inserts) insert.run({ copy: `c${copy}-` });
}

/** @returns a consultant with 35 clients, the reviewer of every case, and a draft of the consultant's. */
export async function fillWithHistory(portal, operations) {
  const [consultant, reviewer] = [makePerson(portal), makePerson(portal, { staffRole: "reviewer" })];
  const draft = await liveFiveYears(portal, consultant, reviewer);
  const sqlite = portal.db.$client;
  // Packages are no part of this measure.
  sqlite.exec("DELETE FROM packages; DELETE FROM jobs WHERE finished_at IS NULL");
  sqlite.pragma("foreign_keys = OFF");
  transact(portal, () => copyRows(sqlite, operations / FARMS - 1));
  sqlite.pragma("wal_checkpoint(TRUNCATE)");
  return { consultant, reviewer, draft };
}
