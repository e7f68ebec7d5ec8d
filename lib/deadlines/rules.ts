import type { DeadlineId } from "./deadline.ts";

/** When a deadline's reminders fall. There is always one on the day itself. */
export interface ReminderSchedule {
  /** Or the days that the REMINDER_DAYS setting lists. */
  daysBefore: readonly number[] | "setting";
  /** For how many weeks it repeats once overdue. */
  overdueWeeks: number;
  /** Staff get a copy of each overdue reminder. */
  copyStaff?: true;
}

/** Everything that the portal must know about one kind of deadline, apart from its date. */
export interface DeadlineRule {
  title: string;
  party: "operator" | "dnr";
  reminders: ReminderSchedule | "none";
  /**
   * What a permit sets is `public`. What DNR has written is for the `record`, which staff and whoever may
   * claim the farm also see. What follows from a draft is for the `farm` alone.
   */
  seenBy: "public" | "record" | "farm";
  /** `marked-sent`, `marked-done` and `dropped` are recorded on the deadline's own page. */
  settledBy: readonly (
    | "application"
    | "marked-sent"
    | "marked-done"
    | "repair"
    | "dropped"
    | "exemption"
    | "answer"
    | "notice"
    | "decision"
  )[];
  /** Stands for the title in a reminder's subject, which staff can read when the mail fails. */
  discreetTitle?: string;
}

/** A farm with no permit on record has a `draft-reissuance`, counted from the expiration date in its draft. */
export type DeadlineRuleId = DeadlineId | "draft-reissuance" | "problem" | "emergency-plan" | "schedule";

type Shared = Omit<DeadlineRule, "title">;

const SHORT_CLOCK = { daysBefore: [60, 30, 7, 1], overdueWeeks: 12 };
const UNTIL_FILED = { daysBefore: "setting", overdueWeeks: Infinity } as const;
const APPLICATION: Shared = {
  party: "operator",
  reminders: { daysBefore: [180, 90, 30, 7, 1], overdueWeeks: 12 },
  seenBy: "farm",
  settledBy: ["application", "marked-sent", "dropped"],
};
const YEARLY: Shared = {
  party: "operator",
  // These may go to DNR outside the portal, so no overdue mail is sent.
  reminders: { daysBefore: [30, 7], overdueWeeks: 0 },
  seenBy: "public",
  settledBy: ["marked-sent", "dropped"],
};
const LETTER: Shared = {
  party: "operator",
  reminders: { daysBefore: [14, 7, 1], overdueWeeks: 12 },
  seenBy: "record",
  settledBy: ["answer"],
};
const NOTICE: Shared = { party: "operator", reminders: SHORT_CLOCK, seenBy: "record", settledBy: ["notice"] };
const DECISION: Shared = { party: "dnr", reminders: "none", seenBy: "record", settledBy: ["decision"] };

export const DEADLINE_RULES: Record<DeadlineRuleId, DeadlineRule> = {
  preliminary: { ...APPLICATION, title: "Preliminary application" },
  final: { ...APPLICATION, title: "Final application" },
  purchase: { ...APPLICATION, title: "Application after a purchase", reminders: SHORT_CLOCK },
  reissuance: {
    title: "Application for reissuance",
    party: "operator",
    reminders: { ...UNTIL_FILED, copyStaff: true },
    seenBy: "public",
    settledBy: ["application", "marked-sent", "exemption"],
  },
  "draft-reissuance": { ...APPLICATION, title: "Application for reissuance", reminders: UNTIL_FILED },
  plans: {
    ...APPLICATION,
    title: "Plans before construction",
    reminders: SHORT_CLOCK,
    settledBy: ["marked-sent", "dropped"],
  },
  "annual-report": { ...YEARLY, title: "Annual report" },
  "plan-update": { ...YEARLY, title: "Nutrient plan update" },
  "deficiency-answer": { ...LETTER, title: "Answer to DNR's deficiency letter" },
  "details-request": { ...LETTER, title: "Animal unit details for DNR" },
  compliance: { ...NOTICE, title: "End of the compliance period" },
  "variance-request": {
    ...NOTICE,
    title: "Variance request",
    reminders: { daysBefore: [30, 7, 1], overdueWeeks: 0 },
  },
  "variance-decision": {
    ...DECISION,
    title: "DNR's decision on the variance",
    reminders: { daysBefore: [], overdueWeeks: 0 },
    settledBy: ["decision", "dropped"],
  },
  "ordinance-decision": { ...DECISION, title: "DNR's decision on the local ordinance" },
  problem: {
    ...LETTER,
    title: "Problem to correct",
    discreetTitle: "A date in the log",
    seenBy: "farm",
    settledBy: ["repair", "marked-sent"],
  },
  "emergency-plan": {
    ...YEARLY,
    title: "Emergency response plan",
    reminders: { daysBefore: [14, 7], overdueWeeks: 0 },
    settledBy: ["marked-done"],
  },
  schedule: { ...NOTICE, title: "Compliance schedule", settledBy: ["marked-done", "dropped"] },
};

const {
  "draft-reissuance": _draft,
  problem: _problem,
  "emergency-plan": _plan,
  schedule: _schedule,
  ...RULES_BY_ID
} = DEADLINE_RULES;

export const DEADLINE_TITLES = Object.fromEntries(
  Object.entries(RULES_BY_ID).map(([id, { title }]) => [id, title]),
) as Record<DeadlineId, string>;
