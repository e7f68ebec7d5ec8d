import type { DeadlineId } from "../deadlines/index.ts";

/** These are stored, so their spelling never changes. */
export const APPLICATION_KINDS = [
  "preliminary",
  "final",
  "purchase",
  "reissuance",
  "annual-report",
  "plans",
] as const;
export type ApplicationKind = (typeof APPLICATION_KINDS)[number];

/**
 * Everything that differs between one kind of filing and another. Where a part is a name, the table that
 * its comment gives must have a member of that name, so the type check finds whatever is missing.
 */
export interface FilingType {
  label: string;
  /** What a sentence calls it, unless that is "application". */
  noun?: string;
  /** The rule that requires the filing. */
  citation: string;
  /** What the start page says of it. */
  guide: { due: string; holds: string; next: string };
  /** Its questions, in every released version: `FORMS` in forms/versions.ts. */
  form: "permit-application" | "annual-report" | "building-plans";
  /** The rule that lists its documents, and the parts of that list: `PARTS` in checklist.ts. */
  checklist: { citation: string; parts: readonly ChecklistPart[] };
  /** What the portal prints from its answers: `PAPERS` in forms/print. */
  prints: readonly (
    "application-forms" | "statement-of-changes" | "preliminary-copies" | "annual-report" | "building-plans"
  )[];
  /**
   * Where its first answers come from: `STARTS` in forms/carry.ts. A filing that starts from the previous
   * step also takes that step's attachments. One that starts from the last term, or from the farm today, takes the
   * permit's details and what the farm has filed since its last application.
   */
  startsFrom: "last-answers" | "previous-step" | "last-term" | "farm-today";
  /** The filing that comes next, and takes this one's place once it is started. */
  followedBy: ApplicationKind | undefined;
  /** What DNR does once it has the filing, which the farm is then told to expect. */
  afterFiling?: "site-visit" | "public-notice";
  /** The deadline that filing it satisfies. */
  deadline: DeadlineId;
  /** The event whose date it asks for, and from which that deadline is counted. */
  countsFrom: "growth" | "sale" | "expiry" | undefined;
  /** Its answers are the farm's current herd and dates, for deadlines and for later filings to start from. */
  describesFarm: boolean;
  /** The permit that can be issued on it, if any. */
  seeksPermit: "first" | "renewal" | undefined;
}

export type ChecklistPart =
  | "forms"
  | "changes"
  | "site-photos"
  | "maps"
  | "facilities"
  | "nutrient-plan"
  | "environmental"
  | "usual"
  | "filing-form"
  | "years-records"
  | "building";

const DOCUMENTS = ["maps", "facilities", "nutrient-plan", "environmental", "usual"] as const;
const FIRST_PERMIT_CHECKLIST = { citation: "NR 243.12(2)(a)", parts: ["forms", ...DOCUMENTS] } as const;
const FIRST_PERMIT_HOLDS =
  "Both forms, with maps, scaled drawings, plans or evaluations, and a nutrient management plan.";

const DURING_TERM = {
  startsFrom: "farm-today",
  followedBy: undefined,
  countsFrom: undefined,
  describesFarm: false,
  seeksPermit: undefined,
} as const;

