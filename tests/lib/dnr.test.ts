import { expect, test } from "vitest";
import { renderMail } from "#app/.server/platform/mail/render-mail.ts";
import { citationParts } from "#lib/dnr";
import { layOut } from "#lib/pdf";
import { paragraph } from "#lib/printable";
import { fonts, readSettings } from "#server/platform";

const CODE = "https://docs.legis.wisconsin.gov/document/administrativecode/";

test.each([
  ["NR 243.15(3)", [`${CODE}NR%20243.15(3)`]],
  ["Note to NR 243.12(2)(a)6.a", [`${CODE}NR%20243.12(2)(a)`]],
  ["NR 151.09(5)(b)2, 151.095(6)(b)2", [`${CODE}NR%20151.09(5)(b)`, `${CODE}NR%20151.095(6)(b)`]],
  ["NR 243.05(2), Table 2A", [`${CODE}NR%20243.05(2)`]],
  ["NR 151", [`${CODE}ch.%20NR%20151`]],
  [
    "NR 243.05, 40 CFR 122.23(b)(4)",
    [`${CODE}NR%20243.05`, "https://www.ecfr.gov/current/title-40/section-122.23"],
  ],
  ["Wis. Stat. 227.51(2)", ["https://docs.legis.wisconsin.gov/document/statutes/227.51(2)"]],
  ["Form 3400-25A, line 12.5", []],
])("the citation %s keeps its words and links each section", (citation, urls) => {
  const parts = citationParts(citation);
  expect(parts.map(({ text }) => text).join("")).toBe(citation);
  expect(parts.flatMap(({ url }) => url ?? [])).toEqual(urls);
});

test.each([
  ["Stop spreading and call DNR.", true],
  ["Confirm them with DNR.", true],
  ["DNR has 30 days to answer.", false],
])("mail and PDFs that say “%s” give DNR's number: %s", (advice, given) => {
  const mail = renderMail({ to: "a@example.com", subject: "Note", body: [advice] }, readSettings({}));
  const sheets = layOut(fonts, { title: "Note", blocks: [paragraph(advice)] });
  for (const made of [mail.text, mail.html, JSON.stringify(sheets)]) {
    expect(made.includes("1-888-936-7463")).toBe(given);
  }
});
