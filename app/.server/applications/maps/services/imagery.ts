import { fromMercator, tileBox, toMercator, WISCONSIN, type Bounds, type Tile } from "#lib/geometry";
import { ask, withQuery, type Answer, type WithSettings } from "./ask.ts";

const TILE_PIXELS = 256;
/** The overview tiles end here. Closer ones are cut from the imagery service. */
const LAST_OVERVIEW_ZOOM = 16;
export const CLOSEST_ZOOM = 19;
const MOST_PIXELS = 4000;

export const SAMPLE_IMAGERY = "Sample imagery, of no real place";

export interface Imagery {
  /** A baseline JPEG in RGB, with north at the top. */
  jpeg: Uint8Array;
  width: number;
  height: number;
  /** What it covers, edge to edge: the box asked for, widened to whole pixels. */
  bounds: Bounds;
  credit: string;
  /** It came from the stand-in, and shows no real place. */
  sample: boolean;
}

/** Decoding it whole finds a picture that was cut short, and encoding it again lets only pixels through. */
async function checkedJpeg(
  bytes: Buffer,
  width: number,
  height: number,
  mayBeBlank: boolean,
): Promise<Buffer> {
  if (bytes[0] !== 0xff && bytes[0] !== 0x89) throw new Error("It is no JPEG or PNG");
  const { default: sharp } = await import("sharp");
  const picture = sharp(bytes, { limitInputPixels: width * height });
  const size = await picture.metadata();
  if (size.width !== width || size.height !== height) throw new Error("It is of another size");
  // Outside its coverage a service sends one flat color.
  const isBlank = !mayBeBlank && (await picture.stats()).channels.every(({ stdev }) => stdev < 1);
  if (isBlank) throw new Error("It is blank");
  return picture.flatten({ background: "white" }).toColorspace("srgb").jpeg({ quality: 85 }).toBuffer();
}

function exportImage(
  portal: WithSettings,
  box: Bounds,
  width: number,
  height: number,
): Promise<Answer<Buffer>> {
  const bbox = box.map((meters) => meters.toFixed(3)).join(",");
  const query = { bbox, bboxSR: 3857, imageSR: 3857, size: `${width},${height}`, format: "jpg", f: "image" };
  return ask(portal, "imagery", {
    url: (address) => withQuery(`${address}/exportImage`, query),
    read: (bytes) => checkedJpeg(bytes, width, height, width * height <= TILE_PIXELS ** 2),
  });
}

/** An aerial photo of a box, for a sheet. `pixels` is its longer side. @throws InputError */
export async function imageryFor(portal: WithSettings, box: Bounds, pixels: number = 2000): Promise<Imagery> {
  const [[west, south], [east, north]] = [toMercator([box[0], box[1]]), toMercator([box[2], box[3]])];
  const pixel = Math.max(east - west, north - south) / Math.min(pixels, MOST_PIXELS);
  const pixelsIn = (meters: number): number => Math.max(1, Math.ceil(meters / pixel - 1e-6));
  const [width, height] = [pixelsIn(east - west), pixelsIn(north - south)];
  // The service would stretch a box that is not in the proportions of the size.
  const far = [west + width * pixel, south + height * pixel] as const;
  const { value, sample } = await exportImage(portal, [west, south, ...far], width, height);
  const credit = sample ? SAMPLE_IMAGERY : (portal.settings.maps?.imageryCredit ?? "");
  return { jpeg: value, width, height, bounds: [box[0], box[1], ...fromMercator(far)], credit, sample };
}

/** The portal relays no imagery of other places. */
export function isWisconsinTile(tile: Tile): boolean {
  const box = tileBox(tile);
  const [[west, south], [east, north]] = [fromMercator(box), fromMercator(box.slice(2))];
  const isWhole = Object.values(tile).every((number) => Number.isInteger(number) && number >= 0);
  const overlaps =
    west <= WISCONSIN[2] && east >= WISCONSIN[0] && south <= WISCONSIN[3] && north >= WISCONSIN[1];
  return isWhole && overlaps && tile.zoom <= CLOSEST_ZOOM;
}

/** A JPEG for the map page. @throws InputError */
export function tileOf(portal: WithSettings, tile: Tile): Promise<Answer<Buffer>> {
  if (tile.zoom > LAST_OVERVIEW_ZOOM) return exportImage(portal, tileBox(tile), TILE_PIXELS, TILE_PIXELS);
  return ask(portal, "tiles", {
    url: (address) => `${address}/tile/${tile.zoom}/${tile.y}/${tile.x}`,
    read: (bytes) => checkedJpeg(bytes, TILE_PIXELS, TILE_PIXELS, true),
  });
}
