import { formatNumber, type Step } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import { adviseOnStorage, describeDimensions, total, type Manure, type StorageAdvice } from "#lib/manure";
import {
  LIQUID_SOURCES,
  RESERVED_VOLUMES,
  screenStorageDays,
  type LiquidSource,
  type ReservedVolume,
  type StorageDays,
} from "#lib/standards";
import { wholeHerd, type Period } from "../3400-25a/index.ts";
import type { FormReader, Reader } from "../engine/index.ts";
import {
  amountAt,
  FIGURES_BY,
  herdStays,
  liquidStructures,
  manureOf,
  measured,
  once,
  sourceAmount,
  SOURCES,
  typedNumber,
  weatherOf,
  type Amount,
} from "../estimates/index.ts";
import { bindsToday, expansionOf, makesLiquid } from "./storage.ts";

export interface CalculatedStructure {
  id: string;
  name: string;
  /** In words, where they are given. */
  dimensions: string | undefined;
  total: Amount;
  reserved: Record<ReservedVolume, Amount>;
  /** The math of whichever of these are estimates. */
  working: Step[];
}

export type AdvisedDays = StorageDays & { advice?: StorageAdvice };

/** Everything behind the days of storage for one herd, in gallons. */
export interface StorageCalculation {
  /** What the herd gives by the planning figures, with its math and acres. Undefined until it is counted. */
  manure: Manure | undefined;
  sources: (Amount & { id: LiquidSource; label: string })[];
  /** The yearly amount typed on form 3400-25, where it counts in place of the estimated sources. */
  stated: Amount | undefined;
  structures: CalculatedStructure[];
  /** Some figure that was counted is the portal's estimate. */
  estimated: boolean;
  /** Whose the typed figures are, if the farm said. */
  figuresBy: keyof typeof FIGURES_BY | undefined;
  /** Its finding's working holds all the math, from the herd to the days. */
  result: AdvisedDays;
}

const RESERVED = Object.keys(RESERVED_VOLUMES) as ReservedVolume[];
const OF_THE_HERD: LiquidSource[] = ["manure", "bedding", "parlor"];

const sumOf = (amounts: Amount[]): number => total(amounts.map(({ value }) => value ?? NaN));

const explained = (label: string, { value = 0, estimated, basis }: Amount): Step[] =>
  estimated && value > 0
    ? [{ text: `${label} is estimated at ${formatNumber(value)} gallons. ${basis}` }]
    : [];

function structureIn(structure: Reader, period: Period): CalculatedStructure {
  const { id, name } = structure;
  const stage = structure.text("stage");
  const found = measured(structure);
  const size = amountAt(
    structure,
    period === "current" && stage === "modified" ? "capacityToday" : "capacityGallons",
  );
  const reserved = Object.fromEntries(
    RESERVED.map((part) => [part, amountAt(structure, `reserved.${part}`)]),
  ) as CalculatedStructure["reserved"];
  const working = [
    ...(size.estimated && found ? found.working : []),
    ...RESERVED.flatMap((part) => explained(RESERVED_VOLUMES[part], reserved[part])),
  ];
  return {
    id,
    name,
    dimensions: found && describeDimensions(found.dimensions),
    total: stage === undefined ? { value: undefined, estimated: false } : size,
    reserved,
    working: working.map((step) => ({ ...step, text: `${name}: ${step.text}` })),
  };
}

const sourcesIn = (farm: Reader, period: Period): StorageCalculation["sources"] =>
  SOURCES.map((id) => ({
    id,
    label: LIQUID_SOURCES[id],
    ...(makesLiquid(farm) ? sourceAmount(farm, period, id) : { value: 0, estimated: false }),
  }));

/** A typed total wins over estimated parts. It is for the projected herd, so today's is scaled from it. */
function statedIn(farm: Reader, period: Period, sources: Amount[]): Amount | undefined {
  const value = typedNumber(farm, "liquidGallons");
  const typedParts = sumOf(sources.filter(({ estimated }) => !estimated));
  if (value === undefined || !sources.some(({ estimated }) => estimated)) return undefined;
  if (period === "projected" || herdStays(farm))
    return value >= typedParts ? { value, estimated: false } : undefined;
  const scaled = Math.round((value * sumOf(sources)) / sumOf(sourcesIn(farm, "projected")));
  const basis = `It is the ${formatNumber(value)} on form 3400-25, scaled from the projected herd to today’s.`;
  return Number.isFinite(scaled) && scaled >= typedParts
    ? { value: scaled, estimated: true, basis }
    : undefined;
}

/** `today` matters only to the allowance during an expansion. */
export function storageCalculation(farm: FormReader, period: Period, today?: IsoDate): StorageCalculation {
  const manure = manureOf(farm, period);
  const sources = sourcesIn(farm, period);
  const stated = statedIn(farm, period, sources);
  const counted = liquidStructures(farm, period);
  const structures = counted.map((each) => structureIn(each, period));
  const estimated = [
    ...(stated ? [stated] : sources),
    ...structures.flatMap((each) => [each.total, ...Object.values(each.reserved)]),
  ].some((amount) => amount.estimated);
  // An empty list is no answer until the farm says that it has no storage.
  const unlisted =
    farm.entries("structures").length === 0 && farm.typed["structures.none"] !== "yes" && makesLiquid(farm);
  const volumes = structures.map((each) => ({
    name: each.name,
    total: each.total.value,
    ...Object.fromEntries(RESERVED.map((part) => [part, each.reserved[part].value])),
  }));
  const days = screenStorageDays(
    {
      structures: unlisted ? [{ name: "each storage structure" }] : volumes,
      liquid: Object.fromEntries(sources.map(({ id, value }) => [id, value])),
      yearly: stated?.value,
      estimated,
      binds: period === "projected" || bindsToday(farm),
      expansion: expansionOf(farm, today),
    },
    period,
  );

  const ofTheHerd = sources.filter(({ id }) => OF_THE_HERD.includes(id));
  const advice = adviseOnStorage(days, {
    herd: wholeHerd(farm, period),
    herdShare: sumOf(ofTheHerd) / sumOf(sources) || 0,
    weather: weatherOf(farm),
    planned: period === "projected" && counted.some((each) => each.text("stage") !== "existing"),
  });
  const liquidMath = stated
    ? explained("Liquid a year", stated)
    : [
        // The last step is the acres, which the days do not rest on.
        ...(manure && ofTheHerd.some((source) => source.estimated) ? manure.working.slice(0, -1) : []),
        ...sources.flatMap((source) => (ofTheHerd.includes(source) ? [] : explained(source.label, source))),
      ];
  const math = days.days === undefined ? [] : [...liquidMath, ...structures.flatMap((each) => each.working)];
  const working = [...days.finding.working.toSpliced(1, 0, ...math), ...(advice?.working ?? [])];
  return {
    manure,
    sources,
    stated,
    structures,
    estimated,
    figuresBy: farm.text("figuresBy") as StorageCalculation["figuresBy"],
    result: { ...days, finding: { ...days.finding, working }, ...(advice && { advice }) },
  };
}

/** The pages and the made documents that share a reader share these sums. */
export const projectedStorage = once((farm: FormReader) => storageCalculation(farm, "projected"));
export const currentStorage = once((farm: FormReader) => storageCalculation(farm, "current"));
