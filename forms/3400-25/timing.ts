import { filingType } from "#lib/completeness";
import { addMonths, formatDate } from "#lib/dates";
import { LONGEST_TERM_YEARS } from "#lib/permits";
import { formatNumber } from "#lib/core";
import { isLargeBefore, sizeIn } from "../3400-25a/herds.ts";
import type { Reader, Section } from "../engine/index.ts";
import { OPERATION_STEP } from "./contacts.ts";
import { isFirstIssuance } from "./stage.ts";

function checkExpiry(expires: string, farm: Reader): string | undefined {
  const effective = farm.date("permitEffective");
  if (!effective) return undefined;
  if (expires <= effective)
    return `It must be after the day the permit took effect, ${formatDate(effective)}.`;
  return expires > addMonths(effective, LONGEST_TERM_YEARS * 12)
    ? `A permit runs for ${LONGEST_TERM_YEARS} years at most. Check both dates.`
    : undefined;
}

function checkBecomesLarge(date: string, farm: Reader): string | undefined {
  if (!isLargeBefore(date, farm)) return undefined;
  return (
    `Your worksheets already count ${formatNumber(sizeIn(farm, "current"))} AU today, so the farm may need a permit now: contact DNR. ` +
    "Enter the day it first reached 1,000 AU, or fix today's counts."
  );
}

export const TIMING: Section = {
  id: "timing",
  title: "Dates",
  part: "3400-25",
  pages: [
    {
      id: "growth",
      title: "When the farm becomes a large CAFO",
      step: OPERATION_STEP,
      intro: "Your filing deadlines are counted back from this date.",
      citation: "NR 243.12(1)(a)",
      when: (farm) => filingType(farm).countsFrom === "growth",
      questions: [
        {
          id: "becomesLarge",
          type: "date",
          label: "Date the herd first reaches 1,000 animal units",
          hint: "The first day at 1,000, not the day the expansion is finished. If it has passed, enter it anyway.",
          optional: (farm) => farm.text("permitReason") !== undefined,
          check: checkBecomesLarge,
        },
        {
          id: "preliminaryFiledOn",
          type: "date",
          past: true,
          label: "Date the preliminary application was filed",
          hint: "Leave it blank if none is filed yet. DNR takes no first final application without one.",
          optional: true,
          when: isFirstIssuance,
        },
        {
          id: "permitStart",
          type: "date",
          label: "Date you expect the permit to start",
          hint: "Only if it is before the date above. Plans can be deferred only for building within the permit's term.",
          optional: true,
          when: isFirstIssuance,
        },
      ],
    },
    {
      id: "purchase",
      title: "The purchase",
      step: OPERATION_STEP,
      intro: "You have 90 days from the purchase to apply.",
      citation: "NR 243.12(1)(c)",
      when: (farm) => filingType(farm).countsFrom === "sale",
      questions: [
        { id: "purchased", type: "date", label: "Date of the purchase" },
        { id: "purchasedName", type: "text", label: "Name of the operation that you bought" },
      ],
    },
    {
      id: "permit",
      title: "Your current permit",
      intro: "Copy these from the permit's first page. You must reapply at least 180 days before it expires.",
      citation: "NR 243.12(1)(d)",
      when: (farm) => filingType(farm).countsFrom === "expiry",
      questions: [
        { id: "permitNumber", type: "text", label: "Permit number", hint: "Like WI-0059536-04-2." },
        {
          id: "permitEffective",
          type: "date",
          past: true,
          label: "Date the permit took effect",
          optional: true,
        },
        { id: "permitExpires", type: "date", label: "Date the permit expires", check: checkExpiry },
        {
          id: "permitPrintedDue",
          type: "date",
          label: "Reapplication date printed in the permit",
          hint: "If it is earlier than 180 days before expiration, it governs.",
          optional: true,
        },
        {
          id: "permitMaxAu",
          type: "number",
          unit: "AU",
          label: "Most animal units the permit allows",
          optional: true,
        },
      ],
    },
  ],
};
