import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printPdf } from "#server/platform";
import { attachSampleDocuments } from "#app/.server/demo/sample-documents.ts";
import { AGENCY, makeDraft, makeFarm } from "../../tests/filings/support.ts";
import { signIn, signInWithCode } from "../support/people.ts";
import { sign } from "../support/signing.ts";
import {
  attach,
  backstage,
  become,
  check,
  click,
  download,
  fill,
  followMail,
  goTo,
  journey,
  notSee,
  see,
} from "../support/steps.ts";

const [OWNER, CONSULTANT, REVIEWER] = ["owner", "consultant", "reviewer"].map(
  (role) => `${role}@example.com`,
);
const PLAN_REQUEST = "The plan is sized for 1,100 AU. Size it for the first year's 1,250 AU.";
const FORM_REQUEST = "Nobody answers at this phone number.";

const adequate = (times: number) => Array.from({ length: times }, () => click("Adequate"));

export default journey(
  {
    name: "a consultant prepares, the owner signs, and a reviewer finds it complete at the second try",
    today: "2027-03-01",
    env: AGENCY,
    screen: "desktop",
  },
  [
    backstage(async ({ server, values, folder }) => {
      const portal = await server.portal();
      const { preparer, operation } = makeFarm(portal, { county: "Kewaunee" });
      values.id = makeDraft(portal, preparer, operation, {
        kind: "final",
        change: (answers) => ({ ...answers, planAu: "1100" }),
      });
      await attachSampleDocuments(portal, preparer, values.id, { skip: ["environmental-questionnaire"] });
      for (const name of ["questionnaire", "larger-plan"]) {
        writeFileSync(
          join(folder, `${name}.pdf`),
          await printPdf({ title: `Sample ${name}`, blocks: [{ kind: "paragraph", text: "A sample." }] }),
        );
      }
    }),

    become("consultant"),
    goTo("/applications/{{id}}/sign"),
    signIn(CONSULTANT),
    see("It is not ready to sign"),
    click("Environmental analysis questionnaire"),
    attach("Add files", ["{{folder}}/questionnaire.pdf"]),
    see("Added questionnaire.pdf"),
    goTo("/applications/{{id}}"),
    click("Review and send to sign"),
    see("The nutrient plan is sized for 1,100 AU"),
    notSee("Email me a signing code"),
    fill("Message", "Ready when you are."),
    click("Send to sign"),
    see("Sent to be signed"),

    become("owner"),
    followMail(OWNER, "Please sign"),
    signIn(OWNER),
    see("this is a public record"),
    click("Email me a signing code"),
    see("Accept the certification to go on"),
    sign(OWNER, "Sign and submit"),
    see("Filed on March 1, 2027"),
    see("That is on time: it was due December 4, 2027"),
    click("More"),
    download("Download the copy of record", "record"),
    backstage(async ({ smtp, values }) => {
      const hash = createHash("sha256").update(readFileSync(values.record)).digest("hex");
      assert.ok(
        (await smtp.next(OWNER, "Receipt")).text.includes(hash),
        "the receipt gives the record's hash",
      );
    }),

    become("reviewer"),
    goTo("/staff/queue"),
    signInWithCode(REVIEWER),
    click("Claim"),
    see("It must cover 1,250 AU"),
    fill("Private note", "Ask the county about the heifer site."),
    click("Add note"),
    see("Ask the county about the heifer site."),
    click("Go to the next item"),
    click("Deficient"),
    see("Say what the applicant must fix"),
    fill("Comment", FORM_REQUEST),
    click("Deficient"),
    click("Nutrient management plan"),
    see("Rotate"),
    fill("Comment", PLAN_REQUEST),
    click("Deficient"),
    adequate(13),
    see("The letter asks for 2 items"),
    fill("Answer by", "2027-04-01"),
    click("Send the deficiency letter"),
    see("Answer by Thursday, April 1, 2027"),
    backstage(async ({ smtp }) => {
      const { text, attachments } = await smtp.next(OWNER, "Deficiency letter");
      const printed = String(
        execFileSync("pdftotext", ["-", "-"], { input: attachments[0].content }),
      ).replace(/\s+/g, " ");
      for (const letter of [text, printed]) {
        for (const words of [PLAN_REQUEST, FORM_REQUEST, "NR 243.12(2)(a)6", "April 1, 2027"])
          assert.ok(letter.includes(words), words);
        assert.ok(!letter.includes("Ask the county"));
      }
    }),

    become("consultant"),
    followMail(CONSULTANT, "Deficiency letter"),
    fill("Your answer", "The plan now covers the whole term.", "Nutrient management plan"),
    click("Save and change its files"),
    click("Replace"),
    attach("New version", ["{{folder}}/larger-plan.pdf"]),
    see("Version 2"),
    click("go back"),
    check("Its narrative gives"),
    click("Save and continue"),
    goTo("/applications/{{id}}/respond"),
    fill("Your answer", "That was the old number.", "Form 3400-25"),
    click("Save and change the form"),
    click("Change: Phone"),
    fill("Phone", "920-555-0177"),
    click("Save and continue"),
    goTo("/applications/{{id}}/respond"),
    see("920-555-0177"),
    click("Save and go on to signing"),
    click("Send to sign"),
    see("Sent to be signed"),

    become("owner"),
    followMail(OWNER, "Please sign"),
    see("What changed since it was last signed"),
    sign(OWNER, "Sign and submit"),
    goTo("/applications/{{id}}/timeline"),
    see("Asked for changes to 2 items"),
    notSee("Ask the county"),

    become("reviewer"),
    followMail(REVIEWER, "The applicant has answered"),
    see("What changed since version 1"),
    see("920-555-0100 920-555-0177"),
    see("Replaced nutrient-management-plan.pdf"),
    see("The plan now covers the whole term."),
    click("Go to the next item"),
    see("That was the old number."),
    adequate(2),
    click("Send the completeness letter"),
    see("The application is complete"),

    become("owner"),
    followMail(OWNER, "Completeness letter"),
    click("Task list"),
    see("DNR found it complete"),
  ],
);
