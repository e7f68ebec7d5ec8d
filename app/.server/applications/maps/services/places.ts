import { z } from "zod";
import type { NamedValues } from "#forms";
import { isWithin, WISCONSIN, type Position } from "#lib/geometry";
import { ask, isServiceFault, jsonIn, withQuery, type Answer, type WithSettings } from "./ask.ts";
import { countyAt, countyOutlines, WISCONSIN_FIPS } from "./counties.ts";

const CENSUS = { benchmark: "Public_AR_Current", vintage: "Current_Current", format: "json" };

export interface AddressMatch {
  address: string;
  /** On the road, so the pin still has to be moved to the buildings. */
  position: Position;
}

const MATCHES = z.object({
  result: z.object({
    addressMatches: z.array(
      z.object({
        matchedAddress: z.string().max(200),
        coordinates: z.object({ x: z.number(), y: z.number() }),
      }),
    ),
  }),
});

/** Up to five places in Wisconsin. @throws InputError */
export function findAddress(portal: WithSettings, typed: string): Promise<Answer<AddressMatch[]>> {
  const address = /\b(WI|Wis|Wisconsin)\b/i.test(typed) ? typed : `${typed}, WI`;
  return ask(portal, "geocoder", {
    url: (service) => withQuery(`${service}/geographies/onelineaddress`, { address, ...CENSUS }),
    read: (bytes) =>
      MATCHES.parse(jsonIn(bytes))
        .result.addressMatches.map(({ matchedAddress, coordinates: { x, y } }): AddressMatch => ({
          address: matchedAddress,
          position: [x, y],
        }))
        .filter(({ position }) => isWithin(WISCONSIN, position))
        .slice(0, 5),
  });
}

const SUBDIVISIONS = z.object({
  result: z.object({
    geographies: z.object({
      "County Subdivisions": z
        .array(z.object({ NAME: z.string().max(100), STATE: z.string(), COUNTY: z.string() }))
        .default([]),
    }),
  }),
});

export function findTown(portal: WithSettings, [x, y]: Position): Promise<Answer<NamedValues>> {
  return ask(portal, "geocoder", {
    url: (service) =>
      withQuery(`${service}/geographies/coordinates`, { x, y, layers: "County Subdivisions", ...CENSUS }),
    read(bytes) {
      const [found] = SUBDIVISIONS.parse(jsonIn(bytes)).result.geographies["County Subdivisions"];
      if (found?.STATE !== WISCONSIN_FIPS) return {};
      const county = countyOutlines().find(({ code }) => code === found.STATE + found.COUNTY)?.name;
      // The Census says "Casco town" for the Town of Casco.
      const [, name, kind = ""] = /^(.+) (town|village|city)$/.exec(found.NAME) ?? [];
      const municipality = name && `${kind.charAt(0).toUpperCase()}${kind.slice(1)} of ${name}`;
      return { ...(county && { county }), ...(municipality && { municipality }) };
    },
  });
}

const upTo = (most: number): z.ZodType<number> => z.coerce.number().int().min(1).max(most);
/** The State Cartographer's codes. Sources disagree on them, so any other is refused. */
const QUARTERS = ["NE", "NW", "SW", "SE"];
const SECTIONS = z.object({
  features: z.array(
    z.object({
      attributes: z.object({
        PLSS_TWN_ID: upTo(53),
        PLSS_RNG_ID: upTo(30),
        PLSS_RNG_DIR_NUM_CODE: z.coerce.number().pipe(z.literal([2, 4])),
        PLSS_SCTN_ID: upTo(36),
        PLSS_Q1_SCTN_NUM_CODE: upTo(4),
        PLSS_Q2_SCTN_NUM_CODE: upTo(4),
      }),
    }),
  ),
});

export function findSection(portal: WithSettings, position: Position): Promise<Answer<NamedValues>> {
  const query = {
    geometry: position.join(","),
    geometryType: "esriGeometryPoint",
    inSR: 4326,
    outFields: "*",
    f: "json",
  };
  return ask(portal, "sections", {
    url: (service) => withQuery(`${service}/query`, query),
    read(bytes) {
      const found = SECTIONS.parse(jsonIn(bytes)).features[0]?.attributes;
      if (!found) return {};
      return {
        township: String(found.PLSS_TWN_ID),
        range: String(found.PLSS_RNG_ID),
        rangeDirection: found.PLSS_RNG_DIR_NUM_CODE === 2 ? "W" : "E",
        section: String(found.PLSS_SCTN_ID),
        quarter: QUARTERS[found.PLSS_Q1_SCTN_NUM_CODE - 1],
        quarterQuarter: QUARTERS[found.PLSS_Q2_SCTN_NUM_CODE - 1],
      };
    },
  });
}

export interface PlaceSuggestions {
  /** By the site's question ids. */
  values: NamedValues;
  /** One sentence for each service that did not help. */
  faults: string[];
  sample: boolean;
}

/** What a pin suggests for a site's answers. With the services off, only the county. */
export async function suggestPlace(portal: WithSettings, pin: Position): Promise<PlaceSuggestions> {
  const county = countyAt(pin)?.name;
  const found: PlaceSuggestions = { values: county ? { county } : {}, faults: [], sample: false };
  const lookUps = portal.settings.maps ? [findTown(portal, pin), findSection(portal, pin)] : [];
  for (const result of await Promise.allSettled(lookUps)) {
    if (result.status === "fulfilled") {
      Object.assign(found.values, result.value.value);
      found.sample ||= result.value.sample;
    } else if (isServiceFault(result.reason)) found.faults.push(result.reason.message);
    else throw result.reason;
  }
  return found;
}
