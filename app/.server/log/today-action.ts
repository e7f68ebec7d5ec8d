import { z } from "zod";
import { MOST_PHOTO_BYTES, OTHER_RECORDS } from "#lib/log";
import { formActionWithFiles, requireVisit } from "#server/people";
import { field, form, type ActionArgs } from "#server/platform";
import { todayForm } from "./enter.ts";
import { chooseInspectionMail } from "./inspection-mail.ts";

type TodayArgs = ActionArgs & { params: { id: string } };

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

/** Answers the Today page and the phone's queue alike. */
export const todayAction = formActionWithFiles(formsOf, MOST_PHOTO_BYTES);
