import { z } from "zod";
import { boundsOf, fromWkt, type Bounds, type Shape } from "#lib/geometry";
import { ask, jsonIn, type WithSettings } from "./ask.ts";

export interface SoilArea {
  /** The map unit's symbol, such as KhB. Several areas can share one. */
  symbol: string;
  name: string;
  /** Cut to the box. */
  shape: Shape;
}

export interface Soils {
  /** Empty where the survey has nothing. */
  areas: SoilArea[];
  credit: string;
  /** It came from the stand-in, and shows no real place. */
  sample: boolean;
}

// `Table` is absent when nothing matches, so any other key is an error message.
const ANSWER = z.union([
  z.strictObject({}).transform(() => []),
  z
    .object({
      Table: z.tuple(
        [z.tuple([z.literal("musym"), z.literal("muname"), z.literal("outline")])],
        z.tuple([z.string().min(1).max(20), z.string().max(300), z.string()]),
      ),
    })
    .transform(({ Table: [, ...rows] }) => rows),
]);

/** About 30 feet. */
const SLACK_DEGREES = 1e-4;

/** Where a soil only touches the box, the survey adds a line or a point, which is dropped. */
function areaIn(text: string, box: Bounds): Shape | undefined {
  const parts = text.startsWith("GEOMETRYCOLLECTION") ? (text.match(/POLYGON ?\(\(.*?\)\)/g) ?? []) : [text];
  const shapes = parts.map(fromWkt);
  // A sliver thinner than a millimeter reads as no shape too, and is short.
  const isSliver = (part: string): boolean =>
    /^(POLYGON|LINESTRING) ?\(+-\d\d\.[-\d\s.,]{20,200}\)+$/.test(part);
  if (parts.some((part, index) => !shapes[index] && !isSliver(part))) throw new Error("It is no shape");
  const paths = shapes.flatMap((shape) => (shape?.kind === "area" ? shape.paths : []));
  const [west, south, east, north] = boundsOf([{ kind: "area", paths }]);
  if (Math.max(box[0] - west, box[1] - south, east - box[2], north - box[3]) > SLACK_DEGREES)
    throw new Error("It lies outside the box");
  return paths.length > 0 ? { kind: "area", paths } : undefined;
}

/** The soil survey's map units within a box. @throws InputError */
export async function soilsFor(portal: WithSettings, box: Bounds): Promise<Soils> {
  const [w, s, e, n] = box.map((degrees) => degrees.toFixed(7));
  const within = `geometry::STGeomFromText('POLYGON((${w} ${s},${e} ${s},${e} ${n},${w} ${n},${w} ${s}))', 4326)`;
  const query =
    `SELECT u.musym, u.muname, p.mupolygongeo.STIntersection(${within}).STAsText() AS outline ` +
    "FROM mupolygon p JOIN mapunit u ON u.mukey = p.mukey " +
    `WHERE p.mupolygongeo.STIntersects(${within}) = 1 ORDER BY u.musym`;
  const { value, sample } = await ask(portal, "soils", {
    url: (address) => address,
    body: { query, format: "JSON+COLUMNNAME" },
    read: (bytes) =>
      ANSWER.parse(jsonIn(bytes)).flatMap(([symbol, name, outline]) => {
        const shape = areaIn(outline, box);
        return shape ? [{ symbol, name, shape }] : [];
      }),
  });
  const credit = sample ? "Sample soils, of no real place" : "Soil Survey Geographic Database, USDA NRCS";
  return { areas: value, credit, sample };
}
