import { addDays, addMonths, formatDate, type IsoDate } from "../dates/index.ts";
import { PERIODS, yearlyDate, type YearlyId } from "../deadlines/index.ts";
import { formatNumber, InputError } from "../core/index.ts";
import { LONGEST_TERM_YEARS } from "./figures.ts";

/** What a permit says, for one term. */
export interface PermitTerms {
  number: string;
  effective: IsoDate;
  expires: IsoDate;
  maxAnimalUnits: number | null;
  /** A reapplication date that the permit prints. */
  printedDue: IsoDate | null;
  /** `MM-DD`, where the permit prints a date. */
  annualReportOn: string | null;
  planUpdateOn: string | null;
}

/** What is wrong with a term's dates taken together; each error names its field. */
export function termProblems(terms: Pick<PermitTerms, "effective" | "expires" | "printedDue">): InputError[] {
  const { effective, expires, printedDue } = terms;
  const latest = addMonths(effective, LONGEST_TERM_YEARS * 12);
  const problem = (field: keyof PermitTerms, message: string): InputError[] => [
    new InputError(message, { field }),
  ];

  if (expires <= effective) {
    return problem(
      "expires",
      `The expiration date, ${formatDate(expires)}, must be after the effective date, ${formatDate(effective)}.`,
    );
  }
  if (expires > latest) {
    return problem(
      "expires",
      `A term is at most ${LONGEST_TERM_YEARS} years (Wis. Stat. 283.53(1)), so a permit effective ${formatDate(effective)} cannot run to ${formatDate(expires)}.`,
    );
  }
  if (printedDue && (printedDue < effective || printedDue > expires)) {
    return problem(
      "printedDue",
      "The reapplication date must fall between the effective and expiration dates.",
    );
  }
  return [];
}

/** The date that governs the reapplication: 180 days before expiration, or the printed date if earlier. */
export function reapplyBy({ expires, printedDue }: Pick<PermitTerms, "expires" | "printedDue">): IsoDate {
  const counted = addDays(expires, -PERIODS.reissuance.length);
  return printedDue && printedDue < counted ? printedDue : counted;
}

/** "January 31", from `01-31`. */
function formatMonthDay(monthDay: string): string {
  return formatDate(`2000-${monthDay}`).replace(", 2000", "");
}

/** A permit's terms as people read them. */
export function describeTerms(terms: PermitTerms): { label: string; value: string }[] {
  const { number, effective, expires, maxAnimalUnits, printedDue, annualReportOn, planUpdateOn } = terms;
  const yearly = (id: YearlyId, monthDay: string | null): string =>
    monthDay
      ? `${formatMonthDay(monthDay)} each year`
      : `${formatMonthDay(yearlyDate(id, 2000).slice(5))}, the usual date`;
  return [
    { label: "Permit number", value: number },
    { label: "Effective", value: formatDate(effective) },
    { label: "Expires", value: formatDate(expires) },
    {
      label: "Most animal units allowed",
      value: maxAnimalUnits ? formatNumber(maxAnimalUnits) : "Not recorded",
    },
    { label: "Printed reapplication date", value: printedDue ? formatDate(printedDue) : "Not recorded" },
    { label: "Annual report", value: yearly("annual-report", annualReportOn) },
    { label: "Nutrient plan update", value: yearly("plan-update", planUpdateOn) },
  ];
}

/** One sentence for each term that differs. */
export function describeTermChanges(before: PermitTerms, after: PermitTerms): string[] {
  const was = describeTerms(before);
  return describeTerms(after).flatMap(({ label, value }, index) =>
    value === was[index]?.value ? [] : `${label}: ${value} (before: ${was[index]?.value}).`,
  );
}
