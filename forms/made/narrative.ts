import { animalLabel, animalUnitTotals } from "#lib/animal-units";
import { formatNumber, plural } from "#lib/core";
import { facts, heading, paragraph, type Block } from "#lib/printable";
import { wholeHerd } from "../3400-25a/index.ts";
import type { FormReader } from "../engine/index.ts";
import { projectedStorage } from "../standards/index.ts";
import { pages, type MadeDocument, type Passage } from "./declaration.ts";
import { worded } from "./edited-text.ts";
import { acresOf, facilitiesOf, storageFor } from "./manure-facts.ts";
import { amountOf, capacityOf, listed, lowerFirst, sentences, unanswered } from "./wording.ts";

const MOST_NAMED = 6;
const TENURES = { owned: "owned", rented: "rented", agreement: "under spreading agreements" };
const TIMES = ["once", "twice"];

/** A few are named, and many are counted. */
function named(entries: FormReader[], nouns: string): string {
  const proposed = entries.filter((each) => each.text("stage") === "proposed");
  if (entries.length > MOST_NAMED)
    return `${entries.length} ${nouns}${proposed.length > 0 ? `, ${proposed.length} of them proposed` : ""}`;
  return listed(
    entries.map((each) => {
      const about = [capacityOf(each), proposed.includes(each) && "proposed"].filter(Boolean);
      return about.length > 0 ? `${each.name} (${about.join(", ")})` : each.name;
    }),
  );
}

const through = (lead: string, entries: FormReader[], nouns: string): string | false =>
  entries.length > 0 && `${lead} ${named(entries, nouns)}.`;

function amountsOf(farm: FormReader): string {
  const given = (id: "liquidGallons" | "solidTons", of: string): string[] =>
    farm.number(id) ? [`${amountOf(farm, id)} of ${of}`] : [];
  return (
    listed([
      ...given("liquidGallons", "liquid manure and process wastewater"),
      ...given("solidTons", "solid manure"),
    ]) || "no manure"
  );
}

function herdAndAmounts(farm: FormReader): string {
  const { rows, animalUnits } = animalUnitTotals(wholeHerd(farm, "projected"));
  const herd = rows
    .map(({ type, head }) => `${formatNumber(head)} ${lowerFirst(animalLabel(type))}`)
    .join("; ");
  return sentences(
    `With its projected herd, the operation keeps ${formatNumber(animalUnits)} animal units at ${plural(farm.entries("sites").length, "site")}${herd && `: ${herd}`}.`,
    `It expects to produce ${amountsOf(farm)} a year.`,
  );
}

function landApplied(farm: FormReader): string {
  const parcels = farm.entries("land");
  const held = Object.entries(TENURES).flatMap(([tenure, words]) => {
    const acres = acresOf(parcels.filter((each) => each.text("tenure") === tenure));
    return acres > 0 ? `${formatNumber(acres)} ${words}` : [];
  });
  const share = farm.text("otherUses")
    ? "All that does not go to the other uses below"
    : "All of the manure and wastewater";
  return `${share} will be spread on land. The operation has ${plural(acresOf(parcels), "acre")} for spreading${held.length > 0 ? `: ${listed(held)}` : ""}.`;
}

function frequency(days: number | undefined): string {
  const times = days && Math.ceil(365 / days);
  return sentences(
    "Manure is spread at the times and rates that the nutrient management plan sets for each field.",
    Boolean(times) &&
      `To make room for a year's liquid, storage must be emptied at least ${TIMES[Number(times) - 1] ?? `${times} times`} a year.`,
  );
}

/** What NR 243.12(2)(a)6.a asks of a narrative, in its order. The drafts claim nothing that the answers do not say. */
function passagesOf(farm: FormReader): Passage[] {
  const { days } = projectedStorage(farm).result;
  const spreads = farm.yes("landApplies");
  const handling = sentences(
    through("Runoff is controlled by", facilitiesOf(farm, "runoff-control"), "systems"),
    through("Manure and wastewater are moved through", facilitiesOf(farm, "transfer"), "transfer systems"),
    through(
      "Treatment and composting take place in",
      facilitiesOf(farm, "treatment", "composting"),
      "facilities",
    ),
    through("Liquid is stored in", storageFor(farm, "liquid"), "structures"),
    Boolean(days) && `That is about ${plural(Math.floor(days ?? 0), "day")} of liquid storage.`,
    through("Solid manure is stored in", storageFor(farm, "solid"), "structures"),
  );
  const methods = sentences(
    "The nutrient management plan sets the method of application for each field.",
    through(
      "Permanent equipment for it consists of",
      facilitiesOf(farm, "spray-irrigation", "spreading-system"),
      "systems",
    ),
  );
  const passages: [id: string, heading: string, draft: string | false][] = [
    ["amounts", "Amounts and types", herdAndAmounts(farm)],
    [
      "handling",
      "Collection, treatment and storage",
      handling || "The operation has no storage or treatment.",
    ],
    [
      "land",
      "Amount to be spread",
      spreads ? landApplied(farm) : "No manure or wastewater will be spread on land.",
    ],
    ["frequency", "How often it is spread", Boolean(spreads) && frequency(days)],
    ["methods", "How it is spread", Boolean(spreads) && methods],
    ["other-uses", "Other use, disposal or distribution", farm.text("otherUses") ?? "None is planned."],
  ];
  return passages.flatMap(([id, heading, draft]) => (draft ? { id: `narrative-${id}`, heading, draft } : []));
}

export const narrative: MadeDocument = ({ farm, filled }) => {
  const [id, title] = ["manure-narrative", "Narrative of manure handling"];
  const passages = (): Passage[] => passagesOf(farm);
  const blocks = (): Block[] => [
    {
      kind: "callout",
      tone: "info",
      title: "This is not the nutrient management plan",
      text: "It is an overview to go with that plan. The plan itself, under NR 243.14, is a separate document.",
    },
    // These stay current, and keep the document in step with the herd, even when every passage is reworded.
    facts({
      "Projected herd": `${formatNumber(animalUnitTotals(wholeHerd(farm, "projected")).animalUnits)} animal units`,
      "Liquid manure and wastewater a year": amountOf(farm, "liquidGallons").replace(/^a/, "A"),
      "Solid manure a year": amountOf(farm, "solidTons").replace(/^a/, "A"),
      "Land for spreading": plural(acresOf(farm.entries("land")), "acre"),
      "Crop consultant": [farm.text("consultantName"), farm.text("consultantFirm")]
        .filter(Boolean)
        .join(", "),
    }),
    ...passages().flatMap((passage, index) => [
      heading(`${index + 1}. ${passage.heading}`),
      ...worded(filled.answers, passage)
        .text.split(/\n\s*\n/)
        .map(paragraph),
    ]),
  ];
  const make = () =>
    unanswered(farm, ["animals", "manure", "facilities", "land"]) ??
    pages(farm, {
      title,
      about: "NR 243.12(2)(a)6.a",
      caveat: "It may be reworded. “About” marks the portal's estimates.",
      blocks: blocks(),
    });
  return [{ id, itemId: id, title, passages, make }];
};
