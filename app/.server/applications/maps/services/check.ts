import { tileAt, type Bounds, type Position } from "#lib/geometry";
import { isServiceFault, type Service, type WithSettings } from "./ask.ts";
import { imageryFor, tileOf } from "./imagery.ts";
import { findAddress, findSection, findTown } from "./places.ts";
import { soilsFor } from "./soils.ts";

// Farmland in Kewaunee County, and DNR's own office, so that no farm's place is sent.
const PLACE: Position = [-87.62, 44.55];
const BOX: Bounds = [-87.622, 44.549, -87.618, 44.551];
const ADDRESS = "101 S Webster St, Madison, WI 53703";

type Trial = (portal: WithSettings) => Promise<{ found: boolean; sample: boolean }>;

const anyValue = ({ value, sample }: { value: object; sample: boolean }): Awaited<ReturnType<Trial>> => ({
  found: Object.keys(value).length > 0,
  sample,
});

const TRIALS: [use: string, Service, Trial][] = [
  ["Aerial imagery", "imagery", async (portal) => ({ ...(await imageryFor(portal, BOX, 600)), found: true })],
  [
    "Overview imagery",
    "tiles",
    async (portal) => ({ ...(await tileOf(portal, tileAt(PLACE, 12))), found: true }),
  ],
  [
    "Soils",
    "soils",
    (portal) => soilsFor(portal, BOX).then(({ areas, sample }) => anyValue({ value: areas, sample })),
  ],
  ["Township, range and section", "sections", (portal) => findSection(portal, PLACE).then(anyValue)],
  ["Addresses", "geocoder", (portal) => findAddress(portal, ADDRESS).then(anyValue)],
  ["Towns", "geocoder", (portal) => findTown(portal, PLACE).then(anyValue)],
];

export interface ServiceCheck {
  use: string;
  address: string;
  answers: boolean;
  message: string;
}

/** Asks each service one question whose answer cannot be empty. With the services off, it asks nothing. */
export function checkMapServices(portal: WithSettings): Promise<ServiceCheck[]> {
  const { maps } = portal.settings;
  if (!maps) return Promise.resolve([]);
  return Promise.all(
    TRIALS.map(async ([use, service, trial]) => {
      const about = { use, address: maps[service] };
      try {
        const { found, sample } = await trial(portal);
        const good = sample ? "It answers, with sample data." : "It answers.";
        return {
          ...about,
          answers: found,
          message: found ? good : "It found nothing at a place that it should know.",
        };
      } catch (error) {
        if (!isServiceFault(error)) throw error;
        return { ...about, answers: false, message: error.message };
      }
    }),
  );
}
