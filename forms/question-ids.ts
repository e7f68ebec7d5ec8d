import type { AnimalTypeId } from "#lib/animal-units";
import type { StandardsQuestionId } from "./standards/question-ids.ts";

// prettier-ignore
export const APPLICATION_QUESTION_IDS = [
  // Contacts and dates.
  "legalName", "entityType", "parentCompany", "ownerName", "phone", "email", "street", "city", "state", "zip",
  "consultantName", "consultantFirm", "consultantPhone", "consultantEmail", "engineerName", "engineerFirm",
  "engineerPhone", "engineerEmail", "becomesLarge", "preliminaryFiledOn", "permitStart", "purchased",
  "purchasedName", "permitNumber", "permitEffective", "permitExpires", "permitPrintedDue", "permitMaxAu", "permitReason",
  // Sites and animals.
  "name", "address", "county", "municipality", "commonOwnership", "ties", "township", "range",
  "rangeDirection", "section", "quarter", "quarterQuarter", "latitude", "longitude", "herdChanges",
  "expansion1", "expansion2", "expansion3", "site", "weightLb", "current", "projected", "equivalency",
  "firstYearAu", "termAu",
  // Manure, facilities, land and the statement of changes.
  "type", "holds", "capacityGallons", "capacityTons", "belowGrade", "stage", "yearBuilt", "approved",
  "approvedOn", "constructionStart", "plansSentOn", "deferPlans", "liquidGallons", "solidTons", "landApplies",
  "otherUses", "description", "deferEvaluation", "acres", "animals", "days", "cover", "coverPercent", "owner",
  "tenure", "inWriting", "planAu", "changesMade", "changesExpected", "changesToComply",
  "changesCurrent",
  // The annual report, and plans and specifications.
  "reportYear", "reportEnds", "reportDue", "housing", "generatedGallons", "generatedTons", "storedGallons",
  "storedTons", "transferredGallons", "transferredTons", "planAcres", "spreadAcres", "certifiedPlanner", "place",
  "dischargedOn", "time", "hours", "gallons", "projectSummary", "projectMeetsRules",
] as const;

/**
 * The key under which an answer is stored. Declaring, reading and prefilling a question all take this type,
 * so a renamed question fails the type check wherever its old id is left.
 */
export type QuestionId =
  | (typeof APPLICATION_QUESTION_IDS)[number]
  | `${"current" | "projected" | "inOpen"}.${AnimalTypeId}`
  | StandardsQuestionId;
