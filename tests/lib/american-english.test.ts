import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** What stops a Wisconsin reader, and what to write instead. */
const BRITISH = {
  "(col|behavi|neighb|fav|lab|hon|harb|od)our\\w*": "-or",
  "(cent|met|lit|fib|kilomet|millimet|centimet)res?": "-er",
  "(author|organ|recogn|summar|optim|minim|normal|final|categor|parameter|util|serial)is(e[ds]?|ing|ation)":
    "-ize",
  "(re|un)?(cancel|label|model|travel|total|level|signal)l(ed|ing)": "one l",
  "analyse[d]?|licence|defence|programme|catalogue|judgement|grey|plough\\w*|storeys?|cheque|tonnes?|queueing":
    "the American spelling",
  "(to|after|on)wards|whilst|amongst|anticlockwise|fortnight": "toward, afterward, while, among and so on",
  "afresh|anew": "again",
  "mend(s|ed|ing)?": "fix",
  "(un)?tick(ed|ing)|untick|tick (the|what|each|every|it|this|them|all|any)": "check",
  "(the|its|their|your|of) working(?! (cop|folder|director|capacity|volume|order))": "the math",
  "working days?": "business day",
  expiry: "expiration",
  "by post|straight away|at the weekend|ha(ve|s) got": "by mail, right away, on the weekend, have",
};

/** A word counts only beside another, so a released key may stay. */
const PATTERNS = Object.entries(BRITISH).map(([words, instead]) => ({
  pattern: new RegExp(`(?<=[a-z] )(?:${words})\\b(?![-_(])|(?<![\\w.-])(?:${words})(?= [a-z])`, "i"),
  instead,
}));

/** One of a list of column headings that a file reader accepts. */
const ACCEPTED_SPELLING = /^\s*"[a-z ]+",$/;

const faultsIn = (line) =>
  PATTERNS.flatMap(({ pattern, instead }) => {
    const found = !ACCEPTED_SPELLING.test(line) && pattern.exec(line);
    return found ? `“${found[0]}”: write ${instead}` : [];
  });

test.each([
  ["Tick the box.", 1],
  ["// The colour of the working", 2],
  ['change: "relabelled", working: steps, aria-labelledby={id}', 0],
  ["Keep the working copy, and amend the license.", 0],
])("“%s” has %i British wordings", (line, count) => {
  expect(faultsIn(line)).toHaveLength(count);
});

test("pages, mail, PDFs, commands, comments and the manual are in American English", () => {
  const files = ["app", "db", "docs", "examples", "forms", "lib", "uploads"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /\.(tsx?|css|md|service)$/.test(path) && !path.includes("/generated/"));
  expect(files).toContain("app/root.tsx");
  const faults = ["README.md", ...files].flatMap((path) =>
    readFileSync(path, "utf8")
      .split("\n")
      .flatMap((line, at) => faultsIn(line).map((fault) => `${path}:${at + 1} ${fault}`)),
  );
  expect(faults).toEqual([]);
});
