import { downloadMade, openApplication } from "#server/applications";
import type { Route } from "./+types/made-pdf";

export function loader(args: Route.LoaderArgs): Promise<Response> {
  const { portal, application } = openApplication(args, "view");
  return downloadMade(portal, application, args.params.paper);
}
