import fc from "fast-check";
import { expect, test } from "vitest";
import { formOf, printForms, readApplicationFile, reviewSections, writeApplicationFile } from "#forms";
import { standardsSummary, withSampleStandards } from "#forms/standards";
import { APPLICATION_KINDS, duringTerm } from "#lib/completeness";
import { InputError } from "#lib/core";
import { assess, dairy, TODAY } from "./support.ts";

const ATTACHMENT = { itemId: "aerial-map.home", path: "maps/home.pdf", confirmed: ["site-marked"] };
const FILE = {
  ...dairy(),
  answers: withSampleStandards(dairy().answers, TODAY),
  reference: "CAFO-2222-3333",
  filedOn: "2027-11-01",
  attachments: [ATTACHMENT],
};
const TEXT = writeApplicationFile(FILE);
const changed = (changes) => JSON.stringify({ ...JSON.parse(TEXT), ...changes });

function refusal(content) {
  try {
    readApplicationFile(content, "a.json");
  } catch (error) {
    if (error instanceof InputError) return error.describe();
    throw error;
  }
}

test("what is written is read back, even answers that are not valid", () => {
  expect(readApplicationFile(TEXT)).toEqual(FILE);
  const messy = {
    ...dairy({ legalName: '=Łąka\n"Farm" \\ 🐄', zip: "soon", "lots.none": "yes" }),
    attachments: [],
  };
  expect(readApplicationFile(writeApplicationFile(messy))).toEqual(messy);
});

test("nothing but the format's own fields is written", () => {
  const stored = { ...FILE, id: "secret", attachments: [{ ...ATTACHMENT, fileId: "secret" }] };
  expect(writeApplicationFile(stored)).toBe(TEXT);
});

test("a file of version 1, written by hand, is read for good", () => {
  const file = readApplicationFile(`{
    "format": "cafo-application", "formatVersion": 1, "kind": "preliminary", "formVersion": 1, "later": "ignored",
    "answers": { "landApplies": true, "parentCompany": null, "sites": [{ "id": "s1", "name": "Home", "current.dairy-cows": 700, "herdChanges": false }] }
  }`);
  expect(file.answers).toEqual({
    landApplies: "yes",
    sites: [{ id: "s1", name: "Home", "current.dairy-cows": "700", herdChanges: "no" }],
  });
  expect(assess(file).projected.animalUnits).toBe(1001);
});

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16, as PowerShell saves it", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["UTF-16, big end first", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s is read", (_, bytes) => {
  expect(readApplicationFile(bytes)).toEqual(FILE);
});

test.each([
  ["", /^a\.json: The file is empty/],
  [Buffer.from([0x25, 0x50, 0x44, 0x46, 0xe2, 0xe3]), /not valid JSON/],
  ['{\n"format": 1,\n}', /^a\.json, row 3: The file is not valid JSON/],
  ["[]", /format: This is not an application file/],
  [changed({ formatVersion: 2 }), /formatVersion: A newer program wrote this file/],
  [changed({ formVersion: 99 }), /formVersion: Form version 99 is unknown/],
  [changed({ kind: "renewal" }), /kind: Give one of: preliminary, final, purchase, reissuance/],
  [changed({ filedOn: "2027-02-30" }), /filedOn: .* not a real date/],
  [changed({ answers: { legalname: "x" } }), /answers\.legalname: The form has no such question/],
  [
    changed({ answers: { sites: [{ id: "a", "current.unicorns": 1 }] } }),
    /answers\.sites\[0\]\.current\.unicorns: The form has no such question/,
  ],
  [changed({ answers: { sites: "Home" } }), /answers\.sites: Give a list/],
  [changed({ answers: { city: ["x"] } }), /answers\.city: Give text/],
  [changed({ answers: { sites: [{ id: "../x" }] } }), /sites\[0\]\.id: Give an id/],
  [changed({ answers: { sites: [{ id: "a" }, { id: "a" }] } }), /sites\[1\]\.id: Another entry has the id/],
  [changed({ answers: { structures: [{ id: "a" }], facilities: [{ id: "a" }] } }), /has the id "a" too/],
  [
    changed({ answers: { sites: Array.from({ length: 51 }, (_, id) => ({ id: `s${id}` })) } }),
    /at most 50 entries/,
  ],
  [
    changed({ attachments: [{ itemId: "x", path: "/maps/home.pdf" }] }),
    /attachments\[0\]\.path: Give a path that is relative/,
  ],
  [changed({ attachments: [{ itemId: "x", path: "C:\\maps\\home.pdf" }] }), /attachments\[0\]\.path/],
  [TEXT.replace('"legalName"', '"__proto__"'), /answers\.__proto__: The form has no such question/],
])("bad file %# is refused with its place and cause", (content, message) => {
  expect(refusal(content)).toMatch(message);
});

