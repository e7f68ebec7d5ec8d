// A step to the side must leave the record true.
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { assessStored, requireApplication } from "#server/applications";
import { listFarmDeadlines } from "#server/deadlines";
import * as filings from "#server/filings";
import { changeRole, changeStaffRole, governAccount, removeMember } from "#server/people";
import { driveApplication, signSample } from "#app/.server/demo/sample-states.ts";
import { findAccount } from "#db/accounts";
import { findCase, listRequests } from "#db/reviews";
import { filingLabel } from "#lib/workflow";
import { unpackRelease } from "../releases/interface.ts";
import { addMember, makePerson } from "../support/people.ts";
import { queuedMail, scratchFolder, testPortal } from "../support/portal.ts";
import { AGENCY, makeDraft, makeFarm } from "./support.ts";

/** Taken to `state` on May 28, 2027. It is now June 10. */
async function scene(state, { env = {}, change = undefined } = {}) {
  const portal = await testPortal({ today: "2027-05-28", env });
  const farm = makeFarm(portal);
  const { preparer, operation } = farm;
  const id = makeDraft(portal, preparer, operation, { date: "2028-06-01", change });
  await driveApplication(portal, id, state, farm);
  portal.clock.setDate("2027-06-10");
  const application = () => requireApplication(portal, preparer, "view", id);
  const act = (service, input = undefined) => filings[service](portal, preparer, id, input);
  return {
    portal,
    ...farm,
    id,
    application,
    act,
    file: (filedOn = "2027-06-01", number = 1) => act("recordFiling", { number, filedOn }),
    ask(about = "") {
      act("recordDnrRequest", { about, request: "Send more.", sentOn: "2027-06-08", due: "2027-07-01" });
      return listRequests(portal.db, id).at(-1).id;
    },
    page: (name) =>
      filings[name](portal, {
        person: preparer,
        application: application(),
        operation: application().operation,
      }),
    home: () => listFarmDeadlines(portal, preparer)[0],
  };
}

it("calls a signed answer not filed, and leads to the filing step", async () => {
  const { portal, signer, id, file, ask, act, home, page, application } = await scene("submitted");
  file();
  act("answerRequests", [{ requestId: ask(), response: "Here it is." }]);
  expect(home().next.link.to).toBe(`/applications/${id}/respond`);
  signSample(portal, signer, id);
  expect(filingLabel(application())).toMatch(/^Signed, not filed/);
  expect(home().applications[0].filing).toMatch(/^Signed, not filed/);
  expect(home().next).toMatchObject({
    task: "File the signed answer with DNR",
    link: { to: `/applications/${id}/filing` },
    deadline: { due: "2027-07-01" },
  });
  expect(page("respondPage")).toMatchObject({ open: [], fileBy: "2027-07-01" });
  file("2027-06-10", 2);
  expect(filingLabel(application())).toMatch(/^Filed Jun/);
  expect(page("respondPage").fileBy).toBeUndefined();
});

describe("keeping the signed version", () => {
  it.each(["submitted", "in-review", "complete"])("puts one that was %s back as it was", async (state) => {
    const { portal, id, act, application } = await scene(state);
    const { stage, reviewerId } = findCase(portal.db, id);
    act("amend");
    act("keepSigned");
    expect(application().state).toBe(state);
    expect(findCase(portal.db, id)).toMatchObject({ state, stage, reviewerId });
  });

  it("works for one that release 1.0.0 signed, which holds no estimates", async () => {
    const DATA_DIR = join(unpackRelease("1.0.0", scratchFolder()), "data");
    const portal = await testPortal({ env: { DATA_DIR } });
    const [person, id] = [
      findAccount(portal.db, { email: "consultant@example.com" }).person,
      "81300e86299862daeec9164f",
    ];
    const state = () => requireApplication(portal, person, "view", id).state;
    const before = state();
    filings.amend(portal, person, id);
    filings.keepSigned(portal, person, id);
    expect(state()).toBe(before);
  });

  it("restores DNR's finding, but not one about an earlier version", async () => {
    const { portal, signer, id, act, file, application } = await scene("submitted");
    file();
    act("recordDnrComplete", { sentOn: "2027-06-09" });
    act("amend");
    act("keepSigned");
    expect(filings.signingPanel(portal, signer, application()).completeAtDnr).toBe(true);
    act("amend");
    signSample(portal, signer, id);
    act("amend");
    act("keepSigned");
    expect(application().state).toBe("submitted");
  });
});

