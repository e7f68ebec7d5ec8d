import { daysBetween, type IsoDate } from "#lib/dates";
import type { DeadlineOf } from "#lib/deadlines";

/** The deadlines that fall on one date, or the event that one is counted from. */
export type Stop<D extends DeadlineOf = DeadlineOf> =
  { date: IsoDate; deadlines: [D, ...D[]]; number: number } | { date: IsoDate; label: string };

/** In date order. Deadlines that share a date, and stand alike, share a number. An event appears once. */
export function stopsOf<D extends DeadlineOf>(all: readonly D[]): Stop<D>[] {
  const byDate = (a: { date: IsoDate }, b: { date: IsoDate }): number => daysBetween(b.date, a.date);
  const groups = new Map<string, [D, ...D[]]>();
  for (const deadline of all) {
    const key = [deadline.due, deadline.party, deadline.filedOn].join();
    if (!groups.get(key)?.push(deadline)) groups.set(key, [deadline]);
  }
  const dated = [...groups.values()].map((deadlines) => ({ date: deadlines[0].due, deadlines })).sort(byDate);
  const events = new Map(all.flatMap(({ event }) => (event ? [[event.label + event.date, event]] : [])));
  return [...dated.map((stop, index) => ({ ...stop, number: index + 1 })), ...events.values()].sort(byDate);
}

/** A marker's width as a share of the narrowest picture. */
const MARKER_PERCENT = 10;

/** Each position's row, so that markers which would overlap are stacked. Positions must be in order. */
export function stack(positions: readonly number[]): number[] {
  const lastInRow: number[] = [];
  return positions.map((position) => {
    const free = lastInRow.findIndex((last) => position - last >= MARKER_PERCENT);
    const row = free === -1 ? lastInRow.length : free;
    lastInRow[row] = position;
    return row;
  });
}
