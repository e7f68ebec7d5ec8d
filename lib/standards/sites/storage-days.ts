import Big from "big.js";
import { formatNumber, type Finding } from "#lib/core";
import { after, all, ask, doesNotApply, judge, no, unknown, yes, type Check } from "../check.ts";
import { amount, stated } from "../figure.ts";
import { expansionAllowed, type Expansion } from "./expansion.ts";
import { STORAGE } from "./figures.ts";

/** The parts of a structure's volume that cannot hold manure, from the bottom up. */
export const RESERVED_VOLUMES = {
  solids: "Settled solids",
  stormRain: "Rain of the 25-year storm",
  stormRunoff: "Runoff of the 25-year storm",
  freeboard: `${stated(STORAGE.freeboard)} of freeboard`,
};

export const LIQUID_SOURCES = {
  manure: "Manure",
  bedding: "Bedding",
  parlor: "Parlor wastewater",
  leachate: "Feed leachate",
  runoff: "Collected runoff",
  precipitation: "Net precipitation",
  offSite: "Off-site waste",
};

export type ReservedVolume = keyof typeof RESERVED_VOLUMES;
export type LiquidSource = keyof typeof LIQUID_SOURCES;

/** In gallons. */
export type StructureVolumes = { name: string; total?: number } & Partial<Record<ReservedVolume, number>>;

export interface StorageFacts {
  structures: StructureVolumes[];
  /** Gallons a year. */
  liquid: Partial<Record<LiquidSource, number>>;
  /** A year's liquid as one amount, which counts in place of the sum of its sources. */
  yearly?: number;
  /** Some figure is the portal's estimate, so enough days are not yet a pass. */
  estimated?: boolean;
  /** False for a herd that is not a large CAFO: its days are counted, but the rule does not bind it. */
  binds?: boolean;
  expansion?: Expansion;
}

export type SplitVolume = { name: string; total: number; usable: number } & Record<ReservedVolume, number>;

export interface StorageDays {
  finding: Finding;
  /** Rounded down to two places, so that 179.999 never shows as 180. Absent while facts are missing. */
  days?: number;
  /** What the days were counted from, and the usable volume that is lacking. */
  gallons?: { usable: number; yearly: number; short: number };
  /** The structures whose volumes are all known. */
  structures: SplitVolume[];
}

const RESERVED = Object.keys(RESERVED_VOLUMES) as ReservedVolume[];
const SOURCES = Object.keys(LIQUID_SOURCES) as LiquidSource[];
const DAYS_A_YEAR = 365;

const sum = (values: number[]): Big => values.reduce((total, value) => total.plus(value), new Big(0));
const gallons = (value: Big | number): string => amount(Number(value), "gallons");

function split(structure: StructureVolumes): SplitVolume[] {
  const { name, total, solids, stormRain, stormRunoff, freeboard } = structure;
  if (total === undefined || solids === undefined || freeboard === undefined) return [];
  if (stormRain === undefined || stormRunoff === undefined) return [];
  const left = new Big(total).minus(sum([solids, stormRain, stormRunoff, freeboard])).toNumber();
  return [{ name, total, solids, stormRain, stormRunoff, freeboard, usable: Math.max(left, 0) }];
}

function blanks({ structures, liquid }: StorageFacts): string[] {
  const sources = SOURCES.filter((source) => liquid[source] === undefined);
  return [
    ...structures.filter((each) => split(each).length === 0).map(({ name }) => `The volumes of ${name}`),
    ...(sources.length > 0
      ? [`Gallons a year of ${sources.map((each) => LIQUID_SOURCES[each].toLowerCase()).join(", ")}`]
      : []),
  ];
}

function shortOf(usable: Big, yearly: Big): number {
  const short = yearly.times(STORAGE.days.value).div(DAYS_A_YEAR).minus(usable);
  return short.gt(0) ? short.round(0, Big.roundUp).toNumber() : 0;
}

function enough(facts: StorageFacts, usable: Big, yearly: Big, days: number): Check {
  const lasts = (least: number): boolean => usable.times(DAYS_A_YEAR).gte(yearly.times(least));
  const holds = `Storage holds ${amount(days, "days")} of liquid`;
  if (lasts(STORAGE.days.value))
    return (facts.estimated ? ask : yes)(`${holds}, at least ${stated(STORAGE.days)}.`);
  const shortfall = no(
    `${holds}, less than ${stated(STORAGE.days)}.`,
    `Add ${gallons(shortOf(usable, yearly))} of usable storage, or send less liquid to it.`,
  );
  if (!lasts(STORAGE.expansionDays.value)) return shortfall;
  const excuse = expansionAllowed(facts.expansion ?? {});
  return {
    ...after(shortfall, excuse),
    reasons: [...shortfall.reasons, ...excuse.reasons],
    fixes: excuse.verdict === "yes" ? [] : shortfall.fixes,
  };
}

export function screenStorageDays(facts: StorageFacts, herd: "current" | "projected"): StorageDays {
  const rule = {
    id: `storage-days-${herd}`,
    title: `Days of liquid storage, ${herd} herd`,
    citation: STORAGE.days.citation,
    requires: `A CAFO needs at least ${stated(STORAGE.days)} of liquid storage, in total over all its structures.`,
    caveat: facts.estimated
      ? "This rests on the portal’s estimates and an unconfirmed way of counting, so it is not proof: have your engineer check it."
      : "The way of counting is unconfirmed: have your engineer check it against DNR's worksheet.",
  };
  const structures = facts.structures.flatMap(split);
  const missing = blanks(facts);
  const unbound = "This herd is not a large CAFO, so the rule does not bind it.";
  if (missing.length > 0 && facts.binds === false)
    return { finding: doesNotApply(rule, unbound), structures };
  if (missing.length > 0) return { finding: judge(rule, unknown(...missing)), structures };

  const usable = sum(structures.map((each) => each.usable));
  const sources = SOURCES.map((source) => facts.liquid[source] ?? 0);
  const yearly = sum(facts.yearly === undefined ? sources : [facts.yearly]);
  if (yearly.lte(0)) return { finding: doesNotApply(rule, "There is no liquid to store."), structures };
  const days = usable.times(DAYS_A_YEAR).div(yearly).round(2, Big.roundDown).toNumber();
  const parts = SOURCES.map(
    (source, index) => `${formatNumber(sources[index] ?? 0)} ${LIQUID_SOURCES[source].toLowerCase()}`,
  );
  const working = all(
    ...structures.map((each) =>
      yes(
        `${each.name}: ${[each.total, ...RESERVED.map((part) => each[part])].map(formatNumber).join(" − ")} leaves ${gallons(each.usable)} usable.`,
      ),
    ),
    yes(`Liquid a year: ${facts.yearly === undefined ? `${parts.join(" + ")} = ` : ""}${gallons(yearly)}.`),
    yes(
      `${formatNumber(usable.toNumber())} ÷ ${formatNumber(yearly.toNumber())} × ${DAYS_A_YEAR} = ${amount(days, "days")}.`,
    ),
  );
  const totals = { usable: usable.toNumber(), yearly: yearly.toNumber(), short: shortOf(usable, yearly) };
  const result = { days, gallons: totals, structures };
  if (facts.binds === false) {
    const counted = yes(`Storage holds ${amount(days, "days")} of liquid. ${unbound}`);
    return { finding: doesNotApply(rule, after(working, counted)), ...result };
  }
  return { finding: judge(rule, after(working, enough(facts, usable, yearly, days))), ...result };
}
