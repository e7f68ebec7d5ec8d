import { describe, expect, test } from "vitest";
import { editApplication } from "#server/applications";
import {
  decidePermitVariance,
  decisionForm,
  openScreened,
  openVariance,
  permitVariances,
  saveNoticePage,
  saveVariance,
  sendVariance,
  takeBackPermitDecision,
  takeBackVariance,
  waitingVariances,
  noticeRows,
} from "#server/standards";
import { amend, recordFiling } from "#server/filings";
import { updateVariance } from "#db/notices";
import { farmDeadlines, sendReminders } from "#server/deadlines";
import { queuedMail } from "../support/portal.ts";
import { GRANT, scene } from "./notice-scene.ts";
import { AGENCY, formOf, signFarm, startFarm, TODAY, VARIANCE } from "./support.ts";

describe("a variance under NR 151.097", () => {
  test("is sent once, stops its own clock and leaves the compliance period", async () => {
    const { portal, owner, reviewer, record, request, dates, decide } = await scene(AGENCY);
    const address = request(record());
    sendVariance(portal, owner, address, TODAY);
    sendVariance(portal, owner, address, TODAY);
    expect(queuedMail(portal).map(({ to }) => to)).toEqual([reviewer.email]);
    expect(dates()).toEqual(["compliance 2027-06-01"]);
    expect(() => saveVariance(portal, owner, address, formOf({ measures: "Others" }))).toThrow(
      "cannot be changed",
    );
    decide(reviewer, address, GRANT);
    expect(() => decide(reviewer, address, { ...GRANT, decision: "denied" })).toThrow("already been decided");
    expect(openVariance(portal, owner, "view", address).variance).toMatchObject({
      decision: "granted",
      decidedOn: TODAY,
    });
  });

  test.each([
    [{ hardshipOnly: "yes" }, GRANT, "Cost is the only reason"],
    [{ standard: "NR 151.08(4)" }, GRANT, "no variance from this prohibition"],
    [
      {},
      { decision: "granted", reasons: "Two of three.", "condition-0": "yes", "condition-1": "yes" },
      "every condition",
    ],
    [{}, { decision: "denied" }, "Give the reasons"],
  ])("with %o is not decided by %o", async (more, decision, cause) => {
    const { portal, owner, reviewer, record, request, decide } = await scene(AGENCY);
    const address = request(record({ standards: "NR 151.06,NR 151.08(4)" }), {
      standard: "NR 151.06",
      ...more,
    });
    sendVariance(portal, owner, address, TODAY);
    expect(() => decide(reviewer, address, decision)).toThrow(cause);
  });

  const TWO = { standards: "NR 151.05,NR 151.06,NR 151.08(4)" };

  test("leaves the time to ask about the notice's other standards", async () => {
    const { portal, owner, record, request, dates } = await scene(AGENCY);
    const notice = record(TWO);
    sendVariance(portal, owner, request(notice, { standard: "NR 151.05" }), TODAY);
    expect(dates()).toEqual(["variance-request 2027-01-17", "compliance 2027-06-01"]);
    sendVariance(portal, owner, request(notice, { standard: "NR 151.06" }), TODAY);
    expect(dates()).toEqual(["compliance 2027-06-01"]);
  });

  test.each([
    ["NR 151.06", "granted", [], "Variance granted"],
    ["NR 151.06", "denied", ["compliance 2027-06-01"], undefined],
    ["NR 151.05,NR 151.06", "granted", ["compliance 2027-06-01"], undefined],
    ["NR 151.06,NR 151.08(4)", "granted", ["compliance 2027-06-01"], undefined],
  ])("on a notice under %s, once %s, leaves %j", async (standards, decision, left, state) => {
    const { portal, owner, reviewer, operation, record, request, decide, dates } = await scene(AGENCY);
    const address = request(record({ standards }), { standard: "NR 151.06" });
    sendVariance(portal, owner, address, TODAY);
    portal.clock.setDate("2027-07-01");
    decide(reviewer, address, { ...GRANT, decision });
    expect(dates()).toEqual(left);
    expect(noticeRows(portal, owner, operation.id)[0].state).toBe(state);
  });

  test.each(["this release", "release 1.0.0"])(
    "sent by %s keeps its words when the notice changes",
    async (release) => {
      const { portal, owner, record, request, decide } = await scene();
      const address = request(record());
      sendVariance(portal, owner, address, "2026-11-20");
      decide(owner, address, { decision: "granted", decidedOn: TODAY });
      if (release === "release 1.0.0") updateVariance(portal.db, address.varianceId, { sent: null });
      saveNoticePage(
        portal,
        owner,
        { ...address, page: "notice" },
        formOf({ standards: "NR 151.05", startsOn: "2026-08-01", receivedOn: "2026-08-03" }),
      );
      const {
        letter,
        request: { name, findings },
      } = openVariance(portal, owner, "view", address);
      expect(JSON.stringify(letter)).toMatch(
        /received a notice on November 18, 2026.*Clean water diversion, NR 151.06/,
      );
      expect(name).toBe("Clean water diversion, NR 151.06");
      expect(findings.find(({ id }) => id === "variance-time").outcome).toBe("meets");
    },
  );

  test("that the farm recorded by mistake is taken back, a step at a time", async () => {
    const { portal, owner, record, request, decide, dates } = await scene();
    const address = request(record());
    sendVariance(portal, owner, address, "2026-11-20");
    decide(owner, address, { decision: "granted", decidedOn: TODAY });
    expect(() => takeBackVariance(portal, owner, address, "sending")).toThrow("decision first");
    takeBackVariance(portal, owner, address, "decision");
    expect(dates()).toEqual(["compliance 2027-06-01"]);
    takeBackVariance(portal, owner, address, "sending");
    expect(dates()).toEqual(["variance-request 2027-01-17", "compliance 2027-06-01"]);
    sendVariance(portal, owner, address, "2026-11-23");
    expect(JSON.stringify(openVariance(portal, owner, "view", address).letter)).toContain(
      "November 23, 2026",
    );
  });

  test("waits in the staff's queue from sending to decision, and the farm can take back neither", async () => {
    const { portal, owner, reviewer, record, request, decide } = await scene(AGENCY);
    const address = request(record());
    expect(waitingVariances(portal, reviewer)).toEqual([]);
    sendVariance(portal, owner, address, TODAY);
    expect(waitingVariances(portal, reviewer)).toMatchObject([
      {
        name: "Clean water diversion, NR 151.06",
        about: "Notice of November 16, 2026 (Clean water diversion)",
        requestedOn: TODAY,
      },
    ]);
    expect(waitingVariances(portal, owner)).toEqual([]);
    expect(() => takeBackVariance(portal, owner, address, "sending")).toThrow("cannot be taken back");
    decide(reviewer, address, GRANT);
    expect(waitingVariances(portal, reviewer)).toEqual([]);
    expect(() => takeBackVariance(portal, owner, address, "decision")).toThrow("cannot be taken back");
  });

  test("is not sent unfinished, nor decided by an in-house reviewer", async () => {
    const { portal, owner, reviewer, record, request, decide } = await scene();
    const notice = record();
    expect(() => sendVariance(portal, owner, request(notice, { measures: "" }), TODAY)).toThrow(
      "not finished",
    );
    const address = request(notice);
    sendVariance(portal, owner, address, "2026-11-20");
    expect(() => decide(reviewer, address, { ...GRANT, decidedOn: TODAY })).toThrow(
      expect.objectContaining({ init: { status: 404 } }),
    );
  });
});

