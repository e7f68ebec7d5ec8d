import { formatNumber } from "../core/index.ts";
import { describeSize, measure, SQUARE_FEET_PER_ACRE } from "../geometry/index.ts";
import { COLOR, style } from "../pdf/index.ts";
import type { Block } from "../printable/index.ts";
import type { SoilSurvey } from "./drawing.ts";
import { STAGES } from "./inks.ts";
import type { Keyed } from "./map.ts";
import { gap, sideBySide, SMALL, stacked, type Panel, type Side } from "./side.ts";

export interface Table {
  title: string;
  /** Of the key, the name, the details and the last column. */
  headings: [string, string, string, string];
  rows: { key: string; name: string; details: string[]; last: string }[];
}

export function facilityTable(keyed: Keyed[]): Table {
  const rows = keyed.map(({ number, name, shape, stage, description = "", square }) => {
    const size = shape.kind === "point" ? "" : `${describeSize(shape)}.`;
    const details = [[stage && `${STAGES[stage].label}.`, size].filter(Boolean).join(" "), description];
    return { key: String(number), name, details: details.filter(Boolean), last: square };
  });
  return {
    title: "Facilities",
    headings: ["No.", "Name", "Status, size as drawn, and description", "Where"],
    rows,
  };
}

export function soilTable({ areas }: SoilSurvey): Table {
  const units = new Map<string, { name: string; squareFeet: number }>();
  for (const { symbol, name, shape } of areas)
    units.set(symbol, { name, squareFeet: (units.get(symbol)?.squareFeet ?? 0) + measure(shape).squareFeet });
  const rows = [...units].map(([key, { name, squareFeet }]) => {
    const acres = Math.round((10 * squareFeet) / SQUARE_FEET_PER_ACRE) / 10;
    return { key, name, details: [], last: formatNumber(acres) };
  });
  return { title: "Soils on this sheet", headings: ["Symbol", "Map unit", "", "Acres"], rows };
}

/** More rows than this never fit beside the map. */
export const MOST_ROWS = 120;

const BOLD = style(7.5, "bold");
const MUTED = style(7, "regular", COLOR.muted);

/** Beside the map, in full. */
export function tablePanel(side: Side, { title, headings, rows }: Table): Panel {
  const [indent, last] = [Math.max(...rows.map(({ key }) => side.fonts.width(key, BOLD))) + 8, 28];
  const { width } = side.column;
  const lines = rows.flatMap((row) => [
    sideBySide([
      side.text(row.key, BOLD),
      stacked([
        side.text(row.name, BOLD, indent, width - indent - last - 4),
        ...row.details.map((text) => side.text(text, SMALL, indent)),
      ]),
      side.text(row.last, SMALL, width - last),
    ]),
    side.rule(),
  ]);
  return stacked([
    sideBySide([side.heading(title), side.text(headings[3], MUTED, width - last)]),
    ...lines,
    gap(6),
  ]);
}

/** Beside the map, as only the names in two columns. */
export function keyPanel(side: Side, { title, rows }: Table): Panel {
  const [width, half] = [side.column.width / 2, Math.ceil(rows.length / 2)];
  const indent = Math.max(...rows.map(({ key }) => side.fonts.width(key, BOLD))) + 4;
  const columns = [rows.slice(0, half), rows.slice(half)].map((part, column) =>
    stacked(
      part.map(({ key, name }) =>
        sideBySide([
          side.text(key, style(7, "bold"), column * width),
          side.text(name, SMALL, column * width + indent, width - indent - 4),
        ]),
      ),
    ),
  );
  return stacked([side.heading(title), sideBySide(columns), gap(6)]);
}

/** On the pages after the map. */
export function tableBlocks({ title, headings, rows }: Table): Block[] {
  const widths = [0.5, 1.7, 3.6, 0.6];
  const shown = (_: unknown, column: number): boolean => headings[column] !== "";
  return [
    { kind: "heading", text: title },
    {
      kind: "table",
      columns: headings.map((label, column) => ({ label, width: widths[column] })).filter(shown),
      rows: rows.map(({ key, name, details, last }) =>
        [key, { text: name, bold: true }, details.join("\n"), last].filter(shown),
      ),
    },
  ];
}
