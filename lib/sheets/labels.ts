import { formatNumber } from "../core/index.ts";
import { sidesOf, signedArea, type Shape } from "../geometry/index.ts";
import {
  COLOR,
  style,
  wrap,
  type DrawnMark,
  type Fonts,
  type Point,
  type Rectangle,
  type TextStyle,
} from "../pdf/index.ts";
import { cornersOf, SYMBOL_RADIUS } from "./inks.ts";
import { NOTHING, within, type Space, type Spot } from "./space.ts";

/** A shape as it lies on the page. */
export interface Figure {
  kind: Shape["kind"];
  paths: Point[][];
  /** Its place in the list of figures, by which the space knows its area. */
  index: number;
  /** Open ground, such as a lot or a soil, on which another figure's label may lie. */
  ground: boolean;
}

interface Lettering {
  lines: string[];
  style: TextStyle;
  /** From -1, where the lines are flush right, to 1 for flush left. */
  flush?: number;
}

const LEADING = 1.2;
const DIMENSION = style(6.5, "regular", COLOR.navy);
const DIRECTIONS = [0, 4, 6, 2, 7, 5, 1, 3, 6.5, 5.5, 1.5, 2.5].map((eighth) => (eighth * Math.PI) / 4);
const MOST_SIDES = 8;

const lengthOf = ([from, to]: [Point, Point]): number => Math.hypot(to[0] - from[0], to[1] - from[1]);
const middleOf = ([from, to]: [Point, Point]): Point => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

/** The angle at which lettering runs along a side and reads from the bottom or the right of the sheet. */
function angleOf([from, to]: [Point, Point]): number {
  const angle = Math.atan((to[1] - from[1]) / (to[0] - from[0])) || 0;
  return angle > 1.55 ? angle - Math.PI : angle;
}

const longestSide = ({ paths, kind }: Figure): [Point, Point] | undefined =>
  paths
    .flatMap((path) => sidesOf(path, kind === "area"))
    .reduce<[Point, Point] | undefined>(
      (best, side) => (best && lengthOf(best) >= lengthOf(side) ? best : side),
      undefined,
    );

/** Puts lettering where nothing else is, and keeps what it drew. */
export class Letterer {
  readonly marks: DrawnMark[] = [];

  constructor(
    private readonly fonts: Fonts,
    private readonly space: Space,
    private readonly figures: Figure[],
    /** Over a photo, lettering needs a white patch behind it. */
    private readonly patched: boolean,
  ) {}

