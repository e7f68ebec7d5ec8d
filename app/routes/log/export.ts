import { exportLog } from "#server/log";
import { requireVisit } from "#server/people";
import type { Route } from "./+types/export";

export function loader(args: Route.LoaderArgs): Promise<Response> {
  const { portal, person, params, url } = requireVisit(args);
  return exportLog(portal, person, params.id, url.searchParams);
}
