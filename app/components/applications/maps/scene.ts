import type { MapView, Photo } from "#server/applications/maps";
import type { Backdrop, Position, Shape } from "#lib/geometry";
import type { Item } from "./drawing.ts";

/** Everything that the map shows at one moment. */
export interface Scene {
  items: Item[];
  /** The keys of what is new or redrawn since the last submission, and the shapes as they were. */
  changes?: { keys: string[]; before: Shape[] } | undefined;
  selected?: string | undefined;
  /** The selected shape and its corners can be dragged. */
  draggable?: boolean;
  pin: Position | undefined;
  origin: Position;
  imagery: boolean;
  counties: MapView["counties"];
  photo: (Photo & { across: Shape }) | undefined;
  /** The points marked so far, and the shape that they would make with one more. */
  sketch?: { points: Position[]; withNext: (next: Position) => Shape | undefined } | undefined;
}

export interface Viewpoint {
  center: Position;
  feetPerPixel: number;
}

/** From the design system, and dark enough to carry a label on white. */
export const FAMILY_LOOKS: Record<string, { color: string; label: string }> = {
  housing: { color: "#8c471c", label: "Housing and feed" },
  storage: { color: "#005ea2", label: "Manure storage and handling" },
  system: { color: "#00687d", label: "Wells, runoff control and spreading" },
  area: { color: "#446443", label: "Lots and other areas" },
  production: { color: "#54278f", label: "Production area" },
  other: { color: "#565c65", label: "Kind not chosen" },
};

/** The side of a grid square: a round number of feet, at least 60 pixels long. */
export function gridFeet(feetPerPixel: number): number {
  const least = 60 * feetPerPixel;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
}

export function photoIn({ photos }: MapView, backdrop: Backdrop | undefined): Scene["photo"] {
  const photo = photos.find(({ fileId }) => fileId === backdrop?.fileId);
  return photo && backdrop && { ...photo, across: backdrop.across };
}
