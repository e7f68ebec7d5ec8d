import { isServiceFault, isWisconsinTile, tileOf } from "#server/applications/maps/services";
import { requireVisit } from "#server/people";
import type { Route } from "./+types/tile";

/** Outside Wisconsin, and with the services off, there is simply no picture. */
export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { portal } = requireVisit(args);
  const tile = { zoom: Number(args.params.zoom), x: Number(args.params.x), y: Number(args.params.y) };
  if (!portal.settings.maps || !isWisconsinTile(tile)) return new Response(null, { status: 204 });
  try {
    const headers = { "Content-Type": "image/jpeg", "Cache-Control": "private, max-age=86400" };
    return new Response(new Uint8Array((await tileOf(portal, tile)).value), { headers });
  } catch (error) {
    if (!isServiceFault(error)) throw error;
    return new Response(error.message, {
      status: 502,
      headers: { "Content-Type": "text/plain; charset=utf-8" },
    });
  }
}
