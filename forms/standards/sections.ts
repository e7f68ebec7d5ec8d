import type { Section } from "../engine/index.ts";
import { FIELD_TABLE } from "./field-table.ts";
import { SITE_STANDARDS } from "./sites.ts";
import { STORAGE_DAYS } from "./storage.ts";
import { STRUCTURE_STANDARDS } from "./structures.ts";
import { VARIANCES } from "./variances.ts";

const FIELDS: Section = {
  id: "fields",
  title: "Fields",
  part: "advisory",
  lists: [
    {
      id: "fields",
      title: "Fields",
      noun: "field",
      nameQuestion: "field",
      managedAt: "fields",
      ...FIELD_TABLE,
      when: (farm) => farm.yes("landApplies") !== false,
    },
  ],
  pages: [],
};

const CROP_YEAR: Section = {
  id: "crop-year",
  title: "Crop year",
  part: "advisory",
  pages: [
    {
      id: "crop-year",
      title: "Crop year",
      intro: "The phosphorus index of each field is judged over the rotation that ends in the crop year.",
      citation: "NR 151.015(1)",
      when: (farm) => farm.entries("fields").length > 0,
      questions: [
        {
          id: "cropYear",
          type: "number",
          whole: true,
          plain: true,
          min: 2000,
          max: 2199,
          label: "Crop year of your nutrient management plan",
          name: "crop year",
          hint: "Four digits, as on the plan's cover or in SnapPlus.",
        },
      ],
    },
  ],
};

/** What the screening asks beyond form 3400-25. None of it is required. */
export const STANDARDS_SECTIONS: readonly Section[] = [
  FIELDS,
  CROP_YEAR,
  SITE_STANDARDS,
  STRUCTURE_STANDARDS,
  STORAGE_DAYS,
  VARIANCES,
];
