import { InputError } from "#lib/core";
import { form, formAction, noFields, type ActionArgs } from "#server/platform";
import { openApplication, type ApplicationArgs, type OpenApplication } from "./open-application.ts";

export type AutosaveReply =
  | { outcome: "saved"; conflicts: string[] }
  | { outcome: "refused"; message: string }
  | { outcome: "signed-out" };

const reply = (body: AutosaveReply, status: number): Response => Response.json(body, { status });

/**
 * The action behind `useAutosave`. `save` returns the answers that someone else changed too. A lapsed sign-in
 * gets the usual redirect, which the page's script does not follow.
 */
export function autosaveAction<Args extends ActionArgs & ApplicationArgs>(
  save: (opened: OpenApplication, sent: FormData, args: Args) => string[],
): (args: Args) => Promise<Response> {
  const action = formAction((args: Args) => {
    const opened = openApplication(args, "prepare");
    return form(noFields, (_, sent) => {
      if (opened.application.state === "awaiting-signature" && !args.url.searchParams.has("cancel-signing")) {
        throw new InputError(
          "The application has been sent to be signed. Saving this page will cancel that request.",
        );
      }
      return { conflicts: save(opened, sent, args) };
    });
  });
  return async (args) => {
    const saved = await action(args);
    return "data" in saved
      ? reply(
          { outcome: "refused", message: saved.data.problems[0]?.message ?? "" },
          saved.init?.status ?? 400,
        )
      : reply({ outcome: "saved", conflicts: saved.conflicts }, 200);
  };
}
