import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { COUNTIES } from "#lib/counties";
import { measure, tileAt, type Bounds } from "#lib/geometry";
import {
  checkMapServices,
  countyOutlines,
  findAddress,
  imageryFor,
  isWisconsinTile,
  soilsFor,
  suggestPlace,
} from "#server/applications/maps/services";
import { lendSampleMaps, startMapStandIn } from "#server/demo";
import { readSettings, setMailHold } from "#server/platform";
import { testPortal } from "../support/portal.ts";

// GeographicLib gives 159,069.9 m² for this box.
const BOX: Bounds = [-90, 44.5, -89.995, 44.5036];

async function standIn() {
  const { env, stop } = await startMapStandIn();
  onTestFinished(stop);
  return env;
}

/** Settings in which every service is one server on loopback that answers as told. */
async function answering(respond: RequestListener, more = {}) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    respond(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const addresses = Object.keys(await standIn()).map((name) => [name, url]);
  const settings = readSettings({ ...Object.fromEntries(addresses), MAP_SERVICES: "public", ...more });
  return { settings, requests };
}

const sending = (body: object) =>
  answering((_, response) => response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body)));

test("by default nothing is asked, and the county still comes from the pin", async () => {
  const portal = await answering((_, response) => response.end(), { MAP_SERVICES: "" });
  expect(await suggestPlace(portal, [-89.384, 43.075])).toMatchObject({
    values: { county: "Dane" },
    faults: [],
  });
  await expect(imageryFor(portal, BOX)).rejects.toThrow(/turned off/);
  expect([await checkMapServices(portal), portal.requests]).toEqual([[], []]);
  expect(
    countyOutlines()
      .map(({ name }) => name)
      .sort(),
  ).toEqual([...COUNTIES].sort());
});

test("the stand-in takes the place of every address, and all that it gives is marked as a sample", async () => {
  const portal = { settings: readSettings(await standIn()) };
  const addresses = Object.values(portal.settings.maps).filter((value) => /^http/.test(value));
  expect(addresses).toEqual(Array(5).fill(expect.stringMatching(/^http:\/\/127\.0\.0\.1:/)));

  const imagery = await imageryFor(portal, BOX, 400);
  // On the sphere of Web Mercator, 0.005° east is 556.6 m and 0.0036° north at 44.5° is 561.9 m.
  expect(imagery).toMatchObject({
    width: 397,
    height: 400,
    sample: true,
    credit: expect.stringMatching(/^Sample/),
  });
  const { areas, sample } = await soilsFor(portal, BOX);
  const squareFeet = areas.reduce((sum, { shape }) => sum + measure(shape).squareFeet, 0);
  expect([(squareFeet * 0.3048 ** 2) / 159_069.9, sample]).toEqual([expect.closeTo(1, 4), true]);
  expect(await suggestPlace(portal, [-87.6181, 44.5552])).toEqual({
    values: {
      county: "Kewaunee",
      municipality: "Town of Sample",
      township: "24",
      range: "23",
      rangeDirection: "E",
      section: "14",
      quarter: "NE",
      quarterQuarter: "SW",
    },
    faults: [],
    sample: true,
  });
  expect((await checkMapServices(portal)).map(({ answers }) => answers)).toEqual(Array(6).fill(true));
});

test("only a demo is lent the stand-in", async () => {
  const portal = await testPortal();
  await lendSampleMaps(portal);
  expect(portal.settings.maps).toBeUndefined();
  setMailHold(portal.db, "demo");
  onTestFinished(await lendSampleMaps(portal));
  expect(portal.settings.maps.soils).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await soilsFor(portal, BOX)).toMatchObject({ sample: true });
});

test("a good answer is asked for once, and a bad one again", async () => {
  const good = await sending({});
  await Promise.all([soilsFor(good, BOX), soilsFor(good, BOX)]);
  expect(await soilsFor(good, BOX)).toMatchObject({ areas: [], sample: false });
  const bad = await sending({ error: "Invalid query" });
  await expect(soilsFor(bad, BOX)).rejects.toThrow(/makes no sense/);
  await expect(soilsFor(bad, BOX)).rejects.toThrow(/makes no sense/);
  expect([good.requests.length, bad.requests.length]).toEqual([1, 2]);
});

