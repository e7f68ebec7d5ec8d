import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { offerFirstAdministrator } from "#server/people";
import type { Portal } from "#server/platform";
import type { Command, Invocation } from "../command.ts";
import { withPortal } from "../with-portal.ts";

function announce(call: Invocation, portal: Portal, url: string, offer: () => string | undefined): void {
  let firstAdministrator;
  try {
    firstAdministrator = offer();
  } catch (error) {
    // On a full disk the portal should still start, so that people can read what it holds.
    portal.log.error({ err: error }, "No link for a first administrator could be made");
  }
  if (call.has("json")) return console.log(JSON.stringify({ url, firstAdministrator }));
  console.log(`The CAFO permit portal is at ${url}`);
  if (firstAdministrator)
    console.log(`To review applications, become its administrator: ${firstAdministrator}`);
}

export default {
  summary: "Run the portal",
  async run(call) {
    // Left to itself, V8 lets garbage reach three times the live heap during long work, such as a large import.
    setFlagsFromString("--heap-growing-percent=50");
    const stopAsked = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
    await withPortal(call, async (portal) => {
      const [build, { startBackgroundWork, startServer }, { lendSampleMaps }] = await Promise.all([
        import("virtual:react-router/server-build"),
        import("#server/server"),
        import("#server/demo"),
      ]);
      const stopSampleMaps = await lendSampleMaps(portal);
      const server = await startServer(portal, build);
      const stopWork = startBackgroundWork(portal);
      announce(call, portal, server.url, () => offerFirstAdministrator(portal));

      await stopAsked;
      portal.log.info("Stopping");
      await Promise.all([server.stop(), stopWork()]);
      stopSampleMaps();
    });
    return undefined;
  },
} satisfies Command;
