import { describe, expect, onTestFinished, test } from "vitest";
import { deliverMail, setMailHold } from "#server/platform";
import { addSampleNotice } from "#app/.server/demo/sample-notice.ts";
import {
  cancelOwnerChange,
  changeOwner,
  changeTerms,
  endPermit,
  permitsDashboard,
  recordExemption,
  recordPermit,
} from "#server/permits";
import {
  chooseDelivery,
  farmDeadlines,
  reopenDeadline,
  sendReminders,
  settleDeadline,
} from "#server/deadlines";
import { newId } from "#db/connection";
import { listOperations } from "#db/operations";
import { insertRequest, updateRequest } from "#db/reviews";
import {
  addApplication,
  daysReminded,
  importRows,
  permittedFarm,
  remindOn,
  ROW,
  TERMS,
} from "../permits/support.ts";
import { addMember, makeOperation, makePerson } from "../support/people.ts";
import { queuedMail, testPortal } from "../support/portal.ts";
import { linksIn, startSmtp } from "../support/smtp.ts";

async function scene({ today = "2026-06-01", env = {}, terms = {} } = {}) {
  const portal = await testPortal({ today, env });
  return { portal, ...permittedFarm(portal, terms) };
}

async function sceneWithSmtp() {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  return { smtp, ...(await scene({ env: smtp.env })) };
}

const subjects = (portal) => queuedMail(portal).map(({ subject }) => subject);
const recipients = (reminders) => reminders.flatMap(({ to }) => to).sort();

