import { formatNumber, plural } from "#lib/core";
import { total } from "#lib/manure";
import { heading, note, paragraph, type Block, type FlowBox, type FlowStage } from "#lib/printable";
import type { FormReader } from "../engine/index.ts";
import { projectedStorage, type StorageCalculation } from "../standards/index.ts";
import { pages, type MadeDocument } from "./declaration.ts";
import { acresOf, animalsGiving, facilitiesOf, storageFor } from "./manure-facts.ts";
import { amountOf, capacityOf, shown, unanswered } from "./wording.ts";

const LONGEST_NOTE = 300;
const MOST_BOXES = 9;
const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n");

function boxOf(entry: FormReader): FlowBox {
  const stage = entry.text("stage");
  const text = lines(
    entry.text("type") !== "other" && shown(entry, "type"),
    capacityOf(entry),
    shown(entry, "site"),
    stage !== "existing" && shown(entry, "stage"),
  );
  return { name: entry.name, text, proposed: stage === "proposed" };
}

/** Many of a kind at one site share a box, so that the diagram can still be taken in at a glance. */
function boxesOf(entries: FormReader[]): FlowBox[] {
  if (entries.length <= MOST_BOXES) return entries.map(boxOf);
  const likeness = (entry: FormReader): string =>
    [entry.text("site"), entry.text("type"), entry.text("stage") === "proposed"].join();
  return [...new Set(entries.map(likeness))].toSorted().flatMap((kind) => {
    const alike = entries.filter((entry) => likeness(entry) === kind);
    const [first] = alike;
    if (!first || alike.length === 1) return alike.map(boxOf);
    const sum = (id: "capacityGallons" | "capacityTons"): number =>
      Math.round(total(alike.map((each) => each.number(id) ?? 0)));
    const about = alike.some((each) => each.isEstimate("capacityGallons")) ? "about " : "";
    const proposed = first.text("stage") === "proposed";
    const text = lines(
      sum("capacityGallons") > 0 && `${about}${plural(sum("capacityGallons"), "gallon")} in all`,
      sum("capacityTons") > 0 && `${plural(sum("capacityTons"), "ton")} in all`,
      shown(first, "site"),
      proposed && "Proposed",
    );
    return { name: `${shown(first, "type")} × ${alike.length}`, text, proposed };
  });
}

function destinations(farm: FormReader, systems: FormReader[]): FlowBox[] {
  const uses = farm.text("otherUses")?.replace(/\s+/g, " ");
  const land = {
    name: "Cropland",
    text: `${plural(acresOf(farm.entries("land")), "acre")}, under the nutrient management plan`,
  };
  return [
    ...(farm.yes("landApplies") ? [land, ...boxesOf(systems)] : []),
    ...(uses ? [{ name: "Other uses", text: uses.length > LONGEST_NOTE ? "See form 3400-25." : uses }] : []),
  ];
}

function liquidSources({ sources, stated, manure }: StorageCalculation): FlowBox[] {
  return sources
    .filter(({ value = 0 }) => value > 0)
    .map(({ id, label, value = 0, estimated }) => ({
      name: label,
      text: lines(
        ...(id === "manure" ? animalsGiving(manure, "liquid") : []),
        // Estimated parts would not add up to a total that the farm has given.
        !(stated && estimated) && `${estimated ? "about " : ""}${formatNumber(value)} gallons a year`,
      ),
    }));
}

function flow(title: string, amount: string, given: FlowStage[]): Block[] {
  const stages = given.filter(({ boxes }) => boxes.length > 0);
  const carried = stages.map((stage, index) =>
    index === 1 ? { ...stage, inflow: `${amount} a year` } : stage,
  );
  return [heading(title, 1), { kind: "flow", stages: carried }];
}

function flows(farm: FormReader): Block[] {
  const calculation = projectedStorage(farm);
  const boxes = (...types: string[]): FlowBox[] => boxesOf(facilitiesOf(farm, ...types));
  const storage = (holds: "liquid" | "solid"): FlowStage => ({
    label: "Storage",
    boxes: boxesOf(storageFor(farm, holds)),
  });
  const [sources, hasLiquid] = [liquidSources(calculation), Boolean(farm.number("liquidGallons"))];
  const liquid = flow("Liquid manure and wastewater", amountOf(farm, "liquidGallons"), [
    { label: "Sources", boxes: sources.length > 0 ? sources : [{ name: "Manure and wastewater" }] },
    { label: "Collection and transfer", boxes: boxes("runoff-control", "transfer") },
    { label: "Treatment", boxes: boxes("treatment") },
    storage("liquid"),
    {
      label: "Land and other uses",
      boxes: destinations(farm, facilitiesOf(farm, "spray-irrigation", "spreading-system")),
    },
  ]);
  const solid = flow("Solid manure", amountOf(farm, "solidTons"), [
    {
      label: "Sources",
      boxes: [{ name: "Solid manure", text: lines(...animalsGiving(calculation.manure, "solid")) }],
    },
    { label: "Treatment", boxes: hasLiquid ? boxes("composting") : boxes("treatment", "composting") },
    storage("solid"),
    { label: "Land and other uses", boxes: destinations(farm, []) },
  ]);
  return [
    ...(hasLiquid ? liquid : []),
    ...(farm.number("solidTons") || storageFor(farm, "solid").length > 0 ? solid : []),
  ];
}

export const flowDiagram: MadeDocument = ({ farm }) => {
  const [id, title] = ["flow-diagram", "Manure flow diagram"];
  const make = () => {
    const needs = unanswered(farm, ["animals", "manure", "facilities", "land"]);
    if (needs) return needs;
    const drawn = flows(farm);
    return pages(farm, {
      title,
      about: "With the projected herd and all that is proposed",
      caveat: "It is a schematic, and not an engineer's plan.",
      blocks: [
        ...(drawn.length > 0 ? drawn : [paragraph("The application states no manure or wastewater.")]),
        note(
          "A dashed box is proposed. An amount that starts with “about” is the portal's estimate. The arrows show the order of the stages, and not which pipe feeds which structure.",
        ),
      ],
    });
  };
  return [{ id, itemId: id, title, make }];
};
