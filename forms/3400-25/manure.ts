import { partsOf } from "#lib/dates";
import type { Section } from "../engine/index.ts";
import { DIMENSIONS, offerCapacity, offerLiquid, offerSolid } from "../estimates/index.ts";
import { nameQuestion, SITE_QUESTION } from "./sites.ts";
import {
  approvalQuestions,
  CONSTRUCTION_START,
  DEFER_PLANS,
  PLANS_SENT,
  REVIEW_COLUMNS,
  STAGE,
  STAGE_COLUMN,
  STANDING,
} from "./stage.ts";

export const SIZE_STEP = "Size and manure";

const USUAL_CONTENTS: Record<string, string> = {
  "earthen-lagoon": "liquid",
  "concrete-pit": "liquid",
  "above-ground-tank": "liquid",
  "under-barn-pit": "liquid",
  "stacking-pad": "solid",
};

export const MANURE: Section = {
  id: "manure",
  title: "Manure",
  part: "3400-25",
  lists: [
    {
      id: "structures",
      title: "Manure storage",
      noun: "storage structure",
      intro:
        "List every structure that stores manure or process wastewater, whether it stands today or is proposed.",
      nameQuestion: "name",
      kinds: "type",
      columns: {
        name: ["Name", "Structure"],
        site: ["Site"],
        type: ["Kind"],
        holds: ["Holds", "Contents"],
        capacityGallons: ["Gallons", "Capacity", "Capacity (gal)"],
        capacityTons: ["Tons"],
        belowGrade: ["At or below ground"],
        ...STAGE_COLUMN,
        yearBuilt: ["Year built", "Built"],
        ...REVIEW_COLUMNS,
        length: ["Length (ft)", "Length (feet)"],
        width: ["Width (ft)", "Width (feet)"],
        diameter: ["Diameter (ft)", "Diameter (feet)"],
        depth: ["Depth (ft)", "Depth (feet)"],
        slope: ["Side slope"],
      },
      none: "The operation has no manure or wastewater storage, and proposes none",
    },
  ],
  pages: [
    {
      id: "structure",
      title: "Storage structure",
      intro:
        "One pit, lagoon, tank or pad. Your answers decide whether DNR needs its plans or an evaluation.",
      list: "structures",
      citation: "NR 243.12(2)(a)3",
      questions: [
        nameQuestion("structures", "structure", "As on your drawings, like North lagoon."),
        SITE_QUESTION,
        {
          id: "type",
          type: "choice",
          label: "Kind of structure",
          options: [
            { value: "earthen-lagoon", label: "Earthen lagoon or pond", also: ["Lagoon", "Pond"] },
            { value: "concrete-pit", label: "Concrete pit" },
            { value: "above-ground-tank", label: "Above-ground tank", also: ["Tank"] },
            { value: "under-barn-pit", label: "Pit under a barn" },
            { value: "stacking-pad", label: "Stacking pad" },
            { value: "other", label: "Another kind" },
          ],
        },
        {
          id: "holds",
          type: "choice",
          label: "What does it hold?",
          offer: (structure) => {
            const value = USUAL_CONTENTS[structure.text("type") ?? ""];
            return value ? { value, note: "" } : undefined;
          },
          options: [
            { value: "liquid", label: "Liquid manure or wastewater" },
            { value: "solid", label: "Solid manure" },
          ],
        },
        ...DIMENSIONS,
        {
          id: "capacityGallons",
          type: "number",
          unit: "gallons",
          label: "Total capacity in gallons",
          name: "total capacity in gallons, or the dimensions",
          hint: "If you give the dimensions, you can leave this blank.",
          offer: offerCapacity,
          onlyIf: { question: "holds", is: ["liquid"] },
        },
        {
          id: "capacityTons",
          type: "number",
          unit: "tons",
          label: "Total capacity in tons",
          onlyIf: { question: "holds", is: ["solid"] },
        },
        {
          id: "belowGrade",
          type: "yes-no",
          label: "Is any of it at or below ground level?",
          citation: "NR 243.11(3)(a)",
        },
        STAGE,
        {
          id: "yearBuilt",
          type: "number",
          whole: true,
          plain: true,
          min: 1800,
          max: 2200,
          label: "Year built",
          check: (year, { today }) =>
            today && Number(year) > partsOf(today).year
              ? `${year} is in the future. If it is not built yet, choose “Proposed”.`
              : undefined,
          onlyIf: STANDING,
        },
        ...approvalQuestions(),
        CONSTRUCTION_START,
        PLANS_SENT,
        DEFER_PLANS,
      ],
    },
    {
      id: "manure",
      title: "Manure amounts and uses",
      step: SIZE_STEP,
      intro:
        "These are a year’s amounts for the whole operation, with the projected herd. If you have a nutrient plan, use its figures.",
      citation: "NR 243.12(2)(a)6.a",
      questions: [
        {
          id: "liquidGallons",
          type: "number",
          unit: "gallons",
          label: "Gallons of liquid manure and wastewater a year",
          hint: "Enter 0 if there is none.",
          offer: offerLiquid,
        },
        {
          id: "solidTons",
          type: "number",
          unit: "tons",
          label: "Tons of solid manure a year",
          hint: "Enter 0 if there is none.",
          offer: offerSolid,
        },
        {
          id: "landApplies",
          type: "yes-no",
          label: "Is any manure or wastewater spread on land?",
          citation: "NR 243.11(3)(a)",
        },
        {
          id: "otherUses",
          type: "long-text",
          label: "Other uses of the manure",
          hint: "Such as selling it, composting it or sending it to a digester.",
          optional: (farm) => farm.yes("landApplies") !== false,
        },
      ],
    },
  ],
};

/** Blank gallons or tons made a filing on form version 1 incomplete, so no estimate may stand in for them there. */
export const MANURE_WITH_TYPED_AMOUNTS: Section = {
  ...MANURE,
  pages: MANURE.pages.map((page) =>
    page.list ? page : { ...page, questions: page.questions.map((each) => ({ ...each, offer: undefined })) },
  ),
};
