import { formatNumber, InputError } from "../core/index.ts";

/** The most that the map readers take. */
export const MAP_FILE_LIMITS = {
  bytes: 10_000_000,
  shapes: 5000,
  corners: 200_000,
  cornersInShape: 10_000,
} as const;

export function requireWithin(limit: "shapes" | "corners", count: number): void {
  if (count <= MAP_FILE_LIMITS[limit]) return;
  throw new InputError(
    `This file has more than ${formatNumber(MAP_FILE_LIMITS[limit])} ${limit}, the most that can be read. ` +
      "Save only the farm's own shapes, and try again.",
  );
}
