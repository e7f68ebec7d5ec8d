import { legalFigure, type LegalFigure } from "../core/index.ts";

const NR_243_SINCE = "2007-07-01";

/** The length and source of each clock that the law fixes. The clocks and the rules page both read it. */
export const PERIODS = {
  preliminary: { length: 12, unit: "month", citation: "NR 243.12(1)(a)" },
  final: { length: 180, unit: "day", citation: "NR 243.12(1)(a)" },
  purchase: { length: 90, unit: "day", citation: "NR 243.12(1)(c)" },
  reissuance: { length: 180, unit: "day", citation: "NR 243.12(1)(d)" },
  plans: { length: 90, unit: "day", citation: "NR 108.04" },
  "variance-request": { length: 60, unit: "day", citation: "NR 151.097(4)(a)" },
  "variance-decision": { length: 30, unit: "day", citation: "NR 243.06(1)" },
  "ordinance-decision": { length: 90, unit: "day", citation: "NR 151.096(2)(b)" },
} as const;

/** Clocks that only the portal tracks. They stand apart because `PERIODS` is a released type. */
export const TERM_PERIODS = {
  problem: { length: 30, unit: "day", citation: "NR 243.19(3)(a)" },
  "emergency-plan": { length: 30, unit: "day", citation: "NR 243.13(6)(a)" },
} as const;

export const ALL_PERIODS = { ...PERIODS, ...TERM_PERIODS };

export type CountedId = keyof typeof ALL_PERIODS;

export const COUNTING_CITATION = "Wis. Stat. 990.001(4)(a)";
export const OFFICE_DAYS_CITATION = "Wis. Stat. 230.35(4)(a)";
export const PERMIT_TERMS_CITATION = "Terms of the WPDES permit";

/** Operations that were large when ch. NR 243 took effect had one fixed date, NR 243.12(1)(b). */
export const ALREADY_LARGE = { on: NR_243_SINCE, due: "2007-07-31", citation: "NR 243.12(1)(b)" };

/** Month and day, where the permit prints no other. */
export const USUAL_YEARLY_DATES = { "annual-report": "01-31", "plan-update": "03-31" } as const;

function period(id: CountedId, label: string, more: Partial<LegalFigure> = {}): LegalFigure {
  const { length, unit, citation } = ALL_PERIODS[id];
  const since = citation.startsWith("NR 243") ? NR_243_SINCE : undefined;
  return legalFigure(`deadline-${id}`, label, length, citation, { unit: `${unit}s`, since, ...more });
}

export const DEADLINE_FIGURES: LegalFigure[] = [
  period("preliminary", "Preliminary application, before becoming a large CAFO"),
  period("final", "Final application, before becoming a large CAFO"),
  period("purchase", "Application, after a purchase makes the farm a large CAFO"),
  period("reissuance", "Reapplication, before the permit expires"),
  period("plans", "Plans, before building a reviewable facility", { note: "See the note to NR 243.15(1)." }),
  period("variance-request", "Variance request, after receiving a notice", { since: "2002-10-01" }),
  period("variance-decision", "DNR's decision, after a variance request under ch. NR 243"),
  period("ordinance-decision", "DNR's decision, after receiving a local ordinance"),
  period("problem", "Correcting a problem, after which it is reported to DNR with the reason"),
  period("emergency-plan", "Emergency response plan, after the permit is issued or reissued"),
  {
    id: "deadline-already-large",
    label: "Application from an operation that was already large on July 1, 2007",
    value: "July 31, 2007",
    citation: ALREADY_LARGE.citation,
    since: NR_243_SINCE,
    confirmed: true,
  },
  {
    id: "deadline-final-without-preliminary",
    label: "A preliminary application, once the final one is filed",
    value: "No longer asked for",
    citation: PERIODS.preliminary.citation,
    confirmed: false,
    note: "The rule does not say so. The portal stops its reminders, and DNR may still treat the filing as late.",
  },
  {
    id: "deadline-short-month",
    label: "A count of months that lands on a day the month lacks",
    value: "The month's last day",
    citation: "Wis. Stat. 990.001(4)",
    confirmed: false,
    note: "This is the earlier of the two readings.",
  },
  {
    id: "deadline-office-days",
    label: "Days when state offices are closed",
    value:
      "Saturdays, Sundays, January 1, the third Monday of January, Memorial Day, July 4, Labor Day, " +
      "Thanksgiving, December 24, 25 and 31, and the Monday after a January 1, July 4 or December 25 " +
      "that falls on a Sunday",
    citation: OFFICE_DAYS_CITATION,
    confirmed: true,
  },
  {
    id: "deadline-yearly",
    label: "Usual dates of the annual report and the nutrient plan update",
    value: "January 31 and March 31",
    citation: PERMIT_TERMS_CITATION,
    confirmed: true,
    note: "Each permit sets its own dates.",
  },
];
