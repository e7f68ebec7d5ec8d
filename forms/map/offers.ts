import { dimensionsOf, measure, SQUARE_FEET_PER_ACRE } from "#lib/geometry";
import type { Offer, Reader } from "../engine/index.ts";
import { drawnShape } from "./stored.ts";

const fromMap = (value: number): Offer => ({ value, note: "It is measured from your map.", estimate: true });

/** Undefined unless the entry is drawn as an area. */
export function drawnSquareFeet(entry: Reader): number | undefined {
  const shape = drawnShape(entry);
  return shape?.kind === "area" ? Math.round(measure(shape).squareFeet) : undefined;
}

export function offerDrawnAcres(lot: Reader): Offer | undefined {
  const squareFeet = drawnSquareFeet(lot);
  return squareFeet ? fromMap(Number((squareFeet / SQUARE_FEET_PER_ACRE).toPrecision(3))) : undefined;
}

/** Once any of the three is typed, none is offered, so that a traced side is never paired with a measured one. */
export function offerDrawnSide(structure: Reader, side: "length" | "width" | "diameter"): Offer | undefined {
  const { length, width, diameter } = structure.typed;
  const shape = [length, width, diameter].some((typed) => typed?.trim()) ? undefined : drawnShape(structure);
  const drawn: Partial<Record<typeof side, number>> = { ...(shape && dimensionsOf(shape)) };
  return drawn[side] ? fromMap(drawn[side]) : undefined;
}
