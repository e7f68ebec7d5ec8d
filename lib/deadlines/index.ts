export type { IsoDate } from "../dates/index.ts";
export { InputError } from "../core/index.ts";
export {
  DEADLINE_RULES,
  DEADLINE_TITLES,
  type DeadlineRule,
  type DeadlineRuleId,
  type ReminderSchedule,
} from "./rules.ts";
export type { Deadline, DeadlineId, DeadlineOf, DeadlineStatus, WayForward } from "./deadline.ts";
export { byDueDate, deadlinesFor, unmetDeadlines, type DeadlineFacts } from "./deadlines-for.ts";
export { DEADLINE_FIGURES, PERIODS, TERM_PERIODS } from "./figures.ts";
export {
  earliestLargeDate,
  firstPermitDeadlines,
  purchaseDeadline,
  type FirstPermitFilings,
} from "./first-permit.ts";
export {
  letterDeadline,
  ordinanceDecisionDeadline,
  varianceDecisionDeadline,
  varianceRequestDeadline,
  type LetterDeadlineId,
} from "./letter-clocks.ts";
export { lastOpenDay, officeClosure } from "./office-days.ts";
export {
  plansDeadline,
  reissuanceDeadline,
  yearlyDate,
  yearlyDeadline,
  type ReissuanceFacts,
  type YearlyFacts,
  type YearlyId,
} from "./permit-clocks.ts";
export { emergencyPlanDeadline, problemDeadline, scheduleDeadline } from "./term-clocks.ts";
export { describeTimeLeft, judgeFiling, type FilingJudgement } from "./wording.ts";
