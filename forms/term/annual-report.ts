import { ANIMAL_TYPES, MAX_HEAD } from "#lib/animal-units";
import { formatNumber } from "#lib/core";
import { formatDate, MONTHS } from "#lib/dates";
import { describePeriod, isWithin } from "#lib/log";
import type { Manure } from "#lib/manure";
import { nameQuestion } from "../3400-25/index.ts";
import { headKey, WORKSHEET } from "../3400-25a/index.ts";
import type { Form, Page, Question, Reader, Section } from "../engine/index.ts";
import { asOffer, manureOf } from "../estimates/index.ts";
import { date, measure, oneOf, only, pastDate, yesNo } from "../standards/questions.ts";
import { filer } from "./filer.ts";
import { dueAfter, reportPeriod } from "./report-period.ts";

const federal = (paragraph: string): string => `40 CFR 122.42(e)(4)(${paragraph})`;
const NONE_IS_0 = "Enter 0 if there was none.";

function checkOver(_: string, farm: Reader): string | undefined {
  const period = reportPeriod(farm);
  return period && farm.today && farm.today <= period.to
    ? `That year is not over until ${formatDate(period.to)}. You can fill in the rest now, and sign after that day.`
    : undefined;
}

function checkDue(due: string, farm: Reader): string | undefined {
  const period = reportPeriod(farm);
  const expected = period && dueAfter(period, due.slice(5));
  return expected && expected !== due
    ? `For the year that you gave, that date is ${formatDate(expected)}. Fix whichever is wrong.`
    : undefined;
}

const STEP = "The report";

const REPORT: Section = {
  id: "report",
  title: "The report",
  part: "filing",
  pages: [
    { ...filer(), step: STEP },
    {
      id: "report-year",
      title: "The year that it covers",
      step: STEP,
      citation: "NR 243.19(3)(c)",
      questions: [
        {
          id: "reportYear",
          type: "number",
          whole: true,
          plain: true,
          min: 2000,
          max: 2198,
          label: "Year reported on",
          check: checkOver,
        },
        oneOf(
          "reportEnds",
          "Last month of that year",
          Object.fromEntries(MONTHS.map((month, index) => [index + 1, month])),
          {
            optional: true,
            hint: "Leave it blank for the calendar year. Choose a month only if your permit asks for the crop year.",
          },
        ),
        date("reportDue", "Due date in the permit", {
          optional: true,
          hint: "Only if it is not January 31.",
          check: checkDue,
        }),
      ],
    },
  ],
};

export const HOUSING = {
  roof: "All under roof",
  open: "All in the open",
  both: "Some under roof, and some in the open",
};

const inTheOpen = ANIMAL_TYPES.map(({ id, label }): Question => {
  const kept = (site: Reader): number => site.number(headKey("current", id)) ?? 0;
  return {
    id: `inOpen.${id}`,
    type: "number",
    whole: true,
    max: MAX_HEAD,
    unit: "head",
    label: `${label}: number in the open`,
    ...only("housing", "both"),
    when: (site) => kept(site) > 0,
    check: (head, site) =>
      Number(head) > kept(site) ? `The site has only ${formatNumber(kept(site))} of these.` : undefined,
  };
});

const worksheetPage = (id: string): Page[] => WORKSHEET.pages.filter((page) => page.id === id);

const ANIMALS: Section = {
  id: "animals",
  title: "Animals",
  part: "3400-25A",
  lists: [
    {
      id: "sites",
      title: "Sites and their animals",
      noun: "site",
      intro: "List each place where the operation kept animals.",
      nameQuestion: "name",
    },
    ...(WORKSHEET.lists ?? []).map(({ columns: { projected, ...columns } = {}, ...list }) => ({
      ...list,
      columns,
    })),
  ],
  pages: [
    {
      id: "site",
      title: "Site",
      step: "Animals",
      list: "sites",
      questions: [nameQuestion("sites", "site", "What you call it, like Home farm.")],
    },
    ...worksheetPage("current-herd").map((page) => ({
      ...page,
      title: "Animals in the year",
      step: "Animals",
      intro:
        "Enter the most of each kind that this site held at one time during the year. Any numbers here are from your last filing, so check them.",
    })),
    {
      id: "housing",
      title: "Where they were kept",
      step: "Animals",
      list: "sites",
      citation: federal("i"),
      questions: [oneOf("housing", "Were they under roof or in the open?", HOUSING), ...inTheOpen],
    },
    ...worksheetPage("other-animals").map((page) => ({
      ...page,
      questions: page.questions.filter(({ id }) => id !== "projected"),
    })),
  ],
};

