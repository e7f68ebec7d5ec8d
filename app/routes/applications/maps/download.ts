import { openApplication } from "#server/applications";
import { exportMap } from "#server/applications/maps";
import type { Route } from "./+types/download";

export function loader(args: Route.LoaderArgs): Response {
  return exportMap(openApplication(args, "view").application, args.params.site, args.params.format);
}
