import fc from "fast-check";
import proj4 from "proj4";
import { expect, test } from "vitest";
import {
  contains,
  crossesItself,
  describeSize,
  dimensionsOf,
  fromWkt,
  measure,
  planeAt,
  shapeFrom,
  toWkt,
  type Shape,
} from "#lib/geometry";

const shape = (text: string): Shape => fromWkt(text) ?? expect.unreachable(text);
const box = (w: number, s: number, e: number, n: number): string =>
  `(${w} ${s},${e} ${s},${e} ${n},${w} ${n},${w} ${s})`;
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const inWisconsin = fc.tuple(between(-92.9, -86.3), between(42.5, 47.3));

// From PROJ's geod and GeographicLib, on WGS 84.
test.each([
  ["LINESTRING(-88 44.5,-88 44.501)", 111.122],
  ["LINESTRING(-88 44.5,-87.999 44.5)", 79.53],
])("%s is %d meters long", (text, meters) => {
  expect(measure(shape(text)).feet * 0.3048).toBeCloseTo(meters, 2);
});

test.each([
  [box(-88, 44.5, -87.999, 44.5003), 2651.2],
  [box(-90, 44.5, -89.995, 44.5036), 159_069.9],
])("the box %s covers %d square meters", (ring, squareMeters) => {
  expect(measure(shape(`POLYGON(${ring})`)).squareFeet * 0.3048 ** 2).toBeCloseTo(squareMeters, 0);
});

test("the plane agrees with proj4's transverse Mercator, there and back", () => {
  fc.assert(
    fc.property(inWisconsin, inWisconsin, (center, place) => {
      const other = proj4(`+proj=tmerc +lon_0=${center[0]} +lat_0=${center[1]} +ellps=WGS84 +units=ft`);
      const feet = planeAt(center).toFeet(place);
      other.forward(place).forEach((value, axis) => expect(feet[axis]).toBeCloseTo(value, 1));
      planeAt(center)
        .toPosition(feet)
        .forEach((value, axis) => expect(value).toBeCloseTo(place[axis], 8));
    }),
    { seed: 17, numRuns: 50 },
  );
});

test("a typed rectangle or circle keeps its dimensions through storage", () => {
  const feet = fc.integer({ min: 10, max: 3000 });
  fc.assert(
    fc.property(inWisconsin, feet, feet, fc.integer({ min: 0, max: 179 }), (center, width, more, bearing) => {
      const rectangle = { form: "rectangle", length: width + more, width, bearing } as const;
      const stored = shape(toWkt(shapeFrom(rectangle, center)));
      expect(dimensionsOf(stored)).toEqual(rectangle);
      expect(measure(stored).squareFeet / (width * (width + more))).toBeCloseTo(1, 3);

      const circle = shape(toWkt(shapeFrom({ form: "circle", diameter: width }, center)));
      expect(dimensionsOf(circle)).toEqual({ form: "circle", diameter: width });
      expect(measure(circle).squareFeet / (Math.PI * (width / 2) ** 2)).toBeGreaterThan(0.999);
    }),
    { seed: 17, numRuns: 50 },
  );
});

test("a leaning or uneven shape is given no dimensions", () => {
  const leaning = shape("POLYGON((-88 44.5,-87.99 44.5,-87.9899 44.5001,-87.9999 44.5001))");
  expect(dimensionsOf(leaning)).toBeUndefined();
  expect(
    describeSize(shapeFrom({ form: "rectangle", length: 200, width: 100, bearing: 0 }, [-88, 44.5])),
  ).toMatch(/^200 ft by 100 ft, 20,000 sq ft$/);
});

test("a hole is taken out, whichever way its ring runs", () => {
  const [outer, hole] = [box(-90, 44.5, -89.995, 44.5036), box(-89.999, 44.5001, -89.998, 44.5004)];
  const pierced = shape(toWkt(shape(`POLYGON(${outer},${hole})`)));
  expect(measure(pierced).squareFeet * 0.3048 ** 2).toBeCloseTo(159_069.9 - 2651.2, 0);
  expect([contains(pierced, [-89.9985, 44.5002]), contains(pierced, [-89.996, 44.502])]).toEqual([
    false,
    true,
  ]);
});

test("a bow tie crosses itself, and a box does not", () => {
  expect(crossesItself(shape("POLYGON((-88 44.5,-87.9 44.6,-87.9 44.5,-88 44.7))"))).toBe(true);
  expect(crossesItself(shape(`POLYGON(${box(-88, 44.5, -87.9, 44.6)})`))).toBe(false);
});

test.each([
  "",
  "POINT(1)",
  "POINT(a b)",
  "POINT(520000 440000)",
  "LINESTRING(1 1,1 1)",
  "POLYGON(1 1,2 2,1 2)",
  "CIRCLE(1 1)",
])("%j is no shape", (text) => expect(fromWkt(text)).toBeUndefined());
