import { InputError } from "../core/index.ts";
import { openZip } from "../tables/index.ts";
import { decodeText } from "../text/index.ts";
import { readGeoJson } from "./geojson.ts";
import { readKml } from "./kml.ts";
import type { Layer } from "./layer.ts";
import { isShp, readShapefile } from "./shapefile.ts";

const KINDS = "KML, KMZ, GeoJSON or a zipped shapefile";
/** What comes with a shapefile or a KMZ, and holds no shapes of its own. */
const COMPANION =
  /\/$|\.(dbf|prj|shx|cpg|sb[nx]|qpj|qix|qmd|xml|lock|png|jpe?g|gif|txt)$|(^|\/)(__macosx\/|\.)/;

function readText(bytes: Uint8Array, name: string): Layer {
  const text = decodeText(bytes).trim();
  if (text === "") throw new InputError("The file is empty.");
  if (/^[[{]/.test(text)) return readGeoJson(text, name);
  if (text.startsWith("<") && /<(\w+:)?(kml|Placemark)[\s>]/.test(text)) return readKml(bytes, name);
  throw new InputError(`This is not a map file that the portal reads. Save the shapes as ${KINDS}.`);
}

function readZip(bytes: Uint8Array): Layer[] {
  const zip = openZip(bytes);
  const layers = zip.names
    .filter((name) => !COMPANION.test(name))
    .map((name): Layer | string => {
      if (name.endsWith(".shp")) return readShapefile(zip, name.slice(0, -".shp".length));
      return /\.(kml|(geo)?json)$/.test(name) ? readText(zip.read(name) ?? new Uint8Array(), name) : name;
    });
  const read = layers.filter((layer) => typeof layer !== "string");
  if (read.length === 0) throw new InputError("This ZIP holds no .shp, .kml or .geojson file.");
  for (const name of layers.filter((layer) => typeof layer === "string"))
    read[0]?.leftOut.push({ name, reason: "It is not a .shp, .kml or .geojson file." });
  return read;
}

/** A file's layers. Its kind is told by its bytes, whatever it is named. */
export function layersIn(bytes: Uint8Array): Layer[] {
  if (isShp(bytes))
    throw new InputError(
      "A shapefile is several files. Put the .shp, .dbf and .prj in one ZIP, and choose that.",
    );
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return [readText(bytes, "")];
  try {
    return readZip(bytes);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "damaged") throw error;
    throw new InputError("This ZIP or KMZ is damaged, was cut short or has a password. Save it again.");
  }
}
