import { strict as assert } from "node:assert";
import { readFileSync } from "node:fs";
import { packagePath } from "#db/connection";
import { pagesOf, pdfSaying, saved, startDraft } from "../../tests/applications/support.ts";
import { signIn } from "../support/people.ts";
import {
  attach,
  backstage,
  check,
  click,
  download,
  goTo,
  journey,
  notSee,
  see,
  select,
} from "../support/steps.ts";
import { makePerson } from "../../tests/support/people.ts";

async function setScene({ server, folder, values }) {
  const portal = await server.portal();
  const { application } = startDraft(portal, { owner: makePerson(portal, { email: "owner@example.com" }) });
  const sample = (name) => readFileSync(packagePath("examples/first-permit/attachments", name));
  Object.assign(values, {
    application: `/applications/${application.id}`,
    aerial: saved(folder, "aerial.pdf", sample("aerial-map-home-farm.pdf")),
    plan: saved(folder, "site plan.pdf", sample("site-plan-home-farm.pdf")),
    revised: saved(folder, "aerial, revised.pdf", await pdfSaying(["Revised aerial"])),
    wells: saved(folder, "wells.csv", "well,depth\nNorth,210\n"),
    notes: saved(folder, "notes.pdf", "These are only notes."),
    huge: saved(folder, "huge.pdf", Buffer.alloc(3_000_000)),
  });
}

export default journey(
  {
    name: "an owner drops, confirms, reuses and replaces drawings, and downloads a draft package",
    env: { MAX_FILE_MB: "2" },
  },
  [
    backstage(setScene),
    goTo("{{application}}/documents"),
    signIn("owner@example.com"),
    see("0 of 13 required documents provided"),
    attach("Add all your documents", ["{{notes}}", "{{aerial}}", "{{huge}}", "{{wells}}", "{{plan}}"]),
    see("Added aerial.pdf, wells.csv, site plan.pdf."),
    see("notes.pdf was not added."),
    see("huge.pdf was not added. This file is larger than the limit of 2 MB."),
    see("PDF · 1 page · 24 × 36 in"),
    click("Choose its items", "wells.csv"),
    check("Aerial photograph: Home farm", "wells.csv"),
    click("Confirm the files"),
    see("Check this box, or uncheck any item"),
    check("What is stated under each checked item is true"),
    click("Confirm the files"),
    // The site plan labels the storage and the runoff control, so it is their drawing too.
    see("4 of 13 required documents provided"),

    click("Drawing of outside lots"),
    click("Use a file that you have already added"),
    backstage(async ({ server, values }) => {
      const { db } = await server.portal();
      values.planId = db.$client.prepare("SELECT id FROM files WHERE name = 'site plan.pdf'").pluck().get();
    }),
    select("File to use here too", "{{planId}}"),
    click("Use this file"),
    see("24 × 36 in"),
    click("All documents"),

    click("Aerial photograph: Home farm"),
    click("Replace or remove aerial.pdf"),
    attach("New version", ["{{revised}}"]),
    see("Download version 2: aerial, revised.pdf"),
    see("Download version 1: aerial.pdf"),
    click("Aerial photograph: Home farm"),
    see("Version 2"),
    click("Replace or remove wells.csv"),
    click("Remove this file"),
    see("wells.csv was removed"),
    click("Undo removing wells.csv"),
    click("Replace or remove wells.csv"),
    click("Remove this file"),
    click("Delete it now: wells.csv"),
    notSee("wells.csv"),

    click("All documents"),
    click("More"),
    click("Go to the package"),
    see("It will be marked as a draft: 10 items are missing"),
    click("Assemble the package"),
    download("Download the PDF", "package"),
    backstage(({ values }) => {
      const pages = pagesOf(values.package);
      assert.match(pages[0], /DRAFT: 10 required items are missing/);
      assert.equal(pages.filter((page) => page.startsWith("Revised aerial")).length, 1);
      assert.equal(pages.filter((page) => page.includes("NOT FOR CONSTRUCTION")).length, 1);
    }),
    goTo("{{application}}/package"),
    see("The package is ready"),
  ],
);
