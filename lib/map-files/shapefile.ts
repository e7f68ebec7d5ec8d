import { parseDbf, parseShp } from "shpjs";
import { InputError } from "../core/index.ts";
import { asGeometry } from "../geometry/index.ts";
import type { Zip } from "../tables/index.ts";
import { decodeText } from "../text/index.ts";
import { recordOf, type Layer } from "./layer.ts";
import { requireWithin } from "./limits.ts";

const DELETED = "*".charCodeAt(0);

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export const isShp = (bytes: Uint8Array): boolean =>
  bytes.length >= 100 && viewOf(bytes).getInt32(0) === 9994;

/** A table that names no encoding is in the old Windows one, as ArcMap writes it. */
function readTable(dbf: Uint8Array, encoding = "1252"): { row: object; deleted: boolean }[] {
  const view = viewOf(dbf);
  const [count, start, length] = [view.getUint32(4, true), view.getUint16(8, true), view.getUint16(10, true)];
  requireWithin("shapes", count);
  if (start + count * length > dbf.length) throw new RangeError("The table was cut short");
  return parseDbf(dbf, encoding).map((row, index) => ({
    row,
    deleted: dbf[start + index * length] === DELETED,
  }));
}

/** One layer of a ZIP. `stem` is its files' common name. */
export function readShapefile(zip: Zip, stem: string): Layer {
  const [shp = new Uint8Array(), dbf, prj, cpg] = ["shp", "dbf", "prj", "cpg"].map((end) =>
    zip.read(`${stem}.${end}`),
  );
  const name = `${stem.split("/").at(-1)}.shp`;
  try {
    // The parser stops without a word where a file was cut short.
    if (!isShp(shp) || viewOf(shp).getInt32(24) * 2 > shp.length) throw new RangeError("It was cut short");
    const table = dbf && readTable(dbf, cpg && decodeText(cpg));
    const shapes = parseShp(shp);
    if (table && table.length !== shapes.length) throw new RangeError("The table is of other shapes");
    const records = shapes.map((shape, index) =>
      recordOf(table?.[index]?.row ?? {}, shape ? [asGeometry(shape.type, shape.coordinates)] : []),
    );
    return {
      name,
      projection: (prj && decodeText(prj).trim()) || undefined,
      records: records.filter((_, index) => !table?.[index]?.deleted),
      leftOut: records
        .filter((_, index) => table?.[index]?.deleted)
        .map((record) => ({ name: record.name || "An unnamed record", reason: "It is marked as deleted." })),
    };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${name} is damaged, or holds 3D surfaces. Export it again as points, lines or polygons, and zip all its files.`,
    );
  }
}
