import { boundsOf, type Bounds, type Shape } from "../geometry/index.ts";
import type { Point, Rectangle } from "../pdf/index.ts";
import type { SheetFeature, SitePlan } from "./drawing.ts";
import { SCALES, type View } from "./frame.ts";

/** A piece of a large site, drawn larger on a sheet of its own. */
export interface Part {
  /** Its place on the sheet of the whole site. */
  outline: Rectangle;
  view: View;
  /** Those whose middle is in it. */
  members: SheetFeature[];
  /** Those of other parts that reach into its sheet. */
  neighbors: SheetFeature[];
}

/** In points on the sheet: a usual building under the first has no room for its dimensions, and gets the second. */
const [TOO_SMALL, ENLARGED] = [30, 45];
/** The rest of a part's sheet overlaps the next, so that a shape on the edge is whole on one of them. */
const SHARE = 0.82;
const MOST_PARTS = 24;

/** None where the whole site can be read on one sheet, or where its shapes are too scattered for parts to help. */
export function partsOf({ features, background }: SitePlan, { paper, scale, toPage }: View): Part[] {
  const boxOf = ({ paths }: Shape): Bounds =>
    boundsOf([{ kind: "line", paths: paths.map((path) => path.map((at) => [...toPage(at)])) }]);
  const placed = features.map((feature) => ({ feature, box: boxOf(feature.shape) }));
  const areas = placed.filter(({ feature }) => !feature.context && feature.shape.kind === "area");
  const sizes = areas.map(({ box }) => Math.max(box[2] - box[0], box[3] - box[1])).sort((a, b) => a - b);
  const usual = sizes[Math.floor(sizes.length / 2)] ?? Infinity;
  const larger = SCALES.findLast((each) => (usual * scale) / each >= ENLARGED);
  if (background || usual >= TOO_SMALL || !larger) return [];

  const { map } = paper;
  const zoom = scale / larger;
  const [width, height] = [(SHARE * map.width) / zoom, (SHARE * map.height) / zoom];
  const middleOf = ([left, top, right, bottom]: Bounds): [number, number] => [
    (left + right) / 2,
    (top + bottom) / 2,
  ];
  const [left, top, right, bottom] = boundsOf([
    { kind: "line", paths: [areas.map(({ box }) => middleOf(box))] },
  ]);
  const start = (from: number, to: number, step: number): number =>
    (from + to - step * (Math.floor((to - from) / step) + 1)) / 2;
  const origin = [start(left, right, width), start(top, bottom, height)] as const;
  const cellOf = (box: Bounds): [number, number] => {
    const [x, y] = middleOf(box);
    return [Math.floor((x - origin[0]) / width), Math.floor((y - origin[1]) / height)];
  };
  const cells = [...new Map(areas.map(({ box }) => [String(cellOf(box)), cellOf(box)])).values()];
  if (cells.length > MOST_PARTS) return [];

  return cells
    .sort((a, b) => a[1] - b[1] || a[0] - b[0])
    .map(([column, row]) => {
      const outline = { x: origin[0] + column * width, y: origin[1] + row * height, width, height };
      const [x, y] = [outline.x + width / 2, outline.y + height / 2];
      const [across, down] = [width / SHARE / 2, height / SHARE / 2];
      const shown = placed.filter(
        ({ box }) => box[0] < x + across && box[2] > x - across && box[1] < y + down && box[3] > y - down,
      );
      const isMember = ({ feature, box }: (typeof placed)[number]): boolean =>
        !feature.context && String(cellOf(box)) === String([column, row]);
      const enlarge = (point: Point): Point => [
        map.x + map.width / 2 + (point[0] - x) * zoom,
        map.y + map.height / 2 + (point[1] - y) * zoom,
      ];
      return {
        outline,
        view: { paper, scale: larger, toPage: (position) => enlarge(toPage(position)) },
        members: shown.filter(isMember).map(({ feature }) => feature),
        neighbors: shown.filter((each) => !isMember(each)).map(({ feature }) => feature),
      };
    });
}
