import { formatNumber } from "#lib/core";
import { cornerCount, crossesItself, fromWkt, MOST_CORNERS, type Shape } from "#lib/geometry";
import { entriesOf, type Answers, type Reader, type Values } from "../engine/index.ts";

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

/** An entry's shape as it is stored, which is enough to measure it. For a site, its production area. */
export function drawnShape(entry: Reader): Shape | undefined {
  const text = (entry.typed as Values)[GEOMETRY];
  return text ? fromWkt(text) : undefined;
}

export const hasShapes = (answers: Answers): boolean =>
  ["sites", ...PLACED_LISTS].some((list) => entriesOf(answers, list).some((entry) => entry[GEOMETRY]));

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
