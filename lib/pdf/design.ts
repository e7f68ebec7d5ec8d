/** US Letter, in points, measured down from the top. The bottom half inch is left for the package's stamp. */
export const PAGE = { width: 612, height: 792, left: 54, right: 558, top: 72, bottom: 724 } as const;
export const TEXT_WIDTH = PAGE.right - PAGE.left;

/** The portal's own palette, from the U.S. Web Design System. */
export const COLOR = {
  ink: "#1b1b1b",
  muted: "#565c65",
  navy: "#162e51",
  blue: "#005ea2",
  paleBlue: "#d9e8f6",
  rule: "#dfe1e2",
  axis: "#a9aeb1",
  wash: "#f3f5f7",
  white: "#ffffff",
} as const;

export const TONES = {
  info: { strong: "#2e6276", pale: "#e7f6f8" },
  success: { strong: "#216e1f", pale: "#ecf3ec" },
  warning: { strong: "#936f38", pale: "#faf3d1" },
  error: { strong: "#b50909", pale: "#f8e9e6" },
} as const;

export type Weight = "regular" | "bold";

export interface TextStyle {
  weight: Weight;
  size: number;
  color: string;
}

export function style(size: number, weight: Weight = "regular", color: string = COLOR.ink): TextStyle {
  return { size, weight, color };
}

export type Point = readonly [x: number, y: number];

/** One thing drawn. The `y` of text is its baseline, and its `angle` is in radians, clockwise. A link leads to a page, counted from 0. */
export type Mark =
  | { kind: "text"; x: number; y: number; text: string; style: TextStyle; angle?: number }
  | { kind: "box"; x: number; y: number; width: number; height: number; color: string }
  | { kind: "line"; points: Point[]; color: string; width: number; dash?: readonly number[] }
  | { kind: "link"; x: number; y: number; width: number; height: number; page: number };

/** A page that is laid out, and not yet written. */
export type Sheet = Mark[];

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Stroke {
  color: string;
  width: number;
  dash?: readonly number[];
}

/** What only a drawing has. A ring inside another is a hole, and a `faint` fill lets what is under it show. */
export type DrawnMark =
  | Mark
  | { kind: "area"; rings: Point[][]; fill?: string; faint?: boolean; stroke?: Stroke }
  | ({ kind: "picture"; jpeg: Uint8Array; pixels: readonly [number, number] } & Rectangle)
  | ({ kind: "window"; marks: DrawnMark[] } & Rectangle);

/** A page of any size. */
export interface DrawnSheet {
  width: number;
  height: number;
  marks: DrawnMark[];
}

export function box(x: number, y: number, width: number, height: number, color: string): Mark {
  return { kind: "box", x, y, width, height, color };
}

export function rule(y: number, color: string = COLOR.rule, width: number = 0.6): Mark {
  return segment([PAGE.left, y], [PAGE.right, y], color, width);
}

export function segment(from: Point, to: Point, color: string, width: number, dash?: number[]): Mark {
  return { kind: "line", points: [from, to], color, width, dash };
}

/** Moves marks down. A `scale` under 1 also brings them closer together, and leaves the type its size. */
export function lowered(marks: Mark[], by: number, scale: number): Mark[] {
  return marks.map((mark) => {
    if (mark.kind === "line")
      return { ...mark, points: mark.points.map(([x, y]): Point => [x, y * scale + by]) };
    const y = mark.y * scale + by;
    return mark.kind === "text" ? { ...mark, y } : { ...mark, y, height: mark.height * scale };
  });
}
