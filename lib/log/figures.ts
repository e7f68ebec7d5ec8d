import { legalFigure, type LegalFigure } from "#lib/core";

export const INSPECTIONS_CITATION = "NR 243.19(1)(a)";
export const RECORDS_CITATION = "NR 243.19(2)";
export const QUARTERLY_CITATION = "NR 243.19(3)(b)";

/** The inspections of NR 243.19(1)(a). The ids are stored, so their spelling never changes. */
export const DUTIES = {
  "water-lines": {
    label: "Water lines",
    every: "day",
    lookFor: "Leaks that could reach manure, feed, storage or runoff controls.",
  },
  diversions: {
    label: "Storm water controls",
    every: "week",
    lookFor: "Clean water diversions, and whatever carries dirty runoff to storage.",
  },
  storage: {
    label: "Liquid storage",
    every: "week",
    lookFor: "Leaks, seepage, erosion, cracks, corrosion, rodents, vegetation and weak spots.",
  },
  "production-area": {
    label: "Production area",
    every: "quarter",
    lookFor: "Pens, barnyards, raw material storage and outdoor vegetated areas.",
  },
  equipment: {
    label: "Spreading equipment",
    every: undefined,
    lookFor: "Leaks and calibration, before spreading and monthly while hauling liquid.",
  },
} as const;

export type Duty = keyof typeof DUTIES;
export type Frequency = NonNullable<(typeof DUTIES)[Duty]["every"]>;

export const FREQUENCY_LABELS: Record<Frequency, string> = {
  day: "Daily",
  week: "Weekly",
  quarter: "Quarterly",
};

export const LOG_FIGURES: LegalFigure[] = [
  ...Object.entries(DUTIES).map(([id, { label, every, lookFor }]) =>
    legalFigure(
      `log-${id}`,
      `Inspection: ${label.toLowerCase()}`,
      every ? FREQUENCY_LABELS[every] : "Periodically",
      INSPECTIONS_CITATION,
      { note: lookFor },
    ),
  ),
  legalFigure(
    "log-weeks",
    "How weeks and quarters are counted",
    "Monday to Sunday, and calendar quarters",
    INSPECTIONS_CITATION,
    { confirmed: false, note: "The rule does not say. A permit can ask for more." },
  ),
  legalFigure("log-years-kept", "Time for which records are kept", 5, RECORDS_CITATION, { unit: "years" }),
];
