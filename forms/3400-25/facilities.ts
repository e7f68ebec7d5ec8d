import type { FacilityFacts } from "#lib/completeness";
import type { Condition, Section } from "../engine/index.ts";
import { FACILITY_RUNOFF, LOT_RUNOFF } from "../estimates/index.ts";
import { offerDrawnAcres } from "../map/offers.ts";
import { nameQuestion, SITE_QUESTION } from "./sites.ts";
import {
  approvalQuestions,
  CONSTRUCTION_START,
  DEFER_PLANS,
  isFirstIssuance,
  PLANS_SENT,
  REVIEW_COLUMNS,
  STAGE,
  STAGE_COLUMN,
  START_COLUMN,
} from "./stage.ts";

interface FacilityType {
  value: string;
  label: string;
  family: NonNullable<FacilityFacts["family"]>;
  /** Its plans go to DNR before it is built (NR 108.04), whether or not the checklist lists them. */
  reviewable: boolean;
}

// prettier-ignore
export const FACILITY_TYPES: FacilityType[] = [
  { value: "housing", label: "Animal housing", family: "housing", reviewable: false },
  { value: "feed-storage", label: "Feed storage", family: "housing", reviewable: true },
  { value: "raw-materials", label: "Bedding or other raw material storage", family: "housing", reviewable: false },
  { value: "transfer", label: "Manure or wastewater transfer", family: "storage", reviewable: true },
  { value: "composting", label: "Composting", family: "storage", reviewable: true },
  { value: "treatment", label: "Digester, separator or other treatment", family: "storage", reviewable: true },
  { value: "runoff-control", label: "Runoff control", family: "system", reviewable: true },
  { value: "monitoring", label: "Groundwater monitoring", family: "system", reviewable: true },
  { value: "well", label: "Water supply well", family: "system", reviewable: true },
  { value: "spray-irrigation", label: "Permanent spray irrigation", family: "system", reviewable: true },
  { value: "spreading-system", label: "Another permanent spreading system", family: "system", reviewable: true },
];

const typesWhere = (test: (type: FacilityType) => boolean): string[] =>
  FACILITY_TYPES.filter(test).map(({ value }) => value);
const isOneOf =
  (types: string[]): Condition =>
  (facility) =>
    types.includes(facility.text("type") ?? "");

const isReviewable = isOneOf(typesWhere((type) => type.reviewable));
const needsPlans = isOneOf(typesWhere((type) => type.family !== "housing"));
const isSystem = isOneOf(typesWhere((type) => type.family === "system"));

export const FACILITIES: Section = {
  id: "facilities",
  title: "Other facilities",
  part: "3400-25",
  lists: [
    {
      id: "facilities",
      title: "Barns, feed storage, wells and other facilities",
      noun: "facility",
      intro:
        "List housing, feed storage, manure transfer, composting and treatment, runoff control, monitoring, wells and " +
        "spray irrigation, existing or proposed. Your checklist of drawings and plans comes from this list.",
      nameQuestion: "name",
      kinds: "type",
      columns: {
        name: ["Name", "Facility"],
        site: ["Site"],
        type: ["Kind"],
        ...STAGE_COLUMN,
        ...REVIEW_COLUMNS,
        deferEvaluation: ["Defer evaluation"],
        description: ["Description", "Notes"],
      },
      none: "The operation has none of these, and proposes none",
    },
    {
      id: "lots",
      title: "Outside lots and ancillary areas",
      noun: "lot or area",
      intro: "List outside animal lots, and service or storage areas such as haul roads and equipment yards.",
      nameQuestion: "name",
      kinds: "type",
      columns: {
        name: ["Name", "Lot", "Area name"],
        site: ["Site"],
        type: ["Kind"],
        acres: ["Acres"],
        animals: ["Animals", "Head"],
        days: ["Days a year", "Days in use"],
        cover: ["Plant cover"],
        coverPercent: ["Percent of cover", "Percent"],
        ...STAGE_COLUMN,
        ...START_COLUMN,
      },
      none: "The operation has no outside lots or ancillary areas, and proposes none",
    },
  ],
  pages: [
    {
      id: "facility",
      title: "Facility",
      intro: "One building, pad, well or system.",
      list: "facilities",
      citation: "NR 243.12(2)(a)2 to 4",
      questions: [
        nameQuestion("facilities", "facility", "As on your drawings, like Freestall barn 2."),
        SITE_QUESTION,
        {
          id: "type",
          type: "choice",
          label: "Kind of facility",
          options: FACILITY_TYPES.map(({ value, label }) => ({ value, label })),
        },
        {
          id: "description",
          type: "long-text",
          label: "Description",
          hint: "Its size, what it is made of and what it serves.",
          optional: true,
        },
        FACILITY_RUNOFF,
        STAGE,
        CONSTRUCTION_START,
      ],
    },
    {
      id: "facility-review",
      title: "DNR's review",
      list: "facilities",
      when: isReviewable,
      questions: [
        ...approvalQuestions(needsPlans),
        PLANS_SENT,
        { ...DEFER_PLANS, when: (facility) => isFirstIssuance(facility) && needsPlans(facility) },
        {
          id: "deferEvaluation",
          type: "yes-no",
          label: "Do you want to hand in its evaluation later, during the permit term?",
          hint: "That takes DNR's written approval.",
          citation: "Note to NR 243.12(2)(a)4",
          optional: true,
          onlyIf: { question: "approved", is: ["no"] },
          when: (facility) => isFirstIssuance(facility) && isSystem(facility),
        },
      ],
    },
    {
      id: "lot",
      title: "Lot or area",
      intro: "One outside lot, yard or service area, as it will be used under the permit.",
      list: "lots",
      citation: "NR 243.12(2)(a)5",
      questions: [
        nameQuestion("lots", "lot or area", "As on your drawings, like Heifer lot."),
        SITE_QUESTION,
        {
          id: "type",
          type: "choice",
          label: "Kind of area",
          options: [
            { value: "outside-lot", label: "Outside animal lot" },
            { value: "ancillary", label: "Ancillary service or storage area" },
          ],
        },
        { id: "acres", type: "number", unit: "acres", label: "Size in acres", offer: offerDrawnAcres },
        {
          id: "animals",
          type: "number",
          whole: true,
          unit: "head",
          label: "Number of animals using it",
          onlyIf: { question: "type", is: ["outside-lot"] },
        },
        { id: "days", type: "number", whole: true, max: 366, unit: "days", label: "Days in use a year" },
        { id: "cover", type: "text", label: "Type of plant cover", hint: "Like grass, or none." },
        { id: "coverPercent", type: "number", max: 100, unit: "%", label: "Percent of cover to be kept" },
        LOT_RUNOFF,
        STAGE,
        CONSTRUCTION_START,
      ],
    },
  ],
};
