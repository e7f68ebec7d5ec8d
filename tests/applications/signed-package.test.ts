import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  editApplication,
  packageView,
  queuePackage,
  removeAttachment,
  requireSubject,
} from "#server/applications";
import sweep from "#app/.server/platform/stored-objects/sweep-storage.schedule.ts";
import { runDueJobs } from "#server/platform";
import assembleJob from "#app/.server/applications/packages/assemble-package.job.ts";
import { driveApplication } from "#app/.server/demo/sample-states.ts";
import { attachSampleDocuments } from "#app/.server/demo/sample-documents.ts";
import { findObject, listAttachments, listPackages } from "#db/attachments";
import { findSubmission } from "#db/submissions";
import { withSampleStandards } from "#forms/standards";
import { makePerson } from "../support/people.ts";
import { testPortal } from "../support/portal.ts";
import { AERIAL, pagesOf, sha256, startDraft } from "./support.ts";
import { fileOf } from "../support/objects.ts";

async function scene(env = {}) {
  const portal = await testPortal({ env });
  const { owner, id } = startDraft(portal, { owner: makePerson(portal, { name: "Sample Żółć Nguyễn" }) });
  const reviewer = makePerson(portal, { staffRole: "reviewer" });
  await attachSampleDocuments(portal, owner, id);
  return {
    ...{ portal, owner, reviewer, id },
    drive: (state) => driveApplication(portal, id, state, { signer: owner, reviewer }),
    async assembled(number) {
      await runDueJobs(portal, assembleJob);
      const submission = findSubmission(portal.db, id, number);
      const [row] = listPackages(portal.db, id, submission.id);
      const [pdf, zip] = [row.pdfKey, row.zipKey].map((key) => fileOf(portal, key));
      return {
        submission,
        row,
        pages: pagesOf(pdf),
        inZip: (name) => execFileSync("unzip", ["-p", zip, name]),
      };
    },
  };
}

const AGENCY = { PORTAL_MODE: "agency", AGENCY_NAME: "Sample Agency" };

test("a package is recorded with the size and hash of the bytes in storage", async () => {
  const { portal, drive, assembled } = await scene();
  await drive("submitted");
  const { row } = await assembled(1);
  for (const key of [row.pdfKey, row.zipKey]) {
    const bytes = readFileSync(fileOf(portal, key));
    expect(findObject(portal.db, key)).toMatchObject({ size: bytes.length, sha256: sha256(bytes) });
  }
});

test("signing makes a package with the certification, which says that signing is not filing", async () => {
  const { portal, id, drive, assembled } = await scene();
  // Already the next day in UTC.
  portal.clock.setMoment("2027-01-05T05:30:00Z");
  await drive("submitted");
  portal.clock.setDate("2027-02-01");
  const { submission, row, pages, inZip } = await assembled(1);

  expect(pages[0]).toContain(
    "Signed by Sample Żółć Nguyễn, Owner Signed January 4, 2027, 11:30 pm CST. Signing does not file it",
  );
  expect(pages[0]).toContain("Prepared on January 4, 2027");
  expect(pages[2]).toContain("I certify under penalty of law");
  expect(pages[2]).toContain(sha256(inZip("copy-of-record.json")));
  expect(pages.at(-1)).toContain(`${submission.reference} · page ${pages.length} of ${pages.length}`);
  expect(pages.join(" ")).not.toMatch(/DRAFT|Not filed yet/);

  queuePackage(portal, { applicationId: id, submissionId: submission.id });
  expect(listPackages(portal.db, id, submission.id)).toEqual([row]);
});

test("a signed package holds what was signed, whatever has become of the draft by the time it is made", async () => {
  const { portal, owner, id, drive, assembled } = await scene(AGENCY);
  await drive("changes-requested");
  editApplication(portal, owner, id, ({ answers }) => ({
    answers: { ...answers, legalName: "Renamed Dairy" },
  }));
  const map = listAttachments(portal.db, id).find(({ itemId }) => itemId === AERIAL);
  removeAttachment(portal, owner, { ...map, applicationId: id });
  portal.clock.passSeconds(86_400);
  await sweep.run(portal, new AbortController().signal);

  const { pages, inZip } = await assembled(1);
  expect(pages[0]).toMatch(
    /Submitted January 4, 2027.*Final application Dec 4, 2027 Dec 3, 2027 Filed on time/,
  );
  expect(pages.join(" ")).not.toContain("Renamed Dairy");
  expect(sha256(inZip("attachments/01-01_*"))).toBe(map.sha256);
});

test("a resubmission's package holds the answers to the reviewer's requests", async () => {
  const { drive, assembled } = await scene(AGENCY);
  await drive("resubmitted");
  const { pages } = await assembled(2);
  expect(pages[3]).toMatch(/Nobody answers at the owner.s phone number\. That was the old barn line/);
});

test("while changes are asked for, the farm's page is about the draft and the reviewer's about what was signed", async () => {
  const { portal, owner, reviewer, id, drive } = await scene(AGENCY);
  await drive("changes-requested");
  const signedFor = (person) => packageView(portal, requireSubject(portal, person, id, null)).signed?.number;
  expect([signedFor(owner), signedFor(reviewer)]).toEqual([undefined, 1]);
});

test("a draft's package stays current as days pass, until a deadline passes with them", async () => {
  const { portal, owner, id } = await scene();
  editApplication(portal, owner, id, ({ answers }) => ({
    answers: withSampleStandards(answers, portal.today(), 2),
  }));
  queuePackage(portal, { applicationId: id });
  await runDueJobs(portal, assembleJob);
  const currentOn = (date) => {
    portal.clock.setDate(date);
    return packageView(portal, requireSubject(portal, owner, id, null)).ready.current;
  };
  expect(["2027-01-04", "2027-03-01", "2027-12-05"].map(currentOn)).toEqual([true, true, false]);
});