  #sizeOf({ lines, style }: Lettering): { width: number; height: number } {
    const width = Math.max(...lines.map((line) => this.fonts.width(line, style)));
    return { width, height: lines.length * style.size * LEADING };
  }

  #write({ lines, style, flush = 0 }: Lettering, spot: Spot, patched: boolean = this.patched): void {
    const [across, down] = [spot.width / 2 + 1, spot.height / 2];
    const patch = [
      within(spot, -across, -down),
      within(spot, across, -down),
      within(spot, across, down),
      within(spot, -across, down),
    ];
    if (patched) this.marks.push({ kind: "area", rings: [patch], fill: COLOR.white });
    for (const [row, text] of lines.entries()) {
      const baseline = style.size * (LEADING * row + 0.95) - down;
      const width = this.fonts.width(text, style);
      const [x, y] = within(spot, -(width + flush * (spot.width - width)) / 2, baseline);
      this.marks.push({ kind: "text", x, y, text, style, angle: spot.angle });
    }
    this.space.addLettering(spot);
  }

  #shapes(text: string, style: TextStyle): Lettering[] {
    const wrapped = [130, 70, 45].map((width) =>
      wrap(this.fonts, text, style, width).map((line) => line.text),
    );
    const whole = (lines: string[]): boolean =>
      lines.join(" ") === wrapped[0]?.join(" ") && !/^\d+\.$/.test(lines[0] ?? "");
    return wrapped
      .filter((lines, at) => lines.length <= 4 && lines.length !== wrapped[at - 1]?.length && whole(lines))
      .map((lines) => ({ lines, style }));
  }

  /** Points of its area that no other area covers, from the middle outward. */
  #pointsIn({ paths, index }: Figure): Point[] {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const [x, y] of paths.flat()) {
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    }
    const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92];
    return shares
      .flatMap((across) => shares.map((down) => [across, down] as const))
      .sort((a, b) => Math.hypot(a[0] - 0.5, a[1] - 0.5) - Math.hypot(b[0] - 0.5, b[1] - 0.5))
      .map(([across, down]): Point => [
        box.left + across * (box.right - box.left),
        box.top + down * (box.bottom - box.top),
      ])
      .filter((point) => this.space.ownerAt(point) === index);
  }

  #isOpen(point: Point): boolean {
    const owner = this.space.ownerAt(point);
    return owner === NOTHING || this.figures[owner]?.ground === true;
  }

  /** Inside an area, level or along its longest side. */
  inside(figure: Figure, text: string, style: TextStyle): boolean {
    const side = longestSide(figure);
    if (figure.kind !== "area" || !side) return false;
    const points = this.#pointsIn(figure).slice(0, figure.ground ? undefined : 9);
    const shapes = this.#shapes(text, style).map((lettering) => ({
      lettering,
      size: this.#sizeOf(lettering),
    }));
    for (const center of points) {
      for (const angle of Math.abs(angleOf(side)) > 0.05 ? [0, angleOf(side)] : [0]) {
        const found = shapes.find(({ size }) => this.space.hasRoom({ center, angle, ...size }));
        if (!found) continue;
        this.#write(found.lettering, { center, angle, ...found.size });
        return true;
      }
    }
    return false;
  }

  /** A thin frame, named in its upper left corner or else at its middle. */
  box({ x, y, width, height }: Rectangle, name: string, style: TextStyle): void {
    this.marks.push({
      kind: "area",
      rings: [cornersOf(x, y, width, height)],
      stroke: { color: style.color, width: 0.8 },
    });
    const lettering = { lines: [name], style };
    const size = this.#sizeOf(lettering);
    const centers: Point[] = [
      [x + size.width / 2 + 4, y + size.height / 2 + 3],
      [x + width / 2, y + height / 2],
    ];
    const spots = centers.map((center) => ({ center, angle: 0, ...size }));
    const spot = spots.find((each) => this.space.hasRoom(each, true));
    if (spot) this.#write(lettering, spot, true);
    else
      this.beside(
        {
          kind: "line",
          paths: [
            [
              [x, y],
              [x + width, y + height],
            ],
          ],
          index: NOTHING,
          ground: false,
        },
        name,
        style,
        true,
      );
  }

  anchorOf(figure: Figure): Point {
    const side = longestSide(figure);
    const within = figure.kind === "area" ? this.#pointsIn(figure)[0] : undefined;
    return within ?? (side ? middleOf(side) : (figure.paths[0]?.[0] ?? [0, 0]));
  }

  /** Near it, with a leader line. `crowded` also takes a spot over other shapes, and patches it. */
  beside(figure: Figure, text: string, style: TextStyle, crowded: boolean = false): boolean {
    const anchor = this.anchorOf(figure);
    const start = figure.kind === "point" ? SYMBOL_RADIUS + 3.5 : 0;
    const shapes = this.#shapes(text, style).map((lettering) => ({
      lettering,
      size: this.#sizeOf(lettering),
    }));
    for (const reach of [8, 13, 19, 27, 37, 50]) {
      for (const angle of DIRECTIONS) {
        const out = (points: number): Point => within({ center: anchor, angle }, points, 0);
        const [tip, lean] = [out(reach), (part: number): number => Math.sign(Math.round(part * 1.3))];
        for (const { lettering, size } of shapes) {
          const center: Point = [
            tip[0] + lean(Math.cos(angle)) * (size.width / 2 + 1.5),
            tip[1] + lean(Math.sin(angle)) * (size.height / 2 + 0.5),
          ];
          const spot = { center, angle: 0, ...size };
          if (!(crowded || this.#isOpen(center)) || !this.space.hasRoom(spot, crowded)) continue;
          if (this.space.crossesLettering(out(start), tip)) continue;
          const leader = [out(start && SYMBOL_RADIUS), tip];
          this.marks.push({ kind: "line", points: leader, color: COLOR.ink, width: 0.45 });
          this.space.addLine(leader, false);
          this.#write({ ...lettering, flush: lean(Math.cos(angle)) }, spot, this.patched || crowded);
          return true;
        }
      }
    }
    return false;
  }

  #dimension(side: [Point, Point], outward: number, feetAPoint: number): boolean {
    const lettering = {
      lines: [`${formatNumber(Math.round(lengthOf(side) * feetAPoint))}′`],
      style: DIMENSION,
    };
    const size = this.#sizeOf(lettering);
    const along = {
      center: middleOf(side),
      angle: Math.atan2(side[1][1] - side[0][1], side[1][0] - side[0][0]),
    };
    const [half, off] = [lengthOf(side) / 2, 8.5 * outward];
    const spot = { center: within(along, 0, off), angle: angleOf(side), ...size };
    const ends = [-1, 1].map((end) => ({ end, at: within(along, end * half, off) }));
    const blocked = ends.some(({ at }) => this.space.crossesLettering(spot.center, at));
    if (half * 2 < size.width + 2 || blocked || !this.#isOpen(spot.center) || !this.space.hasRoom(spot))
      return false;
    const lines = ends.flatMap(({ end, at }) => [
      [within(along, end * Math.min(size.width / 2 + 2, half), off), at],
      [within(along, end * half, 2 * outward), within(along, end * half, off + 2.5 * outward)],
    ]);
    for (const points of lines) {
      this.marks.push({ kind: "line", points, color: DIMENSION.color, width: 0.4 });
      this.space.addLine(points, false);
    }
    this.#write(lettering, spot);
    return true;
  }

  /** Each side that has room. Of two that are parallel and equal, one is enough. */
  dimensions({ kind, paths: [path = []] }: Figure, feetAPoint: number): void {
    if (kind === "point" || path.length > MOST_SIDES) return;
    const outward = signedArea(path) > 0 ? -1 : 1;
    const done: [Point, Point][] = [];
    for (const side of sidesOf(path, kind === "area")) {
      const twin = (other: [Point, Point]): boolean =>
        Math.abs(lengthOf(other) - lengthOf(side)) * feetAPoint < 0.5 &&
        Math.abs(Math.sin(angleOf(other) - angleOf(side))) < 0.02;
      if (kind === "area" && done.some(twin)) continue;
      if (this.#dimension(side, outward, feetAPoint)) done.push(side);
    }
  }
}
