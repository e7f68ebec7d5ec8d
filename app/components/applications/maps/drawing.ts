import type { MapView } from "#server/applications/maps";
import {
  carryOver,
  centerOf,
  fromWkt,
  isWithin,
  mapShape,
  readBackdrop,
  toWkt,
  WISCONSIN,
  writeBackdrop,
  type Backdrop,
  type Position,
  type Shape,
} from "#lib/geometry";
import { parseQuantity } from "#lib/quantities";

/** Answers by `list/id/answer`. An empty one erases. */
export type Values = MapView["values"];

/** A structure, facility or lot, or the site's production area. */
export interface Item {
  /** `list/id`. */
  key: string;
  name: string;
  /** `list/type`. */
  kind: string;
  kindLabel: string;
  family: string;
  stage: string;
  shape: Shape | undefined;
}

/** A site's map, read from its answers as they now stand. */
export interface Drawing {
  siteKey: string;
  items: Item[];
  shapes: Shape[];
  pin: Position | undefined;
  backdrop: Backdrop | undefined;
  /** Where the grid is counted from. */
  origin: Position;
  /** False while it is only on the measured grid. */
  located: boolean;
}

export const PRODUCTION = "production";

/** As typed, with its unit or without. Undefined if it cannot be read. */
export function numberIn(text: string | undefined, unit: string): number | undefined {
  try {
    return parseQuantity(text ?? "", { unit });
  } catch {
    return undefined;
  }
}

export function positionIn(
  latitude: string | undefined,
  longitude: string | undefined,
): Position | undefined {
  const position: Position = [numberIn(longitude, "longitude") ?? NaN, numberIn(latitude, "latitude") ?? NaN];
  return isWithin(WISCONSIN, position) ? position : undefined;
}

/** Reads each text once, so that a shape which has not changed is the same object, and need not be drawn again. */
export function shapeReader(): typeof fromWkt {
  const known = new Map<string, Shape | undefined>();
  return (text) => (known.has(text) ? known : known.set(text, fromWkt(text))).get(text);
}

export function drawingOf(values: Values, { site, kinds }: MapView, readShape = fromWkt): Drawing {
  const siteKey = `sites/${site.id}`;
  const given = Object.keys(values).filter((name) => values[name] && !name.startsWith("sites/"));
  const shapeAt = (key: string): Shape | undefined => readShape(values[`${key}/geometry`] ?? "");
  const entries = [...new Set(given.map((name) => name.slice(0, name.lastIndexOf("/"))))].map((key): Item => {
    const kind = `${key.split("/")[0]}/${values[`${key}/type`] ?? ""}`;
    const { label = "", family = "other" } = kinds.find((each) => each.key === kind) ?? {};
    const name = values[`${key}/name`]?.trim() || "Unnamed";
    return {
      key,
      name,
      kind,
      kindLabel: label,
      family,
      stage: values[`${key}/stage`] ?? "",
      shape: shapeAt(key),
    };
  });
  const area = {
    key: siteKey,
    name: "Production area",
    kind: PRODUCTION,
    kindLabel: "",
    family: PRODUCTION,
    stage: "",
  };
  const items = [...entries, { ...area, shape: shapeAt(siteKey) }];
  const shapes = items.flatMap(({ shape }) => shape ?? []);
  const pin = positionIn(values[`${siteKey}/latitude`], values[`${siteKey}/longitude`]);
  const place = pin ?? shapes.map((shape) => centerOf([shape])).find((center) => isWithin(WISCONSIN, center));
  const backdrop = readBackdrop(values[`${siteKey}/backdrop`]);
  return { siteKey, items, shapes, pin, backdrop, origin: place ?? [0, 0], located: place !== undefined };
}

/** The changes that carry every shape, and the photo, from around one place to around another. */
export function movedWhole({ items, backdrop, siteKey }: Drawing, from: Position, to: Position): Values {
  const move = carryOver(from, to);
  return Object.fromEntries([
    ...items.flatMap(({ key, shape }) =>
      shape ? [[`${key}/geometry`, toWkt(mapShape(shape, move))] as const] : [],
    ),
    ...(backdrop
      ? [
          [
            `${siteKey}/backdrop`,
            writeBackdrop({ ...backdrop, across: mapShape(backdrop.across, move) }),
          ] as const,
        ]
      : []),
  ]);
}

/** Six decimals are 4 inches. What was drawn on the bare grid comes along to the first pin. */
export function withPin(drawing: Drawing, [x, y]: Position): Values {
  const [longitude, latitude] = [x.toFixed(6), y.toFixed(6)];
  return {
    ...(!drawing.located && movedWhole(drawing, drawing.origin, [Number(longitude), Number(latitude)])),
    [`${drawing.siteKey}/latitude`]: latitude,
    [`${drawing.siteKey}/longitude`]: longitude,
  };
}

/** "Concrete pit", or "Concrete pit 2" if that is taken. */
export function freeName(label: string, taken: readonly string[]): string {
  const names = new Set(taken.map((name) => name.toLowerCase()));
  let name = label;
  for (let count = 2; names.has(name.toLowerCase()); count++) name = `${label} ${count}`;
  return name;
}
