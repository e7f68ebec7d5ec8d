import { formatNumber } from "../core/index.ts";
import {
  box,
  COLOR,
  segment,
  shorten,
  style,
  wrap,
  type DrawnMark,
  type Fonts,
  type Rectangle,
  type TextStyle,
} from "../pdf/index.ts";
import type { SitePlan } from "./drawing.ts";
import { POINTS_AN_INCH, type View } from "./frame.ts";
import { CONTEXT, cornersOf, FAMILIES, PRODUCTION, SOIL, STAGES, symbol, type Ink } from "./inks.ts";

/** A part of the side column, which can be drawn at any height on the sheet. */
export interface Panel {
  height: number;
  draw: (top: number) => DrawnMark[];
}

export const SMALL = style(7);
const HEADING = style(8, "bold", COLOR.navy);
const LEADING = 1.3;

export const gap = (height: number): Panel => ({ height, draw: () => [] });

export function stacked(panels: Panel[]): Panel {
  return {
    height: panels.reduce((sum, { height }) => sum + height, 0),
    draw(top) {
      let y = top;
      return panels.flatMap(({ height, draw }) => draw((y += height) - height));
    },
  };
}

export const sideBySide = (panels: Panel[]): Panel => ({
  height: Math.max(0, ...panels.map(({ height }) => height)),
  draw: (top) => panels.flatMap(({ draw }) => draw(top)),
});

/** Makes the panels of one sheet's side column. */
export class Side {
  constructor(
    readonly fonts: Fonts,
    readonly column: Rectangle,
  ) {}

  text(text: string, look: TextStyle, indent: number = 0, width: number = this.column.width - indent): Panel {
    const lines = text ? wrap(this.fonts, text, look, width) : [];
    const step = look.size * LEADING;
    return {
      height: lines.length * step,
      draw: (top) =>
        lines.map((line, row) =>
          this.fonts.place(line.text, this.column.x + indent, top + look.size + row * step, look),
        ),
    };
  }

  rule(color: string = COLOR.rule, width: number = 0.5): Panel {
    const { x, width: across } = this.column;
    return { height: 5, draw: (top) => [segment([x, top + 2.5], [x + across, top + 2.5], color, width)] };
  }

  heading(text: string): Panel {
    return stacked([this.text(text, HEADING), this.rule(COLOR.navy, 0.8)]);
  }

  legend({ features, productionArea, soils }: SitePlan): Panel {
    const subjects = features.filter(({ context }) => !context);
    const inks: Ink[] = [
      ...Object.entries(STAGES).flatMap(([stage, ink]) =>
        subjects.some((each) => each.stage === stage) ? ink : [],
      ),
      ...(subjects.some(({ stage }) => !stage)
        ? [{ ...STAGES.existing, fill: COLOR.rule, label: "Outline or line" }]
        : []),
      ...(productionArea ? [PRODUCTION] : []),
      ...Object.entries(FAMILIES).flatMap(([family, ink]) =>
        subjects.some((each) => each.family === family) ? ink : [],
      ),
      ...(subjects.length < features.length ? [CONTEXT] : []),
      ...(soils ? [SOIL] : []),
    ];
    const { x } = this.column;
    const row = (label: string, draw: Panel["draw"]): Panel =>
      sideBySide([{ height: 11.5, draw }, this.text(label, SMALL, 32)]);
    const points = subjects.filter(({ shape }) => shape.kind === "point");
    const dots = [
      points.some(({ stage = "existing" }) => stage === "existing") && {
        ...STAGES.existing,
        label: "Well or other point",
      },
      points.some(({ stage = "existing" }) => stage !== "existing") && {
        ...STAGES.proposed,
        label: "Well or other point, proposed",
      },
    ].filter((ink) => ink !== false);
    const rows = [
      ...inks.map(({ label, fill, stroke }) =>
        row(label, (top) => [
          fill
            ? { kind: "area", rings: [cornersOf(x, top + 1, 26, 7)], fill, stroke }
            : {
                kind: "line",
                points: [
                  [x, top + 4.5],
                  [x + 26, top + 4.5],
                ],
                ...stroke,
              },
        ]),
      ),
      ...dots.map(({ label, stroke }) => row(label, (top) => symbol([x + 13, top + 4.5], stroke))),
    ];
    return rows.length > 0 ? stacked([this.heading("Legend"), ...rows, gap(4)]) : gap(0);
  }

  /** A bar of two inches, which stays true when the sheet is copied at another size, and the north arrow. */
  scale({ scale, paper }: View): Panel {
    const { fonts } = this;
    const { x, width } = this.column;
    const [half, north] = [POINTS_AN_INCH / 2, x + width - 14];
    const outline = { color: COLOR.ink, width: 0.6 };
    return {
      height: 50,
      draw: (top) => [
        fonts.place(`Scale: 1 inch = ${formatNumber(scale)} feet`, x, top + 10, style(9, "bold")),
        fonts.place(`when printed at full size on ${paper.name} paper`, x, top + 20, SMALL),
        ...[0, 2].map((part) => box(x + part * half, top + 27, half, 5, COLOR.ink)),
        { kind: "area", rings: [cornersOf(x, top + 27, 4 * half, 5)], stroke: outline },
        ...[0, 1, 2].map((inches) =>
          fonts.place(
            `${formatNumber(inches * scale)}${inches === 2 ? " ft" : ""}`,
            x + inches * POINTS_AN_INCH,
            top + 41,
            SMALL,
            inches ? "center" : "left",
          ),
        ),
        fonts.place("N", north, top + 10, style(10, "bold"), "center"),
        {
          kind: "area",
          rings: [
            [
              [north, top + 14],
              [north + 8, top + 42],
              [north, top + 35],
            ],
          ],
          stroke: outline,
        },
        {
          kind: "area",
          rings: [
            [
              [north, top + 14],
              [north - 8, top + 42],
              [north, top + 35],
            ],
          ],
          fill: COLOR.ink,
          stroke: outline,
        },
      ],
    };
  }

  titleBlock(title: string, names: string[], details: string[]): Panel {
    const { x, width } = this.column;
    // A name of any length must leave room for the rest of the column.
    const line = (text: string, look: TextStyle): Panel =>
      this.text(shorten(this.fonts, text, look, 2.5 * (width - 14)), look, 7, width - 14);
    const inside = stacked([
      gap(6),
      line(title, style(11.5, "bold", COLOR.navy)),
      gap(2),
      ...names.map((name) => line(name, style(9, "bold"))),
      gap(2),
      ...details.map((detail) => line(detail, style(7.5))),
      gap(6),
    ]);
    const frame = (top: number): DrawnMark[] => [
      {
        kind: "area",
        rings: [cornersOf(x, top, width, inside.height)],
        stroke: { color: COLOR.ink, width: 1 },
      },
    ];
    return sideBySide([inside, { height: 0, draw: frame }]);
  }
}