const fromHerd =
  (amount: (manure: Manure) => number, basis: string): Question["offer"] =>
  (farm) => {
    const manure = manureOf(farm, "current");
    return asOffer(manure && { value: Math.round(amount(manure)), basis });
  };

const AMOUNTS: Section = {
  id: "amounts",
  title: "Manure and land",
  part: "filing",
  pages: [
    {
      id: "amounts",
      title: "Manure and land",
      intro: "Give the year's totals. Any that your log holds are filled in.",
      citation: "40 CFR 122.42(e)(4)",
      questions: [
        measure("generatedGallons", "Gallons of liquid manure and wastewater generated", "gallons", {
          heading: "Generated",
          offer: fromHerd(
            ({ gallonsPerYear }) => gallonsPerYear,
            "It follows from your herd, and leaves out rain and runoff.",
          ),
        }),
        measure("generatedTons", "Tons of solid manure and litter generated", "tons", {
          offer: fromHerd(({ tonsPerYear }) => tonsPerYear, "It follows from your herd."),
        }),
        measure("storedGallons", "Gallons in storage at the end of the year", "gallons", { optional: true }),
        measure("storedTons", "Tons in storage at the end of the year", "tons", { optional: true }),
        measure("transferredGallons", "Gallons transferred to others", "gallons", {
          heading: "Transferred",
          hint: NONE_IS_0,
        }),
        measure("transferredTons", "Tons transferred to others", "tons", { hint: NONE_IS_0 }),
        measure("planAcres", "Acres that the nutrient management plan covers", "acres", { heading: "Land" }),
        measure("spreadAcres", "Acres under the farm's control that were spread on", "acres", {
          hint: "Count a field once, however often it was spread.",
        }),
        yesNo("certifiedPlanner", "Did a certified planner write or approve the nutrient management plan?"),
      ],
    },
  ],
};

function checkInYear(day: string, discharge: Reader): string | undefined {
  const period = reportPeriod(discharge.farm);
  return period && !isWithin(day, period) ? `This report covers ${describePeriod(period)}.` : undefined;
}

const DISCHARGES: Section = {
  id: "discharges",
  title: "Discharges",
  part: "filing",
  lists: [
    {
      id: "discharges",
      title: "Discharges",
      noun: "discharge",
      intro: "List each overflow, spill or other discharge from the production area during the year.",
      nameQuestion: "place",
      none: "There was no discharge from the production area",
      columns: {
        place: ["Where", "Place"],
        dischargedOn: ["Date"],
        time: ["Time"],
        hours: ["Hours", "Duration"],
        gallons: ["Gallons", "Volume"],
      },
    },
  ],
  pages: [
    {
      id: "discharge",
      title: "Discharge",
      list: "discharges",
      citation: federal("vi"),
      questions: [
        { id: "place", type: "text", label: "Where it happened", name: "place where it happened" },
        pastDate("dischargedOn", "Date it began", { check: checkInYear }),
        { id: "time", type: "text", label: "Time it began", hint: "Like 6:30 AM." },
        measure("hours", "Hours that it lasted", "hours"),
        measure("gallons", "Gallons discharged", "gallons", { hint: "Your best estimate." }),
      ],
    },
  ],
};

/** Wisconsin's own list, in NR 243.19(3)(c), could be read only in part, so this follows the federal one. */
export const ANNUAL_REPORT: Form = { version: 1, sections: [REPORT, ANIMALS, AMOUNTS, DISCHARGES] };
