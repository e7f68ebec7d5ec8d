import { requireVisit } from "#server/people";
import { sendPermitFile } from "#server/permits";
import type { Route } from "./+types/permit-file";

export function loader(args: Route.LoaderArgs): Promise<Response> {
  const { portal, person, request, params } = requireVisit(args);
  return sendPermitFile(portal, person, request, params);
}
