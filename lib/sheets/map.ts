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
import type { SheetFeature, SitePlan } from "./drawing.ts";
import { POINTS_AN_INCH, type Frame } from "./frame.ts";
import { cornersOf, inkOf, PRODUCTION, SOIL, SOIL_FILLS, symbol, SYMBOL_RADIUS, type Ink } from "./inks.ts";
import { Letterer, type Figure } from "./labels.ts";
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
const SOIL_NAME = style(10, "bold", "#7a4420");

const letterOf = (column: number): string => String.fromCharCode(65 + column);
const squareAt = (map: Rectangle, [x, y]: Point): string =>
  `${letterOf(Math.floor((x - map.x) / SQUARE))}${Math.floor((y - map.y) / SQUARE) + 1}`;

/** The frame, lettered across and numbered down like a road map's. */
function border(fonts: Fonts, map: Rectangle): DrawnMark[] {
  const small = style(7, "regular", COLOR.muted);
  const starts = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / SQUARE) }, (_, at) => at * SQUARE);
  const middle = (start: number, length: number): number => (start + Math.min(start + SQUARE, length)) / 2;
  return [
    {
      kind: "area",
      rings: [cornersOf(map.x, map.y, map.width, map.height)],
      stroke: { color: COLOR.ink, width: 1 },
    },
    ...starts(map.width).flatMap((x, column) => [
      segment([map.x + x, map.y], [map.x + x, map.y - 6], COLOR.ink, 0.5),
      fonts.place(letterOf(column), map.x + middle(x, map.width), map.y - 3, small, "center"),
    ]),
    ...starts(map.height).flatMap((y, row) => [
      segment([map.x, map.y + y], [map.x - 6, map.y + y], COLOR.ink, 0.5),
      fonts.place(String(row + 1), map.x - 6, map.y + middle(y, map.height) + 2, small, "center"),
    ]),
  ];
}

/** From the bottom up: soils, then areas from the largest, then lines and points. */
function figuresOf({ features, soils, productionArea }: SitePlan, { toPage }: Frame): Inked[] {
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

function draw({ kind, paths, fill, stroke }: Inked, overPhoto: boolean): DrawnMark[] {
  if (kind === "point") return paths.flat().flatMap((at) => symbol(at, stroke));
  const width = kind === "line" ? stroke.width + 0.6 : stroke.width;
  // A white edge keeps a dark line in sight on a dark field.
  const pens = [...(overPhoto ? [{ color: COLOR.white, width: width + 1.6 }] : []), { ...stroke, width }];
  if (kind === "line")
    return pens.flatMap((pen) => paths.map((points): DrawnMark => ({ kind: "line", points, ...pen })));
  return [
    ...(fill ? [{ kind: "area" as const, rings: paths, fill, faint: overPhoto }] : []),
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

/** No label is ever put over another. Where names do not fit, numbers stand for them. */
export function drawMap(fonts: Fonts, plan: SitePlan, frame: Frame): DrawnMap {
  const { map } = frame.paper;
  const { photo, pin } = plan;
  const figures = figuresOf(plan, frame);
  const pinned: Inked[] = pin
    ? [
        {
          kind: "point",
          paths: [[frame.toPage(pin)]],
          stroke: PRODUCTION.stroke,
          index: figures.length,
          ground: false,
        },
      ]
    : [];
  const all = [...figures, ...pinned];
  const byFeature = new Map(figures.map((figure) => [figure.feature, figure]));
  const subjects = plan.features
    .filter(({ context }) => !context)
    .flatMap((feature, at) => {
      const figure = byFeature.get(feature);
      return figure ? { feature, figure, number: at + 1, name: nameOf(feature, at + 1) } : [];
    });

  const letter = (namesBeside: boolean): { letterer: Letterer; unlabeled: number } => {
    const letterer = new Letterer(fonts, spaceOf(all, map), all, photo !== undefined);
    const left = subjects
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
  for (const { figure } of subjects) letterer.dimensions(figure, frame.scale / POINTS_AN_INCH);
  for (const figure of figures)
    if (figure.feature?.context) letterer.inside(figure, figure.feature.name, PALE_NAME);

  const behind: DrawnMark[] = [];
  if (photo) {
    const [west, south, east, north] = photo.bounds;
    const [across, up] = [(west + east) / 2, (south + north) / 2];
    const [[x], [right]] = [frame.toPage([west, up]), frame.toPage([east, up])];
    const [[, y], [, bottom]] = [frame.toPage([across, north]), frame.toPage([across, south])];
    behind.push({
      kind: "picture",
      jpeg: photo.jpeg,
      pixels: [photo.width, photo.height],
      x,
      y,
      width: right - x,
      height: bottom - y,
    });
  }
  const shapes = all.flatMap((figure) => draw(figure, photo !== undefined));
  return {
    marks: [
      { kind: "window", ...map, marks: [...behind, ...shapes, ...letterer.marks] },
      ...border(fonts, map),
    ],
    keyed: subjects.map(({ feature, figure, number }) => ({
      ...feature,
      number,
      square: squareAt(map, letterer.anchorOf(figure)),
    })),
    unlabeled,
  };
}
