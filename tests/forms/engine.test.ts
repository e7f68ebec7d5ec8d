import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldsOf } from "#server/applications";
import { compareAnswers, formOf, readAnswers, readFacts, reviewSections } from "#forms";
import { formProblems, mergeValues, parseAnswer, statusOf, tasksOf } from "#forms/engine";
import { APPLICATION_KINDS } from "#lib/completeness";
import { dairy } from "./support.ts";

const problems = (changes, kind?) =>
  formProblems(readAnswers(dairy(changes, kind))).map(({ message }) => message);
const parse = (question, typed) =>
  parseAnswer({ id: "q", label: "Q", ...question }, typed, readAnswers(dairy()));

describe("an answer", () => {
  test.each([
    [{ type: "number" }, " 1,250.50 ", "1250.5"],
    [{ type: "number" }, ".5", "0.5"],
    [{ type: "number", whole: true }, "700.0", "700"],
    [{ type: "number", min: -93, max: -86 }, "−87.6", "-87.6"],
    [{ type: "date" }, "6/1/2028", "2028-06-01"],
    [{ type: "date" }, "Sept. 8th, 2028", "2028-09-08"],
    [{ type: "date" }, "1-Jun-2028", "2028-06-01"],
    [{ type: "date" }, "2028/6/1", "2028-06-01"],
    [{ type: "date" }, "2028-02-29", "2028-02-29"],
    [{ type: "phone" }, "+1 (920) 555-0100 ext. 12", "+1 (920) 555-0100 ext. 12"],
    [{ type: "long-text" }, "a\r\nb", "a\nb"],
  ])("of %j typed as %j is %j", (question, typed, value) => {
    expect(parse(question, typed)).toEqual({ value });
  });

  test.each([
    [{ type: "number" }, "1,5", /in digits/],
    [{ type: "number" }, "0,500", /in digits/],
    [{ type: "number" }, "1e3", /in digits/],
    [{ type: "number" }, "0x10", /in digits/],
    [{ type: "number" }, "Infinity", /in digits/],
    [{ type: "number" }, "-1", /cannot be negative/],
    [{ type: "number", whole: true }, "1.5", /whole number/],
    [{ type: "number", min: 1, max: 36 }, "37", /from 1 to 36/],
    [{ type: "date" }, "2/29/2027", /^2\/29\/2027 is not a real date: that month has 28 days/],
    [{ type: "date" }, "13/1/2028", /no month 13/],
    [{ type: "date" }, "Junk 1, 2028", /month, day and year/],
    [{ type: "date" }, "1.6.2028", /month, day and year/],
    [{ type: "date" }, "6/28", /like 6\/1\/2028/],
    [{ type: "email" }, "a@b", /name@example.com/],
    [{ type: "phone" }, "555-0100", /area code/],
    [{ type: "yes-no" }, "maybe", /not one of the options: yes, no/],
    [{ type: "text" }, "x".repeat(201), /200 characters or fewer/],
  ])("of %j typed as %j is refused with the way to fix it", (question, typed, cause) => {
    expect(parse(question, typed).cause).toMatch(cause);
  });
});

describe("the form's problems", () => {
  test.each(APPLICATION_KINDS)("are none for the sample %s application", (kind) => {
    expect(problems({}, kind)).toEqual([]);
  });

  test.each([
    [{ phone: "" }, "Enter the phone number."],
    [{ zip: "" }, "Enter the ZIP code."],
    [{ landApplies: "" }, "Answer “Is any manure or wastewater spread on land?”"],
    [{ "sites/home": { township: "54" } }, "Township: Enter a number from 1 to 53."],
    [{ "sites/home": { latitude: "44.5" } }, "Enter the longitude."],
    [
      { "sites/heifers": { name: " home  FARM" } },
      "Name of the site: Another site has this name. Give each its own.",
    ],
    [
      { "sites/home": { "projected.calves": "" } },
      "Enter the projected number of “Dairy or beef calves, under 400 lb”.",
    ],
    [
      { "structures/pit": { site: "gone" } },
      "Which site is it at? The one that was chosen is no longer listed. Choose another.",
    ],
    [
      { termAu: "1249" },
      "Most animal units during the permit term: It cannot be less than the first year's.",
    ],
    [{ lots: [] }, "Add each lot or area, or say that there are none."],
    [{ land: [] }, "Add at least one landowner."],
    [{ landApplies: "no", land: [] }, "Enter the other uses of the manure."],
  ])("after %j are: %s", (changes, message) => {
    expect(problems(changes)).toEqual([message]);
  });

  test("allow a permit of five years, and no longer", () => {
    expect(problems({ permitEffective: "2022-06-01", permitExpires: "2027-05-31" }, "reissuance")).toEqual(
      [],
    );
    expect(problems({ permitEffective: "2022-06-01", permitExpires: "2027-06-02" }, "reissuance")).toEqual([
      expect.stringMatching(/5 years at most/),
    ]);
  });
});

