import { parseAmount } from "#lib/animal-units";
import { formatNumber as n, InputError } from "#lib/core";
import { estimateManure, type Practices } from "#lib/manure";
import { parseRequest, PracticesRequest } from "#server/herd";
import type { Command, Invocation } from "../command.ts";
import { describeReading, HERD_FILE_OPTIONS, readHerdArgument } from "../herd-file.ts";
import { cited, paragraphs, section } from "../plain-text.ts";

const FLAGS: Partial<Record<string, string>> = { dryPercent: "dry-percent", washWater: "wash-water" };

function practicesOf(call: Invocation): Practices {
  const amount = (flag: string): number | undefined =>
    parseAmount(call.option(flag) ?? "", `--${flag}`, "10");
  const given = {
    dryPercent: amount("dry-percent"),
    washWater: amount("wash-water"),
    bedding: call.option("bedding"),
    forms: Object.fromEntries(
      ["liquid", "solid"].flatMap((form) => call.every(form).map((type) => [type, form])),
    ),
  };
  try {
    return parseRequest(PracticesRequest, given);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [field = "", type = ""] = (error.field ?? "").split(".");
    throw new InputError(error.message, { field: `--${given.forms[type] ?? FLAGS[field] ?? field}` });
  }
}

export default {
  summary: "Estimate a herd's manure in a year, and the acres to spread it on",
  arguments: ["HERD"],
  options: {
    "dry-percent": { value: "N", help: "The percent of the cows that are dry (default 0)" },
    "wash-water": { value: "GALLONS", help: "Parlor wash water for each milking cow a day (default 8)" },
    bedding: { value: "KIND", help: "sand (the default), sawdust or none" },
    liquid: { value: "TYPE", repeatable: true, help: "Count this animal type's manure as liquid" },
    solid: { value: "TYPE", repeatable: true, help: "Count this animal type's manure as solid" },
    ...HERD_FILE_OPTIONS,
  },
  async run(call) {
    const practices = practicesOf(call);
    const file = await readHerdArgument(call.given("HERD"), call);
    const manure = estimateManure(file.herd, practices);
    const { gallonsPerYear, tonsPerYear, acresRange } = manure;
    return {
      json: { ...manure, leftOut: file.leftOut, notes: file.notes },
      text: paragraphs(
        section(
          `About ${n(gallonsPerYear)} gallons and ${n(tonsPerYear)} tons a year, before rain and runoff`,
          [
            `It takes roughly ${n(acresRange.low)} to ${n(acresRange.high)} acres to spread.`,
            "These rest on unconfirmed planning figures. A figure from your planner or engineer wins.",
          ],
        ),
        section("The math", manure.working.map(cited)),
        section("The file", describeReading(file)),
      ),
    };
  },
} satisfies Command;
