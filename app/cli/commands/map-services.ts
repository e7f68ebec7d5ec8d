import { checkMapServices } from "#server/applications/maps/services";
import { readSettings } from "#server/platform";
import type { Command } from "../command.ts";
import { paragraphs, section } from "../plain-text.ts";

export default {
  summary: "Say which of the map services in the settings answer",
  async run() {
    const settings = readSettings(process.env);
    const services = await checkMapServices({ settings });
    return {
      json: { enabled: settings.maps !== undefined, services },
      text:
        paragraphs(
          ...services.map(({ use, address, message }) => section(`${use}: ${message}`, [address])),
        ) || "The map services are off, so nothing was asked. Set MAP_SERVICES=public to use them.",
      found: services.some(({ answers }) => !answers),
    };
  },
} satisfies Command;
