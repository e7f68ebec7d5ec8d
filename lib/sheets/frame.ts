import { InputError } from "../core/index.ts";
import {
  boundsOf,
  centerOf,
  planeAt,
  pointAt,
  type Bounds,
  type Position,
  type Shape,
} from "../geometry/index.ts";
import type { Point, Rectangle } from "../pdf/index.ts";
import type { SitePlan } from "./drawing.ts";

export const POINTS_AN_INCH = 72;

export interface Paper {
  name: string;
  width: number;
  height: number;
  map: Rectangle;
  /** The column of the table, the legend and the title block. */
  side: Rectangle;
}

/** The bottom margin leaves room for the package's stamp. */
function paper(name: string, width: number, height: number, side: number): Paper {
  const [margin, gap, tall] = [30, 10, height - 66];
  return {
    name,
    width,
    height,
    map: { x: margin, y: margin, width: width - 2 * margin - gap - side, height: tall },
    side: { x: width - margin - side, y: margin, width: side, height: tall },
  };
}

const LETTER = paper("8.5 × 11", 792, 612, 222);
const TABLOID = paper("11 × 17", 1224, 792, 290);

/** Feet to the inch, as on an engineer's ruler. */
export const SCALES = [10, 100, 1000, 10_000, 100_000].flatMap((power) =>
  [1, 2, 3, 4, 5, 6].map((each) => each * power),
);
const MOST_ON_LETTER = { scale: 100, features: 4 };
/** Further from its center than this, a flat sheet is out by more than 0.3%. */
const MOST_MILES = 600;
const LEAST_FEET = { drawing: 150, location: 1000 };
/** Points kept clear around the shapes, for their labels and dimensions. */
const CLEAR = 22;

/** Where the ground lies on a sheet, with north straight up. */
export interface View {
  paper: Paper;
  /** Feet to the inch. */
  scale: number;
  toPage: (position: Position) => Point;
}

export interface Frame extends View {
  /** All the ground that the map's window shows. */
  bounds: Bounds;
}

function fit(shapes: Shape[], least: number, features: number): Frame {
  const [west, south, east, north] = boundsOf(shapes);
  const plane = planeAt(centerOf(shapes));
  const paths = shapes.flatMap((shape) => shape.paths).map((path) => path.map(plane.toFeet));
  const [left, bottom, right, top] = boundsOf([{ kind: "line", paths }]);
  const [wide, tall] = [Math.max(right - left, least), Math.max(top - bottom, least)];
  if (east - west > 30 || north - south > 30 || Math.max(wide, tall) > MOST_MILES * 5280)
    throw new InputError(
      `The shapes lie more than ${MOST_MILES} miles apart, so one sheet cannot show them to scale.`,
    );
  const scaleOn = ({ map }: Paper): number => {
    const needed = POINTS_AN_INCH * Math.max(wide / (map.width - 2 * CLEAR), tall / (map.height - 2 * CLEAR));
    return SCALES.find((each) => each >= needed) ?? Infinity;
  };
  const small =
    features <= MOST_ON_LETTER.features &&
    scaleOn(LETTER) <= Math.max(MOST_ON_LETTER.scale, scaleOn(TABLOID));
  const chosen = small ? LETTER : TABLOID;
  const { map } = chosen;
  const scale = scaleOn(chosen);
  const [perFoot, middle] = [POINTS_AN_INCH / scale, [(left + right) / 2, (bottom + top) / 2]] as const;
  const edges = [-0.5, 0, 0.5].flatMap((across) =>
    [-0.5, 0.5].map((up) =>
      plane.toPosition([middle[0] + (across * map.width) / perFoot, middle[1] + (up * map.height) / perFoot]),
    ),
  );
  return {
    paper: chosen,
    scale,
    bounds: boundsOf([{ kind: "line", paths: [edges] }]),
    toPage(position) {
      const [x, y] = plane.toFeet(position);
      return [
        map.x + map.width / 2 + (x - middle[0]) * perFoot,
        map.y + map.height / 2 - (y - middle[1]) * perFoot,
      ];
    },
  };
}

/** The whole site, unless a sheet's own subjects can be drawn more than twice as large. @throws InputError */
export function frameOf({ features, productionArea, pin, background }: SitePlan): Frame {
  const subjects = features.filter(({ context }) => !context).map(({ shape }) => shape);
  const others = [productionArea, pin && pointAt(pin), ...features.map(({ shape }) => shape)];
  const least = LEAST_FEET[background ? "location" : "drawing"];
  const whole = fit(
    others.filter((shape) => shape !== undefined),
    least,
    subjects.length,
  );
  // A lone well, drawn large, would be a dot on an empty sheet.
  if (subjects.length === features.length || !subjects.some(({ kind }) => kind === "area")) return whole;
  const close = fit(subjects, Math.max(least, 400), subjects.length);
  return close.scale * 2 < whole.scale ? close : whole;
}
