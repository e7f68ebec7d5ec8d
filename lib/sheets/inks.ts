import { COLOR, TONES, type DrawnMark, type Point, type Stroke } from "../pdf/index.ts";
import type { Family, SheetFeature } from "./drawing.ts";

export interface Ink {
  label: string;
  fill?: string;
  stroke: Stroke;
}

const RED = TONES.error.strong;

/** Each has its own dashes, so that a black and white copy still tells them apart. */
export const STAGES = {
  existing: { label: "Existing", stroke: { color: COLOR.ink, width: 1 } },
  modified: {
    label: "Existing, with a proposed change",
    stroke: { color: RED, width: 1.4, dash: [8, 2, 1.5, 2] },
  },
  proposed: { label: "Proposed", stroke: { color: RED, width: 1.4, dash: [4, 2.5] } },
} satisfies Record<string, Ink>;

const THIN = { color: COLOR.axis, width: 0.5 };

export const FAMILIES: Record<Family, Ink> = {
  housing: { label: "Housing, feed and raw materials", fill: "#ddd6c9", stroke: THIN },
  storage: { label: "Manure storage, transfer, treatment", fill: "#c4def5", stroke: THIN },
  system: { label: "Runoff control, wells, spreading", fill: "#c8e8d0", stroke: THIN },
  area: { label: "Lots and ancillary areas", fill: "#faf0bf", stroke: THIN },
};

export const CONTEXT: Ink = {
  label: "Other facilities",
  fill: COLOR.wash,
  stroke: { color: COLOR.axis, width: 0.7 },
};
export const PRODUCTION: Ink = {
  label: "Production area",
  stroke: { color: "#54278f", width: 1.8, dash: [14, 3, 3, 3] },
};
export const SOIL: Ink = { label: "Soil boundary", stroke: { color: "#a86437", width: 0.9 } };
export const SOIL_FILLS = [
  "#f7ead4",
  "#e6efd9",
  "#f3dfe0",
  "#dfeaf0",
  "#ece3f2",
  "#f5f2d0",
  "#dcefe8",
  "#e9e4dd",
];

export function inkOf({ family, stage = "existing", context }: SheetFeature): Pick<Ink, "fill" | "stroke"> {
  const { stroke } = STAGES[stage];
  if (context) return { ...CONTEXT, stroke: { ...stroke, ...CONTEXT.stroke } };
  return { fill: family ? FAMILIES[family].fill : COLOR.rule, stroke };
}

export const SYMBOL_RADIUS = 3.5;

const ringAround = ([x, y]: Point, radius: number): Point[] =>
  Array.from({ length: 20 }, (_, step) => [
    x + radius * Math.cos((step * Math.PI) / 10),
    y + radius * Math.sin((step * Math.PI) / 10),
  ]);

/** A point is a dot in a ring. One that is proposed has no dot, since a ring this small cannot show dashes. */
export function symbol(at: Point, { color, dash }: Stroke): DrawnMark[] {
  return [
    { kind: "area", rings: [ringAround(at, SYMBOL_RADIUS)], fill: COLOR.white, stroke: { color, width: 1 } },
    ...(dash ? [] : [{ kind: "area" as const, rings: [ringAround(at, 1.6)], fill: color }]),
  ];
}

export const cornersOf = (x: number, y: number, width: number, height: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];
