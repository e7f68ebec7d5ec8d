import { shapeFrom, toWkt, type Position } from "#lib/geometry";

export const FARM: Position = [-87.6181, 44.5552];

export const rectangle = (length: number, width: number, at: Position = FARM): string =>
  toWkt(shapeFrom({ form: "rectangle", length, width, bearing: 90 }, at));

export const geoJsonOf = (...features: [name: string, position: Position][]): string =>
  JSON.stringify({
    type: "FeatureCollection",
    features: features.map(([name, coordinates]) => ({
      type: "Feature",
      properties: { name },
      geometry: { type: "Point", coordinates },
    })),
  });
