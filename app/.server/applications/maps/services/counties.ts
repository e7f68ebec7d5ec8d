import { createRequire } from "node:module";
import { feature } from "topojson-client";
import { findCounty } from "#lib/counties";
import { contains, fromGeometry, mapShape, type Geometry, type Position, type Shape } from "#lib/geometry";

export const WISCONSIN_FIPS = "55";

interface County {
  /** The state's FIPS code and its own. */
  code: string;
  name: string;
  shape: Shape;
}

type Topology = Parameters<typeof feature>[0];
type Collection = Extract<Topology["objects"][string], { type: "GeometryCollection" }>;

let known: County[] | undefined;

/** Rough outlines, off by 300 feet on average and by miles at worst. They only ever suggest a county. */
export function countyOutlines(): County[] {
  if (known) return known;
  const atlas = createRequire(import.meta.url)("us-atlas/counties-10m.json") as Topology;
  const all = atlas.objects.counties as Collection;
  const geometries = all.geometries.filter(({ id }) => String(id).startsWith(WISCONSIN_FIPS));
  const rounded = ([x, y]: Position): Position => [Number(x.toFixed(3)), Number(y.toFixed(3))];
  known = feature(atlas, { ...all, geometries }).features.flatMap(({ id, properties, geometry }) => {
    const [name, shape] = [
      findCounty((properties as { name: string }).name),
      fromGeometry(geometry as Geometry),
    ];
    return name && shape ? [{ code: String(id), name, shape: mapShape(shape, rounded) }] : [];
  });
  return known;
}

export const countyAt = (position: Position): County | undefined =>
  countyOutlines().find(({ shape }) => contains(shape, position));