describe("a reissuance", () => {
  test("is announced 365, 180, 90, 30, 7 and 1 days ahead, on the day, and then weekly", async () => {
    const { portal } = await scene({ today: "2025-11-28" });
    expect(await daysReminded(portal, "2025-11-28", "2026-12-24")).toEqual([
      ...["2025-12-02", "2026-06-05", "2026-09-03", "2026-11-02", "2026-11-25", "2026-12-01", "2026-12-02"],
      ...["2026-12-09", "2026-12-16", "2026-12-23"],
    ]);
  });

  test("follows REMINDER_DAYS, and an earlier date that the permit prints", async () => {
    const { portal } = await scene({ env: { REMINDER_DAYS: "10,3" }, terms: { printedDue: "2026-10-15" } });
    expect(await daysReminded(portal, "2026-10-01", "2026-10-16")).toEqual([
      "2026-10-05",
      "2026-10-12",
      "2026-10-15",
    ]);
  });

  test("goes to those who can act, and to staff only once overdue", async () => {
    const { portal, farm } = await scene();
    for (const role of ["signer", "preparer", "viewer"])
      addMember(portal, farm, makePerson(portal, { email: `${role}@example.com` }), role);
    makePerson(portal, { email: "staff@example.com", staffRole: "reviewer" });
    const farmPeople = ["owner@example.com", "preparer@example.com", "signer@example.com"];
    expect(recipients(await remindOn(portal, "2026-12-02"))).toEqual(farmPeople);
    expect(recipients(await remindOn(portal, "2026-12-09"))).toEqual([...farmPeople, "staff@example.com"]);
  });

  test("gives one mail after downtime, not a pile", async () => {
    const { portal } = await scene();
    expect(await remindOn(portal, "2026-11-28")).toEqual([
      {
        permit: TERMS.number,
        operation: "Sample Dairy (sample)",
        kind: "reissuance",
        due: "2026-12-02",
        to: ["owner@example.com"],
      },
    ]);
    expect(await remindOn(portal, "2026-11-28")).toEqual([]);
    expect(queuedMail(portal)).toHaveLength(1);
  });

  test.each(["rejected", "withdrawn"])(
    "stops on filing, not on signing, and starts again once %s",
    async (state) => {
      const { portal, farm } = await scene();
      const application = addApplication(portal, farm.id);
      application.set("submitted");
      expect(await remindOn(portal, "2026-09-03")).toHaveLength(1);
      expect(queuedMail(portal)[0].body.join()).toContain("not filed yet");
      application.set("submitted", "2026-09-04");
      expect(await remindOn(portal, "2026-09-04")).toEqual([]);
      application.set(state, "2026-09-04");
      expect(await remindOn(portal, "2026-09-10")).toHaveLength(1);
      application.set("submitted", "2026-09-04");
      expect(await daysReminded(portal, "2026-11-01", "2026-12-10")).toEqual([]);
    },
  );

  test("follows a changed date", async () => {
    const { portal, owner, farm, permitId } = await scene();
    await remindOn(portal, "2026-09-03");
    changeTerms(portal, owner, farm.id, { ...TERMS, permitId, kind: "correction", expires: "2027-03-31" });
    expect(await remindOn(portal, "2026-09-04")).toMatchObject([{ due: "2026-10-02" }]);
    expect(subjects(portal)).toEqual([
      "Application for reissuance for Sample Dairy (sample) is due October 2, 2026",
    ]);
  });

  test("belongs to its term, so the next term is reminded again", async () => {
    const { portal, owner, farm } = await scene();
    await remindOn(portal, "2026-12-02");
    addApplication(portal, farm.id).set("complete", "2026-12-02");
    portal.clock.setDate("2027-06-01");
    recordPermit(portal, owner, farm.id, {
      number: "WI-9000001-03-0",
      effective: "2027-06-01",
      expires: "2032-05-31",
    });
    expect(await remindOn(portal, "2030-12-02")).toEqual([]);
    // 2032 is a leap year, so 180 days before May 31 is December 3.
    expect(await remindOn(portal, "2030-12-03")).toMatchObject([
      { permit: "WI-9000001-03-0", due: "2031-12-03" },
    ]);
  });

  test("follows the new owner, and comes back if the sale is taken back", async () => {
    const { portal, owner, farm } = await scene();
    addMember(portal, farm, makePerson(portal, { email: "consultant@example.com" }), "preparer");
    changeOwner(portal, owner, farm.id, {
      name: "Sample Buyer",
      email: "buyer@example.com",
      date: "2026-06-01",
    });
    expect(recipients(await remindOn(portal, "2026-09-03"))).toEqual([
      "buyer@example.com",
      "consultant@example.com",
    ]);
    cancelOwnerChange(portal, owner, farm.id);
    expect(recipients(await remindOn(portal, "2026-09-04"))).toEqual(["owner@example.com"]);
  });

  test.each([
    ["an exemption", recordExemption, { ceased: "yes", noDischarge: "yes", letterSent: "yes" }],
    ["the permit's end", endPermit, { note: "Terminated." }],
  ])("stops at %s", async (_, record, typed) => {
    const { portal, owner, farm, permitId } = await scene();
    record(portal, owner, farm.id, { ...typed, permitId, date: "2026-06-01" });
    expect(await remindOn(portal, "2026-12-02")).toEqual([]);
  });

  test("is not disturbed by a dry run", async () => {
    const { portal } = await scene({ today: "2026-09-03" });
    const planned = await sendReminders(portal, { dryRun: true });
    expect([planned.length, queuedMail(portal).length]).toEqual([1, 0]);
    expect(await sendReminders(portal)).toEqual(planned);
  });
});

