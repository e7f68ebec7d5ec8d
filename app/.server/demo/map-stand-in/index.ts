import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { tileBox, type Bounds } from "#lib/geometry";
import { countyAt, SAMPLE_HEADER } from "#server/applications/maps/services";
import { mailHold, readSettings, type Portal } from "#server/platform";
import { sampleFields, sampleSoils } from "./land.ts";

const numbersIn = (given: string | null | undefined): number[] =>
  (given?.match(/-?[\d.]+/g) ?? []).map(Number);

async function picture(box: Bounds, width = 256, height = 256): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  return sharp(Buffer.from(sampleFields(box, width, height)))
    .jpeg()
    .toBuffer();
}

const SECTION = {
  PLSS_TWN_ID: 24,
  PLSS_RNG_ID: 23,
  PLSS_RNG_DIR_NUM_CODE: 4,
  PLSS_SCTN_ID: 14,
  PLSS_Q1_SCTN_NUM_CODE: 1,
  PLSS_Q2_SCTN_NUM_CODE: 3,
};

/** Answers in the layout that each real service documents. Every address with a number is one made-up place. */
async function answer(request: IncomingMessage): Promise<object | undefined> {
  const { pathname, searchParams: query } = new URL(request.url ?? "", "http://127.0.0.1");
  if (pathname === "/imagery/exportImage")
    return picture(numbersIn(query.get("bbox")) as Bounds, ...numbersIn(query.get("size")));
  if (pathname.startsWith("/tiles/tile/")) {
    const [zoom = 0, y = 0, x = 0] = numbersIn(pathname);
    return picture(tileBox({ zoom, x, y }));
  }
  if (pathname === "/soils") {
    const [west = 0, south = 0, east = 0, , , north = 0] = numbersIn(
      /POLYGON\(\((.*?)\)/.exec(await text(request))?.[1],
    );
    return { Table: [["musym", "muname", "outline"], ...sampleSoils([west, south, east, north])] };
  }
  if (pathname === "/sections/query") return { features: [{ attributes: SECTION }] };
  if (pathname === "/geocoder/geographies/onelineaddress") {
    const match = { matchedAddress: "100 SAMPLE RD, SAMPLE, WI", coordinates: { x: -87.6181, y: 44.5552 } };
    return { result: { addressMatches: /\d/.test(query.get("address") ?? "") ? [match] : [] } };
  }
  if (pathname !== "/geocoder/geographies/coordinates") return undefined;
  const code = countyAt([Number(query.get("x")), Number(query.get("y"))])?.code;
  const towns = code ? [{ NAME: "Sample town", STATE: code.slice(0, 2), COUNTY: code.slice(2) }] : [];
  return { result: { geographies: { "County Subdivisions": towns } } };
}

export interface MapStandIn {
  /** The settings that point a portal at it, and at nothing else. */
  env: Record<string, string>;
  stop: () => void;
}

/** Stands in for every map service, on loopback, for the tests and the demo. */
export async function startMapStandIn(): Promise<MapStandIn> {
  const server = createServer((request, response) => {
    response.setHeader(SAMPLE_HEADER, "yes");
    answer(request).then(
      (body) => response.writeHead(body ? 200 : 404).end(Buffer.isBuffer(body) ? body : JSON.stringify(body)),
      () => response.writeHead(400).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const addresses = ["imagery", "tiles", "soils", "sections", "geocoder"].map(
    (service) => [`MAP_${service.toUpperCase()}_URL`, `${url}/${service}`] as const,
  );
  return {
    env: {
      MAP_SERVICES: "public",
      MAP_IMAGERY_CREDIT: "a sample, of no real place",
      ...Object.fromEntries(addresses),
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/** A demo's farms are nowhere, so its maps always come from the stand-in. @returns how to stop it. */
export async function lendSampleMaps(portal: Portal): Promise<() => void> {
  if (mailHold(portal.db) !== "demo") return () => undefined;
  const { env, stop } = await startMapStandIn();
  portal.settings.maps = readSettings(env).maps;
  return stop;
}
