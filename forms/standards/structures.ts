import { partsOf } from "#lib/dates";
import { RESERVED_VOLUMES, STORAGE, type ReservedVolume, type StructureFacts } from "#lib/standards";
import type { Condition, Reader, Section } from "../engine/index.ts";
import { offerReserved } from "../estimates/index.ts";
import { anyOf, chosenIn, pastDate, measure, oneOf, only, yesNo } from "./questions.ts";

const CUTOFF_YEAR = partsOf(STORAGE.newAfter.value).year;
const IDLE_MONTHS = STORAGE.idleMonths.value;

const stands: Condition = (structure) => structure.text("stage") !== "proposed";
const ifBuilt = { when: stands };
const mayBeOpen: Condition = (structure) =>
  structure.text("holds") !== "solid" && structure.text("type") !== "under-barn-pit";
const unused = only("use", "idle", "ceased");

// Only in the year of the cutoff does the day matter.
const builtInCutoffYear: Condition = (structure) => structure.number("yearBuilt") === CUTOFF_YEAR;
const mayBeOlder: Condition = (structure) =>
  stands(structure) && (structure.number("yearBuilt") ?? 0) <= CUTOFF_YEAR;
// Storage from the year of the storm rule on is held to every design standard, altered or not.
const ageMatters: Condition = (structure) =>
  stands(structure) && (structure.number("yearBuilt") ?? 0) < partsOf(STORAGE.stormFrom.value).year;

const ALTERATIONS = {
  relocated: "Moved",
  liner: "Its liner replaced",
  enlarged: "Made larger",
  species: "Changed for another species",
  other: "Changed in size, depth or shape in another way",
};

// prettier-ignore
export const STRUCTURE_STANDARDS: Section = {
  id: "structure-standards",
  title: "Storage standards",
  part: "advisory",
  pages: [
    {
      id: "structure-condition",
      title: "Condition of the storage",
      citation: "NR 151.05 and 151.08(2)",
      list: "structures",
      questions: [
        pastDate("builtOn", "Date it was built", { when: builtInCutoffYear }),
        anyOf("alterations", "Has it been, or will it be, any of these?", ALTERATIONS, { when: ageMatters }),
        measure("growthPct", "Percent by which its volume or area grows", "%", only("alterations", "enlarged")),
        pastDate("alteredOn", "Date of the latest such change", { ...only("alterations", ...Object.keys(ALTERATIONS)), when: (structure) => structure.text("stage") !== "modified" }),
        yesNo("soundAndTight", "Is it designed, built and kept up against failure and leaks?"),
        yesNo("holdsStorm", "Can it also hold the rain and runoff of a 25-year, 24-hour storm?"),
        yesNo("openToRain", "Is it open to the rain, with no roof or cover?", { when: mayBeOpen }),
        yesNo("hasStormMarker", "Does it have a marker that shows the room needed for that storm?", { ...only("openToRain", "yes"), hint: "For a structure that is not built yet, answer from its plans.", citation: "40 CFR 412.37(a)(2)" }),
        yesNo("aboveSafetyLevel", "Do its contents ever rise above the margin of safety level?", ifBuilt),
        yesNo("overflows", "Does it overflow, or is it ever pumped or piped onto the ground?", ifBuilt),
        yesNo("imminentThreat", "Is it an imminent threat to public health, aquatic life or groundwater?", { when: mayBeOlder }),
        oneOf("use", "Is it in use?", { "in-use": "In use", idle: "Idle", ceased: "The operation at its site has ceased" }, ifBuilt),
        pastDate("lastUsedOn", "Date manure was last added or removed", only("use", "idle")),
        yesNo("designedForLongStorage", `Is it designed to store manure for more than ${IDLE_MONTHS} months?`, unused),
        yesNo("futureUse", "Do you expect to use it again?", unused),
        yesNo("retentionShownToDnr", "Have you shown DNR that it is sound, so designed, and needed?", unused),
      ],
    },
    {
      id: "structure-volume",
      title: "Volume that cannot hold manure",
      intro: "These gallons come off the total capacity. Leave them blank to use our estimates, or enter your engineer’s figures.",
      citation: STORAGE.days.citation,
      list: "structures",
      when: (structure) => structure.text("holds") === "liquid",
      sparse: true,
      questions: [
        ...Object.entries(RESERVED_VOLUMES).map(([part, label]) => measure(`reserved.${part}`, label, "gallons", { name: `gallons for ${label.toLowerCase()}`, offer: (structure) => offerReserved(structure, part as ReservedVolume) })),
        measure("capacityToday", "Total capacity today, before the proposed change", "gallons", { when: (structure) => structure.text("stage") === "modified" }),
      ],
    },
  ],
};

export function structureFacts(structure: Reader): StructureFacts {
  return {
    stage: structure.text("stage") as StructureFacts["stage"],
    yearBuilt: structure.number("yearBuilt"),
    builtOn: structure.date("builtOn"),
    alterations: chosenIn(structure.choices("alterations")),
    growthPct: structure.number("growthPct"),
    alteredOn: structure.date("alteredOn"),
    soundAndTight: structure.yes("soundAndTight"),
    holdsStorm: structure.yes("holdsStorm"),
    openImpoundment: mayBeOpen(structure) && structure.yes("openToRain"),
    hasStormMarker: structure.yes("hasStormMarker"),
    aboveSafetyLevel: structure.yes("aboveSafetyLevel"),
    overflows: structure.yes("overflows"),
    imminentThreat: structure.yes("imminentThreat"),
    use: structure.text("use") as StructureFacts["use"],
    lastUsedOn: structure.date("lastUsedOn"),
    designedForLongStorage: structure.yes("designedForLongStorage"),
    futureUse: structure.yes("futureUse"),
    retentionShownToDnr: structure.yes("retentionShownToDnr"),
  };
}
