import { ANIMAL_TYPES, type HerdEntry } from "#lib/animal-units";
import { formatNumber } from "#lib/core";
import { estimateManure, rainOn, runoffFrom, total, type Estimate, type Manure } from "#lib/manure";
import { LIQUID_SOURCES, type LiquidSource } from "#lib/standards";
import { countedPeriod, hasCounts, headKey, wholeHerd, type Period } from "../3400-25a/herds.ts";
import type { Condition, Offer, QuestionId, Reader } from "../engine/index.ts";
import { practicesOf, runoffAreas, weatherOf } from "./assumptions.ts";
import { asOffer, once } from "./offers.ts";
import { NOT_ESTIMATED, openSquareFeet } from "./structures.ts";

export const SOURCES = Object.keys(LIQUID_SOURCES) as LiquidSource[];

export const herdStays: Condition = (farm) =>
  farm.entries("sites").length > 0 &&
  farm.entries("sites").every((site) => site.yes("herdChanges") === false);

/** Part of a herd would give too little manure, and so too many days. */
function isCounted(site: Reader, period: Period): boolean {
  const counted = countedPeriod(site, period);
  const isUnread = (id: QuestionId): boolean =>
    Boolean(site.typed[id]?.trim()) && site.number(id) === undefined;
  return hasCounts(site, counted) && !ANIMAL_TYPES.some(({ id }) => isUnread(headKey(counted, id)));
}

/** An unlisted type's manure follows from its weight, whatever number of AU it is counted as. */
export const weighedHerd = (farm: Reader, period: Period): HerdEntry[] =>
  wholeHerd(farm, period).map((entry) => ({ ...entry, equivalency: undefined }));

const manureIn = (period: Period): ((farm: Reader) => Manure | undefined) =>
  once((farm) => {
    const sites = farm.entries("sites");
    if (sites.length === 0 || !sites.every((site) => isCounted(site, period))) return undefined;
    return estimateManure(weighedHerd(farm, period), practicesOf(farm));
  });
const MANURE = { current: manureIn("current"), projected: manureIn("projected") };

/** What the herd gives, by the farm's assumptions. Undefined until every site's animals are counted. */
export const manureOf = (farm: Reader, period: Period): Manure | undefined => MANURE[period](farm);

export function estimateSource(farm: Reader, period: Period, source: LiquidSource): Estimate | undefined {
  const manure = manureOf(farm, period);
  if (!manure) return undefined;
  if (source === "runoff") return runoffFrom(runoffAreas(farm, period), weatherOf(farm), "year");
  if (source === "precipitation") return rainOn(openSquareFeet(farm, period), weatherOf(farm), "year");
  if (source === "leachate" || source === "offSite") return NOT_ESTIMATED;
  return { value: manure.liquid[source], basis: "It follows from your herd." };
}

export interface Amount {
  /** Undefined while it is neither given nor estimated. */
  value: number | undefined;
  estimated: boolean;
  /** How an estimate was reached, as a sentence. */
  basis?: string;
}

export function amountAt(answers: Reader, id: QuestionId): Amount {
  const estimated = answers.isEstimate(id);
  return { value: answers.number(id), estimated, ...(estimated && { basis: answers.offered(id)?.note }) };
}

/** A herd that stays is asked once. A proposed pond or pad still adds its rain to the projection. */
export function sourceAmount(farm: Reader, period: Period, source: LiquidSource): Amount {
  if (period === "current" || !herdStays(farm)) return amountAt(farm, `liquid.${period}.${source}`);
  const today = amountAt(farm, `liquid.current.${source}`);
  const later = today.estimated ? estimateSource(farm, period, source) : undefined;
  return later ? { ...later, estimated: true } : today;
}

export function offerLiquid(farm: Reader): Offer | undefined {
  const parts = SOURCES.map((source) => ({
    source,
    value: sourceAmount(farm, "projected", source).value ?? NaN,
  }));
  const value = total(parts.map((part) => part.value));
  if (Number.isNaN(value)) return undefined;
  const words = parts
    .filter((part) => part.value > 0)
    .map((part) => `${formatNumber(part.value)} of ${LIQUID_SOURCES[part.source].toLowerCase()}`);
  return asOffer({
    value,
    basis: value > 0 ? `It is ${words.join(", plus ")}.` : "Your animals’ manure counts as solid.",
  });
}

export function offerSolid(farm: Reader): Offer | undefined {
  const manure = manureOf(farm, "projected");
  if (!manure) return undefined;
  const kinds = manure.rows.filter(({ form }) => form === "solid").map(({ label }) => label.toLowerCase());
  const basis =
    kinds.length > 0
      ? `It is the manure of your ${kinds.join("; ")}.`
      : "Your animals’ manure counts as liquid.";
  return asOffer({ value: Math.round(manure.tonsPerYear), basis });
}
