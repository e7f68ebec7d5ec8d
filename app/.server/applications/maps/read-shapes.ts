import { formatNumber } from "#lib/core";
import {
  centerOf,
  cornerCount,
  describeSize,
  feetBetween,
  MOST_CORNERS,
  toWkt,
  type Position,
} from "#lib/geometry";
import {
  liesElsewhere,
  readMapFile,
  type FileFeature,
  type MapFile,
  type MapFileRequest,
} from "#lib/map-files";

/** As many as one list can hold. */
export const MOST_IMPORTED = 300;
const FEET_PER_MILE = 5280;

export interface ShapeRow extends Pick<FileFeature, "name" | "properties"> {
  /** Its place among the file's shapes. */
  place: number;
  kind: FileFeature["shape"]["kind"];
  geometry: string;
  size: string;
  /** From the site, or 0 if the site is not on the map yet. */
  miles: number;
}

export interface ShapesReading extends Omit<MapFile, "features"> {
  rows: ShapeRow[];
}

export const milesBetween = (from: Position | undefined, to: Position): number =>
  from ? feetBetween(from, to) / FEET_PER_MILE : 0;

/** The shapes of a file that could go on a site's map. From a county's whole layer, it takes the nearest. */
export function readShapes({
  site,
  ...request
}: MapFileRequest & { site: Position | undefined }): ShapesReading {
  const { features, leftOut, ...file } = readMapFile(request);
  const usable = features.flatMap((feature, place) => {
    const { name, shape } = feature;
    const reason = liesElsewhere(shape)
      ? "It lies outside Wisconsin."
      : cornerCount(shape) > MOST_CORNERS &&
        `It has more than the ${formatNumber(MOST_CORNERS)} corners that a shape on the map can have.`;
    if (reason) leftOut.push({ name, reason });
    return reason ? [] : [{ ...feature, place, miles: milesBetween(site, centerOf([shape])) }];
  });
  usable.sort((one, other) => one.miles - other.miles);
  const reason = `Only the ${site ? "nearest" : "first"} ${MOST_IMPORTED} shapes are offered.`;
  leftOut.push(...usable.splice(MOST_IMPORTED).map(({ name }) => ({ name, reason })));
  const rows = usable
    .sort((one, other) => one.place - other.place)
    .map(({ shape, ...row }) => ({
      ...row,
      kind: shape.kind,
      geometry: toWkt(shape),
      size: describeSize(shape),
    }));
  return { ...file, leftOut, rows };
}
