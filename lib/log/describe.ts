import { formatNumber, plural } from "#lib/core";
import { formatDate, formatMoment } from "#lib/dates";
import {
  enteredLateOn,
  firstVersion,
  WASTES,
  type Corrected,
  type EntryKind,
  type FactsByKind,
  type LoggedStructure,
  type Recorded,
} from "./entries.ts";
import { DUTIES } from "./figures.ts";
import { describeLevel } from "./levels.ts";

export const KIND_LABELS: Record<EntryKind, string> = {
  inspection: "Inspection",
  problem: "Problem",
  repair: "Problem corrected",
  spreading: "Spreading",
  transfer: "Transfer to another person",
  overflow: "Overflow or spill",
  emptying: "Emptied to the 180-day mark",
  carcasses: "Disposal of dead animals",
  structure: "Storage structure",
};

type Part = string | false | undefined;
type Names = Pick<LoggedStructure, "structureId" | "name">[];

const amountOf = ({ amount, waste }: FactsByKind["transfer" | "spreading"]): string =>
  `${formatNumber(amount)} ${WASTES[waste].unit} of ${WASTES[waste].label.toLowerCase()}`;

const nutrients = ({ nitrogen, phosphorus }: FactsByKind["transfer" | "spreading"]): Part[] => [
  nitrogen !== undefined && `Nitrogen: ${formatNumber(nitrogen)} lb`,
  phosphorus !== undefined && `Phosphorus: ${formatNumber(phosphorus)} lb`,
];

/** "14:05" as "2:05 pm". */
export function formatTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? "am" : "pm"}`;
}

function partsOf(entry: Recorded, structures: Names): Part[] {
  const nameOf = (id: string | undefined): string | undefined =>
    structures.find(({ structureId }) => structureId === id)?.name;
  switch (entry.kind) {
    case "inspection":
      return [
        `${nameOf(entry.structureId) ?? DUTIES[entry.duty].label}: ${entry.faulty ? "problem found" : "no problem found"}`,
        entry.level !== undefined && `Level: ${describeLevel(entry.level)}`,
      ];
    case "problem":
      return [`${entry.about}: ${entry.found}`];
    case "repair":
      return [entry.action];
    case "spreading":
      return [
        `${entry.field}: ${amountOf(entry)} on ${plural(entry.acres, "acre")}`,
        entry.source && `From ${entry.source}`,
        entry.loads !== undefined && plural(entry.loads, "load"),
        entry.loadSize !== undefined &&
          `Spreader: ${formatNumber(entry.loadSize)} ${WASTES[entry.waste].unit}`,
        entry.method && `Method: ${entry.method}`,
        entry.soil && `Soil: ${entry.soil}`,
        entry.weather && `Weather: ${entry.weather}`,
        ...nutrients(entry),
        entry.othersLand && "Not under the farm's control",
        entry.emergency && "Winter emergency",
        entry.runoff && "Runoff was seen",
      ];
    case "transfer":
      return [`${amountOf(entry)} to ${entry.recipient}, ${entry.address}`, ...nutrients(entry)];
    case "overflow":
      return [
        `${entry.place}: about ${plural(entry.gallons, "gallon")} at ${formatTime(entry.time)}`,
        entry.hours !== undefined && `It lasted ${plural(entry.hours, "hour")}`,
        entry.action,
      ];
    case "emptying":
      return [nameOf(entry.structureId)];
    case "carcasses":
      return [entry.method, entry.head !== undefined && `${formatNumber(entry.head)} head`];
    case "structure":
      return [
        entry.name,
        entry.operatingLevel !== undefined &&
          `Maximum operating level: ${describeLevel(entry.operatingLevel)}`,
        entry.markLevel !== undefined && `180-day mark: ${describeLevel(entry.markLevel)}`,
        entry.until && `Last used on ${formatDate(entry.until)}`,
      ];
  }
}

const sentences = (parts: Part[]): string =>
  parts.flatMap((part) => (part ? (/[.!?]$/.test(part) ? part : `${part}.`) : [])).join(" ");

/** All that an entry records, in words. */
export const describeEntry = (entry: Recorded, structures: Names): string =>
  sentences([...partsOf(entry, structures), entry.note]);

const HOUR_MS = 3_600_000;

/** Who made an entry and when, then each correction with what it replaced. */
export function describeHistory(entry: Corrected, structures: Names): string[] {
  const first = firstVersion(entry);
  const at = (moment: string): string => formatMoment(new Date(moment));
  const late = entry.kind !== "structure" && enteredLateOn(entry);
  const waited = Date.parse(first.receivedAt) - Date.parse(first.madeAt) > HOUR_MS;
  return [
    sentences([
      `${late ? "Entered late" : "Entered"} by ${first.by} on ${at(first.madeAt)}`,
      waited && `It reached the portal on ${at(first.receivedAt)}`,
    ]),
    ...entry.earlier.map((before, index) => {
      const { by, madeAt, reason = "", struck } = entry.earlier[index + 1] ?? entry;
      return sentences([
        `${struck ? "Struck out" : "Corrected"} by ${by} on ${at(madeAt)}: ${reason}`,
        !struck && `It had said: ${formatDate(before.date)}. ${describeEntry(before, structures)}`,
      ]);
    }),
  ];
}
