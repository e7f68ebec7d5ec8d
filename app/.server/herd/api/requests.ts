import { z } from "zod";
import { ANIMAL_TYPES, checkHead, MAX_HEAD } from "#lib/animal-units";
import { parseDate } from "#lib/dates";
import { CHANGE_KINDS, CHANGES_LIMIT, LINES_LIMIT, MAX_CHANGE_LINES, MAX_CHANGES } from "#lib/growth";
import { InputError } from "#lib/core";
import { BEDDINGS, type Bedding } from "#lib/manure";

const MAX_ENTRIES = 500;

/** Gives the message of the check that the pages use. */
const checkedBy =
  <Value>(check: (value: Value) => unknown) =>
  (value: Value, context: z.RefinementCtx): void => {
    try {
      check(value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue(error.message);
    }
  };

const head = z
  .number("Give the head count as a number, like 700.")
  .superRefine(checkedBy<number>(checkHead))
  .meta({ type: "integer", minimum: 0, maximum: MAX_HEAD });

const name = z.string().max(120);

const date = z
  .string("Give a date, like 2028-06-01.")
  .superRefine(checkedBy<string>(parseDate))
  .trim()
  .meta({ format: "date" });

const today = date.optional().describe("The default is the date in Wisconsin.");

const HeadCounts = z
  .strictObject(
    Object.fromEntries(ANIMAL_TYPES.map(({ id, label }) => [id, head.optional().describe(label)])),
  )
  .meta({ id: "HeadCounts", description: "Head by animal type, at one site." });

export const HerdEntry = z
  .strictObject({
    type: name.describe("An id from HeadCounts, or the name of a type that Table 2A does not list."),
    head,
    site: name.optional(),
    weightLb: z.number().optional().describe("Unlisted types: the average live weight."),
    equivalency: z.number().optional().describe("Unlisted types: AU per head, where DNR has set it."),
  })
  .meta({ id: "HerdEntry" });

const animals = (most = MAX_ENTRIES, limit = `A herd can have at most ${most} entries`) =>
  z.union(
    [HeadCounts, z.array(HerdEntry).max(most, `${limit}.`)],
    'Give head counts, like {"dairy-cows": 700}, or a list of entries.',
  );

export const AnimalUnitsRequest = z
  .strictObject({
    animals: animals(),
    storesOrSpreads: z
      .boolean()
      .optional()
      .describe("It stores manure or process wastewater at or below grade, or land applies it."),
    pastureOnly: z
      .boolean()
      .optional()
      .describe("Animals are confined under 45 days a year, and there is no milking center."),
    situation: z.enum(["planned", "unpermitted", "purchased", "permitted"]).optional(),
  })
  .meta({ id: "AnimalUnitsRequest", examples: [{ animals: { "dairy-cows": 700 } }] });

export const DeadlinesQuery = z.strictObject({
  becomesLarge: date.optional().describe("The day the herd first reaches 1,000 AU."),
  purchased: date
    .optional()
    .describe("The day of a purchase that made the farm large. It replaces becomesLarge."),
  expires: date.optional().describe("The day the permit expires."),
  construction: date.optional().describe("The day building of a reviewable facility starts."),
  today,
});

const between = (most: number) => z.number().min(0, "Give 0 or more.").max(most);
const byType = <Value extends z.ZodType>(value: Value) =>
  z.strictObject(Object.fromEntries(ANIMAL_TYPES.map(({ id }) => [id, value.optional()])));

export const PracticesRequest = z.strictObject({
  dryPercent: between(100).optional().describe("Of the cows. The default is 0."),
  washWater: between(200).optional().describe("Gallons a milking cow a day. The default is 8."),
  bedding: z
    .enum(Object.keys(BEDDINGS) as Bedding[])
    .optional()
    .describe("The default is sand."),
  forms: byType(z.enum(["liquid", "solid"]))
    .optional()
    .describe("How each type's manure is handled."),
  pounds: byType(between(500)).optional().describe("Pounds of manure a head a day."),
});

export const ManureRequest = PracticesRequest.extend({ animals: animals() }).meta({
  id: "ManureRequest",
  examples: [{ animals: { "dairy-cows": 700 } }],
});

const feet = (what: string) => z.string().optional().describe(what);

export const CapacityQuery = z.strictObject({
  length: feet("Feet, inside the top edge."),
  width: feet("Feet, inside the top edge."),
  diameter: feet("Feet, for a round tank, in place of the length and width."),
  depth: feet("Feet."),
  slope: feet("Feet across for each foot down. The default is 0."),
});

export const PlanRequest = z
  .strictObject({
    formatVersion: z.literal(1, "This program reads version 1 of the plan format.").optional(),
    name: name.optional(),
    start: date.optional().describe("The day on which the herd was counted. The default is today."),
    herd: animals(),
    changes: z
      .array(
        z.strictObject({
          kind: z.enum(CHANGE_KINDS),
          date,
          until: date.optional().describe("For grow: the day on which the last animal arrives."),
          site: name.optional(),
          animals: animals(MAX_CHANGE_LINES, LINES_LIMIT),
        }),
      )
      .max(MAX_CHANGES, `${CHANGES_LIMIT}.`)
      .optional(),
    permit: z
      .strictObject({ expires: date.optional(), maxAnimalUnits: z.number().optional() })
      .optional()
      .describe("Give it if the farm holds a permit."),
    permitStart: date.optional().describe("The first day of the permit to be applied for."),
    filed: z.strictObject({ preliminary: date.optional(), final: date.optional() }).optional(),
    today,
  })
  .meta({
    id: "PlanRequest",
    examples: [
      {
        start: "2027-01-04",
        herd: { "dairy-cows": 600 },
        changes: [{ kind: "add", date: "2028-06-01", animals: { "dairy-cows": 100 } }],
      },
    ],
  });
