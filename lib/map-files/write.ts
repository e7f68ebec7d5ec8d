import { toGeometry, type Position, type Shape } from "../geometry/index.ts";
import type { FileFeature } from "./read-map-file.ts";

export function writeGeoJson(features: readonly FileFeature[]): string {
  const lines = features.map(({ name, shape, properties }) =>
    JSON.stringify({ type: "Feature", properties: { name, ...properties }, geometry: toGeometry(shape) }),
  );
  return `{"type":"FeatureCollection","features":[\n${lines.join(",\n")}\n]}\n`;
}

/** XML has no way to hold a control character. */
const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const tag = (name: string, ...inside: string[]): string => `<${name}>${inside.join("")}</${name}>`;
const path = (name: string, positions: Position[]): string =>
  tag(name, tag("coordinates", positions.map((position) => position.join(",")).join(" ")));

function partsOf(shape: Shape): string[] {
  const geometry = toGeometry(shape);
  if (geometry.type !== "Polygon" && geometry.type !== "MultiPolygon")
    return shape.paths.map((each) => path(shape.kind === "point" ? "Point" : "LineString", each));
  const polygons = geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates;
  const boundary = (ring: Position[], index: number): string =>
    tag(index === 0 ? "outerBoundaryIs" : "innerBoundaryIs", path("LinearRing", ring));
  return polygons.map((rings) => tag("Polygon", ...rings.map(boundary)));
}

/** KML gives a color as opacity, blue, green and red. Areas are left nearly clear, so that the ground shows. */
const style = (id: string, color: string): string =>
  `<Style id="${id}">${tag("LineStyle", tag("color", `ff${color}`), tag("width", "3"))}${tag("PolyStyle", tag("color", `33${color}`))}</Style>`;

function placemark({ name, shape, properties }: FileFeature): string {
  const data = Object.entries(properties).map(
    ([key, value]) => `<Data name="${escaped(key)}">${tag("value", escaped(value))}</Data>`,
  );
  const parts = partsOf(shape);
  return tag(
    "Placemark",
    tag("name", escaped(name)),
    tag("styleUrl", properties.stage === "proposed" ? "#proposed" : "#existing"),
    tag("ExtendedData", ...data),
    parts.length > 1 ? tag("MultiGeometry", ...parts) : parts.join(""),
  );
}

export function writeKml(title: string, features: readonly FileFeature[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<kml xmlns="http://www.opengis.net/kml/2.2"><Document>',
    tag("name", escaped(title)),
    style("existing", "ffffff"),
    style("proposed", "00d7ff"),
    ...features.map(placemark),
    "</Document></kml>\n",
  ].join("\n");
}
