import { dimensionsOf, signedArea, type Shape } from "../geometry/index.ts";
import { formatNumber } from "../core/index.ts";
import {
  COLOR,
  segment,
  style,
  type DrawnMark,
  type Fonts,
  type Point,
  type Rectangle,
} from "../pdf/index.ts";
import type { Photo, SheetFeature, SitePlan } from "./drawing.ts";
import { POINTS_AN_INCH, type View } from "./frame.ts";
import { cornersOf, inkOf, PRODUCTION, SOIL, SOIL_FILLS, symbol, SYMBOL_RADIUS, type Ink } from "./inks.ts";
import { Letterer, type Figure } from "./labels.ts";
import type { Part } from "./parts.ts";
import { Space } from "./space.ts";

/** A feature of the table, with its number on the map and the square that it is in. */
export interface Keyed extends SheetFeature {
  number: number;
  square: string;
}

type Inked = Figure & Pick<Ink, "fill" | "stroke"> & { feature?: SheetFeature; soil?: string };

const SQUARE = 108;
const NAME = style(7.5, "bold");
const PALE_NAME = style(7, "regular", COLOR.muted);
const PART_NAME = style(10, "bold", COLOR.blue);
const SOIL_NAME = style(10, "bold", "#7a4420");

const letterOf = (column: number): string => String.fromCharCode(65 + column);
const squareSide = (length: number): number => length / Math.round(length / SQUARE);
const squareAt = (map: Rectangle, [x, y]: Point): string =>
  `${letterOf(Math.floor((x - map.x) / squareSide(map.width)))}${Math.floor((y - map.y) / squareSide(map.height)) + 1}`;

/** The frame, lettered across and numbered down like a road map's. */
function border(fonts: Fonts, map: Rectangle): DrawnMark[] {
  const small = style(7, "regular", COLOR.muted);
  const [across, down] = [squareSide(map.width), squareSide(map.height)];
  const starts = (from: number, length: number): number[] =>
    Array.from({ length: Math.round(length / SQUARE) }, (_, at) => from + at * squareSide(length));
  return [
    {
      kind: "area",
      rings: [cornersOf(map.x, map.y, map.width, map.height)],
      stroke: { color: COLOR.ink, width: 1 },
    },
    ...starts(map.x, map.width).flatMap((x, column) => [
      segment([x, map.y], [x, map.y - 6], COLOR.ink, 0.5),
      fonts.place(letterOf(column), x + across / 2, map.y - 3, small, "center"),
    ]),
    ...starts(map.y, map.height).flatMap((y, row) => [
      segment([map.x, y], [map.x - 6, y], COLOR.ink, 0.5),
      fonts.place(String(row + 1), map.x - 6, y + down / 2 + 2, small, "center"),
    ]),
  ];
}

/** From the bottom up: soils, then areas from the largest, then lines and points. */
function figuresOf({ features, soils, productionArea }: SitePlan, { toPage }: View): Inked[] {
  const lay = ({ kind, paths }: Shape): Pick<Figure, "kind" | "paths"> => ({
    kind,
    paths: paths.map((path) => path.map(toPage)),
  });
  const symbols = [...new Set(soils?.areas.map((area) => area.symbol))];
  const land = (soils?.areas ?? []).map(({ shape, symbol }) => ({
    ...lay(shape),
    ...SOIL,
    fill: SOIL_FILLS[symbols.indexOf(symbol) % SOIL_FILLS.length],
    ground: true,
    soil: symbol,
  }));
  const built = features
    .map((feature) => {
      const laid = lay(feature.shape);
      const size = { area: Math.abs(signedArea(laid.paths[0] ?? [])), line: -1, point: -2 }[laid.kind];
      return {
        ...laid,
        ...inkOf(feature),
        size,
        feature,
        ground: feature.family === "area" || !feature.family,
      };
    })
    .sort((a, b) => b.size - a.size);
  const outline = productionArea ? [{ ...lay(productionArea), stroke: PRODUCTION.stroke, ground: true }] : [];
  return [...land, ...outline, ...built].map((figure, index) => ({ ...figure, index }));
}

function draw({ kind, paths, fill, stroke, soil }: Inked, { photo, soils }: SitePlan): DrawnMark[] {
  if (kind === "point") return paths.flat().flatMap((at) => symbol(at, stroke));
  // The ground under a building is what a location map is read for.
  const faint = Boolean(photo ?? soils) && !soil;
  const width = kind === "line" ? stroke.width + 0.6 : stroke.width;
  // A white edge keeps a dark line in sight on a dark field.
  const pens = [...(photo ? [{ color: COLOR.white, width: width + 1.6 }] : []), { ...stroke, width }];
  if (kind === "line")
    return pens.flatMap((pen) => paths.map((points): DrawnMark => ({ kind: "line", points, ...pen })));
  return [
    ...(fill ? [{ kind: "area" as const, rings: paths, fill, faint }] : []),
    ...pens.map((pen): DrawnMark => ({ kind: "area", rings: paths, stroke: pen })),
  ];
}

