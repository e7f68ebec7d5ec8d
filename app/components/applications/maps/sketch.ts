import {
  dimensionsOf,
  feetBetween,
  fromGeometry,
  planeAt,
  pointAt,
  shapeFrom,
  type Position,
  type Shape,
} from "#lib/geometry";

export type Form = "rectangle" | "circle" | "outline" | "line" | "point";

interface Way {
  label: string;
  /** What to mark next, by the number of points so far. The last holds from there on. */
  asks: string[];
  /** It is done at this many points. Without it, the person says when. */
  points?: number;
}

export const FORMS: Record<Form, Way> = {
  rectangle: {
    label: "A rectangle",
    asks: ["Mark one corner.", "Mark the next corner.", "Mark any point on the opposite side."],
    points: 3,
  },
  circle: { label: "A circle", asks: ["Mark its center.", "Mark its edge."], points: 2 },
  outline: {
    label: "Any outline",
    asks: [
      "Mark one corner.",
      "Mark the next corner.",
      "Mark the next corner.",
      "Mark the next corner, or finish.",
    ],
  },
  line: {
    label: "A line",
    asks: ["Mark one end.", "Mark the next bend or the other end.", "Mark the next point, or finish."],
  },
  point: { label: "A point", asks: ["Mark where it is."], points: 1 },
};

const USUAL_FORMS: Record<string, Form> = {
  production: "outline",
  "lots/outside-lot": "outline",
  "lots/ancillary": "outline",
  "structures/above-ground-tank": "circle",
  "facilities/well": "point",
  "facilities/monitoring": "point",
  "facilities/transfer": "line",
  "facilities/runoff-control": "outline",
  "facilities/spray-irrigation": "line",
  "facilities/spreading-system": "line",
};

export const usualForm = (kind: string): Form => USUAL_FORMS[kind] ?? "rectangle";

function rectangleThrough(first: Position, second: Position, opposite: Position): Shape | undefined {
  const { toFeet, toPosition } = planeAt(first);
  const [[x, y], [east, north]] = [toFeet(second), toFeet(opposite)];
  // The opposite side's distance, as a multiple of the first side turned a quarter.
  const out = (x * north - y * east) / (x * x + y * y);
  if (!(Math.abs(out) * Math.hypot(x, y) >= 0.1)) return undefined;
  const far = [toPosition([x - y * out, y + x * out]), toPosition([-y * out, x * out])];
  return fromGeometry({ type: "Polygon", coordinates: [[first, second, ...far]] });
}

/** The shape that these points make, if they are enough. */
export function sketched(form: Form, points: Position[]): Shape | undefined {
  const [first, second, third] = points;
  if (!first) return undefined;
  if (form === "point") return pointAt(first);
  if (form === "line") return fromGeometry({ type: "LineString", coordinates: points });
  if (form === "outline") return fromGeometry({ type: "Polygon", coordinates: [points] });
  if (!second) return undefined;
  if (form === "rectangle") return third && rectangleThrough(first, second, third);
  const diameter = 2 * feetBetween(first, second);
  return diameter >= 0.1 ? shapeFrom({ form, diameter }, first) : undefined;
}

/** A rectangle whose corner or side is dragged stays a rectangle, with the opposite one where it was. */
export function keptSquare(before: Shape, after: Shape): Shape | undefined {
  const [[was = []], [is = []]] = [before.paths, after.paths];
  const isIn = (path: Position[], corner: Position): boolean =>
    path.some((other) => feetBetween(corner, other) < 0.01);
  const [moved, more] = is.filter((corner) => !isIn(was, corner));
  if (dimensionsOf(before)?.form !== "rectangle" || !moved || more) return after;
  if (is.length === 5) {
    // Dragging a side adds a corner between its ends.
    const [first, second] = [2, 3].map((step) => is[(is.indexOf(moved) + step) % 5]);
    return first && second && rectangleThrough(first, second, moved);
  }
  const from = was.findIndex((corner) => !isIn(is, corner));
  const [beside, opposite] = [was[(from + 1) % 4], was[(from + 2) % 4]];
  if (is.length !== 4 || !beside || !opposite) return after;
  const { toFeet, toPosition } = planeAt(opposite);
  const [[x, y], [east, north]] = [toFeet(beside), toFeet(moved)];
  const along = (x * east + y * north) / (x * x + y * y);
  return rectangleThrough(opposite, toPosition([x * along, y * along]), moved);
}
