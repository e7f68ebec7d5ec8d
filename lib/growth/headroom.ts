import Big from "big.js";
import {
  ANIMAL_TYPES,
  animalUnitTotals,
  CATTLE_WITH_CALVES,
  FEDERAL_CITATION,
  FEDERAL_THRESHOLDS,
  federalHead,
  LARGE_CAFO_AU,
  type FederalThreshold,
  type Herd,
  type HerdEntry,
  type Totals,
} from "../animal-units/index.ts";
import { formatNumber, type Step } from "../core/index.ts";
import { isLarge, meetsFederalCount } from "./crossing.ts";

type Limit = "combined" | "individual" | "federal";

export interface HeadroomRow {
  type: string;
  label: string;
  /** How many more head fit, if nothing else changes. */
  head: number;
  limitedBy: Limit;
  /** Where lower than `head`: the most that fit if the federal count of cattle takes in calves. Ask DNR. */
  ifCalvesCount?: number;
}

export interface Headroom {
  /** `large-cafo` is under 1,000 AU and under every federal head count; `permit` is at or under its maximum. */
  against: "large-cafo" | "permit";
  limit: number;
  /** The herd is already past the limit, so there are no rows. */
  over: boolean;
  rows: HeadroomRow[];
}

export const LIMIT_LABELS: Record<Limit, string> = {
  combined: "Combined total",
  individual: "Individual total",
  federal: "Federal head count",
};

interface Kind {
  type: string;
  label: string;
  combinedFactor: number;
  group: string | null;
  individualFactor: number | null;
}

function kindsFor(totals: Totals): Kind[] {
  const listed = ANIMAL_TYPES.map(({ id, label, combined, individual }) => ({
    type: id,
    label,
    combinedFactor: combined.value,
    group: individual?.group ?? null,
    individualFactor: individual?.value ?? null,
  }));
  return [...listed, ...totals.rows.filter((row) => !row.listed)];
}

function fitting(limit: number, used: number, factor: number, mayReach: boolean): number {
  const room = new Big(limit).minus(used);
  const leftOver = room.mod(factor);
  const head = room.minus(leftOver).div(factor).toNumber();
  return leftOver.eq(0) && !mayReach ? head - 1 : head;
}

function rowFor(kind: Kind, totals: Totals, maximum: number | undefined): HeadroomRow {
  const { type, label, combinedFactor, group, individualFactor } = kind;
  const fit = (used: number, factor: number): number =>
    fitting(maximum ?? LARGE_CAFO_AU, used, factor, maximum !== undefined);
  const federalRoom = (thresholds: readonly FederalThreshold[]): number => {
    const counted =
      maximum === undefined ? thresholds.find(({ types }) => types.some((id) => id === type)) : undefined;
    return counted ? Math.max(0, counted.head - 1 - federalHead(totals.rows, counted)) : Infinity;
  };
  const inGroup = totals.groups.find((each) => each.group === group)?.animalUnits ?? 0;
  const limits: [Limit, number][] = [
    ["combined", fit(totals.combined, combinedFactor)],
    ["individual", individualFactor === null ? Infinity : fit(inGroup, individualFactor)],
    ["federal", federalRoom(FEDERAL_THRESHOLDS)],
  ];
  const [limitedBy, head] = limits.reduce((lowest, each) => (each[1] < lowest[1] ? each : lowest));
  const ifCalvesCount = federalRoom([CATTLE_WITH_CALVES]);
  return { type, label, head, limitedBy, ...(ifCalvesCount < head && { ifCalvesCount }) };
}

/** For each animal type, how many more head fit before the farm is large, or passes its permit's maximum. */
export function headroomOf(herd: Herd, maxAnimalUnits?: number): Headroom {
  const totals = animalUnitTotals(herd);
  const over =
    maxAnimalUnits === undefined
      ? isLarge(totals) || meetsFederalCount(totals)
      : totals.animalUnits > maxAnimalUnits;
  return {
    against: maxAnimalUnits === undefined ? "large-cafo" : "permit",
    limit: maxAnimalUnits ?? LARGE_CAFO_AU,
    over,
    rows: over ? [] : kindsFor(totals).map((kind) => rowFor(kind, totals, maxAnimalUnits)),
  };
}

/** The fewest more head of the herd's main kind that make it large. Undefined once it is large, or if it is empty. */
export function headToLarge(herd: readonly HerdEntry[]): (HeadroomRow & { working: Step[] }) | undefined {
  const [main] = [...animalUnitTotals(herd).rows].sort((a, b) => b.combined - a.combined);
  const room =
    main && headroomOf(herd).rows.find(({ type, label }) => type === main.type && label === main.label);
  if (!room) return undefined;
  const { type, weightLb, equivalency } = main;
  const sizeWith = (head: number): Step => {
    const { animalUnits, method } = animalUnitTotals([...herd, { type, weightLb, equivalency, head }]);
    const text = `With ${formatNumber(head)} more, the ${method} total is ${formatNumber(animalUnits)} AU.`;
    return { text, citation: "NR 243.05" };
  };
  const head = room.head + 1;
  const limit =
    room.limitedBy === "federal"
      ? {
          text: "That herd meets a federal head count, whatever its animal units.",
          citation: FEDERAL_CITATION,
        }
      : { text: "A farm is a large CAFO at 1,000 AU.", citation: "NR 243.11(3)" };
  return { ...room, head, working: [...(room.head > 0 ? [sizeWith(room.head)] : []), sizeWith(head), limit] };
}
