import { href } from "react-router";
import { DEADLINE_RULES, type DeadlineOf, type DeadlineRule, type DeadlineRuleId } from "#lib/deadlines";

/** A deadline that an operation has yet to meet. */
export interface TrackedDeadline extends DeadlineOf<DeadlineRuleId> {
  /** Unique within the operation, and the same when the date changes. Reminders and calendars go by it. */
  key: string;
  rule: DeadlineRule;
  /** The deadline's own page. */
  page: string;
  /** Where to act on it. A step that `starts` an application is a button that posts there. */
  step: { label: string; to: string; starts?: true };
  /** The application under way that answers it. */
  applicationId?: string;
  /** The answer to DNR's letter is signed, and is still to be filed. */
  signed?: boolean;
}

/** The rule of a key that `track` made. Stored rows hold only the key. */
export function ruleOfKey(key: string): DeadlineRule {
  const [id, subject] = key.split(":");
  return DEADLINE_RULES[id === "reissuance" && !subject ? "draft-reissuance" : (id as DeadlineRuleId)];
}

/** `subject` tells deadlines of one kind apart: a permit term, a year, a structure, a letter or a notice. */
export function track(
  operationId: string,
  deadline: DeadlineOf<DeadlineRuleId>,
  subject: string | number | undefined,
  step: Omit<TrackedDeadline["step"], "to"> & { to?: string },
): TrackedDeadline {
  const key = subject === undefined ? deadline.id : `${deadline.id}:${subject}`;
  const page = href("/operations/:id/deadlines/:key", { id: operationId, key: encodeURIComponent(key) });
  return { ...deadline, key, rule: ruleOfKey(key), page, step: { to: page, ...step } };
}