describe("the other deadlines", () => {
  // The sample's lagoon starts ten months after its date; its plans are due 90 days before that.
  test.each([
    ["preliminary", "preliminary", "2028-06-01", "2027-06-01"],
    ["final", "final", "2028-06-01", "2027-12-04"],
    ["purchase", "purchase", "2027-01-15", "2027-04-15"],
    ["plans", "final", "2028-06-01", "2029-01-01"],
    ["reissuance", "reissuance", "2027-12-31", "2027-07-04"],
  ])("%s is reminded from a draft's own dates", async (id, kind, date, due) => {
    const portal = await testPortal();
    addApplication(portal, makeOperation(portal, makePerson(portal)).id, { kind, date });
    expect(await remindOn(portal, due, id)).toMatchObject([{ permit: null, due }]);
  });

  test("filing the preliminary ends its reminders and leaves the final's", async () => {
    const portal = await testPortal();
    addApplication(portal, makeOperation(portal, makePerson(portal)).id, { kind: "preliminary" }).set(
      "submitted",
      "2027-01-04",
    );
    expect(await remindOn(portal, "2027-06-01", "preliminary")).toEqual([]);
    expect(await remindOn(portal, "2027-11-27", "final")).toHaveLength(1);
  });

  test("the annual report and the plan update come every year, on the permit's dates", async () => {
    const { portal } = await scene({ terms: { planUpdateOn: "2027-04-15" } });
    expect(await daysReminded(portal, "2026-12-25", "2027-02-15", "annual-report")).toEqual([
      "2027-01-01",
      "2027-01-24",
      "2027-01-31",
    ]);
    expect(await daysReminded(portal, "2027-03-01", "2027-04-30", "plan-update")).toEqual([
      "2027-03-16",
      "2027-04-08",
      "2027-04-15",
    ]);
    expect(await remindOn(portal, "2028-01-01", "annual-report")).toMatchObject([{ due: "2028-01-31" }]);
  });

  test("one that is marked as sent stops, until it is opened again", async () => {
    const { portal, owner, farm } = await scene({ today: "2027-01-10" });
    settleDeadline(portal, owner, farm.id, { key: "annual-report:2027", filedOn: "2027-01-09" });
    expect(await remindOn(portal, "2027-01-24", "annual-report")).toEqual([]);
    reopenDeadline(portal, owner, farm.id, { key: "annual-report:2027" });
    expect(await remindOn(portal, "2027-01-25", "annual-report")).toHaveLength(1);
  });

  test("a notice's variance and compliance dates are reminded", async () => {
    const { portal, owner, farm } = await scene({ today: "2026-06-13" });
    // Sent June 1 and received June 3, with six months to comply.
    addSampleNotice(portal, owner, farm.id);
    expect(await remindOn(portal, "2026-07-26", "variance-request")).toMatchObject([{ due: "2026-08-02" }]);
    expect(await remindOn(portal, "2026-08-09", "variance-request")).toEqual([]);
    expect(await remindOn(portal, "2026-11-01", "compliance")).toMatchObject([{ due: "2026-12-01" }]);
  });

  test("a deficiency letter is reminded once for all its items, until they are answered", async () => {
    const { portal, farm } = await scene();
    const { id: applicationId } = addApplication(portal, farm.id, {
      state: "changes-requested",
      filedOn: "2026-05-01",
    });
    const item = {
      applicationId,
      operationId: farm.id,
      kind: "deficiency",
      title: "Maps",
      citation: "NR 243.12(2)(b)2",
      request: "Add one.",
      sentOn: "2026-06-01",
      due: "2026-07-01",
    };
    const ids = [newId(), newId()];
    for (const id of ids) insertRequest(portal.db, { ...item, id });
    expect(await daysReminded(portal, "2026-06-02", "2026-06-29", "deficiency-answer")).toEqual([
      "2026-06-17",
      "2026-06-24",
    ]);
    expect(queuedMail(portal).at(-1).body).toContainEqual({
      button: "Answer the letter",
      to: `/applications/${applicationId}/respond`,
    });
    for (const id of ids) updateRequest(portal.db, id, { answeredOn: "2026-06-29" });
    expect(await remindOn(portal, "2026-07-01", "deficiency-answer")).toEqual([]);
  });
});

describe("a digest", () => {
  async function consultantScene() {
    const portal = await testPortal({ today: "2026-11-23" });
    const consultant = makePerson(portal, { email: "consultant@example.com" });
    chooseDelivery(portal, consultant, "digest");
    const serve = (number, expires) => {
      const farm = makeOperation(portal, consultant, { name: `Farm ${number}` });
      recordPermit(portal, consultant, farm.id, { ...TERMS, number: `WI-900000${number}-01-0`, expires });
    };
    serve(1, "2027-05-31");
    serve(2, "2027-05-30");
    return { portal, consultant, serve };
  }

  test("is one mail a week, and looks ahead to Sunday", async () => {
    const { portal } = await consultantScene();
    expect(await daysReminded(portal, "2026-11-23", "2026-11-29")).toEqual(["2026-11-23"]);
    expect(subjects(portal)).toEqual(["2 permit deadlines for the week of November 23, 2026"]);
    expect(await daysReminded(portal, "2026-11-30", "2026-12-06")).toEqual(["2026-11-30"]);
    // The first never left the queue, so the second took its place.
    expect(subjects(portal)).toEqual(["2 permit deadlines for the week of November 30, 2026"]);
  });

  test("that fails shows on the page of every farm in it", async () => {
    const { portal, consultant } = await consultantScene();
    await remindOn(portal, "2026-11-23");
    portal.db.$client.exec("UPDATE jobs SET error = 'The mail server did not take it'");
    const farms = listOperations(portal.db, consultant, "view");
    expect(farms.map(({ id }) => farmDeadlines(portal, consultant, id).mailFailures.length)).toEqual([1, 1]);
  });

  test("does not hold back what falls due before the next one", async () => {
    const { portal, serve } = await consultantScene();
    await remindOn(portal, "2026-11-23");
    serve(3, "2027-05-26");
    serve(4, "2027-05-29");
    expect(await remindOn(portal, "2026-11-24")).toMatchObject([{ operation: "Farm 3", due: "2026-11-27" }]);
  });
});

