import { z } from "zod";
import { CHANGE_KINDS } from "#lib/growth";
import { HerdEntry } from "./requests.ts";

const text = z.string();
const date = z.string().meta({ format: "date" });
const size = z.number().describe("Animal units, unrounded.");
const method = z.enum(["combined", "individual"]);
const sizes = { combined: size, individual: size, animalUnits: size.describe("The higher of the two.") };

const flags = z.array(z.object({ code: text, message: text, citation: text }).meta({ id: "Flag" }));
const working = z.array(z.object({ text, citation: text.optional() }).meta({ id: "Step" }));

const Row = z
  .object({
    type: text,
    label: text,
    head: z.int(),
    listed: z.boolean(),
    weightLb: z.number().optional(),
    equivalency: z.number().optional(),
    combinedFactor: z.number(),
    combined: size,
    group: text.nullable(),
    individualFactor: z.number().nullable(),
  })
  .meta({ id: "Row" });

const Group = z.object({ group: text, label: text, head: z.int(), animalUnits: size }).meta({ id: "Group" });
const totals = { ...sizes, method, rows: z.array(Row), groups: z.array(Group) };

export const AnimalUnitsResponse = z
  .object({
    ...totals,
    largeCafo: z.boolean().describe("animalUnits >= 1000. Read the flags before relying on false."),
    flags,
    sites: z.array(z.object({ site: text, ...totals })),
    working,
    verdict: z.object({
      size: z.enum(["large", "medium-range", "small-range"]),
      permit: z.enum(["required", "not-required-by-size", "ask-dnr", "needs-input"]),
      headline: text,
      message: text,
      citation: text,
      unconfirmed: z.boolean(),
    }),
  })
  .meta({ id: "AnimalUnitsResponse" });

const Deadline = z
  .object({
    id: text.describe("preliminary, final, purchase, reissuance or plans."),
    title: text,
    party: z.enum(["operator", "dnr"]),
    due: date.describe("The plain count."),
    fileBy: date.describe("The last day on or before due when state offices are open."),
    daysLeft: z.int().describe("From today to due; negative once it has passed."),
    status: z.enum(["open", "missed", "on-time", "late"]),
    filedOn: date.optional(),
    event: z.object({ label: text, date }).optional(),
    citation: text,
    working,
    notes: flags,
    wayForward: z.object({ message: text, earliestDate: date.optional() }).optional(),
  })
  .meta({ id: "Deadline" });

export const DeadlinesResponse = z
  .object({ today: date, deadlines: z.array(Deadline) })
  .meta({ id: "DeadlinesResponse" });

const point = { date, ...sizes };
const Point = z.object(point).meta({ id: "Point" });
const herd = z.array(HerdEntry);
const Change = z.object({
  kind: z.enum(CHANGE_KINDS),
  date,
  until: date.optional(),
  site: text.optional(),
  animals: herd,
});

export const PlanResponse = z
  .object({
    headline: text,
    current: z.object({ ...point, herd }).describe("The end of today."),
    crossing: z
      .object({
        date,
        cause: z.enum(["already", "growth", "purchase"]),
        animalUnits: size,
        method,
        before: size,
      })
      .nullable()
      .describe("The first day at 1,000 AU or more."),
    deadlines: z.array(Deadline),
    earliest: z
      .object({ becomesLarge: date, delayDays: z.int(), changes: z.array(Change) })
      .nullable()
      .describe("When a deadline has passed: the same growth, held back just long enough."),
    term: z.object({ start: date, firstYear: Point, endOfTerm: Point, peak: Point, projected: herd }),
    headroom: z.object({
      against: z.enum(["large-cafo", "permit"]),
      limit: size,
      over: z.boolean(),
      rows: z.array(
        z.object({
          type: text,
          label: text,
          head: z.int(),
          limitedBy: z.enum(["combined", "individual", "federal"]),
          ifCalvesCount: z.int().optional(),
        }),
      ),
    }),
    flags,
    working,
    milestones: z.array(z.object({ ...point, events: z.array(text) })),
    points: z.array(Point).describe("Enough to draw both totals with straight lines."),
  })
  .meta({ id: "PlanResponse" });

const amount = z.number();

export const ManureResponse = z
  .object({
    gallonsPerYear: amount.describe("Liquid manure, wash water and bedding, before rain and runoff."),
    tonsPerYear: amount.describe("Solid manure."),
    liquid: z.object({ manure: amount, bedding: amount, parlor: amount }),
    acres: amount.describe("The corn that takes up the herd's phosphate."),
    acresRange: z.object({ low: amount, high: amount }),
    rows: z.array(
      z.object({
        type: text,
        label: text,
        head: z.int(),
        poundsPerDay: amount.describe("For each head."),
        form: z.enum(["liquid", "solid"]),
        gallonsPerYear: amount,
        tonsPerYear: amount,
        phosphate: amount.describe("Pounds of P2O5 a year."),
      }),
    ),
    working,
  })
  .meta({ id: "ManureResponse", description: "Estimates from unconfirmed planning figures." });

export const CapacityResponse = z
  .object({
    cubicFeet: amount.describe("Filled to the top."),
    gallons: amount,
    squareFeet: amount.describe("Inside the top edge."),
    usableGallons: amount.describe("Below the top foot and the rain of the 25-year storm."),
    working,
  })
  .meta({ id: "CapacityResponse" });

export const Problem = z
  .object({
    type: text,
    title: text,
    status: z.int(),
    detail: text,
    errors: z
      .array(z.object({ field: text.describe("A dotted path, such as animals.sows."), message: text }))
      .optional(),
  })
  .meta({ id: "Problem", description: "RFC 9457" });
