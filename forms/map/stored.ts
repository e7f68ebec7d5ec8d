import { formatNumber } from "#lib/core";
import { cornerCount, crossesItself, fromWkt } from "#lib/geometry";

/** The lists whose entries stand on a site's map. */
export const PLACED_LISTS = ["structures", "facilities", "lots"] as const;
export type PlacedList = (typeof PLACED_LISTS)[number];

/**
 * The key under which an entry keeps its shape, and a site its production area, as well-known text. It is no
 * question, so no page asks for it, yet it is saved, frozen, exported and carried with the other answers.
 */
export const GEOMETRY = "geometry";

/** The key under which a site keeps where the user's own aerial photo lies behind its map. */
export const BACKDROP = "backdrop";

export const MOST_CORNERS = 2000;

export function isMapKey(list: string, key: string): boolean {
  if (list === "sites") return key === GEOMETRY || key === BACKDROP;
  return key === GEOMETRY && PLACED_LISTS.some((each) => each === list);
}

/** Why this text cannot be kept as a shape. */
export function geometryProblem(text: string): string | undefined {
  const tooMany = `A shape can have at most ${formatNumber(MOST_CORNERS)} corners.`;
  if (text.length > 50 * MOST_CORNERS) return tooMany;
  const shape = fromWkt(text);
  if (!shape) return "Give a point, a line or an area in longitude and latitude, like POINT(-88.01 44.5).";
  if (cornerCount(shape) > MOST_CORNERS) return tooMany;
  return crossesItself(shape) ? "The outline crosses itself, so it has no true area." : undefined;
}
