import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { printPdf } from "#server/platform";
import { printForms, reviewSections } from "#forms";
import { APPLICATION_KINDS, duringTerm } from "#lib/completeness";
import { pagesOf } from "../../cypress/support/applications.ts";
import { scratchFolder } from "../support/portal.ts";
import { assess, dairy } from "./support.ts";

const print = (filled, signature?) => printForms(filled, assess(filled), signature);

async function pages(printable) {
  const path = join(scratchFolder(), "form.pdf");
  writeFileSync(path, await printPdf(printable));
  return pagesOf(path);
}

test.each([
  ["preliminary", ["Form 3400-25", "Form 3400-25A"]],
  ["final", ["Form 3400-25", "Form 3400-25A"]],
  [
    "purchase",
    ["Form 3400-25", "Form 3400-25A", "Form 3400-25, preliminary copy", "Form 3400-25A, preliminary copy"],
  ],
  ["reissuance", ["Form 3400-25", "Form 3400-25A", "Statement of changes"]],
])("a %s application prints %j", (kind, titles) => {
  expect(print(dairy({}, kind)).map(({ title }) => title)).toEqual(titles);
});

test.each(APPLICATION_KINDS.filter((kind) => !duringTerm({ kind })))(
  "every answer of a %s application is on paper",
  (kind) => {
    const more = {
      "sites/home": { latitude: "44.5552", longitude: "-87.6181" },
      "structures/lagoon": { plansSentOn: "2027-03-09", deferPlans: "yes" },
    };
    const filled = dairy({ ...more, parentCompany: "Sample Holdings", otherUses: "Some is sold." }, kind);
    const printed = JSON.stringify(print(filled));
    const shortened = ["township", "rangeDirection"];
    const rows = reviewSections(filled)
      .filter(({ part }) => part === "3400-25" || part === "changes")
      .flatMap(({ groups }) => groups.flatMap((group) => group.rows));
    expect(rows.length).toBeGreaterThan(100);
    expect(
      rows.filter(({ question, value }) => !shortened.includes(question) && !printed.includes(value)),
    ).toEqual([]);
    expect(printed).toContain("Section 14, T24N, R23E");
    expect(printed).not.toContain("NOT ANSWERED");
  },
);

test.each(["annual-report", "plans"])("every answer of the filing %s is on paper", (kind) => {
  const filled = dairy({}, kind);
  const printed = JSON.stringify(print(filled));
  const rows = reviewSections(filled)
    .filter(({ part }) => part === "3400-25" || part === "filing")
    .flatMap(({ groups }) => groups.flatMap((group) => group.rows))
    .filter(({ question }) => !["township", "rangeDirection", "discharges.none"].includes(question));
  expect(rows.length).toBeGreaterThan(15);
  expect(rows.filter(({ value }) => !printed.includes(value))).toEqual([]);
  expect(printed).toContain('"Home farm","Milking and dry cows","850"');
  expect(printed).not.toContain("NOT ANSWERED");
});

test("each site has a current and a projected worksheet on a page of its own, and so has the whole operation", async () => {
  const sheets = await pages(print(dairy())[1]);
  expect(
    sheets.map(
      (page) =>
        /(Current|Projected) animal units: (Home farm|Heifer site|all sites together)/.exec(page)?.[0],
    ),
  ).toEqual([
    undefined,
    ...["Home farm", "Heifer site", "all sites together"].flatMap((site) => [
      `Current animal units: ${site}`,
      `Projected animal units: ${site}`,
    ]),
  ]);
  expect(sheets[1]).toContain("Milking and dry cows 1.4 480 672 1.43 480 686.4");
  // 90 × 1.1 + 110 × 0.6 is 165 combined; as one group at 1.0 they are 200.
  expect(sheets[3]).toContain("200 AU, by the individual method");
  expect(sheets[5]).toContain("No: 857 AU today");
  for (const page of sheets) expect(page).toContain("not DNR's printed original");
});

test("blank and unusable answers are marked, and an empty form makes no claim about size", () => {
  const printed = JSON.stringify(print(dairy({ phone: "", "structures/pit": { capacityGallons: "lots" } })));
  expect(printed).toContain('{"label":"Phone number","value":"NOT ANSWERED"}');
  expect(printed).toContain("lots (TO BE CORRECTED)");
  const empty = JSON.stringify(print({ kind: "final", formVersion: 1, answers: {} }));
  expect(empty).toContain("The counts are not finished");
  expect(empty).not.toMatch(/not a large/i);
});

test("a line break and Polish letters print, and the signature's time is Wisconsin's", async () => {
  const signature = {
    name: "Sample Owner",
    title: "Member",
    authority: "I am a member.",
    signedAt: "2027-12-05T05:30:00.000Z",
  };
  const text = (await pages(print(dairy({ legalName: "Łąka\nŻółć Dairy" }), signature)[0])).join(" ");
  expect(text).toContain("Łąka Żółć Dairy");
  expect(text).toContain("December 4, 2027, 11:30 pm CST");
});
