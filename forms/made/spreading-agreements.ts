import { plural } from "#lib/core";
import { facts, heading, linesToFill, type Block } from "#lib/printable";
import type { FormReader } from "../engine/index.ts";
import { pages, type MadeDocument } from "./declaration.ts";
import { shown } from "./wording.ts";

const TERMS = [
  "The landowner permits the operation to spread manure and process wastewater on the land described here.",
  "The operation will spread only as its WPDES permit and its nutrient management plan allow, including their rates, timing and setbacks.",
  "The landowner permits the operation to list this land in that plan, and to enter it to take soil samples and to spread.",
  "The landowner will tell the operation of any other manure, waste or fertilizer that is applied to this land, so that the plan can count it.",
  "The agreement runs for the period written below. Either party may end it sooner by written notice, and the operation will then take the land out of its plan.",
  "The operation may give a copy to the Wisconsin Department of Natural Resources, as proof of permission to spread.",
];

function agreement(farm: FormReader, parcel: FormReader, acres: number): Block[] {
  const town = [shown(farm, "city"), `${shown(farm, "state")} ${shown(farm, "zip")}`.trim()]
    .filter(Boolean)
    .join(", ");
  const operator = farm.text("ownerName");
  return [
    facts({
      Landowner: parcel.name,
      Operation: [shown(farm, "legalName"), shown(farm, "street"), town, shown(farm, "phone")]
        .filter(Boolean)
        .join("\n"),
      "WPDES permit": farm.text("permitNumber"),
      Land: `${plural(acres, "acre")}${parcel.text("tenure") === "rented" ? ", which the operation rents" : ""}`,
    }),
    heading("Terms"),
    { kind: "list", numbered: true, items: TERMS },
    heading("To fill in and sign"),
    linesToFill([
      "Fields or parcel numbers, town and county",
      "First and last day of the agreement",
      "Landowner's address and phone",
      `Signature of ${parcel.name}, and date`,
      `Signature for the operation${operator ? ` (${operator})` : ""}, and date`,
    ]),
  ];
}

export const spreadingAgreements: MadeDocument = ({ farm }) =>
  farm
    .entries("land")
    .filter((parcel) => ["rented", "agreement"].includes(parcel.text("tenure") ?? ""))
    .map((parcel) => ({
      id: `land-agreements.${parcel.id}`,
      itemId: "land-agreements",
      title: `Spreading agreement: ${parcel.name}`,
      toSign: true,
      make() {
        const acres = parcel.number("acres");
        if (!farm.text("legalName")) return { needs: ["Enter the legal name of the operation."] };
        if (!parcel.text("owner") || acres === undefined)
          return { needs: ["Enter the landowner's name and the acres."] };
        return pages(farm, {
          title: "Manure spreading agreement",
          about: "NR 243.14(1)(b)",
          caveat: "It is not a DNR form or legal advice. It counts only once both parties have signed it.",
          blocks: agreement(farm, parcel, acres),
        });
      },
    }));
