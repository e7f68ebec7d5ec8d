import { findCounty } from "#lib/counties";
import { InputError, OUTCOME_LABELS, type Outcome } from "#lib/core";
import {
  countOutcomes,
  failuresFirst,
  NOT_FULLY_SCREENED,
  readField,
  readFieldsFile,
  screenField,
  tally,
  type FieldResult,
} from "#lib/standards";
import { describeLeftOut, TABLE_LIMITS } from "#lib/tables";
import { CHOOSE_OPTION, decisionsOf } from "../choose.ts";
import type { Command, Invocation, Report } from "../command.ts";
import { readInput } from "../read-input.ts";

const OPEN: Outcome[] = ["fails", "ask-dnr"];

function countyOf(name: string): string {
  const county = findCounty(name);
  if (!county) throw new InputError(`"${name}" is not a Wisconsin county.`, { field: "--county" });
  return county;
}

function cropYearOf(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  if (/^2[01]\d\d$/.test(typed)) return Number(typed);
  throw new InputError(`"${typed}" is not a year. Give four digits, like 2026.`, { field: "--crop-year" });
}

function describe({ field, outcome, findings, flags, allowed }: FieldResult, inFull: boolean): string {
  const shown = failuresFirst(findings).filter((each) => inFull || OPEN.includes(each.outcome));
  const missing = new Set(findings.flatMap((each) => each.missing ?? []));
  return [
    `${field}: ${OUTCOME_LABELS[outcome]}`,
    ...shown.flatMap(({ outcome, citation, message, fix, working }) => [
      `  ${OUTCOME_LABELS[outcome]}, ${citation}. ${message}`,
      ...(inFull ? working.map(({ text }) => `    - ${text}`) : []),
      ...(fix ? [`    To fix it: ${fix}`] : []),
    ]),
    ...(missing.size > 0 && !inFull ? [`  Still needed: ${[...missing].join("; ")}.`] : []),
    ...flags.map(({ message, citation }) => `  Note, ${citation}. ${message}`),
    ...(inFull && allowed.length > 0
      ? ["  Over this Silurian bedrock:", ...allowed.map(({ text }) => `    - ${text}`)]
      : []),
  ].join("\n");
}

async function run(call: Invocation): Promise<Report> {
  const file = call.given("FILE");
  const setting = {
    today: call.today(),
    counties: call.every("county").map(countyOf),
    cropYear: cropYearOf(call.option("crop-year")),
  };
  const { fields, ...read } = readFieldsFile(await readInput(file, TABLE_LIMITS.bytes), {
    file,
    sheet: call.option("sheet"),
    decisions: decisionsOf(call),
  });
  const notes = [...describeLeftOut(read), ...read.notes];
  const results = fields.map((values) => screenField(readField(values).facts, setting));
  const described = call.has("json")
    ? []
    : failuresFirst(results).map((each) => describe(each, call.has("working")));
  return {
    json: { fields: results, counts: countOutcomes(results), notes },
    text: [...described, [tally(results, "field"), ...notes, NOT_FULLY_SCREENED].join("\n")].join("\n\n"),
  };
}

export default {
  summary: "Screen a CSV or XLSX file of fields against NR 151 and NR 243.14",
  arguments: ["FILE"],
  options: {
    ...CHOOSE_OPTION,
    county: { value: "NAME", repeatable: true, help: "The county of fields that name none" },
    sheet: { value: "NAME", help: "The sheet to read, where a workbook has several with fields" },
    "crop-year": { value: "YEAR", help: "The last year of the P index period; by default, this year" },
    working: { help: "Print every finding with its math, and what the Silurian rules allow" },
  },
  run,
} satisfies Command;
