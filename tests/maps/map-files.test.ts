import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fromWkt, measure, type Position } from "#lib/geometry";
import { readMapFile, writeGeoJson, writeKml } from "#lib/map-files";

const read = (file: string | Uint8Array, projection?: number) =>
  readMapFile({ bytes: typeof file === "string" ? strToU8(file) : file, projection });

// GeographicLib gives 2,651.2 m² for this box, and PROJ gives these meters for its corner in EPSG:3071.
const BOX = "-88,44.5,0 -87.999,44.5,0 -87.999,44.5003,0 -88,44.5003,0 -88,44.5,0";
const BOX_SQUARE_FEET = 2651.2 / 0.3048 ** 2;
const CORNER_IN_WTM: Position = [678_996.114, 449_354.608];
const WTM =
  'PROJCS["NAD_1983_HARN_Wisconsin_TM",GEOGCS["GCS_North_American_1983_HARN",DATUM["D_North_American_1983_HARN",' +
  'SPHEROID["GRS_1980",6378137.0,298.257222101]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],' +
  'PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",520000.0],PARAMETER["False_Northing",-4480000.0],' +
  'PARAMETER["Central_Meridian",-90.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]';

const polygon = (ring: string): string =>
  `<Polygon><outerBoundaryIs><LinearRing><coordinates>${ring}</coordinates></LinearRing></outerBoundaryIs></Polygon>`;
const kml = (inside: string): string =>
  `<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>Farm</name>${inside}</Document></kml>`;
const BARN = kml(`<Placemark><name>Café barn</name>${polygon(BOX)}</Placemark>`);

/** A shapefile of one point, and its table, laid out as Esri's description of the format has them. */
function wellFiles([x, y]: Position, mark = " "): Record<string, Uint8Array> {
  const shp = Buffer.alloc(128);
  [
    [0, 9994],
    [24, 64],
    [100, 1],
    [104, 10],
  ].forEach(([at, value]) => shp.writeInt32BE(value, at));
  [
    [28, 1000],
    [32, 1],
    [108, 1],
  ].forEach(([at, value]) => shp.writeInt32LE(value, at));
  shp.writeDoubleLE(x, 112);
  shp.writeDoubleLE(y, 120);
  const dbf = Buffer.alloc(76);
  [
    [0, 3],
    [4, 1],
    [8, 65],
    [10, 11],
    [48, 10],
    [64, 13],
  ].forEach(([at, value]) => dbf.writeUInt8(value, at));
  dbf.write("WELL_NAME\0\0C", 32);
  dbf.write(`${mark}Café well `, 65, "latin1");
  return { "farm/Wells.SHP": shp, "farm/Wells.dbf": dbf };
}

const atCorner = [{ shape: { kind: "point", paths: [[[expect.closeTo(-88, 6), expect.closeTo(44.5, 6)]]] } }];

