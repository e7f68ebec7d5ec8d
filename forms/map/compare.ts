import { centerOf, describeSize, toWkt, type Shape } from "#lib/geometry";
import type { AnswerChange, FormReader } from "../engine/index.ts";
import { isOnGrid, siteMaps, type SiteMap } from "./site-maps.ts";

export const PRODUCTION_AREA = "Production area";

export interface ShapeChange {
  siteId: string;
  /** The entry's list and id. For a production area they are the site's. */
  list: string;
  id: string;
  name: string;
  before: Shape | undefined;
  after: Shape | undefined;
}

type Drawn = Omit<ShapeChange, "before" | "after"> & { shape: Shape | undefined };

function drawnOn(maps: SiteMap[]): Map<string, Drawn> {
  const drawn = maps.flatMap(({ id: siteId, name, productionArea, features }): Drawn[] => [
    { siteId, list: "sites", id: siteId, name: `${PRODUCTION_AREA}: ${name}`, shape: productionArea },
    ...features.map((feature) => ({ ...feature, siteId })),
  ]);
  return new Map(drawn.map((each) => [`${each.list}/${each.id}`, each]));
}

/** Each shape that was added, redrawn or removed. */
export function shapeChanges(earlier: FormReader, later: FormReader): ShapeChange[] {
  const [was, is] = [drawnOn(siteMaps(earlier)), drawnOn(siteMaps(later))];
  return [...new Map([...was, ...is])]
    .map(([key, { siteId, list, id, name }]) => ({
      siteId,
      list,
      id,
      name,
      before: was.get(key)?.shape,
      after: is.get(key)?.shape,
    }))
    .filter(({ before, after }) => (before && toWkt(before)) !== (after && toWkt(after)));
}

function describe(shape: Shape | undefined): string {
  if (!shape) return "";
  const [longitude, latitude] = centerOf([shape]);
  const place = isOnGrid(shape) ? "" : `, at ${latitude.toFixed(5)}, ${longitude.toFixed(5)}`;
  return describeSize(shape) + place;
}

/** The same changes in words, to list with the changed answers. */
export function describeShapeChanges(earlier: FormReader, later: FormReader): AnswerChange[] {
  const sectionOf = (list: string): string =>
    later.form.sections.find(({ lists }) => lists?.some(({ id }) => id === list))?.title ?? "";
  return shapeChanges(earlier, later).map((change) => {
    const [before, after] = [describe(change.before), describe(change.after)];
    return {
      section: sectionOf(change.list),
      group: change.name,
      label: "Shape on the map",
      before,
      after: after === before ? `${after} (redrawn)` : after,
    };
  });
}
