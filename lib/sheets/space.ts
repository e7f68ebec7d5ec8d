import { sidesOf } from "../geometry/index.ts";
import type { Point, Rectangle } from "../pdf/index.ts";

/** A rectangle of lettering around its center, turned clockwise by `angle`. */
export interface Spot {
  center: Point;
  width: number;
  height: number;
  angle: number;
}

export function within(
  { center, angle }: Pick<Spot, "center" | "angle">,
  across: number,
  down: number,
): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [center[0] + across * cos - down * sin, center[1] + across * sin + down * cos];
}

const CELL = 1.5;
/** Short enough that a step along any direction skips no cell. */
const STEP = 1;
const PADDING = 1;
const [FREE, LINE, LETTERING] = [0, 1, 2];
export const NOTHING = -1;

/**
 * What is already on each small square of the map. Asking it takes the same time however many shapes there
 * are, so a sheet's time grows with their number and not with its square.
 */
export class Space {
  readonly #map: Rectangle;
  readonly #columns: number;
  readonly #rows: number;
  readonly #ink: Uint8Array;
  readonly #owners: Int32Array;

  constructor(map: Rectangle) {
    this.#map = map;
    [this.#columns, this.#rows] = [Math.floor(map.width / CELL), Math.floor(map.height / CELL)];
    this.#ink = new Uint8Array(this.#columns * this.#rows);
    this.#owners = new Int32Array(this.#ink.length).fill(NOTHING);
  }

  /** Off the map it is -1, which reads as undefined and takes no writing. */
  #cell([x, y]: Point): number {
    const [column, row] = [Math.floor((x - this.#map.x) / CELL), Math.floor((y - this.#map.y) / CELL)];
    return column < 0 || row < 0 || column >= this.#columns || row >= this.#rows
      ? -1
      : row * this.#columns + column;
  }

  #everyAlong([x, y]: Point, to: Point, test: (cell: number) => boolean): boolean {
    // A line that runs far off the map is followed in longer steps.
    const steps = Math.min(Math.ceil(Math.hypot(to[0] - x, to[1] - y) / STEP), 10_000) || 1;
    for (let step = 0; step <= steps; step++) {
      if (!test(this.#cell([x + ((to[0] - x) * step) / steps, y + ((to[1] - y) * step) / steps])))
        return false;
    }
    return true;
  }

  #everyIn(spot: Spot, test: (cell: number) => boolean): boolean {
    const [across, down] = [spot.width / 2 + PADDING, spot.height / 2 + PADDING];
    const rows = Math.ceil((2 * down) / STEP);
    for (let row = 0; row <= rows; row++) {
      const y = down * ((2 * row) / rows - 1);
      if (!this.#everyAlong(within(spot, -across, y), within(spot, across, y), test)) return false;
    }
    return true;
  }

  #raise(level: number): (cell: number) => boolean {
    return (cell) => {
      if ((this.#ink[cell] ?? level) < level) this.#ink[cell] = level;
      return true;
    };
  }

  addLine(path: Point[], closed: boolean): void {
    for (const side of sidesOf(path, closed)) this.#everyAlong(...side, this.#raise(LINE));
  }

  addLettering(spot: Spot): void {
    this.#everyIn(spot, this.#raise(LETTERING));
  }

  /** A later area lies over an earlier one. */
  addArea(rings: Point[][], owner: number): void {
    const crossings = new Map<number, number[]>();
    const rowAt = (y: number): number =>
      Math.min(Math.max(Math.round((y - this.#map.y) / CELL), 0), this.#rows);
    for (const [[x1, y1], [x2, y2]] of rings.flatMap((ring) => sidesOf(ring, true))) {
      for (let row = rowAt(Math.min(y1, y2)); row < rowAt(Math.max(y1, y2)); row++) {
        const x = x1 + ((this.#map.y + (row + 0.5) * CELL - y1) * (x2 - x1)) / (y2 - y1);
        const found = crossings.get(row) ?? [];
        found.push(Math.min(Math.max(Math.round((x - this.#map.x) / CELL), 0), this.#columns));
        crossings.set(row, found);
      }
    }
    for (const [row, columns] of crossings) {
      const cells = columns.sort((a, b) => a - b).map((column) => row * this.#columns + column);
      for (let at = 0; at + 1 < cells.length; at += 2) this.#owners.fill(owner, cells[at], cells[at + 1]);
    }
  }

  ownerAt(point: Point): number {
    return this.#owners[this.#cell(point)] ?? NOTHING;
  }

  /** Whether it lies on the map, clear of all lettering and, unless `overLines`, of all lines. */
  hasRoom(spot: Spot, overLines: boolean = false): boolean {
    return this.#everyIn(spot, (cell) => (this.#ink[cell] ?? LETTERING) <= (overLines ? LINE : FREE));
  }

  crossesLettering(from: Point, to: Point): boolean {
    return !this.#everyAlong(from, to, (cell) => this.#ink[cell] !== LETTERING);
  }
}