function spaceOf(figures: Inked[], map: Rectangle): Space {
  const space = new Space(map);
  const size = 2 * SYMBOL_RADIUS;
  for (const { kind, paths, fill, index } of figures) {
    if (kind === "area" && fill) space.addArea(paths, index);
    for (const path of paths) {
      if (kind === "point" && path[0])
        space.addLettering({ center: path[0], width: size, height: size, angle: 0 });
      else space.addLine(path, kind === "area");
    }
  }
  return space;
}

function nameOf({ name, stage, shape }: SheetFeature, number: number): string {
  const size = dimensionsOf(shape);
  const notes = [
    stage === "proposed" && "proposed",
    size?.form === "circle" && `${formatNumber(Math.round(size.diameter))}′ across`,
  ];
  const note = notes.filter(Boolean).join(", ");
  return `${number}. ${name}${note && ` (${note})`}`;
}

export interface DrawnMap {
  marks: DrawnMark[];
  keyed: Keyed[];
  /** How many features found no room even for their number. */
  unlabeled: number;
}

/** Each axis is stretched by itself, which fits a Web Mercator photo to the sheet within inches. */
function pictureOf(
  { bounds: [west, south, east, north], jpeg, width, height }: Photo,
  { toPage }: View,
): DrawnMark {
  const [across, up] = [(west + east) / 2, (south + north) / 2];
  const [[x], [right]] = [toPage([west, up]), toPage([east, up])];
  const [[, y], [, bottom]] = [toPage([across, north]), toPage([across, south])];
  return { kind: "picture", jpeg, pixels: [width, height], x, y, width: right - x, height: bottom - y };
}

/** No label is ever put over another. Where names do not fit, numbers stand for them. */
export function drawMap(
  fonts: Fonts,
  plan: SitePlan,
  view: View,
  numbers: Map<SheetFeature, number>,
  parts: Part[],
): DrawnMap {
  const { map } = view.paper;
  const { photo, pin } = plan;
  const figures = figuresOf(plan, view);
  const pinned: Inked[] = pin
    ? [
        {
          kind: "point",
          paths: [[view.toPage(pin)]],
          stroke: PRODUCTION.stroke,
          index: figures.length,
          ground: false,
        },
      ]
    : [];
  const all = [...figures, ...pinned];
  const partOf = new Map(parts.flatMap(({ members }, at) => members.map((feature) => [feature, at + 1])));
  const subjects = figures
    .flatMap((figure) => {
      const { feature } = figure;
      const number = feature && numbers.get(feature);
      return feature && number ? { feature, figure, number, part: partOf.get(feature) } : [];
    })
    .sort((a, b) => a.number - b.number);
  const here = subjects
    .filter(({ part }) => !part)
    .map((each) => ({ ...each, name: nameOf(each.feature, each.number) }));

  const letter = (namesBeside: boolean): { letterer: Letterer; unlabeled: number } => {
    const letterer = new Letterer(fonts, spaceOf(all, map), all, photo !== undefined);
    for (const [at, { outline }] of parts.entries()) letterer.box(outline, `Part ${at + 1}`, PART_NAME);
    const left = here
      .filter(({ figure, name }) => !letterer.inside(figure, name, NAME))
      .filter(({ figure, name }) => !(namesBeside && letterer.beside(figure, name, NAME)))
      .filter(({ figure, number }) => !letterer.inside(figure, String(number), NAME))
      .filter(({ figure, number }) => !letterer.beside(figure, String(number), NAME))
      .filter(({ figure, number }) => !letterer.beside(figure, String(number), NAME, true));
    return { letterer, unlabeled: left.length };
  };
  const named = letter(true);
  const { letterer, unlabeled } = named.unlabeled > 0 ? letter(false) : named;
  for (const figure of pinned)
    letterer.beside(figure, plan.site, style(9, "bold", PRODUCTION.stroke.color), true);
  for (const figure of figures) if (figure.soil) letterer.inside(figure, figure.soil, SOIL_NAME);
  for (const { figure } of here) letterer.dimensions(figure, view.scale / POINTS_AN_INCH);
  for (const figure of figures)
    if (figure.feature?.context) letterer.inside(figure, figure.feature.name, PALE_NAME);

  const shapes = all.flatMap((figure) => draw(figure, plan));
  const marks = [...(photo ? [pictureOf(photo, view)] : []), ...shapes, ...letterer.marks];
  return {
    marks: [{ kind: "window", ...map, marks }, ...border(fonts, map)],
    keyed: subjects.map(({ feature, figure, number, part }) => ({
      ...feature,
      number,
      square: part ? `Part ${part}` : squareAt(map, letterer.anchorOf(figure)),
    })),
    unlabeled,
  };
}
