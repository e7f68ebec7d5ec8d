import { answerAnimalUnits } from "#server/herd";
import { formatNumber as n } from "#lib/core";
import type { Command } from "../command.ts";
import { describeReading, HERD_FILE_OPTIONS, readHerdArgument } from "../herd-file.ts";
import { cited, paragraphs, section } from "../plain-text.ts";

export default {
  summary: "Work out the animal units of a herd file (CSV, TSV or XLSX)",
  arguments: ["FILE"],
  options: HERD_FILE_OPTIONS,
  async run(call) {
    const file = await readHerdArgument(call.given("FILE"), call);
    const answer = answerAnimalUnits(file.herd);
    const { verdict, sites } = answer;
    const both = (totals: { combined: number; individual: number }): string =>
      `${n(totals.combined)} combined, ${n(totals.individual)} individual`;
    return {
      json: { ...answer, leftOut: file.leftOut, notes: file.notes },
      text: paragraphs(
        section(`${n(answer.animalUnits)} animal units (${both(answer)})`, [
          `${verdict.headline}. ${cited(verdict)}`,
        ]),
        section("To know", answer.flags.map(cited)),
        section("Sites", sites.length > 1 ? sites.map((site) => `${site.site}: ${both(site)}`) : []),
        section("The math", answer.working.map(cited)),
        section("The file", describeReading(file)),
      ),
    };
  },
} satisfies Command;
