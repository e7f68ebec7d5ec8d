import { describe, expect, test } from "vitest";
import { sampleApplication } from "#forms";
import { yearPeriod } from "#lib/log";
import { verifyPortal } from "#server/backup";
import { farmDeadlines, settleDeadline } from "#server/deadlines";
import {
  chooseInspectionMail,
  correctionForms,
  exportLog,
  logPage,
  readLog,
  sendInspectionMails,
  structureForm,
  todayAt,
  todayForm,
} from "#server/log";
import { removeMember } from "#server/people";
import { addScheduleDate, attachPermit, permitPapers, removePaper } from "#server/permits";
import { pdfSaying } from "../applications/support.ts";
import { addApplication, daysReminded, permittedFarm } from "../permits/support.ts";
import { formOf } from "../standards/support.ts";
import { addMember, makePerson } from "../support/people.ts";
import { queuedMail, testPortal } from "../support/portal.ts";

const DAILY = { intent: "round", "water-lines.checked": "yes" };
const refusalOf = async (answer) => (await answer).data.problems.map(({ message }) => message).join(" ");

async function barn(terms = {}) {
  const portal = await testPortal({ today: "2026-03-02" });
  const { owner, farm } = permittedFarm(portal, terms);
  const worker = addMember(portal, farm, makePerson(portal, { name: "Sample Worker" }), "worker");
  let forms = 0;
  return {
    portal,
    owner,
    farm,
    worker,
    enter: (typed, person = worker) =>
      todayForm(portal, person, farm.id)(formOf({ formId: String(++forms), ...typed })),
    entries: () => readLog(portal.db, farm.id, yearPeriod(2026), portal.today()).entries,
    change: (entryId, person = worker) =>
      correctionForms(portal, person, { id: farm.id, entryId }, () => "saved"),
    deadlines: (id, person = owner) =>
      farmDeadlines(portal, person, farm.id).deadlines.filter((each) => each.id === id),
  };
}

describe("an entry from a phone", () => {
  test("keeps the moment at which it was made, even if the phone's clock is a year behind", async () => {
    const { portal, enter, entries } = await barn();
    const sentAt = portal.now().getTime() - 365 * 86_400_000;
    await enter({ ...DAILY, sentAt: String(sentAt), madeAt: String(sentAt - 2 * 86_400_000) });
    expect(entries()).toMatchObject([{ date: "2026-02-28", madeAt: "2026-02-28T18:00:00.000Z" }]);
  });

  test("is taken once, and only from the person who made it", async () => {
    const { owner, worker, enter, entries } = await barn();
    const queued = { ...DAILY, formId: "one", personId: worker.id };
    await expect(enter(queued, owner)).rejects.toMatchObject({ init: { status: 409 } });
    await Promise.all([enter(queued), enter(queued)]);
    expect(entries()).toMatchObject([{ by: "Sample Worker" }]);
  });

  test("leaves nothing behind when one of its photos is refused", async () => {
    const { portal, enter, entries } = await barn();
    const photos = {
      "water-lines.photo": new File([await pdfSaying(["A scan"])], "scan.pdf"),
      "diversions.photo": new File(["<html>Sign in</html>"], "ditch.jpg"),
    };
    expect(await refusalOf(enter({ ...DAILY, ...photos }))).toContain("ditch.jpg");
    expect([entries(), portal.db.$client.prepare("SELECT id FROM files").all()]).toEqual([[], []]);
  });
});

test("a correction needs a reason, keeps what it replaced, and cannot undo another unseen", async () => {
  const { portal, owner, farm, enter, entries, change } = await barn();
  const typed = { intent: "carcasses", date: "2026-03-01", method: "=Rendering" };
  await enter(typed);
  const [{ id }] = entries();
  const composted = { ...typed, method: "Composting", version: id };
  expect(await refusalOf(change(id).correct(formOf(composted)))).toContain("Say why");
  expect(await change(id).correct(formOf({ ...composted, reason: "Wrong method" }))).toBe("saved");
  expect(await refusalOf(change(id, owner).strike(formOf({ version: id, reason: "A slip" })))).toContain(
    "meanwhile",
  );
  expect(entries()).toMatchObject([{ method: "=Rendering" }, { method: "Composting", rootId: id }]);

  const csv = await (await exportLog(portal, owner, farm.id, new URLSearchParams("format=csv"))).text();
  expect(csv).toMatch(
    /2026-03-01,.*Composting.*Entered late by Sample Worker on March 2.*Wrong method.*It had said.*Rendering/,
  );
});

test("the database refuses to change an entry, and `verify` finds one that was changed or removed", async () => {
  const { portal, enter, entries } = await barn();
  await enter({ ...DAILY, "diversions.checked": "yes" });
  const [first, second] = entries();
  const sqlite = portal.db.$client;
  const changes = [
    `UPDATE log_entries SET date = '2026-03-01' WHERE id = '${first.id}'`,
    `DELETE FROM log_entries WHERE id = '${second.id}'`,
  ];
  for (const change of changes) expect(() => sqlite.exec(change)).toThrow("cannot be changed");
  expect(await verifyPortal(portal)).toMatchObject({ ok: true, logEntries: 2 });
  sqlite.exec(
    ["DROP TRIGGER log_entries_no_update", "DROP TRIGGER log_entries_no_delete", ...changes].join(";"),
  );
  expect((await verifyPortal(portal)).problems).toEqual([
    `Log entry ${first.id} was altered.`,
    `Log entry ${second.id} is missing.`,
  ]);
});

