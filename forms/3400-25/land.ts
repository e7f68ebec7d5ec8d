import { filingType, renewsPermit, nutrientPlanSize } from "#lib/completeness";
import type { Reader, Section } from "../engine/index.ts";

const isFirstLand = (land: Reader): boolean => land.entries("land").length === 0;

export const LAND: Section = {
  id: "land",
  title: "Spreading land",
  part: "3400-25",
  lists: [
    {
      id: "land",
      title: "Spreading land",
      noun: "landowner",
      intro: "List the land that you spread on by its owner, starting with your own.",
      nameQuestion: "owner",
      columns: {
        owner: ["Landowner", "Name", "Owner name"],
        acres: ["Acres", "Acres available", "Spreadable acres"],
        tenure: ["How it is held", "Held", "Type"],
        inWriting: ["Agreement in writing", "In writing", "Written", "Written agreement"],
      },
      when: (farm) => farm.yes("landApplies") !== false,
    },
  ],
  pages: [
    {
      id: "landowner",
      title: "Spreading land",
      list: "land",
      questions: [
        {
          id: "owner",
          type: "text",
          label: "Name of the landowner",
          offer: (land) => {
            const value = isFirstLand(land) && land.farm.text("ownerName");
            return value ? { value, note: "Start with your own land, if you have any." } : undefined;
          },
        },
        { id: "acres", type: "number", unit: "acres", label: "Acres available for spreading" },
        {
          id: "tenure",
          type: "choice",
          label: "How do you hold this land?",
          offer: (land) => (isFirstLand(land) ? { value: "owned", note: "" } : undefined),
          options: [
            { value: "owned", label: "Owned", also: ["Own"] },
            { value: "rented", label: "Rented", also: ["Rent", "Leased"] },
            { value: "agreement", label: "Under a spreading agreement", also: ["Spreading agreement"] },
          ],
        },
        {
          id: "inWriting",
          type: "yes-no",
          label: "Do you have the agreement in writing?",
          hint: "DNR has rejected applications whose spreading land it could not verify.",
          citation: "NR 243.14(1)(b)",
          onlyIf: { question: "tenure", is: ["rented", "agreement"] },
        },
      ],
    },
    {
      id: "nutrient-plan",
      title: "Size of the nutrient management plan",
      intro: "A plan that is written for too small a herd will be sent back.",
      citation: "NR 243.12(2)(a)6",
      when: (farm) => filingType(farm).checklist.parts.includes("nutrient-plan"),
      questions: [
        {
          id: "planAu",
          type: "number",
          unit: "AU",
          label: "Animal units the plan is written for",
          hint: (farm) =>
            renewsPermit(farm)
              ? "Copy it from the plan. It should cover the herd that you expect."
              : `Copy it from the plan. ${nutrientPlanSize(farm.number("firstYearAu")).working.text}`,
        },
      ],
    },
  ],
};