describe("KML", () => {
  test.each<[string, string | Uint8Array]>([
    ["as written", BARN],
    ["with a byte order mark", `\ufeff${BARN}`],
    ["in UTF-16", Buffer.from(`\ufeff${BARN}`, "utf16le")],
    ["in Windows-1252", Buffer.from(BARN, "latin1")],
    ["with prefixes", BARN.replace(/<(\/?)(\w)/g, "<$1kml:$2")],
    ["with an undeclared prefix", BARN.replace("<Document", '<Document xsi:schemaLocation="x"')],
    ["with spaces after commas", BARN.replaceAll(",", ", ")],
    [
      "in a KMZ with no doc.kml",
      zipSync({ "files/farm.kml": strToU8(BARN), "__MACOSX/._farm.kml": strToU8("\0") }),
    ],
  ])("gives the same barn %s", (_, file) => {
    const { features, leftOut } = read(file);
    expect([features.map(({ name }) => name), leftOut]).toEqual([["Café barn"], []]);
    expect(measure(features[0].shape).squareFeet / BOX_SQUARE_FEET).toBeCloseTo(1, 4);
  });

  test("lists whatever is not a usable shape, with the cause", () => {
    const marks = {
      Empty: "",
      Blank: "<Point><coordinates/></Point>",
      Commas: polygon("-88,1,44,5,0 -88,2,44,5,0 -88,2,44,6,0"),
      Flat: polygon("-88,44.5 -87.999,44.5 -88,44.5"),
      Bow: polygon("-88,44.5 -87.9,44.6 -87.9,44.5 -88,44.7"),
      Swapped: "<Point><coordinates>44.5,-88</coordinates></Point>",
    };
    const placemarks = Object.entries(marks).map(
      ([name, of]) => `<Placemark><name>${name}</name>${of}</Placemark>`,
    );
    const { features, leftOut } = read(
      kml(`<GroundOverlay><name>Photo</name></GroundOverlay><NetworkLink/>${placemarks.join("")}`),
    );
    expect(features).toEqual([]);
    expect(leftOut.map(({ name, reason }) => `${name}: ${reason}`)).toEqual(
      [
        /Photo: .*picture/,
        /link/,
        /Empty: .*no point/,
        /Blank: .*no point/,
        /Commas: .*cannot be read/,
        /Flat: .*too few/,
        /Bow: .*crosses/,
        /Swapped: .*swapped/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });
});

describe("projections", () => {
  const point = (crs?: string): string =>
    JSON.stringify({ type: "Point", coordinates: CORNER_IN_WTM, crs: crs && { properties: { name: crs } } });

  test("a shapefile's own is used, and its table names the shape", () => {
    const { features } = read(zipSync({ ...wellFiles(CORNER_IN_WTM), "farm/Wells.prj": strToU8(WTM) }));
    expect(features).toMatchObject([{ ...atCorner[0], name: "Café well" }]);
  });

  test("GeoJSON may name one", () => {
    expect(read(point("urn:ogc:def:crs:EPSG::3071")).features).toMatchObject(atCorner);
  });

  test.each([
    ["a shapefile with no .prj", zipSync(wellFiles(CORNER_IN_WTM))],
    [
      "a .prj that is nonsense",
      zipSync({ ...wellFiles(CORNER_IN_WTM), "farm/Wells.prj": strToU8("meters") }),
    ],
    ["GeoJSON in meters", point()],
    ["GeoJSON with an unknown code", point("EPSG:999999")],
  ])("%s is asked about, and then read", (_, file) => {
    const { features, question } = read(file);
    expect([features, question?.choices[0]?.code]).toEqual([[], 3071]);
    expect(read(file, 3071).features).toMatchObject(atCorner);
  });

  test("the datum of 1927 is read, with a warning", () => {
    const utm = JSON.stringify({
      type: "Point",
      coordinates: [500_000, 4_900_000],
      crs: { properties: { name: "EPSG:26716" } },
    });
    const { features, notes } = read(utm);
    // A zone's false easting lies on its central meridian.
    expect(features[0].shape.paths[0][0][0]).toBeCloseTo(-87, 3);
    expect(notes).toEqual([expect.stringContaining("1927")]);
  });
});

test("numbers in quotes are read, and a blank is not taken for 0", () => {
  expect(read('{"type":"Point","coordinates":["-88","44.5"]}').features).toMatchObject(atCorner);
  expect(read('{"type":"Point","coordinates":["","44.5"]}')).toMatchObject({ features: [], leftOut: [{}] });
});

test("a deleted record is left out, and a shape elsewhere is noted", () => {
  expect(read(zipSync(wellFiles(CORNER_IN_WTM, "*")), 3071)).toMatchObject({
    features: [],
    leftOut: [{ name: "Café well" }],
  });
  expect(read('{"type":"Point","coordinates":[-71,42]}').notes).toEqual(["1 shape lies outside Wisconsin."]);
});

const { "farm/Wells.SHP": SHP } = wellFiles(CORNER_IN_WTM);
test.each<[string | Uint8Array, RegExp]>([
  ["", /empty/],
  ["name,lat,lon", /not a map file/],
  ['{"kind":"final"}', /not GeoJSON/],
  ['{"type":"Feat', /GeoJSON is damaged/],
  [BARN.slice(0, -20), /KML is damaged/],
  [SHP, /one ZIP/],
  [zipSync({ "a.shp": SHP.subarray(0, 120) }), /a\.shp is damaged/],
  [zipSync({ "a.kml": strToU8(BARN) }).subarray(0, 90), /ZIP or KMZ is damaged/],
  [zipSync({ "plan.dwg": strToU8("x") }), /holds no/],
  [kml("<Placemark/>".repeat(5001)), /more than 5,000 shapes/],
])("a file that cannot be read is refused with the cause (%#)", (file, cause) => {
  expect(() => read(file)).toThrow(cause);
});

test("what is exported reads back the same, names included", () => {
  const features = [
    "POINT(-88 44.5)",
    "MULTILINESTRING((-88 44.5,-88 44.6),(-87 44.5,-87 44.6))",
    "MULTIPOLYGON(((-88 44,-87 44,-87 45),(-87.2 44.1,-87.1 44.2,-87.1 44.1)),((-90 44,-89 44,-89 45)))",
  ].map((text) => ({ name: 'Pit <1> & "2" ]]>', shape: fromWkt(text), properties: { stage: "proposed" } }));
  expect(read(writeKml("A & B", features)).features).toEqual(features);
  expect(read(writeGeoJson(features)).features).toMatchObject(features);
});
