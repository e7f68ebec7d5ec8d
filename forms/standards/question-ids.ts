// prettier-ignore
export const STANDARDS_QUESTION_IDS = [
  // Sites, storage and variance requests.
  "nearby", "lakeFt", "streamFt", "privateWellFt", "upslopeOfPrivateWell", "municipalWellFt", "conduitFt",
  "conduitPosition", "drainsToGroundwater", "soilDepthFt", "layerFt", "finesPct", "cleanWaterDiverted",
  "directRunoff", "livestockInWater", "hasPile", "pileCubicFt", "pileDepthIn", "pileWithBuildings",
  "pileInWqma", "wastewaterReachesWater", "dischargeVolume", "dischargeLocation", "dischargeConveyance",
  "dischargeConditions", "builtOn", "alterations", "growthPct", "alteredOn", "soundAndTight", "holdsStorm",
  "aboveSafetyLevel", "overflows", "imminentThreat", "use", "lastUsedOn", "designedForLongStorage",
  "futureUse", "retentionShownToDnr", "capacityToday", "shortForExpansion", "expansionNoticeGiven",
  "expansionPlanApproved", "monthsToRegain", "requirement", "source", "reasons", "safeguards", "cropYear",
  "stacksInWqma", "openToRain", "hasStormMarker", "keptFullStorage", "expansionNoticeOn", "daysRegainedOn",
  "shortStorageAllowed",
  // What the estimates rest on.
  "length", "width", "diameter", "depth", "slope", "runoffToStorage", "runoffSquareFeet", "figuresBy",
  "dryPercent", "washWater", "bedding", "rainInches", "evaporationInches", "stormInches",
  // Notices and their variances.
  "standards", "violation", "delivery", "startsOn", "receivedOn", "complyBy", "contents", "cafo",
  "croppedThen", "everComplied", "neglectedPractice", "reserve", "planForLocalPermit", "eligibleCosts",
  "eligibleDollars", "offeredDollars", "hardship", "extendedTo", "beyondControl", "measures", "countyTold",
  "facilityStatus", "standard", "hardshipOnly", "research", "notFeasible", "siteConditions", "selfCreated",
  "origin", "comparableProtection",
] as const;

/** Amounts of liquid, reserved volumes and a field's questions are made from tables in lib/standards. */
export type StandardsQuestionId =
  | (typeof STANDARDS_QUESTION_IDS)[number]
  | `liquid.${string}`
  | `reserved.${string}`
  | `manure${"Form" | "Pounds"}.${string}`
  | "field";
