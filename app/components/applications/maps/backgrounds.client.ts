import Feature from "ol/Feature.js";
import MultiLineString from "ol/geom/MultiLineString.js";
import ImageLayer from "ol/layer/Image.js";
import TileLayer from "ol/layer/Tile.js";
import Static from "ol/source/ImageStatic.js";
import XYZ from "ol/source/XYZ.js";
import { centerOf, measure, planeAt, toMercator, WISCONSIN, type Position, type Shape } from "#lib/geometry";
import type { Photo } from "#server/applications/maps";
import { gridFeet, type Viewpoint } from "./scene.ts";

export const WISCONSIN_EXTENT = [
  ...toMercator([WISCONSIN[0], WISCONSIN[1]]),
  ...toMercator([WISCONSIN[2], WISCONSIN[3]]),
];

export function imageryLayer(onResult: (loaded: boolean) => void): TileLayer {
  const source = new XYZ({ url: "/map/tiles/{z}/{x}/{y}", maxZoom: 19 });
  source.on("tileloadend", () => onResult(true));
  source.on("tileloaderror", () => onResult(false));
  return new TileLayer({ source, extent: WISCONSIN_EXTENT, visible: false });
}

/** Lines at round numbers of feet from the origin, far enough each way to fill a view of this many pixels. */
export function gridAround(origin: Position, { center, feetPerPixel }: Viewpoint, pixels: number): Feature {
  const { toFeet, toPosition } = planeAt(origin);
  const side = gridFeet(feetPerPixel);
  const [x = 0, y = 0] = toFeet(center).map((feet) => Math.round(feet / side) * side);
  const count = Math.ceil((pixels * feetPerPixel) / side);
  const at = (east: number, north: number): number[] =>
    toMercator(toPosition([x + east * side, y + north * side]));
  const lines = Array.from({ length: 2 * count + 1 }, (_, index) => index - count).flatMap((step) => [
    [at(step, -count), at(step, count)],
    [at(-count, step), at(count, step)],
  ]);
  return new Feature(new MultiLineString(lines));
}

async function pictureOf({ url, isPdf }: Photo): Promise<HTMLImageElement> {
  const picture = new Image();
  picture.src = isPdf
    ? await (await import("#app/components/filings/review/show-pdf.client.ts")).firstPagePicture(url)
    : url;
  await picture.decode();
  return picture;
}

/** The layer of the user's own photo, and the way to lay a photo on it. */
export function photoLayer(onFailure: () => void): {
  layer: ImageLayer<Static>;
  lay: (photo?: Photo & { across: Shape }) => void;
} {
  const layer = new ImageLayer<Static>();
  const pictures = new Map<string, Promise<HTMLImageElement>>();
  let wanted = "";
  function lay(photo?: Photo & { across: Shape }): void {
    const asked = JSON.stringify(photo ?? "");
    if (asked === wanted) return;
    wanted = asked;
    if (!photo) return layer.setSource(null);
    const loading = pictures.get(photo.url) ?? pictureOf(photo);
    pictures.set(photo.url, loading);
    loading.then(
      ({ src, naturalWidth, naturalHeight }) => {
        if (wanted !== asked) return;
        const { toPosition } = planeAt(centerOf([photo.across]));
        const east = measure(photo.across).feet / 2;
        const north = (east * naturalHeight) / naturalWidth;
        const imageExtent = [
          ...toMercator(toPosition([-east, -north])),
          ...toMercator(toPosition([east, north])),
        ];
        layer.setSource(new Static({ url: src, imageExtent }));
      },
      () => {
        pictures.delete(photo.url);
        onFailure();
      },
    );
  }
  return { layer, lay };
}
