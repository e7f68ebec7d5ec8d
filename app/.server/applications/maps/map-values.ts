import {
  BACKDROP,
  GEOMETRY,
  PLACED_LISTS,
  readAnswers,
  siteMaps,
  type FilledForm,
  type MapFeature,
  type SiteMap,
} from "#forms";
import { catalogOf, optionsOf, type FormReader, type Values } from "#forms/engine";
import { toWkt, writeBackdrop } from "#lib/geometry";
import { notFound } from "#server/platform";

/** The answers that the map page can change. It knows each as `list/id/answer`. */
export const ENTRY_ANSWERS = ["name", "type", "stage", GEOMETRY];
// prettier-ignore
export const SITE_ANSWERS = [GEOMETRY, BACKDROP, "latitude", "longitude", "county", "municipality", "township", "range", "rangeDirection", "section", "quarter", "quarterQuarter"];

export interface FoundMap {
  farm: FormReader;
  site: SiteMap;
  sites: SiteMap[];
}

/** Without a site's id, the main site's map. */
export function findMap(filled: FilledForm, siteId: string | undefined): FoundMap {
  const farm = readAnswers(filled);
  const sites = siteMaps(farm);
  return { farm, sites, site: sites.find(({ id }) => id === (siteId ?? id)) ?? notFound() };
}

/** What each entry of a site's map holds, by `list/id`. Shapes are where they stand, whatever is stored. */
export function entriesOn({ farm, site }: FoundMap): Map<string, Values> {
  const lists = ["sites", ...PLACED_LISTS];
  const stored = new Map(
    lists.flatMap((list) => farm.entries(list).map(({ id, typed }) => [`${list}/${id}`, typed])),
  );
  const entry = (key: string, shape: MapFeature["shape"], more: Values = {}): [string, Values] => [
    key,
    { ...stored.get(key), [GEOMETRY]: shape ? toWkt(shape) : "", ...more },
  ];
  return new Map([
    entry(`sites/${site.id}`, site.productionArea, {
      [BACKDROP]: site.backdrop ? writeBackdrop(site.backdrop) : "",
    }),
    ...site.features.map(({ list, id, shape }) => entry(`${list}/${id}`, shape)),
  ]);
}

export function mapValues(map: FoundMap): Values {
  return Object.fromEntries(
    [...entriesOn(map)].flatMap(([key, values]) =>
      (key.startsWith("sites/") ? SITE_ANSWERS : ENTRY_ANSWERS).flatMap((answer) => {
        const value = values[answer]?.trim();
        return value ? [[`${key}/${answer}`, value] as const] : [];
      }),
    ),
  );
}

/** The map may delete an entry only if it shows all that the entry holds. */
export const holdsMore = (values: Values): boolean =>
  Object.keys(values).some((answer) => !["id", "site", ...ENTRY_ANSWERS].includes(answer));

/** Something that can be put on a map. */
export interface MapKind {
  /** `list/type`. */
  key: string;
  label: string;
  /** Its list's title. */
  group: string;
}

export function mapKinds(farm: FormReader): MapKind[] {
  const { lists, questions } = catalogOf(farm.form);
  return PLACED_LISTS.flatMap((list) => {
    const question = questions.get(list)?.get("type")?.question;
    const group = lists.get(list)?.title ?? "";
    return (question ? optionsOf(question, farm) : []).map(({ value, label }) => ({
      key: `${list}/${value}`,
      label,
      group,
    }));
  });
}
