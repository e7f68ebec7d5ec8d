import { expect, test } from "vitest";
import { requireApplication, savePage, startApplication } from "#server/applications";
import {
  companionOf,
  inviteOwnerToSign,
  recordFiling,
  recordSiteVisit,
  signingPage,
  signingPanel,
  siteVisitBefore,
  siteVisitForm,
} from "#server/filings";
import { acceptInvitation, createOperation, waitingInvitations } from "#server/people";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { stopsOf } from "#app/components/deadlines/timeline-layout.ts";
import { updateApplication } from "#db/applications";
import { findSubmission } from "#db/submissions";
import { plansDeadline } from "#lib/deadlines";
import { makePerson } from "../support/people.ts";
import { queuedMail, testPortal } from "../support/portal.ts";
import { makeDraft, makeFarm, makeFinal, setAnswers } from "./support.ts";

test("the site visit follows the filing of a preliminary, not its signing, and its letter reaches the final", async () => {
  const portal = await testPortal({ today: "2027-03-01" });
  const { signer, operation } = makeFarm(portal);
  const id = makeDraft(portal, signer, operation, { date: "2028-06-01" });
  const panel = () => signingPanel(portal, signer, requireApplication(portal, signer, "view", id));
  const record = (typed) =>
    recordSiteVisit(portal, signer, id, siteVisitForm(portal.today(), "2027-03-01").parse(typed));

  signSample(portal, signer, id);
  expect(panel()).toMatchObject({ toFile: true, siteVisit: undefined, deadline: { due: "2027-06-01" } });
  expect(() => record({ visitOn: "3/20/2027" })).toThrow("that is filed");

  recordFiling(portal, signer, id, { number: 1, filedOn: "2027-03-01" });
  // 180 days before June 1, 2028, a leap year.
  expect(panel()).toMatchObject({ deadline: undefined, following: { deadline: { due: "2027-12-04" } } });
  expect(panel().siteVisit).toMatchObject({ stage: "awaited", expectedBy: "2027-03-31" });
  portal.clock.setDate("2027-04-01");
  expect(panel().siteVisit.stage).toBe("overdue");
  record({ visitOn: "4/5/2027" });
  expect(panel().siteVisit.stage).toBe("arranged");
  portal.clock.setDate("2027-04-20");
  expect(panel().siteVisit.stage).toBe("made");

  expect(() => record({ asks: "Evaluate the pit." })).toThrow("date of DNR's letter");
  expect(() => record({ letterOn: "2/1/2027" })).toThrow("before the filing");
  record({ visitOn: "4/5/2027", letterOn: "4/19/2027", asks: "Evaluate the pit." });
  const final = startApplication(portal, signer, { operationId: operation.id, kind: "final" });
  expect(siteVisitBefore(portal, final)).toMatchObject({ stage: "answered", asks: "Evaluate the pit." });
  record({});
  expect(panel().siteVisit.stage).toBe("overdue");

  updateApplication(portal.db, final.id, { filedOn: "2027-04-20" });
  expect(panel()).toMatchObject({
    siteVisit: undefined,
    following: { to: `/applications/${final.id}`, deadline: undefined },
  });
});

test("the companion gives the signed answers in the form's order, fit to paste, and each file once", async () => {
  const portal = await testPortal({ today: "2027-03-01" });
  const farm = makeFarm(portal);
  const id = await makeFinal(portal, farm, { date: "2028-06-01" });
  setAnswers(portal, farm.preparer, id, { liquidGallons: "1.2 million" });
  const mainSite = { page: "site", entry: "home" };
  savePage(portal, farm.preparer, id, mainSite, { typed: { county: "Door" } });
  signSample(portal, farm.signer, id);
  const submission = findSubmission(portal.db, id);
  const { project, sections, files } = companionOf(submission);
  const rows = sections.flatMap(({ groups }) => groups.flatMap((group) => group.rows));

  expect(project[1]).toMatchObject({ label: "County", copy: "Door" });
  expect(rows[0].label).toBe("Legal name of the operation");
  expect(rows).toContainEqual(expect.objectContaining({ value: "June 1, 2028", copy: "06/01/2028" }));
  expect(rows.find(({ label }) => label.startsWith("Gallons of liquid")).copy).toBe("1200000");
  expect(rows.filter(({ label }) => label === "Name of the site").map(({ copy }) => copy)).toEqual([
    "Home farm",
    "Heifer site",
  ]);
  expect(files.map(({ name }) => name)).toEqual(submission.record.content.files.map(({ name }) => name));
  expect(files[0].items).toEqual(["Aerial photograph: Home farm"]);
});

test("a consultant invites the owner and asks them to sign in one step, but only once it is ready", async () => {
  const portal = await testPortal();
  const consultant = makePerson(portal);
  const about = { name: "Sample Dairy (sample)", county: "Dane" };
  const operation = { ...about, id: createOperation(portal, consultant, { ...about, forClient: true }).id };
  const id = makeDraft(portal, consultant, operation);
  const open = (person) => requireApplication(portal, person, "view", id);
  const owner = makePerson(portal, { email: "owner@example.com" });
  const send = () => inviteOwnerToSign(portal, consultant, id, { email: owner.email, message: "" });

  setAnswers(portal, consultant, id, { email: "Owner@example.com", phone: "" });
  expect(signingPage(portal, consultant, open(consultant)).ownerEmail).toBe(owner.email);
  expect(send).toThrow("not ready to sign");
  expect(waitingInvitations(portal, owner)).toEqual([]);

  setAnswers(portal, consultant, id, { phone: "920-555-0100" });
  const mistyped = makePerson(portal, { email: "onwer@example.com" });
  inviteOwnerToSign(portal, consultant, id, { email: mistyped.email, message: "" });
  expect(signingPage(portal, consultant, open(consultant)).ownerEmail).toBe(mistyped.email);
  send();
  expect(waitingInvitations(portal, mistyped)).toEqual([]);
  const subjects = queuedMail(portal).flatMap(({ to, subject }) => (to === owner.email ? subject : []));
  expect(subjects).toEqual([expect.stringContaining("invited"), expect.stringContaining("Please sign")]);
  acceptInvitation(portal, owner, waitingInvitations(portal, owner)[0].id);
  expect(open(owner).state).toBe("awaiting-signature");
  expect(signingPage(portal, owner, open(owner))).toMatchObject({
    canSign: true,
    earlier: { authority: "llc" },
  });
});

test("deadlines on one date share a stop, unless one of them is filed", () => {
  const plans = (start, filedOn) => plansDeadline(start, "2027-03-01", filedOn);
  const all = [
    plans("2028-04-01"),
    plans("2028-05-01"),
    plans("2028-04-01"),
    plans("2028-04-01", "2027-02-01"),
  ];
  expect(stopsOf(all).flatMap((stop) => stop.deadlines?.length ?? [])).toEqual([2, 1, 1]);
});