/** A file is either refused in words, or can be assessed, reviewed and printed with no stray value showing. */
function survives(content) {
  if (refusal(content)) return;
  const file = readApplicationFile(content);
  const printed = JSON.stringify([
    printForms(file, assess(file, file)),
    reviewSections(file),
    standardsSummary(file, TODAY),
  ]);
  expect(printed).not.toMatch(/undefined|NaN|\[object/);
}

test("damaged bytes never crash the reader", () => {
  const damage = fc.array(fc.tuple(fc.nat(TEXT.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(damage, fc.option(fc.nat(TEXT.length)), (edits, cut) => {
      const bytes = Buffer.from(TEXT);
      for (const [at, byte] of edits) bytes[at] = byte;
      survives(bytes.subarray(0, cut ?? undefined));
    }),
  );
});

test("any JSON in any place never crashes it", () => {
  const placesIn = (value, path) => [
    path,
    ...(typeof value === "object"
      ? Object.entries(value).flatMap(([key, part]) => placesIn(part, [...path, key]))
      : []),
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...placesIn(JSON.parse(TEXT), []).slice(1)),
      fc.jsonValue({ maxDepth: 2 }),
      (path, value) => {
        const document = JSON.parse(TEXT);
        path.slice(0, -1).reduce((part, key) => part[key], document)[path.at(-1)] = value;
        survives(JSON.stringify(document));
      },
    ),
  );
});

test("any answers, at the edges of what is allowed, can be assessed and printed", () => {
  const entryOf = {
    sites: "home",
    structures: "lagoon",
    facilities: "runoff",
    lots: "heifer-lot",
    land: "rented",
  };
  const edges = [
    "",
    " ",
    "0",
    "-0",
    "0.0000001",
    "100000000",
    "1000000000000",
    "1800-01-01",
    "2200-12-31",
    "yes",
    "no",
    "sheep",
    "constructor",
  ];
  const changes = formOf({ kind: "final", formVersion: 1 })
    .sections.flatMap(({ pages }) => pages)
    .flatMap(({ list, questions }) =>
      questions.map(({ id, options = [] }) =>
        fc
          .constantFrom(...edges, ...options.map(({ value }) => value))
          .map((value) => ({ key: list && `${list}/${entryOf[list] ?? "goats"}`, id, value })),
      ),
    );
  fc.assert(
    fc.property(
      fc.constantFrom(...APPLICATION_KINDS.filter((kind) => !duringTerm({ kind }))),
      fc.array(fc.oneof(...changes), { maxLength: 60, size: "max" }),
      (kind, edits) => {
        const all = {
          "otherAnimals/goats": {
            name: "Goats",
            site: "home",
            weightLb: "150",
            current: "1",
            projected: "1",
          },
        };
        for (const { key, id, value } of edits)
          Object.assign(all, key ? { [key]: { ...all[key], [id]: value } } : { [id]: value });
        const text = writeApplicationFile({ ...dairy(all, kind), attachments: [] });
        expect(refusal(text)).toBeUndefined();
        survives(text);
      },
    ),
  );
});

test.each(["1800-01-01", "2200-12-31"])("every date of every kind may be %s", (date) => {
  for (const kind of APPLICATION_KINDS.filter((each) => !duringTerm({ kind: each }))) {
    for (const id of [
      "becomesLarge",
      "preliminaryFiledOn",
      "permitStart",
      "purchased",
      "permitExpires",
      "permitPrintedDue",
    ]) {
      const lagoon = { constructionStart: date, plansSentOn: date, deferPlans: "yes" };
      expect(assess(dairy({ [id]: date, "structures/lagoon": lagoon }, kind)).filingDeadline.due).toMatch(
        /^\d{4}-/,
      );
    }
  }
});
