import { formatNumber, plural, type Step } from "#lib/core";
import { addDays, daysBetween, formatDate, type IsoDate } from "#lib/dates";
import type { Recorded, LoggedStructure } from "./entries.ts";

/** `level` is in inches below the margin of safety, and negative above it. */
export interface Reading {
  date: IsoDate;
  level: number;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** "3 ft 6 in". */
export function formatInches(inches: number): string {
  const size = tenths(Math.abs(inches));
  const [feet, rest] = [Math.floor(size / 12), tenths(size % 12)];
  return [feet > 0 && `${feet} ft`, (rest > 0 || feet === 0) && `${rest} in`].filter(Boolean).join(" ");
}

export const describeLevel = (level: number): string =>
  level === 0
    ? "at the margin of safety"
    : `${formatInches(level)} ${level > 0 ? "below" : "above"} the margin of safety`;

export const readingsOf = (structureId: string, inspections: Recorded<"inspection">[]): Reading[] =>
  inspections.flatMap(({ date, level, structureId: id }) =>
    id === structureId && level !== undefined ? { date, level } : [],
  );

/** The higher of the limits that a level is above, if any. */
export function limitPassed(level: number, { operatingLevel }: LoggedStructure): string | undefined {
  if (level < 0) return "margin of safety";
  return operatingLevel !== undefined && level < operatingLevel ? "maximum operating level" : undefined;
}

export interface Forecast {
  limit: string;
  /** Absent when the readings cannot tell. */
  fullOn?: IsoDate;
  message: string;
  working: Step[];
}

const RECENT_DAYS = 56;
/** A fall of no more than this between two readings is taken for evaporation or a rough reading. */
const NOISE_INCHES = 2;
const FARTHEST_DAYS = 730;

/** When a structure will be full, at the rate of its last eight weeks or since it was last pumped. */
export function forecastFull(structure: LoggedStructure, readings: Reading[]): Forecast {
  const { operatingLevel } = structure;
  const limit = operatingLevel === undefined ? "margin of safety" : "maximum operating level";
  const unknown = (message: string): Forecast => ({ limit, message, working: [] });
  const last = readings.at(-1);
  if (!last) return unknown("It has no reading yet.");
  const room = last.level - (operatingLevel ?? 0);
  if (room <= 0) return { ...unknown(`It is full: it has reached its ${limit}.`), fullOn: last.date };

  let first = last;
  for (const reading of readings.toReversed()) {
    if (first.level - reading.level > NOISE_INCHES || daysBetween(reading.date, last.date) > RECENT_DAYS)
      break;
    first = reading;
  }
  const [days, rise] = [daysBetween(first.date, last.date), first.level - last.level];
  if (days === 0) return unknown("One more reading will show when it will be full.");
  if (rise <= 0) return unknown("Its level is not rising.");
  const daysLeft = Math.floor((room * days) / rise);
  if (daysLeft > FARTHEST_DAYS) return unknown("At this rate it will not be full within two years.");
  const fullOn = addDays(last.date, daysLeft);
  const inches = (value: number): string => formatNumber(tenths(value));
  return {
    limit,
    fullOn,
    message: `At this rate it reaches its ${limit} on about ${formatDate(fullOn)}.`,
    working: [
      `It rose ${inches(rise)} inches in the ${plural(days, "day")} from ${formatDate(first.date)} to ${formatDate(last.date)}.`,
      `${inches(room)} inches were then left. ${inches(room)} × ${days} ÷ ${inches(rise)} gives ${plural(daysLeft, "whole day")}.`,
      "Heavy rain or a thaw brings the date closer. Sloped sides put it off.",
    ].map((text) => ({ text })),
  };
}