describe("changing an earlier answer", () => {
  test("drops the answers that hung on it, however deep, and changing it back restores them", () => {
    const stale = { approved: "yes", approvedOn: "nonsense", constructionStart: "2029-01-01" };
    const proposed = { "structures/pit": { ...stale, stage: "proposed" } };
    expect(problems(proposed)).toEqual([]);
    expect(readFacts(dairy(proposed)).structures[0]).toMatchObject({
      approved: undefined,
      yearBuilt: undefined,
    });
    expect(readFacts(dairy({ "structures/pit": stale })).structures[0]).toMatchObject({
      approved: true,
      yearBuilt: 2009,
      constructionStart: undefined,
    });
  });

  test("to a steady herd projects today's counts", () => {
    const [home] = readFacts(dairy({ "sites/home": { herdChanges: "no" } })).sites;
    expect(home.projected.map(({ type, head }) => [type, head])).toEqual([
      ["calves", 100],
      ["dairy-cows", 480],
    ]);
    expect(home.expansions).toEqual([]);
  });

  test("shows in a comparison only if it reads differently", () => {
    const after = dairy({
      liquidGallons: "15,000,000",
      purchased: "2020-01-01",
      "sites/home": { "current.dairy-cows": "500" },
    });
    expect(compareAnswers(dairy(), after)).toEqual([
      {
        section: "Animals",
        group: "Animals today: Home farm",
        label: "Milking and dry cows",
        before: "480 head",
        after: "500 head",
      },
    ]);
  });
});

describe("the tasks", () => {
  test("say how far each has come", () => {
    const farm = readAnswers(
      dairy({ zip: "", becomesLarge: "", preliminaryFiledOn: "", lots: [], "lots.none": "yes" }),
    );
    expect(Object.fromEntries(tasksOf(farm).map((task) => [task.title, statusOf(task, farm)]))).toMatchObject(
      {
        "The operation": "done",
        "Owner or operator": "started",
        "When the farm becomes a large CAFO": "not-started",
        "Other kinds of animals": "optional",
        "Outside lots and ancillary areas": "done",
      },
    );
  });
});

describe("the declaration", () => {
  const { sections } = formOf({ kind: "final", formVersion: 1 });
  const pages = sections.flatMap((section) => section.pages);
  const repeated = (ids) => ids.filter((id, index) => ids.indexOf(id) !== index);

  test("gives every page, list and question an id of its own", () => {
    const lists = sections.flatMap((section) => section.lists ?? []).map(({ id }) => `/${id}`);
    const questions = pages.flatMap((page) => page.questions.map(({ id }) => `${page.list ?? ""}/${id}`));
    expect(repeated([...pages.map(({ id }) => id), ...lists, ...questions])).toEqual([]);
    // These are the names of the page's own fields.
    expect(questions.filter((id) => /\/(id|intent|_.*)$/.test(id))).toEqual([]);
  });

  test("hangs a question only on an earlier choice about the same thing, within what the style sheet can show", () => {
    for (const { id, list, questions } of pages) {
      const ofList = pages.flatMap((page) => (page.list === list ? page.questions : []));
      const hanging = questions.filter(({ onlyIf }) => onlyIf);
      for (const question of hanging) {
        const parent = ofList
          .slice(0, ofList.indexOf(question))
          .find((each) => each.id === question.onlyIf.question);
        const offered =
          parent?.type === "yes-no" ? ["yes", "no"] : parent?.options?.map(({ value }) => value);
        expect(offered, `${id}: ${question.id}`).toEqual(expect.arrayContaining(question.onlyIf.is));
      }
      expect(new Set(hanging.map(({ onlyIf }) => JSON.stringify(onlyIf))).size, id).toBeLessThanOrEqual(12);
    }
  });

  test("has a field for every question that can be found wanting", () => {
    for (const kind of APPLICATION_KINDS) {
      const filled = dairy({}, kind);
      const screens = tasksOf(readAnswers(filled)).flatMap((task) => task.screens);
      for (const { path, rows } of reviewSections(filled).flatMap(({ groups }) => groups)) {
        const screen = screens.find((each) => each.path === path);
        if (screen)
          expect(fieldsOf(screen).map(({ id }) => id)).toEqual(
            expect.arrayContaining(rows.map(({ question }) => question)),
          );
      }
    }
  });
});

test("a merge never replaces an answer that this person has not seen, and never drops theirs in silence", () => {
  const values = fc.record(
    Object.fromEntries(["a", "b", "c"].map((id) => [id, fc.constantFrom("", "1", "2", "3")])),
  );
  fc.assert(
    fc.property(values, values, values, (seen, typed, saved) => {
      const { changes, conflicts } = mergeValues(seen, typed, saved);
      const result = { ...saved, ...changes };
      for (const id of Object.keys(seen)) {
        if (saved[id] !== seen[id] || typed[id] === seen[id]) expect(result[id]).toBe(saved[id]);
        expect(conflicts.includes(id)).toBe(typed[id] !== seen[id] && result[id] !== typed[id]);
      }
    }),
  );
});
