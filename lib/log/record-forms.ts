import { SOILS, WASTES, type EntryKind, type FactsByKind } from "./entries.ts";

/** One question of a record's form. The page, the reader and a correction's first answers all follow from it. */
export interface LogField {
  /** `subject` and `structure` choose among the farm's own. A `level` is typed as feet and inches. */
  type:
    "text" | "long-text" | "number" | "choice" | "box" | "date" | "time" | "level" | "subject" | "structure";
  label: string;
  hint?: string;
  /** What to say when it is left empty. Without this it is optional. */
  ask?: string;
  unit?: string;
  most?: number;
  choices?: { value: string; label: string }[];
}

const NOTE: LogField = { type: "long-text", label: "Notes" };
const dateOf = (label: string): LogField => ({ type: "date", label, ask: "Enter the date." });

const WASTE: LogField = {
  type: "choice",
  label: "Kind of waste",
  ask: "Choose the kind of waste.",
  choices: Object.entries(WASTES).map(([value, { label, unit }]) => ({
    value,
    label: `${label}, in ${unit}`,
  })),
};
const NUTRIENTS = {
  nitrogen: { type: "number", label: "Pounds of nitrogen in all", unit: "lb" },
  phosphorus: { type: "number", label: "Pounds of phosphorus in all", unit: "lb" },
} as const;

type Asked<Kind extends EntryKind> = keyof FactsByKind[Kind] | "date" | "note" | "subject";

// prettier-ignore
export const RECORD_FORMS: { [Kind in EntryKind]: Partial<Record<Asked<Kind>, LogField>> } = {
  inspection: {
    date: dateOf("Date of the inspection"),
    subject: { type: "subject", label: "What was inspected", ask: "Choose what was inspected." },
    level: { type: "level", label: "Level below the margin of safety, for liquid storage" },
    faulty: { type: "box", label: "A problem was found" },
    note: { ...NOTE, hint: "Say what was found, and what repair it needs." },
  },
  problem: {
    date: dateOf("Date it was found"),
    about: { type: "text", label: "Where is the problem?", ask: "Say where the problem is." },
    found: { type: "long-text", label: "What is wrong, and what repair does it need?", ask: "Say what is wrong." },
  },
  repair: {
    date: dateOf("Date it was corrected"),
    action: { type: "long-text", label: "What was done?", ask: "Say what was done." },
  },
  spreading: {
    date: dateOf("Date of spreading"),
    field: { type: "text", label: "Field", ask: "Enter the field." },
    acres: { type: "number", label: "Acres covered", unit: "acres", most: 10_000, ask: "Enter the acres covered." },
    source: { type: "text", label: "Where it came from" },
    waste: WASTE,
    loads: { type: "number", label: "Number of loads", unit: "loads", most: 10_000 },
    loadSize: { type: "number", label: "Gallons or tons in a load", most: 100_000 },
    amount: { type: "number", label: "Gallons or tons in all", hint: "Leave this empty if you gave the loads and their size." },
    method: { type: "text", label: "Method", hint: "Such as injected, worked in or left on the surface." },
    soil: { type: "choice", label: "Soil", choices: SOILS.map((value) => ({ value, label: value.replace(/./, (first) => first.toUpperCase()) })) },
    weather: { type: "text", label: "Weather, from 24 hours before to 24 hours after" },
    ...NUTRIENTS,
    othersLand: { type: "box", label: "The land is not under the farm's control" },
    emergency: { type: "box", label: "It was a winter emergency" },
    runoff: { type: "box", label: "Runoff was seen afterward" },
    note: NOTE,
  },
  transfer: {
    date: dateOf("Date of the transfer"),
    recipient: { type: "text", label: "Who took it", ask: "Enter the name of whoever took it." },
    address: { type: "text", label: "Their address", ask: "Enter their address." },
    waste: WASTE,
    amount: { type: "number", label: "Gallons or tons", ask: "Enter the amount." },
    ...NUTRIENTS,
    note: NOTE,
  },
  overflow: {
    date: dateOf("Date it began"),
    time: { type: "time", label: "Time it began", ask: "Enter the time, as near as you know it." },
    place: { type: "text", label: "Where it happened", ask: "Say where it happened." },
    gallons: { type: "number", label: "Gallons that escaped", hint: "Give your best estimate. You can correct it later.", unit: "gallons", ask: "Estimate the gallons." },
    hours: { type: "number", label: "Hours that it lasted", unit: "hours", most: 10_000 },
    action: { type: "long-text", label: "What was done about it, and who was told" },
  },
  emptying: {
    date: dateOf("Date it reached the mark"),
    structureId: { type: "structure", label: "Structure that was emptied", ask: "Choose the structure." },
    note: NOTE,
  },
  carcasses: {
    date: dateOf("Date of disposal"),
    method: { type: "text", label: "Method of disposal", hint: "Such as rendering, composting or burial.", ask: "Enter the method." },
    head: { type: "number", label: "Number of animals", unit: "head" },
    note: NOTE,
  },
  structure: {
    name: { type: "text", label: "Name", hint: "As on your drawings, like North lagoon.", ask: "Enter the structure's name." },
    operatingLevel: { type: "level", label: "Maximum operating level, below the margin of safety", hint: "Your engineer's drawing and the markers in the structure show these levels." },
    markLevel: { type: "level", label: "180-day mark, below the margin of safety" },
    date: { ...dateOf("Inspect it weekly from"), hint: "Weeks before this day never count as missed." },
    until: { type: "date", label: "Last day in use, if it has been closed" },
  },
};

export const fieldsOf = (kind: EntryKind): [string, LogField][] =>
  Object.entries<LogField>(RECORD_FORMS[kind]);
