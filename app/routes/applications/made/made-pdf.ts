import { InputError } from "#lib/core";
import { downloadMade, openApplication } from "#server/applications";
import type { Route } from "./+types/made-pdf";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { portal, application } = openApplication(args, "view");
  try {
    return await downloadMade(portal, application, args.params.paper);
  } catch (error) {
    // A map service is down, or the printing processes are all busy.
    if (error instanceof InputError)
      return new Response(error.message, {
        status: 503,
        headers: { "Content-Type": "text/plain; charset=utf-8" },
      });
    throw error;
  }
}
