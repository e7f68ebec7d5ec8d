import { wisconsinDate, type IsoDate } from "#lib/dates";
import type { Duty } from "./figures.ts";

export const WASTES = {
  liquid: { label: "Liquid manure", unit: "gallons" },
  solid: { label: "Solid manure or litter", unit: "tons" },
  wastewater: { label: "Process wastewater", unit: "gallons" },
} as const;
export type Waste = keyof typeof WASTES;

export const SOILS = ["dry", "wet", "saturated", "frozen", "snow covered"] as const;

interface Hauled {
  waste: Waste;
  /** In the unit of its waste. */
  amount: number;
  /** Pounds in the whole amount. */
  nitrogen?: number;
  phosphorus?: number;
}

/** What each kind of entry records. Entries are stored in this shape, so a part may only ever be added. */
export interface FactsByKind {
  /** `level` is in inches below the margin of safety, and negative above it. */
  inspection: { duty: Duty; structureId?: string; level?: number; faulty?: boolean };
  problem: { about: string; found: string };
  repair: { problemId: string; action: string };
  spreading: Hauled & {
    field: string;
    acres: number;
    source?: string;
    loads?: number;
    loadSize?: number;
    soil?: (typeof SOILS)[number];
    weather?: string;
    method?: string;
    othersLand?: boolean;
    emergency?: boolean;
    runoff?: boolean;
  };
  transfer: Hauled & { recipient: string; address: string };
  overflow: { place: string; time: string; gallons: number; hours?: number; action?: string };
  emptying: { structureId: string };
  carcasses: { method: string; head?: number };
  /** Liquid storage, in use from the entry's date. Its limits are in inches below the margin of safety. */
  structure: {
    structureId: string;
    name: string;
    operatingLevel?: number;
    markLevel?: number;
    until?: IsoDate;
  };
}

export type EntryKind = keyof FactsByKind;

/** What a person records, before the portal adds who and when. */
export type Recorded<Kind extends EntryKind = EntryKind> = {
  [Each in Kind]: { kind: Each; date: IsoDate; note?: string } & FactsByKind[Each];
}[Kind];

export interface Stamp {
  id: string;
  /** The first version's id. A correction is a later entry with the same root. */
  rootId: string;
  by: string;
  /** As ISO moments. They differ when the entry waited on a phone. */
  madeAt: string;
  receivedAt: string;
  photoId?: string;
  /** Why this version replaced the one before. */
  reason?: string;
  /** The entry was made by mistake, and counts for nothing. */
  struck?: boolean;
}

export type Entry<Kind extends EntryKind = EntryKind> = Recorded<Kind> & Stamp;

/** The latest version of an entry, with those that it replaced, oldest first. */
export type Corrected<Kind extends EntryKind = EntryKind> = Entry<Kind> & { earlier: Entry[] };

export type LoggedStructure = FactsByKind["structure"] & { since: IsoDate };

/** All that the rules need to know of a farm's log. It is plain JSON. */
export interface FarmLog {
  today: IsoDate;
  /** The day of its first inspection. Nothing before it counts as missed, since it may be on paper. */
  since?: IsoDate | undefined;
  /** The day its permit ended. */
  until?: IsoDate | undefined;
  structures: LoggedStructure[];
  /** Every version, in the order received. */
  entries: Entry[];
}

/** Each entry as last corrected, by date. Those that were struck out are included. */
export function applyCorrections(entries: readonly Entry[]): Corrected[] {
  const latest = new Map<string, Corrected>();
  for (const entry of entries) {
    const before = latest.get(entry.rootId);
    const { earlier = [], ...replaced } = before ?? {};
    latest.set(entry.rootId, { ...entry, earlier: before ? [...earlier, replaced as Entry] : [] });
  }
  const order = (entry: Corrected): string => entry.date + firstVersion(entry).madeAt;
  return [...latest.values()].sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
}

export const firstVersion = (entry: Corrected): Entry => entry.earlier[0] ?? entry;

/** The entries of one kind that count. */
export const ofKind = <Kind extends EntryKind>(kind: Kind, entries: Corrected[]): Corrected<Kind>[] =>
  entries.filter((entry): entry is Corrected & Corrected<Kind> => entry.kind === kind && !entry.struck);

const inspected = (entry: Entry): string =>
  entry.kind === "inspection" ? `${entry.duty} ${entry.structureId}` : "";

/** The day on which an entry was first given its date and what it inspected, if that was after the date itself. */
export function enteredLateOn(entry: Corrected): IsoDate | undefined {
  const { madeAt } =
    entry.earlier.find((each) => each.date === entry.date && inspected(each) === inspected(entry)) ?? entry;
  // Wisconsin's date is never ahead of UTC's, which spares most entries the slow look-up.
  if (madeAt.slice(0, 10) <= entry.date) return undefined;
  const madeOn = wisconsinDate(new Date(madeAt));
  return madeOn > entry.date ? madeOn : undefined;
}