describe("delivery", () => {
  test("a mail gives the date, the rule and the next step, in text and in HTML", async () => {
    const { portal, smtp } = await sceneWithSmtp();
    importRows(portal, ROW.replace("9000001", "9000002").replace("Sample Dairy", "Żak & <b>Sons</b>"));
    await remindOn(portal, "2026-11-25");
    await deliverMail(portal);
    const mail = await smtp.next("holder@example.com");
    expect(mail.subject).toBe("Application for reissuance for Żak & <b>Sons</b> is due December 2, 2026");
    for (const part of [mail.text, mail.html]) {
      for (const text of ["Wednesday, December 2, 2026", "7 days left", "NR 243.12(1)(d)", "/claim"])
        expect(part).toContain(text);
    }
    expect(mail.html).not.toContain("<b>");
    expect(linksIn(await smtp.next("owner@example.com"))[0]).toMatch(/\/operations\/\w+\/reapply$/);
  });

  test("a failure shows to staff and on the farm's page, and the latest reminder alone follows it", async () => {
    const { portal, smtp, owner, farm } = await sceneWithSmtp();
    smtp.refuseWith = 451;
    for (const date of ["2026-11-25", "2026-12-01"]) {
      await remindOn(portal, date);
      await deliverMail(portal);
    }
    const failure = [{ willRetry: true, label: expect.stringContaining("owner@example.com") }];
    expect(farmDeadlines(portal, owner, farm.id).mailFailures).toMatchObject(failure);
    expect(
      permitsDashboard(portal, makePerson(portal, { staffRole: "reviewer" }), new URLSearchParams())
        .mailFailures,
    ).toMatchObject(failure);

    smtp.refuseWith = undefined;
    portal.clock.passSeconds(60);
    await deliverMail(portal);
    expect(smtp.received.map(({ text }) => text)).toEqual([expect.stringContaining("1 day left")]);
    expect(farmDeadlines(portal, owner, farm.id).mailFailures).toEqual([]);
  });

  test("a reminder that outlasts its retries is queued again, and a refused address is not", async () => {
    const { portal, smtp } = await sceneWithSmtp();
    await remindOn(portal, "2026-06-05");
    portal.db.$client.exec("UPDATE jobs SET state = 'failed', attempts = 176, finished_at = 1");
    expect(await remindOn(portal, "2026-06-13")).toHaveLength(1);
    smtp.refuseWith = 550;
    await deliverMail(portal);
    expect(await remindOn(portal, "2026-06-14")).toEqual([]);
  });

  test("a failure while queuing leaves nothing marked as sent", async () => {
    const { portal } = await scene();
    portal.db.$client.exec(
      "CREATE TEMP TRIGGER fail BEFORE INSERT ON sent_reminders BEGIN SELECT RAISE(ABORT, 'crash'); END",
    );
    await expect(remindOn(portal, "2026-09-03")).rejects.toThrow("crash");
    expect(queuedMail(portal)).toEqual([]);
    portal.db.$client.exec("DROP TRIGGER fail");
    expect(await remindOn(portal, "2026-09-03")).toHaveLength(1);
  });

  test.each(["restored", "demo"])("a %s portal mails no farm until it is told to", async (hold) => {
    const { portal, smtp } = await sceneWithSmtp();
    setMailHold(portal.db, hold);
    for (const date of ["2026-09-03", "2026-11-02"]) {
      await remindOn(portal, date);
      await deliverMail(portal);
    }
    expect(smtp.received).toEqual([]);
    setMailHold(portal.db, undefined);
    await remindOn(portal, "2026-11-25");
    await deliverMail(portal);
    expect(smtp.received).toHaveLength(1);
  });
});
