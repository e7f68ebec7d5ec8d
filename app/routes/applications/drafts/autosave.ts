import {
  findList,
  findScreen,
  openApplication,
  readPage,
  readRows,
  requireApplication,
  savePage,
  saveRows,
} from "#server/applications";
import { form, formAction, noFields } from "#server/platform";
import type { AutosaveReply } from "#app/components/applications/drafts/use-autosave.ts";
import { InputError } from "#lib/core";
import type { Route } from "./+types/autosave";

const save = formAction((args: Route.ActionArgs) => {
  const { portal, person, id } = openApplication(args, "prepare");
  return form(noFields, (_, sent) => {
    // The application is read again, since the form may have been slow to arrive.
    const application = requireApplication(portal, person, "prepare", id);
    if (application.state === "awaiting-signature") {
      throw new InputError(
        "The application has been sent to be signed. Saving this page will cancel that request.",
      );
    }
    const { page, entry = "" } = args.params;
    if (page === "lists") {
      const rows = readRows(sent, findList(application, entry));
      return { conflicts: saveRows(portal, person, id, entry, rows).conflicts };
    }
    const typed = readPage(sent, findScreen(application, args.params).page);
    return { conflicts: savePage(portal, person, id, args.params, typed).conflicts };
  });
});

const reply = (body: AutosaveReply, status: number): Response => Response.json(body, { status });

/** A lapsed sign-in gets the usual redirect, which the page's script does not follow. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const saved = await save(args);
  return "data" in saved
    ? reply({ outcome: "refused", message: saved.data.problems[0]?.message ?? "" }, saved.init?.status ?? 400)
    : reply({ outcome: "saved", conflicts: saved.conflicts }, 200);
}
