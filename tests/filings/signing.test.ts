import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { requireApplication } from "#server/applications";
import { addSamplePermit } from "#app/.server/demo/sample-permits.ts";
import { driveApplication, signSample } from "#app/.server/demo/sample-states.ts";
import {
  receiptOf,
  repudiate,
  requestCode,
  sendToSign,
  signAndSubmit,
  signingPage,
  signingPanel,
  statementForm,
  withdraw,
  withdrawalForm,
} from "#server/filings";
import { readApplication } from "#db/applications";
import { readFile } from "#db/attachments";
import { insertOperation } from "#db/operations";
import { findCase } from "#db/reviews";
import { findSubmission, listSubmissions } from "#db/submissions";
import { addMember, makePerson, PASSWORD } from "../support/people.ts";
import { queuedMail, testPortal } from "../support/portal.ts";
import { AGENCY, makeDraft, makeFarm, makeFinal, putFile, sealOf, setAnswers } from "./support.ts";

const NOT_FOUND = { init: { status: 404 } };
const STATEMENT = { title: "Owner", authority: "llc", certified: true };

async function scene(options = {}) {
  const portal = await testPortal({ env: AGENCY, ...options });
  const farm = makeFarm(portal);
  return { portal, ...farm, id: makeDraft(portal, farm.preparer, farm.operation, { date: "2028-06-01" }) };
}

/** Asks for a code as the signer would, and reads it from the mail. */
function begin({ portal, signer, id }) {
  const seal = sealOf(portal, signer, id);
  requestCode(portal, signer, id, { seal, ...STATEMENT });
  const { code } = queuedMail(portal)
    .at(-1)
    .body.find((block) => block.code);
  return { seal, code, password: PASSWORD };
}

const other = (code) => String((Number(code) + 1) % 1_000_000).padStart(6, "0");

