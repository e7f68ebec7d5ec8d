import { href } from "react-router";
import { FACILITY_TYPES } from "#forms/3400-25";
import type { FilledForm } from "#forms";
import type { Values } from "#forms/engine";
import { toWkt } from "#lib/geometry";
import type { Portal } from "#server/platform";
import { entriesOn, findMap, holdsMore, mapKinds, mapValues, type MapKind } from "./map-values.ts";
import { countyOutlines } from "./services/index.ts";

/** An aerial photo of the user's own, to trace on. */
export interface Photo {
  fileId: string;
  name: string;
  url: string;
  /** A browser cannot show it as it is, so it is drawn from its first page. */
  isPdf: boolean;
}

export interface MapView {
  site: { id: string; name: string };
  sites: { id: string; name: string }[];
  /** By `list/id/answer`. */
  values: Values;
  kinds: (MapKind & { family: string })[];
  /** The entries, as `list/id`, that hold answers which the map does not show. */
  answered: string[];
  /** What the other sites' entries are called, since no two may share a name. */
  namesElsewhere: string[];
  /** Undefined while the map services are off. */
  imageryCredit: string | undefined;
  /** Outlines to find the farm by, until it is found. */
  counties: { name: string; outline: string }[];
  photos: Photo[];
}

type Attached = { itemId: string; fileId: string; name: string; mediaType: string };

const FAMILIES = new Map<string, string>(
  FACILITY_TYPES.map(({ value, family }) => [`facilities/${value}`, family]),
);

function photoOf({ fileId, name, mediaType }: Attached): Photo[] {
  if (!/^(image\/(?!vnd)|application\/pdf)/.test(mediaType)) return [];
  const isPdf = !/jpeg|png/.test(mediaType);
  const url = href("/files/:fileId/:rendition?", { fileId, rendition: isPdf ? "view" : "original" });
  return [{ fileId, name, url, isPdf }];
}

/** One site's map, of a draft or of a submission. `findPhoto` looks for its photo beyond the attached files. */
export function mapView(
  portal: Portal,
  filled: FilledForm,
  siteId: string | undefined,
  files: readonly Attached[],
  findPhoto?: (fileId: string) => Attached | undefined,
): MapView {
  const map = findMap(filled, siteId);
  const { id, name, located, backdrop } = map.site;
  const photo = backdrop && findPhoto?.(backdrop.fileId);
  const isLost = portal.settings.maps && !located;
  return {
    site: { id, name },
    sites: map.sites.map((site) => ({ id: site.id, name: site.name })),
    values: mapValues(map),
    kinds: mapKinds(map.farm).map((kind) => ({
      ...kind,
      family: FAMILIES.get(kind.key) ?? (kind.key.startsWith("lots/") ? "area" : "storage"),
    })),
    answered: [...entriesOn(map)].flatMap(([key, values]) => (holdsMore(values) ? [key] : [])),
    namesElsewhere: map.sites
      .filter((site) => site.id !== id)
      .flatMap(({ features }) => features.map((each) => each.name)),
    imageryCredit: portal.settings.maps?.imageryCredit,
    counties: isLost
      ? countyOutlines().map((county) => ({ name: county.name, outline: toWkt(county.shape) }))
      : [],
    photos: [
      ...new Map(
        [...files, ...(photo ? [photo] : [])]
          .filter(({ itemId, fileId }) => itemId === `aerial-map.${id}` || fileId === backdrop?.fileId)
          .map((file) => [file.fileId, file]),
      ).values(),
    ].flatMap(photoOf),
  };
}
