import { z } from "zod";
import { MOST_PHOTO_BYTES, OTHER_RECORDS } from "#lib/log";
import { requirePerson, requireVisit } from "#server/people";
import { field, form, formAction, type ActionArgs } from "#server/platform";
import { todayForm } from "./enter.ts";
import { chooseInspectionMail } from "./inspection-mail.ts";

type TodayArgs = ActionArgs & { params: { id: string } };

const SMALL_FORM_BYTES = 1_000_000;

function formsOf(args: TodayArgs): Record<string, ReturnType<typeof todayForm>> {
  const { portal, person, params } = requireVisit(args);
  const enter = todayForm(portal, person, params.id);
  return {
    ...Object.fromEntries(["round", "repair", ...OTHER_RECORDS].map((intent) => [intent, enter])),
    mail: form(z.object({ wanted: field.checkbox() }), ({ wanted }) => {
      chooseInspectionMail(portal, person, params.id, wanted);
      return { saved: true } as const;
    }),
  };
}

/** Answers the Today page and the phone's queue alike. Only someone who is signed in is given room for photos. */
export function todayAction(args: TodayArgs): ReturnType<ReturnType<typeof todayForm>> {
  const length = Number(args.request.headers.get("content-length"));
  if (length > 0 && length <= SMALL_FORM_BYTES) return formAction(formsOf)(args);
  requirePerson(args);
  return formAction(formsOf, MOST_PHOTO_BYTES + SMALL_FORM_BYTES)(args);
}
