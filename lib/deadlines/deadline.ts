import type { IsoDate } from "../dates/index.ts";
import type { Flag, Step } from "../core/index.ts";

export type DeadlineId =
  | "preliminary"
  | "final"
  | "purchase"
  | "reissuance"
  | "plans"
  | "annual-report"
  | "plan-update"
  | "deficiency-answer"
  | "details-request"
  | "compliance"
  | "variance-request"
  | "variance-decision"
  | "ordinance-decision";

/** `open` and `missed` have no filing; `on-time` and `late` have one. */
export type DeadlineStatus = "open" | "missed" | "on-time" | "late";

/** What can still be done about a date that was missed. */
export interface WayForward {
  message: string;
  /** The earliest date that still works for the event the clock runs to, where that event can move. */
  earliestDate?: IsoDate;
}

export interface Deadline {
  id: DeadlineId;
  title: string;
  /** Who must act by the date. */
  party: "operator" | "dnr";
  /** The plain count. A filing on this day, Wisconsin time, is on time. */
  due: IsoDate;
  /** The last day on or before `due` when state offices are open. */
  fileBy: IsoDate;
  /** From today to `due`: 0 on the day itself, negative after it. */
  daysLeft: number;
  status: DeadlineStatus;
  filedOn?: IsoDate;
  /** The event that the clock is counted from, such as the permit's expiration. */
  event?: { label: string; date: IsoDate };
  citation: string;
  working: Step[];
  notes: Flag[];
  wayForward?: WayForward;
}

/** A deadline whose id may be one that only the portal tracks. */
export type DeadlineOf<Id extends string = string> = Omit<Deadline, "id"> & { id: Id };