describe("signing", () => {
  it("freezes who signed, on what authority, and the hash that the receipt gives", async () => {
    const { portal, signer, id } = await scene();
    expect(await signAndSubmit(portal, signer, id, begin({ portal, signer, id }))).toBe(1);

    const { record, text, reference } = findSubmission(portal.db, id);
    expect(reference).toMatch(/^CAFO-\w{4}-\w{4}-1$/);
    expect(record.signature).toMatchObject({
      name: "Sample Owner",
      title: "Owner",
      authority: "I am a member or manager of the limited liability company.",
      signedAt: "2027-01-04T18:00:00.000Z",
    });
    expect(record.signature.certification).toMatch(
      /^I certify under penalty of law .* knowing violations\.$/,
    );
    const receipt = JSON.stringify(queuedMail(portal).find(({ subject }) => subject.startsWith("Receipt")));
    expect(receipt).toContain(createHash("sha256").update(text).digest("hex"));
    expect(receipt).toContain("January 4, 2027, 12:00 pm CST");
    expect(receipt).toContain(`/applications/${id}/submissions/1/repudiate`);
  });

  it("reports every problem with the signer's statement at once", () => {
    const { error } = statementForm.safeParse({ authority: "consultant", title: " " });
    expect(error.issues.map(({ path }) => path[0])).toEqual(["authority", "title", "certified"]);
  });

  it("needs both the password and the code", async () => {
    const given = await scene();
    const { portal, signer, id } = given;
    const typed = begin(given);
    await expect(signAndSubmit(portal, signer, id, { ...typed, password: "wrong" })).rejects.toMatchObject({
      field: "password",
    });
    await expect(
      signAndSubmit(portal, signer, id, { ...typed, code: other(typed.code) }),
    ).rejects.toMatchObject({ field: "code" });
    expect(listSubmissions(portal.db, id)).toEqual([]);
    expect(
      await signAndSubmit(portal, signer, id, {
        ...typed,
        code: `${typed.code.slice(0, 3)} ${typed.code.slice(3)}`,
      }),
    ).toBe(1);
  });

  it("ends a code at the fifth wrong try", async () => {
    const given = await scene();
    const { portal, signer, id } = given;
    const typed = begin(given);
    const guess = () => signAndSubmit(portal, signer, id, { ...typed, code: other(typed.code) });
    for (let tries = 0; tries < 4; tries++) await expect(guess()).rejects.toThrow("not the code");
    await expect(guess()).rejects.toThrow("too many times");
    await expect(signAndSubmit(portal, signer, id, typed)).rejects.toThrow("Ask for a new one");
  });

  it("ends a code after twenty minutes", async () => {
    const given = await scene();
    const typed = begin(given);
    given.portal.clock.passSeconds(20 * 60);
    await expect(signAndSubmit(given.portal, given.signer, given.id, typed)).rejects.toThrow("expired");
  });

  it("takes no signature from a preparer, nor one signer's code from another", async () => {
    const given = await scene();
    const { portal, preparer, operation, id } = given;
    const typed = begin(given);
    await expect(signAndSubmit(portal, preparer, id, typed)).rejects.toMatchObject(NOT_FOUND);
    const second = addMember(portal, operation, makePerson(portal), "signer");
    await expect(signAndSubmit(portal, second, id, typed)).rejects.toThrow("Ask for a new one");
  });

  it("is voided by an edit, even one that is undone", async () => {
    const given = await scene();
    const { portal, preparer, signer, id } = given;
    sendToSign(portal, preparer, id, { signerId: signer.id });
    const typed = begin(given);
    setAnswers(portal, preparer, id, { phone: "920-555-0199" });
    setAnswers(portal, preparer, id, { phone: "920-555-0100" });
    expect(readApplication(portal.db, id).state).toBe("draft");
    await expect(signAndSubmit(portal, signer, id, typed)).rejects.toThrow("has changed since you looked");
    expect(() => requestCode(portal, signer, id, { seal: typed.seal, ...STATEMENT })).toThrow("has changed");
  });

  it("is voided by an edit that lands while the password is being checked", async () => {
    const given = await scene();
    const { portal, preparer, signer, id } = given;
    const signing = signAndSubmit(portal, signer, id, begin(given));
    await Promise.resolve();
    setAnswers(portal, preparer, id, { phone: "920-555-0199" });
    await expect(signing).rejects.toThrow("has changed");
  });

  it("names what is missing, and sends nothing to sign", async () => {
    const { portal, preparer, signer, operation } = await scene();
    const id = makeDraft(portal, preparer, operation, { kind: "final" });
    expect(() => sendToSign(portal, preparer, id, { signerId: signer.id })).toThrow(
      "Nutrient management plan",
    );
    expect(() => signSample(portal, signer, id)).toThrow("not ready to sign");
  });

  it("shows the applicant, before signing, the concerns that the reviewer gets", async () => {
    const given = await scene();
    const { portal, preparer, signer } = given;
    const change = (answers) => ({
      ...answers,
      planAu: "1100",
      lots: [{ ...answers.lots[0], animals: "1301" }],
      land: [answers.land[0], { ...answers.land[1], inWriting: "no" }],
    });
    const id = await makeFinal(portal, given, { change });
    await putFile(portal, preparer, id, "environmental-questionnaire", { text: "soil-map.home" });
    const { concerns } = signingPage(portal, signer, requireApplication(portal, signer, "view", id));
    // The projected herd is 850 + 150 + 160 + 140 = 1,300 head.
    expect(concerns.map(({ code }) => code)).toEqual([
      "plan-too-small",
      "lots-exceed-herd",
      "land-without-agreement",
      "file-reused",
    ]);
    signSample(portal, signer, id);
    expect(findSubmission(portal.db, id).record.results.concerns).toEqual(concerns);
  });

  it("points out an expiration date that differs from the permit on record", async () => {
    const { portal, signer, operation } = await scene();
    addSamplePermit(portal, operation, { number: "WI-0059536-04-2", expires: "2027-05-31" });
    const id = makeDraft(portal, signer, operation, { kind: "reissuance", date: "2027-12-31" });
    const codes = () =>
      signingPage(portal, signer, requireApplication(portal, signer, "view", id)).concerns.map(
        ({ code }) => code,
      );
    expect(codes()).toContain("expiry-differs");
    setAnswers(portal, signer, id, { permitExpires: "2027-05-31" });
    expect(codes()).not.toContain("expiry-differs");
    expect(codes()).toContain("late-filing");
  });

  it("signs only samples without their signer", async () => {
    const { portal, signer } = await scene();
    const operation = insertOperation(portal.db, {
      name: "Unmarked",
      county: "Dane",
      createdAt: portal.now(),
    });
    addMember(portal, operation, signer, "owner");
    expect(() => signSample(portal, signer, makeDraft(portal, signer, operation))).toThrow("Only a sample");
  });
});

