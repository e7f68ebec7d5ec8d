import type { LegalFigure } from "../core/index.ts";

export const LONGEST_TERM_YEARS = 5;

/** DNR's goal for the share of permits that are past their expiration date. */
export const EXPIRED_GOAL_PERCENT = 15;

export const PERMIT_FIGURES: LegalFigure[] = [
  {
    id: "permit-term",
    label: "Longest permit term",
    value: LONGEST_TERM_YEARS,
    unit: "years",
    citation: "Wis. Stat. 283.53(1)",
    confirmed: true,
  },
  {
    id: "permit-exemption-ceased",
    label: "First condition of the exemption from reapplying",
    value: "The operation has ceased, or is no longer a large CAFO",
    citation: "NR 243.12(1)(d)1",
    since: "2007-07-01",
    confirmed: false,
    note: "The wording could not be compared with an official copy.",
  },
];
