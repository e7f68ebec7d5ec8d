import { duringTerm, filingType } from "#lib/completeness";
import type { Condition, Question, Reader } from "../engine/index.ts";

export const STANDING = { question: "stage", is: ["existing", "modified"] } as const;
const TO_BE_BUILT = { question: "stage", is: ["proposed", "modified"] } as const;

export const STAGE: Question = {
  id: "stage",
  type: "choice",
  label: "Is it existing or proposed?",
  options: [
    { value: "existing", label: "Existing" },
    { value: "modified", label: "Existing, with a proposed change" },
    { value: "proposed", label: "Proposed", also: ["Planned"] },
  ],
};

/** The table's columns for when something is built. */
export const STAGE_COLUMN = { stage: ["Existing or proposed", "Status"] } as const;
export const START_COLUMN = { constructionStart: ["Construction starts", "Start", "Planned start"] } as const;
export const REVIEW_COLUMNS = {
  approved: ["Approved by DNR", "DNR approved"],
  approvedOn: ["Approved on", "Approval date", "Date approved"],
  ...START_COLUMN,
  plansSentOn: ["Plans sent on", "Plans sent"],
  deferPlans: ["Defer plans"],
} as const;

export const CONSTRUCTION_START: Question = {
  id: "constructionStart",
  type: "date",
  label: "Planned start of construction",
  onlyIf: TO_BE_BUILT,
};

/** It says what the checklist will ask: NR 243.12(2)(a)3 and 4 want evaluations, and subdivision 2 does not. */
function approvalHint(entry: Reader, isEvaluated: Condition): string {
  if (duringTerm(entry)) return "Approval by the county or NRCS does not count.";
  const { seeksPermit } = filingType(entry);
  const ifNot = !isEvaluated(entry)
    ? "Your checklist needs no evaluation of it either way, though DNR may ask for one later."
    : seeksPermit === "renewal"
      ? "If not, DNR may ask for an evaluation of it, and your checklist offers one as optional."
      : `If not, ${seeksPermit ? "this" : "the final"} application needs an evaluation of it.`;
  return `${ifNot} Approval by the county or NRCS does not count.`;
}

export const approvalQuestions = (isEvaluated: Condition = () => true): Question[] => [
  {
    id: "approved",
    type: "yes-no",
    label: "Has DNR reviewed and approved it as it stands?",
    hint: (entry) => approvalHint(entry, isEvaluated),
    onlyIf: STANDING,
  },
  {
    id: "approvedOn",
    type: "date",
    past: true,
    label: "Date of DNR's approval",
    optional: true,
    onlyIf: { question: "approved", is: ["yes"] },
  },
];

export const PLANS_SENT: Question = {
  id: "plansSentOn",
  type: "date",
  past: true,
  label: "Date its plans were sent to DNR",
  hint: "Only if they went ahead of this application. They are due 90 days before building starts.",
  citation: "NR 108.04",
  optional: true,
  onlyIf: TO_BE_BUILT,
};

/** Only the checklist for a first permit has plans to defer. */
export const isFirstIssuance: Condition = (farm) => filingType(farm).seeksPermit === "first";

export const DEFER_PLANS: Question = {
  id: "deferPlans",
  type: "yes-no",
  label: "Do you want to hand in its plans later, during the permit term?",
  hint: "That takes DNR's written approval, and building must start within the term.",
  citation: "NR 243.12(2)(a)3 and 4",
  optional: true,
  onlyIf: TO_BE_BUILT,
  when: isFirstIssuance,
};