export const FILING_TYPES: Record<ApplicationKind, FilingType> = {
  preliminary: {
    label: "Preliminary application",
    citation: "NR 243.12(1)(a)",
    guide: {
      due: "At least 12 months before the herd reaches 1,000 animal units.",
      holds: "Forms 3400-25 and 3400-25A: your contacts, sites, head counts, storage and spreading land.",
      next: "DNR visits the farm and lists what the final application must hold. Your answers carry over to it.",
    },
    form: "permit-application",
    checklist: { citation: "NR 243.12(1)(a)", parts: ["forms", "site-photos"] },
    prints: ["application-forms"],
    startsFrom: "last-answers",
    followedBy: "final",
    afterFiling: "site-visit",
    deadline: "preliminary",
    countsFrom: "growth",
    describesFarm: true,
    seeksPermit: undefined,
  },
  final: {
    label: "Final application",
    citation: "NR 243.12(1)(a)",
    guide: {
      due: "At least 180 days before the herd reaches 1,000 animal units.",
      holds: FIRST_PERMIT_HOLDS,
      next: "DNR checks that it is complete. Stay under 1,000 animal units until the permit is issued.",
    },
    form: "permit-application",
    checklist: FIRST_PERMIT_CHECKLIST,
    prints: ["application-forms"],
    startsFrom: "previous-step",
    followedBy: undefined,
    afterFiling: "public-notice",
    deadline: "final",
    countsFrom: "growth",
    describesFarm: true,
    seeksPermit: "first",
  },
  purchase: {
    label: "Application after a purchase",
    citation: "NR 243.12(1)(c)",
    guide: {
      due: "Within 90 days of the purchase.",
      holds: FIRST_PERMIT_HOLDS,
      next: "Call DNR at once. Its system wants preliminary forms first, so your package includes those too.",
    },
    form: "permit-application",
    checklist: FIRST_PERMIT_CHECKLIST,
    // DNR's system takes no first final application without a preliminary one.
    prints: ["application-forms", "preliminary-copies"],
    startsFrom: "last-answers",
    followedBy: undefined,
    afterFiling: "public-notice",
    deadline: "purchase",
    countsFrom: "sale",
    describesFarm: true,
    seeksPermit: "first",
  },
  reissuance: {
    label: "Reissuance application",
    citation: "NR 243.12(1)(d)",
    guide: {
      due: "At least 180 days before the permit expires.",
      holds:
        "Both forms, with a statement of changes, maps, scaled drawings and an updated nutrient management plan.",
      next: "If it is complete and on time, your permit stays in force until DNR acts on it.",
    },
    form: "permit-application",
    checklist: { citation: "NR 243.12(2)(b)", parts: ["forms", "changes", ...DOCUMENTS] },
    prints: ["application-forms", "statement-of-changes"],
    startsFrom: "last-term",
    followedBy: undefined,
    afterFiling: "public-notice",
    deadline: "reissuance",
    countsFrom: "expiry",
    describesFarm: true,
    seeksPermit: "renewal",
  },
  "annual-report": {
    label: "Annual report",
    noun: "report",
    citation: "NR 243.19(3)(c)",
    guide: {
      due: "Each year by the date in your permit, usually January 31.",
      holds:
        "It holds the year's animals, manure, land and discharges, with four quarterly reports and the inspection calendar.",
      next: "Filing it settles that year's deadline. Keep the records behind it for five years.",
    },
    form: "annual-report",
    checklist: { citation: "NR 243.19(3)", parts: ["filing-form", "years-records"] },
    prints: ["annual-report"],
    deadline: "annual-report",
    ...DURING_TERM,
  },
  plans: {
    label: "Plans and specifications",
    noun: "set of plans",
    citation: "NR 108.04",
    guide: {
      due: "At least 90 days before you build or change storage, or another facility that DNR reviews.",
      holds:
        "It holds your engineer's plans, an operation and maintenance plan, and the days of storage afterward.",
      next: "Do not start building until DNR has approved the plans.",
    },
    form: "building-plans",
    checklist: { citation: "NR 243.15(1)(a)", parts: ["filing-form", "building"] },
    prints: ["building-plans"],
    deadline: "plans",
    ...DURING_TERM,
  },
};

/** The type of an application, or of anything else that carries its kind. */
export const filingType = ({ kind }: { kind: ApplicationKind }): FilingType => FILING_TYPES[kind];

export const nounOf = (filing: { kind: ApplicationKind }): string => filingType(filing).noun ?? "application";

export const renewsPermit = (filing: { kind: ApplicationKind }): boolean =>
  filingType(filing).seeksPermit === "renewal";

/** A report or plans that a permit holder files between applications. */
export const duringTerm = (filing: { kind: ApplicationKind }): boolean =>
  filingType(filing).startsFrom === "farm-today";

export interface Circumstances {
  holdsPermit?: boolean | undefined;
  /** Buying another operation took the farm from 999 AU or less to 1,000 or more. */
  becameLargeByPurchase?: boolean | undefined;
  filedPreliminary?: boolean | undefined;
}

/** The application that NR 243.12(1) calls for, or the first fact that it still takes to tell. */
export function kindFor(facts: Circumstances): { kind: ApplicationKind } | { needs: keyof Circumstances } {
  if (facts.holdsPermit === undefined) return { needs: "holdsPermit" };
  if (facts.holdsPermit) return { kind: "reissuance" };
  if (facts.becameLargeByPurchase === undefined) return { needs: "becameLargeByPurchase" };
  if (facts.becameLargeByPurchase) return { kind: "purchase" };
  if (facts.filedPreliminary === undefined) return { needs: "filedPreliminary" };
  return { kind: facts.filedPreliminary ? "final" : "preliminary" };
}
