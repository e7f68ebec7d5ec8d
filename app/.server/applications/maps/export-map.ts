import { PRODUCTION_AREA, type FilledForm } from "#forms";
import { writeGeoJson, writeKml, type FileFeature } from "#lib/map-files";
import { download, notFound } from "#server/platform";
import { findMap } from "./map-values.ts";

/** Shapes that are only on the measured grid have no place on the earth, so there is no file of them. */
export function exportMap(filled: FilledForm, siteId: string | undefined, format: string): Response {
  const { site } = findMap(filled, siteId);
  if (!site.located) notFound();
  const features: FileFeature[] = [
    ...(site.productionArea ? [{ name: PRODUCTION_AREA, shape: site.productionArea, properties: {} }] : []),
    ...site.features.flatMap(({ name, shape, type = "", stage = "" }) =>
      shape ? [{ name, shape, properties: { type, stage } }] : [],
    ),
  ];
  if (format === "kml")
    return download(
      writeKml(site.name, features),
      "application/vnd.google-earth.kml+xml",
      `${site.name}.kml`,
    );
  return format === "geojson"
    ? download(writeGeoJson(features), "application/geo+json", `${site.name}.geojson`)
    : notFound();
}
