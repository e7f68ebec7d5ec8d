import {
  carryOver,
  centerOf,
  isWithin,
  mapShape,
  readBackdrop,
  type Backdrop,
  type Position,
  type Shape,
} from "#lib/geometry";
import { siteIdOf } from "../3400-25/index.ts";
import { catalogOf, optionsOf, type FormReader, type Reader } from "../engine/index.ts";
import { inventoryOf, type Facility } from "../facts.ts";
import { BACKDROP, drawnShape, PLACED_LISTS, type PlacedList } from "./stored.ts";

/** One structure, facility or lot of the inventory, as its site's map has it. */
export interface MapFeature extends Pick<Facility, "id" | "name" | "type" | "family" | "stage"> {
  list: PlacedList;
  /** Such as "Concrete pit". Empty until its kind is chosen. */
  typeLabel: string;
  /** Undefined until it is placed. */
  shape: Shape | undefined;
}

export interface SiteMap {
  id: string;
  name: string;
  /** The site's latitude and longitude. */
  pin: Position | undefined;
  /** False while the shapes are only on the measured grid: their sizes are true, but they are nowhere yet. */
  located: boolean;
  productionArea: Shape | undefined;
  features: MapFeature[];
  /** Only for tracing. */
  backdrop?: Backdrop | undefined;
}

/** Until a site has a pin, its shapes are drawn around this point at sea. They then stand around the pin. */
export const GRID_ORIGIN: Position = [0, 0];

export const isOnGrid = (shape: Shape): boolean => isWithin([-1, -1, 1, 1], centerOf([shape]));

export function pinOf(site: Reader): Position | undefined {
  const [longitude, latitude] = [site.number("longitude"), site.number("latitude")];
  return longitude === undefined || latitude === undefined ? undefined : [longitude, latitude];
}

const standing = (shape: Shape, pin: Position | undefined): Shape =>
  pin && isOnGrid(shape) ? mapShape(shape, carryOver(GRID_ORIGIN, pin)) : shape;

function shapeAt(entry: Reader, pin: Position | undefined): Shape | undefined {
  const shape = drawnShape(entry);
  return shape && standing(shape, pin);
}

/** Every shape of a site's map. */
export function shapesOf({
  productionArea,
  features,
}: Pick<SiteMap, "productionArea" | "features">): Shape[] {
  return [productionArea, ...features.map(({ shape }) => shape)].filter((shape) => shape !== undefined);
}

/** Each site with what stands on it. An entry whose site is not chosen yet is listed under the main site. */
export function siteMaps(farm: FormReader): SiteMap[] {
  const [sites, inventory] = [farm.entries("sites"), inventoryOf(farm)];
  const entries = PLACED_LISTS.flatMap((list) => {
    const kind = catalogOf(farm.form).questions.get(list)?.get("type")?.question;
    return farm.entries(list).map((entry, index) => {
      const { type, family, stage } = inventory[list][index] ?? {};
      const typeLabel = (kind && optionsOf(kind, entry).find(({ value }) => value === type)?.label) ?? "";
      const about = { list, id: entry.id, name: entry.name, type, typeLabel, family, stage };
      return { entry, about, siteId: siteIdOf(entry) ?? sites[0]?.id };
    });
  });
  return sites.map((site) => {
    const pin = pinOf(site);
    const drawn = {
      productionArea: shapeAt(site, pin),
      features: entries
        .filter(({ siteId }) => siteId === site.id)
        .map(({ entry, about }) => ({ ...about, shape: shapeAt(entry, pin) })),
    };
    const shapes = shapesOf(drawn);
    const located = pin !== undefined || (shapes.length > 0 && !shapes.some(isOnGrid));
    const photo = readBackdrop(site.typed[BACKDROP]);
    const backdrop = photo && { ...photo, across: standing(photo.across, pin) };
    return { id: site.id, name: site.name, pin, located, backdrop, ...drawn };
  });
}