test("structures come from the application, and a later application cannot rewrite their past", async () => {
  const { portal, owner, farm, worker, enter } = await barn();
  const { answers, formVersion } = sampleApplication({ kind: "final" });
  const pit = (id, more) => ({ id, name: id, holds: "liquid", stage: "existing", ...more });
  const apply = (...structures) =>
    addApplication(portal, farm.id, {
      kind: "final",
      formVersion,
      submissionCount: 1,
      answers: { ...answers, structures },
    });
  const names = () => todayAt(portal, worker, farm.id).structures.map(({ structureId }) => structureId);
  apply(pit("North"), pit("Pad", { holds: "solid" }), pit("South", { stage: "proposed" }));
  expect(names()).toEqual(["North"]);
  await enter(DAILY);

  portal.clock.setDate("2026-03-16");
  apply(pit("South", { stage: "proposed" }));
  const add = (name) =>
    structureForm(portal, owner, farm.id, () => "saved")(formOf({ name, date: "2026-03-16" }));
  expect(await add("south")).toBe("saved");
  expect(await refusalOf(add("NORTH"))).toContain("already on the list");
  expect(names()).toEqual(["North", "South"]);
  const { inspections } = logPage(portal, owner, farm.id, new URLSearchParams());
  expect(inspections.filter(({ key }) => key.startsWith("storage")).map(({ missed }) => missed)).toEqual([
    2, 0,
  ]);
});

test("a problem is a deadline until it is corrected, and neither staff nor a worker is told of it", async () => {
  const { portal, farm, enter, entries, change, deadlines } = await barn();
  await enter({ ...DAILY, "water-lines.found": "A split hose" });
  expect(deadlines("problem")).toMatchObject([
    { due: "2026-04-01", title: "Problem to correct: Water lines" },
  ]);
  expect(deadlines("problem", makePerson(portal, { staffRole: "reviewer" }))).toEqual([]);
  expect(await daysReminded(portal, "2026-03-17", "2026-04-08", "problem")).toEqual([
    "2026-03-18",
    "2026-03-25",
    "2026-03-31",
    "2026-04-01",
    "2026-04-08",
  ]);
  const mails = queuedMail(portal).filter((mail) => JSON.stringify(mail).includes("Water lines"));
  expect(mails.map(({ to, subject }) => [to, /problem|water/i.test(subject)])).toEqual([
    ["owner@example.com", false],
  ]);

  const repair = { intent: "repair", problemId: entries()[1].id, action: "New hose" };
  expect(await refusalOf(enter({ ...repair, date: "2026-03-01" }))).toContain("before it was found");
  await enter({ ...repair, date: "2026-04-08" });
  expect(deadlines("problem")).toEqual([]);
  const { id } = entries()[2];
  await change(id).strike(formOf({ version: id, reason: "It still leaks" }));
  expect(deadlines("problem")).toMatchObject([
    { status: "missed", step: { to: expect.stringContaining(farm.id) } },
  ]);
});

test("the permit's schedule and its emergency response plan are deadlines until they are done", async () => {
  const { portal, owner, farm, deadlines } = await barn({ effective: "2026-03-01", expires: "2031-02-28" });
  addScheduleDate(portal, owner, farm.id, { title: "Evaluate the feed pad", due: "2026-03-20" });
  expect(await daysReminded(portal, "2026-03-02", "2026-03-13", "schedule")).toEqual([
    "2026-03-02",
    "2026-03-13",
  ]);
  const open = () => [...deadlines("emergency-plan"), ...deadlines("schedule")];
  expect(open().map(({ due }) => due)).toEqual(["2026-03-31", "2026-03-20"]);
  for (const { key } of open()) settleDeadline(portal, owner, farm.id, { key, filedOn: "2026-03-13" });
  expect(open()).toEqual([]);
  expect(
    (await barn()).deadlines("emergency-plan"),
    "of a term that began long before it was recorded",
  ).toEqual([]);
});

test("the permit's PDF is kept once, and let go when it is removed", async () => {
  const { portal, owner, farm } = await barn();
  const pdf = new File([await pdfSaying(["Sample permit"])], "permit.pdf");
  await Promise.all([pdf, pdf].map((file) => attachPermit(portal, owner, farm.id, file)));
  const { files } = permitPapers(portal, owner, farm.id);
  expect(files).toMatchObject([{ name: "permit.pdf" }]);
  removePaper(portal, owner, farm.id, files[0]);
  expect(await verifyPortal(portal)).toMatchObject({ ok: true, files: 0 });
});

test("inspection mail goes only to whoever asked, once, from 3 pm, and only while something is due", async () => {
  const { portal, owner, farm, worker, enter } = await barn();
  async function mailedAt(date, time) {
    portal.clock.setDate(date);
    const before = queuedMail(portal).length;
    await sendInspectionMails({ ...portal, now: () => new Date(`${date}T${time}-06:00`) });
    return queuedMail(portal)
      .slice(before)
      .map(({ to }) => to);
  }
  expect(await mailedAt("2026-03-02", "16:00")).toEqual([]);
  chooseInspectionMail(portal, worker, farm.id, true);
  expect(await mailedAt("2026-03-03", "14:59")).toEqual([]);
  expect(await mailedAt("2026-03-03", "15:00")).toEqual([worker.email]);
  expect(await mailedAt("2026-03-03", "15:30")).toEqual([]);
  portal.clock.setDate("2026-03-04");
  await enter(DAILY);
  expect(await mailedAt("2026-03-04", "15:00")).toEqual([]);
  removeMember(portal, owner, { operationId: farm.id, userId: worker.id });
  expect(await mailedAt("2026-03-05", "15:00")).toEqual([]);
});