describe("submitting", () => {
  it("files once after a double click, and after Back and submit", async () => {
    const given = await scene();
    const { portal, signer, id } = given;
    const typed = begin(given);
    const submit = () => signAndSubmit(portal, signer, id, typed);
    expect(await Promise.all([submit(), submit()])).toEqual([1, 1]);
    portal.clock.setDate("2027-01-09");
    expect(await submit()).toBe(1);
    expect(listSubmissions(portal.db, id).map(({ filing }) => filing.filedOn)).toEqual(["2027-01-04"]);
    expect(queuedMail(portal).filter(({ subject }) => subject.startsWith("Receipt"))).toHaveLength(1);
  });

  it.each([
    ["2027-06-02T04:30:00Z", "Filed on June 1, 2027", "That is on time"],
    ["2027-06-02T05:00:00Z", "Filed on June 2, 2027", "That is 1 day late"],
  ])("at %s, for a deadline of June 1, is judged by Wisconsin's date", async (moment, title, verdict) => {
    const { portal, signer, id } = await scene();
    portal.clock.setMoment(moment);
    signSample(portal, signer, id);
    expect(receiptOf(portal, id, 1).filingStatus).toMatchObject({
      title,
      text: expect.stringContaining(verdict),
    });
    expect(readApplication(portal.db, id).state).toBe("submitted");
  });

  it("lets no file change under review, and keeps the signed one when it is replaced later", async () => {
    const given = await scene();
    const { portal, preparer, signer } = given;
    const id = await makeFinal(portal, given);
    signSample(portal, signer, id);
    const before = findSubmission(portal.db, id);
    await expect(putFile(portal, preparer, id, "nutrient-plan", { text: "other" })).rejects.toThrow(
      "cannot be changed",
    );
    expect(() => setAnswers(portal, preparer, id, { planAu: "9" })).toThrow("cannot be changed");

    portal.db.$client.exec("UPDATE applications SET state = 'changes-requested'");
    await putFile(portal, preparer, id, "nutrient-plan", { text: "other" });
    expect(findSubmission(portal.db, id)).toEqual(before);
    const { fileId } = before.record.content.files.find(({ itemId }) => itemId === "nutrient-plan");
    const stored = await portal.storage.get(readFile(portal.db, fileId).originalKey);
    expect((await stored.toArray()).join("")).toBe("nutrient-plan");
  });
});

describe("taking it back", () => {
  it("lets only the signer repudiate, even after it was found complete", async () => {
    const given = await scene();
    const { portal, signer, reviewer, operation, id } = given;
    await driveApplication(portal, id, "complete", given);
    const second = addMember(portal, operation, makePerson(portal), "owner");
    expect(() => repudiate(portal, second, id, 1, "Not mine.")).toThrow(expect.objectContaining(NOT_FOUND));

    addMember(portal, operation, signer, "viewer");
    repudiate(portal, signer, id, 1, "Not mine.");
    expect(findCase(portal.db, id)).toMatchObject({ state: "withdrawn", stage: "done" });
    expect(receiptOf(portal, id, 1).filingStatus).toMatchObject({
      tone: "error",
      text: expect.stringContaining("Not mine."),
    });
    const told = queuedMail(portal).filter(({ subject }) => subject.startsWith("Signature repudiated"));
    expect(told.map(({ to }) => to).sort()).toEqual(
      [signer.email, given.preparer.email, second.email, reviewer.email].sort(),
    );
  });

  it("withdraws with a reason, and then no longer speaks of a filing", async () => {
    const given = await scene();
    const { portal, signer, id } = given;
    await driveApplication(portal, id, "changes-requested", given);
    expect(() => withdrawalForm.parse({ reason: " " })).toThrow("Say why");
    withdraw(portal, signer, id, "Plans changed.");
    const panel = signingPanel(portal, signer, requireApplication(portal, signer, "view", id));
    expect(panel).toMatchObject({ state: "withdrawn", filingStatus: null, toAnswer: null, obstacles: null });
    expect(receiptOf(portal, id, 1).filingStatus.text).toContain("counts toward no deadline");
  });
});
