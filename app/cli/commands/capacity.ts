import { formatNumber as n, InputError } from "#lib/core";
import { readDimensions, usableCapacityOf } from "#lib/manure";
import type { Command } from "../command.ts";
import { cited, paragraphs, section } from "../plain-text.ts";

export default {
  summary: "Work out what a pond, pit or tank holds from its dimensions",
  options: {
    length: { value: "FT", help: "Inside the top edge" },
    width: { value: "FT", help: "Inside the top edge" },
    diameter: { value: "FT", help: "Of a round tank, in place of the length and width" },
    depth: { value: "FT", help: "From the top edge to the floor" },
    slope: { value: "Z", help: "Feet across for each foot down (default 0, for straight walls)" },
  },
  run(call) {
    try {
      const capacity = usableCapacityOf(readDimensions((flag) => call.option(flag) ?? ""));
      return {
        json: capacity,
        text: paragraphs(
          section(`${n(capacity.gallons)} gallons (${n(capacity.cubicFeet)} cubic feet), filled to the top`, [
            `About ${n(capacity.usableGallons)} gallons are usable if it is open to the rain.`,
          ]),
          section("The math", capacity.working.map(cited)),
        ),
      };
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(error.message, { field: `--${error.field}` })
        : error;
    }
  },
} satisfies Command;
