import { lookUpPlace } from "#server/applications/maps/services";
import { requireVisit } from "#server/people";
import type { Route } from "./+types/places";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { portal, person } = requireVisit(args);
  return Response.json(await lookUpPlace(portal, person.id, args.url.searchParams));
}
