import { InputError } from "../core/index.ts";
import { asGeometry } from "../geometry/index.ts";
import { walkXml } from "../tables/index.ts";
import { LONGITUDE_AND_LATITUDE, oneLine, recordOf, type Drawn, type Layer } from "./layer.ts";

const PICTURE = "It is a picture, not a shape.";
const NOT_SHAPES = new Map([
  ["GroundOverlay", PICTURE],
  ["ScreenOverlay", PICTURE],
  ["PhotoOverlay", PICTURE],
  ["NetworkLink", "It is a link to another file. The portal follows no links."],
]);

/** A tuple that is not two or three numbers gives NaN, so that its shape is left out and not misread. */
function positionOf(numbers: string[]): number[] {
  return numbers.length > 3 ? [NaN] : numbers.map((number) => (number === "" ? NaN : Number(number)));
}

const positionsIn = (text: string): number[][] =>
  text
    .split(",")
    .map((part) => part.trim())
    .join(",")
    .split(/\s+/)
    .filter(Boolean)
    .map((tuple) => positionOf(tuple.split(",")));

/** Reads placemarks wherever they are filed, with or without a namespace prefix. */
export function readKml(bytes: Uint8Array, name: string): Layer {
  const layer: Layer = { name, projection: LONGITUDE_AND_LATITUDE, records: [], leftOut: [] };
  const within: string[] = [];
  let [text, title, dataName] = ["", "", ""];
  let data = new Map<string, string>();
  let geometries: Drawn["geometries"] = [];
  let path: number[][] = [];
  let outlines: number[][][] = [];
  let holes: number[][][] = [];

  const isFeature = (element = ""): boolean => element === "Placemark" || NOT_SHAPES.has(element);
  const add = (type: string, coordinates: unknown): void =>
    void geometries.push(asGeometry(type, coordinates));

  function closeGeometry(element: string): void {
    if (element === "coordinates") path = positionsIn(text);
    else if (element === "coord") path.push(positionOf(text.trim().split(/\s+/)));
    else if (element === "Point" || (element === "Track" && path.length === 1))
      add("MultiPoint", path.splice(0));
    else if (element === "Polygon") add("Polygon", outlines.length === 1 && [...outlines, ...holes]);
    else if (element === "LinearRing" && within.includes("Polygon"))
      (within.includes("innerBoundaryIs") ? holes : outlines).push(path.splice(0));
    else if (["LineString", "LinearRing", "Track"].includes(element)) add("LineString", path.splice(0));
  }

  function close(element: string): void {
    within.pop();
    const reason = NOT_SHAPES.get(element);
    if (reason) layer.leftOut.push({ name: oneLine(title) || "An unnamed item", reason });
    else if (element === "Placemark")
      layer.records.push(recordOf(Object.fromEntries(data), geometries, title));
    else if (element === "name" && isFeature(within.at(-1))) title = text;
    else if (element === "SimpleData" || (element === "value" && within.at(-1) === "Data"))
      data.set(dataName, text);
    else closeGeometry(element);
  }

  try {
    walkXml(bytes, {
      open(element, attribute) {
        if (isFeature(element)) [title, data, geometries, path] = ["", new Map<string, string>(), [], []];
        if (element === "Polygon") [outlines, holes] = [[], []];
        if (element === "Data" || element === "SimpleData") dataName = attribute("name") ?? "";
        within.push(element);
        text = "";
      },
      text: (more) => void (text += more),
      close,
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError("This KML is damaged or was cut short. Open it in Google Earth, and save it again.");
  }
  return layer;
}