test.each<[string, RequestListener, RegExp]>([
  ["an error with status 200", (_, response) => response.end('{"error":{"code":500}}'), /makes no sense/],
  ["a web page", (_, response) => response.end("<html>Down for maintenance"), /makes no sense/],
  ["status 503", (_, response) => response.writeHead(503).end(), /status 503/],
  ["a redirect", (_, response) => response.writeHead(302, { location: "/elsewhere" }).end(), /status 302/],
  ["a dropped line", (request) => request.socket.destroy(), /cannot be reached/],
  ["silence", () => undefined, /too slow/],
])("%s from every service is named, and the county is still suggested", async (name, respond, fault) => {
  const portal = await answering(respond, name === "silence" ? { MAP_TIMEOUT_SECONDS: "1" } : {});
  const [checks, place] = await Promise.all([
    checkMapServices(portal),
    suggestPlace(portal, [-89.384, 43.075]),
  ]);
  expect(checks).toMatchObject(Array(6).fill({ answers: false, message: expect.stringMatching(fault) }));
  expect(place).toMatchObject({
    values: { county: "Dane" },
    faults: Array(2).fill(expect.stringMatching(fault)),
  });
  expect(portal.requests).not.toContain("/elsewhere");
});

test("a blank picture, one of another size, soils from elsewhere and an unknown code are refused", async () => {
  const flat = (width: number) =>
    sharp({ create: { width, height: 400, channels: 3, background: "black" } })
      .jpeg()
      .toBuffer();
  for (const width of [397, 300])
    await expect(imageryFor(await sending(await flat(width)), BOX, 400)).rejects.toThrow(/makes no sense/);
  const soil = (outline: string) =>
    sending({
      Table: [
        ["musym", "muname", "outline"],
        ["KhB", "Loam", outline],
      ],
    });
  for (const outline of ["POLYGON ((-80 40, -79 40, -79 41, -80 40))", "POLYGON ((1 2"])
    await expect(soilsFor(await soil(outline), BOX)).rejects.toThrow(/makes no sense/);
  const touching =
    "GEOMETRYCOLLECTION (POINT (-90 44.5), POLYGON ((-90 44.5, -89.996 44.5, -89.996 44.501, -90 44.5)))";
  expect((await soilsFor(await soil(touching), BOX)).areas).toMatchObject([
    { symbol: "KhB", shape: { kind: "area" } },
  ]);

  const attributes = {
    PLSS_TWN_ID: 24,
    PLSS_RNG_ID: 23,
    PLSS_RNG_DIR_NUM_CODE: 1,
    PLSS_SCTN_ID: 14,
    PLSS_Q1_SCTN_NUM_CODE: 1,
    PLSS_Q2_SCTN_NUM_CODE: 1,
  };
  expect(
    (await suggestPlace(await sending({ features: [{ attributes }] }), [-89.384, 43.075])).values,
  ).toEqual({ county: "Dane" });
});

test("only Wisconsin is looked up or relayed", async () => {
  const match = (x: number, y: number) => ({ matchedAddress: "1 MAIN ST", coordinates: { x, y } });
  const portal = await sending({ result: { addressMatches: [match(-71, 42), match(-89, 43)] } });
  expect((await findAddress(portal, "1 Main St & Oak")).value).toMatchObject([{ position: [-89, 43] }]);
  expect(portal.requests[0]).toContain("address=1+Main+St+%26+Oak%2C+WI&");
  const tiles = [
    tileAt([-89, 44], 19),
    tileAt([-89, 44], 20),
    tileAt([-71, 42], 12),
    { zoom: 7, x: 32.5, y: 46 },
  ];
  expect(tiles.map(isWisconsinTile)).toEqual([true, false, false, false]);
});