describe("a variance under NR 243.06", () => {
  async function signed(env, variance = VARIANCE) {
    const made = await scene(env);
    const { portal, owner, operation } = made;
    const farm = startFarm(portal, { owner, operation, more: { variances: [variance] } });
    await signFarm(portal, farm);
    const { id } = farm.application;
    const shown = () => permitVariances(openScreened(portal, owner, id))[0];
    return {
      ...made,
      id,
      shown,
      decide(person, values) {
        const input = decisionForm(portal, shown()).parse(values);
        decidePermitVariance(openScreened(portal, person, id), variance.id, input);
      },
    };
  }

  test("has DNR's 30 days run from the filing, not the signing", async () => {
    const { portal, owner, operation, id, shown, decide } = await signed();
    const awaited = () =>
      farmDeadlines(portal, owner, operation.id).deadlines.filter(({ party }) => party === "dnr");
    expect([shown().deadline, awaited()]).toEqual([undefined, []]);
    expect(() => decide(owner, { decision: "granted", decidedOn: TODAY })).toThrow("not been made");
    portal.clock.setDate("2027-01-10");
    recordFiling(portal, owner, id, { number: 1, filedOn: "2026-12-07" });
    expect(shown().deadline).toMatchObject({ due: "2027-01-06", status: "missed", party: "dnr" });
    expect(awaited()).toMatchObject([{ id: "variance-decision", due: "2027-01-06" }]);
    expect(await sendReminders(portal)).toContainEqual(
      expect.objectContaining({ kind: "variance-decision", to: [owner.email] }),
    );
    decide(owner, { decision: "denied", decidedOn: "2027-01-06" });
    expect(awaited()).toEqual([]);
    expect(shown()).toMatchObject({ deadline: { status: "on-time" }, decided: { decision: "denied" } });
  });

  test("loses its decision when it is reworded", async () => {
    const { portal, owner, id, shown, decide } = await signed();
    recordFiling(portal, owner, id, { number: 1, filedOn: TODAY });
    decide(owner, { decision: "granted", decidedOn: TODAY });
    amend(portal, owner, id);
    editApplication(portal, owner, id, ({ answers }) => ({
      answers: { ...answers, variances: [{ ...VARIANCE, requirement: "NR 243.14(7)" }] },
    }));
    expect(shown()).toMatchObject({ decided: undefined, requestedOn: null });
  });

  test("keeps the letter that was filed when other answers change, and a recorded decision can be taken back", async () => {
    const { portal, owner, id, shown, decide } = await signed();
    recordFiling(portal, owner, id, { number: 1, filedOn: TODAY });
    decide(owner, { decision: "granted", decidedOn: TODAY });
    const { letter } = shown();
    amend(portal, owner, id);
    editApplication(portal, owner, id, ({ answers }) => ({
      answers: { ...answers, legalName: "Renamed Dairy (sample)" },
    }));
    expect(shown()).toMatchObject({ letter, decided: { decision: "granted" } });
    takeBackPermitDecision(openScreened(portal, owner, id), VARIANCE.id);
    expect(shown()).toMatchObject({ decided: undefined, requestedOn: TODAY });
  });

  test("waits in the staff's queue, with DNR's date, until it is decided", async () => {
    const { portal, reviewer, decide } = await signed(AGENCY);
    expect(waitingVariances(portal, reviewer)).toMatchObject([
      { name: VARIANCE.requirement, deadline: { due: "2026-12-31" } },
    ]);
    decide(reviewer, GRANT);
    expect(waitingVariances(portal, reviewer)).toEqual([]);
  });

  test("is never granted from a federal requirement", async () => {
    const { reviewer, decide } = await signed(AGENCY, { ...VARIANCE, source: "federal" });
    expect(() => decide(reviewer, GRANT)).toThrow("cannot be granted");
  });
});
