import { expect, test } from "vitest";
import {
  carryAnswers,
  compareAnswers,
  readAnswers,
  readApplicationFile,
  reviewSections,
  siteMaps,
  writeApplicationFile,
  type Entry,
} from "#forms";
import { centerOf, describeSize, shapeFrom, toWkt, type Position } from "#lib/geometry";

const pond = (length: number, at: Position = [-88, 44.5]): string =>
  toWkt(shapeFrom({ form: "rectangle", length, width: 100, bearing: 90 }, at));
const farm = (geometry: string, site: Partial<Entry> = {}) => ({
  kind: "final" as const,
  formVersion: 1,
  answers: {
    sites: [{ id: "home", name: "Home farm", ...site }],
    structures: [{ id: "pond", name: "Pond", type: "earthen-lagoon", stage: "proposed", geometry }],
    lots: [{ id: "lot", name: "Heifer lot" }],
  },
  attachments: [],
});

test("a site lists its entries, placed or not", () => {
  expect(siteMaps(readAnswers(farm(pond(200))))).toMatchObject([
    {
      located: true,
      features: [
        { id: "pond", typeLabel: "Earthen lagoon or pond", family: "storage", shape: { kind: "area" } },
        { id: "lot", shape: undefined },
      ],
    },
  ]);
});

test("a shape drawn on the bare grid stands at the pin once there is one, at its true size", () => {
  expect(siteMaps(readAnswers(farm(pond(200, [0, 0]))))[0].located).toBe(false);
  const [site] = siteMaps(readAnswers(farm(pond(200, [0, 0]), { latitude: "44.5", longitude: "88 W" })));
  expect(describeSize(site.features[0].shape)).toMatch(/^200 ft by 100 ft/);
  expect(centerOf([site.features[0].shape]).map((degrees) => degrees.toFixed(6))).toEqual([
    "-88.000000",
    "44.500000",
  ]);
});

test("a shape goes through the application file and into a reissuance, and is never shown as an answer", () => {
  const read = readApplicationFile(writeApplicationFile(farm(pond(200))));
  const carried = carryAnswers({ ...read, filedOn: null, state: "draft" }, "reissuance");
  expect(carried.structures).toMatchObject([{ geometry: pond(200) }]);
  expect(JSON.stringify(reviewSections(read))).not.toContain("POLYGON");
});

test("a file with a shape that cannot be read is refused at that place", () => {
  expect(() => readApplicationFile(writeApplicationFile(farm("POINT(520000 440000)")))).toThrow(
    expect.objectContaining({ field: "answers.structures[0].geometry" }),
  );
});

test("a redrawn shape is listed with the changed answers", () => {
  expect(compareAnswers(farm(pond(200)), farm(pond(200)))).toEqual([]);
  expect(compareAnswers(farm(pond(200)), farm(pond(250)))).toMatchObject([
    { label: "Length", before: "200 feet (estimate)", after: "250 feet (estimate)" },
    {
      group: "Pond",
      label: "Shape on the map",
      before: expect.stringMatching(/^200 ft by 100 ft.*at 44\.50000, -88\.00000$/),
      after: expect.stringMatching(/^250 ft by 100 ft/),
    },
  ]);
});
