import { calculateAnimalUnits } from "#lib/animal-units";
import { duringTerm, filingType, renewsPermit } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import { formatNumber, type Flag } from "#lib/core";
import { LIQUID_SOURCES, STORAGE, type StorageDays, type StorageFacts } from "#lib/standards";
import { wholeHerd, type Period } from "../3400-25a/index.ts";
import {
  formProblems,
  type Condition,
  type FormReader,
  type Question,
  type QuestionId,
  type Reader,
  type Section,
} from "../engine/index.ts";
import { asOffer, ASSUMPTIONS, estimateSource, herdStays, SOURCES, typedNumber } from "../estimates/index.ts";
import { date, pastDate, measure, only, yesNo } from "./questions.ts";

// It reads only what is typed, since the estimate of the total rests on this page.
export const makesLiquid: Condition = (farm) =>
  typedNumber(farm, "liquidGallons") !== 0 ||
  farm.entries("structures").some((each) => each.text("holds") === "liquid");

function sources(period: Period, heading: string, when?: Condition): Question[] {
  return SOURCES.map((source, index) =>
    measure(`liquid.${period}.${source}`, `${LIQUID_SOURCES[source]}, ${period} herd`, "gallons", {
      name: `gallons of ${LIQUID_SOURCES[source].toLowerCase()} for the ${period} herd`,
      offer: (farm) => asOffer(estimateSource(farm, period, source)),
      ...(index === 0 && { heading }),
      ...(when && { when }),
    }),
  );
}

/** A question that is no longer asked still shows where it was answered. */
const hasAnswer = (farm: Reader, id: QuestionId): boolean => Boolean((farm as FormReader).typed[id]);
const expanding = only("shortForExpansion", "yes");

// prettier-ignore
export const STORAGE_DAYS: Section = {
  id: "storage-days",
  title: "Days of liquid storage",
  part: "advisory",
  pages: [
    {
      id: "yearly-liquid",
      title: "Liquid to store in a year",
      intro: `A CAFO needs ${STORAGE.days.value} days of liquid storage. We estimate the amounts from your herd. Change what we assume, or enter the figures from your planner or engineer.`,
      citation: STORAGE.days.citation,
      when: makesLiquid,
      sparse: true,
      questions: [
        ...ASSUMPTIONS,
        ...sources("current", "Gallons a year with the current herd"),
        ...sources("projected", "Gallons a year with the projected herd", (farm) => !herdStays(farm)),
        yesNo("shortForExpansion", `Will a planned expansion take storage below ${STORAGE.days.value} days for a time?`, { heading: "During an expansion", hint: "An expansion here is an increase in animal units.", citation: STORAGE.expansionDays.citation, when: (farm) => renewsPermit(farm) || duringTerm(farm) || hasAnswer(farm, "shortForExpansion") }),
        yesNo("keptFullStorage", `Has the farm kept ${STORAGE.days.value} days of storage until now?`, expanding),
        yesNo("expansionNoticeGiven", "Did you tell DNR of it beforehand?", expanding),
        pastDate("expansionNoticeOn", "Date of your written notice to DNR", only("expansionNoticeGiven", "yes")),
        yesNo("expansionPlanApproved", "Has DNR approved a plan to regain the days?", expanding),
        date("daysRegainedOn", "Date by which the plan regains them", expanding),
        measure("monthsToRegain", "Months until they are regained", "months", { ...expanding, optional: true, when: (farm) => hasAnswer(farm, "monthsToRegain") }),
        yesNo("shortStorageAllowed", `Has DNR allowed as little as ${STORAGE.expansionDays.value} days in the meantime?`, expanding),
      ],
    },
  ],
};

/** Whether the current herd is a large CAFO. Until every head count is given, it is taken to be one. */
export function bindsToday(farm: FormReader): boolean {
  if (filingType(farm).countsFrom !== "growth" || farm.entries("sites").length === 0) return true;
  if (calculateAnimalUnits(wholeHerd(farm, "current")).largeCafo) return true;
  return formProblems(farm, "3400-25A").some(({ path }) => path !== "questions/expected-size");
}

export function expansionOf(farm: Reader, today: IsoDate | undefined): StorageFacts["expansion"] {
  return {
    today,
    holdsPermit: renewsPermit(farm) || duringTerm(farm),
    keptFullStorage: farm.yes("keptFullStorage"),
    noticeOn: farm.date("expansionNoticeOn"),
    regainedOn: farm.date("daysRegainedOn"),
    allowedByDnr: farm.yes("shortStorageAllowed"),
    planned: farm.yes("shortForExpansion"),
    noticeGiven: farm.yes("expansionNoticeGiven"),
    planApproved: farm.yes("expansionPlanApproved"),
    monthsToRegain: farm.number("monthsToRegain"),
  };
}

/** Too small a yearly amount would overstate the days, so it is compared with the amount on form 3400-25. */
export function checkYearlyLiquid(farm: Reader, { gallons }: StorageDays): Flag[] {
  const stated = farm.number("liquidGallons");
  if (stated === undefined || !gallons || gallons.yearly >= Math.floor(stated)) return [];
  const message = `Form 3400-25 gives ${formatNumber(stated)} gallons of liquid a year, but the days are counted on ${formatNumber(gallons.yearly)}. If the form is right, there are fewer days than shown.`;
  return [{ code: "liquid-understated", message, citation: STORAGE.days.citation }];
}