describe("what the farm records for DNR", () => {
  it.each(["submitted", "in-review", "complete"])(
    "loses DNR's finding with the filing date, back to %s",
    async (state) => {
      const { act, file, page, application } = await scene(state);
      file();
      act("recordDnrComplete", { sentOn: "2027-06-09" });
      act("clearFiling", { number: 1 });
      expect(application()).toMatchObject({ state, filedOn: null });
      expect(page("filingPage").dnrCompleteOn).toBeUndefined();
    },
  );

  it("lets the finding be corrected or taken back by the farm alone", async () => {
    const { portal, reviewer, id, act, file, page, application } = await scene("submitted");
    file();
    act("recordDnrComplete", { sentOn: "2027-06-09" });
    act("recordDnrComplete", { sentOn: "2027-06-07" });
    expect(page("filingPage").dnrCompleteOn).toBe("2027-06-07");
    expect(() => file("2027-06-08")).toThrow("after DNR's letter of June 7, 2027");
    expect(() => filings.reopen(portal, reviewer, id, "No.")).toThrow("DNR has found it complete");
    act("takeBackDnrComplete");
    expect(application()).toMatchObject({ state: "submitted", filedOn: "2027-06-01" });
  });

  it("lets a request be corrected, and only its dates once the answer is signed", async () => {
    const { portal, signer, id, act, file, ask, home } = await scene("submitted");
    file();
    const about = ask();
    const correct = (request, due) => act("correctDnrRequest", { about, request, sentOn: "2027-06-08", due });
    correct("Send the map.", "2027-07-09");
    expect(findCase(portal.db, id).answerBy).toBe("2027-07-09");
    act("answerRequests", [{ requestId: about, response: "Here it is." }]);
    signSample(portal, signer, id);
    expect(() => correct("Send the plan.", "2027-07-09")).toThrow("part of a signed version");
    correct("Send the map.", "2027-07-20");
    expect(home().next.deadline.due).toBe("2027-07-20");
    expect(filings.verifySubmissions(portal.db).problems).toEqual([]);
  });

  it("cannot change a reviewer's own letter", async () => {
    const { portal, id, act } = await scene("changes-requested");
    const [{ id: about, request, sentOn }] = listRequests(portal.db, id);
    expect(() => act("correctDnrRequest", { about, request, sentOn, due: "2028-01-01" })).toThrow(
      "no longer on the list",
    );
  });

  it("lets an answer about animal units be taken back", async () => {
    const { act, file, ask, page } = await scene("submitted");
    file();
    const request = ask(filings.ABOUT_DETAILS);
    act("sendDetails", { request, response: "Counted.", answeredOn: "2027-06-09" });
    act("takeBackDetails", { request });
    expect(page("respondPage").open).toMatchObject([{ id: request, response: "Counted." }]);
  });

  it("lets an equivalency be taken back", async () => {
    const goats = {
      id: "goats",
      name: "Goats",
      site: "home",
      weightLb: "150",
      current: "100",
      projected: "100",
    };
    const { portal, act, application } = await scene("submitted", {
      change: (answers) => ({ ...answers, otherAnimals: [goats] }),
    });
    const animalUnits = () => assessStored(portal, application()).current.animalUnits;
    // 857 AU of cattle, and 100 goats: 10 AU by DNR's figure, 15 AU by weight.
    act("recordDnrEquivalency", {
      animalType: "Goats",
      perHead: 0.1,
      basis: "Manure.",
      sentOn: "2027-06-09",
    });
    expect(animalUnits()).toBe(867);
    act("takeBackEquivalency", { animalType: "Goats" });
    expect(animalUnits()).toBe(872);
  });

  it("lets the filing date of a withdrawn application be corrected", async () => {
    const { portal, signer, id, file, application } = await scene("submitted");
    file();
    filings.withdraw(portal, signer, id, "Plans changed.");
    file("2027-06-02");
    expect(application().filedOn).toBe("2027-06-02");
  });
});

it("says on Home that an application was rejected, until a new one is started", async () => {
  const { portal, preparer, operation, id, home } = await scene("rejected", { env: AGENCY });
  expect(home().rejected).toMatchObject({ id, title: "Preliminary application" });
  expect(home().next).toMatchObject({ pressing: true, link: { to: expect.stringMatching(/^\/start/) } });
  portal.clock.passSeconds(1);
  makeDraft(portal, preparer, operation);
  expect(home().rejected).toBeUndefined();
});

describe("someone who can no longer act", () => {
  it.each([
    ["removed", (portal, owner, which) => removeMember(portal, owner, which)],
    ["made a viewer", (portal, owner, which) => changeRole(portal, owner, { ...which, role: "viewer" })],
    ["turned off", (portal, _owner, _which, signer) => governAccount(portal, null, signer, "disable")],
  ])("sends the request to sign back to the preparer when the signer is %s", async (_how, lose) => {
    const { portal, signer: owner, preparer, operation, act, application, home } = await scene("draft");
    const [signer, bystander] = [1, 2].map(() => addMember(portal, operation, makePerson(portal), "signer"));
    act("sendToSign", { signerId: signer.id });
    lose(portal, owner, { operationId: operation.id, userId: bystander.id }, bystander);
    expect(application().state).toBe("awaiting-signature");

    lose(portal, owner, { operationId: operation.id, userId: signer.id }, signer);
    expect(home().next.turn).toBe("Preparer");
    expect(
      queuedMail(portal)
        .filter(({ subject }) => subject.endsWith("needs another signer"))
        .map(({ to }) => to),
    ).toContain(preparer.email);
    expect(filings.signingPage(portal, preparer, application()).signers.map(({ id }) => id)).toEqual([
      owner.id,
    ]);
  });

  it.each([
    ["turned off", (portal, reviewer) => governAccount(portal, null, reviewer, "disable")],
    [
      "taken off the staff",
      (portal, reviewer) =>
        changeStaffRole(portal, makePerson(portal, { staffRole: "administrator" }), reviewer, null),
    ],
  ])("puts the cases of a reviewer who is %s back in the queue", async (_how, lose) => {
    for (const [state, stage] of [
      ["in-review", "unclaimed"],
      ["changes-requested", "waiting"],
    ]) {
      const { portal, reviewer, id } = await scene(state, { env: AGENCY });
      lose(portal, reviewer);
      expect(findCase(portal.db, id)).toMatchObject({ stage, reviewerId: null });
    }
  });
});

it("reassigns to Nobody a case that waits on the farm, which is unclaimed once it is answered", async () => {
  const { portal, reviewer, signer, id, act } = await scene("changes-requested", { env: AGENCY });
  filings.reassignAll(portal, reviewer, [id], "nobody");
  expect(findCase(portal.db, id)).toMatchObject({ stage: "waiting", reviewerId: null });
  act(
    "answerRequests",
    listRequests(portal.db, id).map((each) => ({ requestId: each.id, response: "Done." })),
  );
  signSample(portal, signer, id);
  expect(findCase(portal.db, id)).toMatchObject({ stage: "unclaimed", reviewerId: null });
});
