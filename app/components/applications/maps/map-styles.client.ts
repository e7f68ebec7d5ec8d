import { Circle, Fill, RegularShape, Stroke, Style, Text } from "ol/style.js";
import MultiPoint from "ol/geom/MultiPoint.js";
import { toMercator } from "#lib/geometry";
import type { Item } from "./drawing.ts";
import { FAMILY_LOOKS } from "./scene.ts";

const [INK, WHITE, CHANGED] = ["#1b1b1b", "#fff", "#ffbe2e"];
const FONT = '13px "Public Sans Web", sans-serif';

const stroke = (color: string, width: number, lineDash?: number[]): Stroke =>
  new Stroke({ color, width, lineDash, lineCap: "butt" });
const fill = (color: string | CanvasPattern): Fill => new Fill({ color });
const dot = (radius: number, inside: string, edge: Stroke): Circle =>
  new Circle({ radius, fill: fill(inside), stroke: edge, declutterMode: "none" });

const hatches = new Map<string, CanvasPattern | null | undefined>();

function hatch(color: string): CanvasPattern | string {
  if (!hatches.has(color)) {
    const side = Math.round(10 * devicePixelRatio);
    const pen = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext(
      "2d",
    );
    if (pen) {
      Object.assign(pen, { fillStyle: "#ffffff80", strokeStyle: color, lineWidth: devicePixelRatio });
      pen.fillRect(0, 0, side, side);
      pen.stroke(new Path2D(`M0 ${side}L${side} 0`));
    }
    hatches.set(color, pen?.createPattern(pen.canvas, "repeat"));
  }
  return hatches.get(color) ?? color;
}

const label = (text: string, more: ConstructorParameters<typeof Text>[0] = {}): Text =>
  new Text({
    text,
    font: `bold ${FONT}`,
    fill: fill(INK),
    stroke: stroke(WHITE, 4),
    overflow: true,
    padding: [1, 3, 1, 3],
    ...more,
  });

const halo = (color: string, width: number): Style =>
  new Style({ stroke: stroke(color, width), image: dot(5 + width / 2, color, stroke(color, 1)) });

/** What is proposed is hatched and dashed, so that it differs by more than color. */
export function itemStyles(
  { name, family, stage, shape }: Item,
  { selected, changed, handles }: Record<"selected" | "changed" | "handles", boolean>,
): Style[] {
  const { color = INK } = FAMILY_LOOKS[family] ?? {};
  const [isProposed, isBoundary] = [stage === "proposed", family === "production"];
  const inside = isProposed || stage === "modified" ? hatch(color) : `${color}55`;
  const text = `${name.length > 40 ? `${name.slice(0, 39)}…` : name}${isProposed ? "\n(proposed)" : ""}`;
  const place =
    shape?.kind === "point"
      ? { offsetY: 12, textBaseline: "top" as const }
      : shape?.kind === "line" && { offsetY: -12 };
  const corners = new MultiPoint((shape?.paths.flat() ?? []).map(toMercator));
  return [
    ...(changed ? [halo(CHANGED, 14)] : []),
    ...(selected ? [halo(INK, 10)] : []),
    halo(WHITE, 6),
    new Style({
      stroke: stroke(color, 3, isBoundary ? [16, 4, 3, 4] : isProposed ? [8, 6] : undefined),
      fill: isBoundary ? undefined : fill(inside),
      image: dot(6, isProposed ? WHITE : color, stroke(color, 2)),
      text: label(
        text,
        isBoundary
          ? { placement: "line", fill: fill(color), offsetY: -12, repeat: 600, overflow: false }
          : place || {},
      ),
    }),
    ...(handles ? [new Style({ geometry: corners, image: dot(7, WHITE, stroke(INK, 2)) })] : []),
  ];
}

export const FORMER = [
  halo(WHITE, 4),
  new Style({ stroke: stroke(INK, 2, [2, 4]), image: dot(5, WHITE, stroke(INK, 1, [2, 2])) }),
];
export const SKETCH = [
  halo(WHITE, 5),
  new Style({ stroke: stroke(INK, 2), fill: fill("#ffffff55"), image: dot(4, INK, stroke(INK, 1)) }),
];
export const GRID = new Style({ stroke: stroke("#71767a55", 1) });
export const county = (name: string): Style =>
  new Style({ stroke: stroke("#ffffffcc", 1.5), text: label(name, { font: FONT, overflow: false }) });
export const PIN = new Style({
  zIndex: 100,
  image: new RegularShape({
    points: 3,
    radius: 12,
    angle: Math.PI,
    displacement: [0, 12],
    fill: fill(INK),
    stroke: stroke(WHITE, 2),
    declutterMode: "none",
  }),
});
