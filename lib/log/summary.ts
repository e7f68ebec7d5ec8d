import Big from "big.js";
import { addDays, type IsoDate } from "#lib/dates";
import { TERM_PERIODS } from "#lib/deadlines";
import { slotsOf, subjectsOf, type Slot, type Subject } from "./duties.ts";
import {
  applyCorrections,
  enteredLateOn,
  ofKind,
  WASTES,
  type Corrected,
  type FarmLog,
  type LoggedStructure,
  type Recorded,
} from "./entries.ts";
import { limitPassed, readingsOf, type Reading } from "./levels.ts";
import { isWithin, type Period } from "./periods.ts";

export interface Amounts {
  gallons: number;
  tons: number;
}

export interface Tally extends Subject {
  slots: Slot[];
  made: number;
  missed: number;
  /** Of those made, how many were entered on a later day. */
  late: number;
}

export interface Problem extends Corrected<"problem"> {
  correctBy: IsoDate;
  /** Absent if it was still open when the period ended. */
  repair: Corrected<"repair"> | undefined;
  /** It went uncorrected for more than its 30 days. */
  overdue: boolean;
}

export interface FieldTotal extends Amounts {
  field: string;
  /** The most that one entry covered, so that ground spread twice counts once. */
  acres: number;
  othersLand: boolean;
  /** Pounds. Undefined unless every entry for the field gives them. */
  nitrogen: number | undefined;
  phosphorus: number | undefined;
}

export interface LogSummary {
  period: Period;
  /** The log was begun on or before the period's first day, so its totals can stand for the whole period. */
  whole: boolean;
  inspections: Tally[];
  missed: number;
  /** Those that were open on any day of the period. */
  problems: Problem[];
  overflows: Corrected<"overflow">[];
  overflowGallons: number;
  /** `acres` leaves out land that is not under the farm's control. */
  spread: Amounts & { acres: number; fields: FieldTotal[] };
  transferred: Amounts;
  levels: { structure: LoggedStructure; readings: (Reading & { above?: string })[]; emptiedOn: IsoDate[] }[];
  /** Every entry dated in the period, as last corrected. Those that were struck out are included. */
  entries: Corrected[];
}

const sum = (values: number[]): number => values.reduce((total, each) => total.plus(each), Big(0)).toNumber();

export function amountsOf(entries: Recorded<"spreading" | "transfer">[]): Amounts {
  const total = (unit: keyof Amounts): number =>
    sum(entries.filter(({ waste }) => WASTES[waste].unit === unit).map(({ amount }) => amount));
  return { gallons: total("gallons"), tons: total("tons") };
}

function fieldTotals(spreadings: Corrected<"spreading">[]): FieldTotal[] {
  const byField = new Map<string, Corrected<"spreading">[]>();
  for (const each of spreadings) {
    const key = `${Boolean(each.othersLand)} ${each.field.toLowerCase().replace(/\s+/g, " ")}`;
    (byField.get(key) ?? byField.set(key, []).get(key))?.push(each);
  }
  return [...byField.values()].map((entries) => {
    const pounds = (nutrient: "nitrogen" | "phosphorus"): number | undefined => {
      const given = entries.flatMap((each) => each[nutrient] ?? []);
      return given.length === entries.length ? sum(given) : undefined;
    };
    return {
      field: entries[0]?.field ?? "",
      acres: entries.reduce((most, { acres }) => Math.max(most, acres), 0),
      othersLand: Boolean(entries[0]?.othersLand),
      ...amountsOf(entries),
      nitrogen: pounds("nitrogen"),
      phosphorus: pounds("phosphorus"),
    };
  });
}

export const correctBy = (foundOn: IsoDate): IsoDate => addDays(foundOn, TERM_PERIODS.problem.length);

function problemsIn(entries: Corrected[], { from, to }: Period, today: IsoDate): Problem[] {
  const repairs = ofKind("repair", entries).filter(({ date }) => date <= to);
  return ofKind("problem", entries).flatMap((problem) => {
    const repair = repairs.find(({ problemId }) => problemId === problem.rootId);
    if (problem.date > to || (repair && repair.date < from)) return [];
    const due = correctBy(problem.date);
    return { ...problem, correctBy: due, repair, overdue: (repair?.date ?? (today < to ? today : to)) > due };
  });
}

/** What a log says of any period. The log must reach back as far as `withLeadIn` says. */
export function summarizeLog(log: FarmLog, period: Period): LogSummary {
  const all = applyCorrections(log.entries);
  const entries = all.filter(({ date }) => isWithin(date, period));
  const everyInspection = ofKind("inspection", all).filter(({ date }) => date <= period.to);
  const structures = log.structures.filter(
    ({ since, until = period.to }) => since <= period.to && until >= period.from,
  );
  const inspections = subjectsOf(log.structures)
    .map((subject): Tally => {
      const slots = slotsOf(subject, everyInspection, log, period);
      const made = slots.flatMap(({ inspection }) => inspection ?? []);
      const missed = slots.filter(({ status }) => status === "missed").length;
      return { ...subject, slots, made: made.length, missed, late: made.filter(enteredLateOn).length };
    })
    .filter(({ structure, slots }) => !structure || slots.length > 0 || structures.includes(structure));
  const [overflows, spreadings] = [ofKind("overflow", entries), ofKind("spreading", entries)];
  const fields = fieldTotals(spreadings);
  return {
    period,
    whole: log.since !== undefined && log.since <= period.from,
    inspections,
    missed: sum(inspections.map(({ missed }) => missed)),
    problems: problemsIn(all, period, log.today),
    overflows,
    overflowGallons: sum(overflows.map(({ gallons }) => gallons)),
    spread: {
      ...amountsOf(spreadings),
      acres: sum(fields.filter(({ othersLand }) => !othersLand).map(({ acres }) => acres)),
      fields,
    },
    transferred: amountsOf(ofKind("transfer", entries)),
    levels: structures.map((structure) => ({
      structure,
      readings: readingsOf(structure.structureId, ofKind("inspection", entries)).map((reading) => ({
        ...reading,
        above: limitPassed(reading.level, structure),
      })),
      emptiedOn: ofKind("emptying", entries)
        .filter(({ structureId }) => structureId === structure.structureId)
        .map(({ date }) => date),
    })),
    entries,
  };
}
