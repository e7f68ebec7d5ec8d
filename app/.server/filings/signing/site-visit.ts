import { z } from "zod";
import { readApplication, type Application } from "#db/applications";
import { listEvents } from "#db/audit";
import { filingType, type ApplicationKind } from "#lib/completeness";
import { InputError } from "#lib/core";
import { addDays, formatDate, type IsoDate } from "#lib/dates";
import { isClosed } from "#lib/workflow";
import { field, type Portal } from "#server/platform";
import { requireAccess, servicesUsing } from "../workflow/access.ts";
import { addToTimeline } from "../workflow/move.ts";

/** DNR's own practice, from its page for first-time applicants. It is no deadline of the rule. */
const USUAL_DAYS = 30;
const EVENT = "dnr.site-visit";

interface Recorded {
  /** It may lie ahead, once the visit is arranged. */
  visitOn: IsoDate | null;
  letterOn: IsoDate | null;
  /** What DNR's letter says that the next filing must hold. */
  asks: string;
}

export interface SiteVisit extends Recorded {
  expectedBy: IsoDate;
  stage: "awaited" | "overdue" | "arranged" | "made" | "answered";
}

type Filing = { id: string; kind: ApplicationKind; filedOn: IsoDate | null };

/** Undefined unless a visit follows this kind of filing, and it has been filed. The last entry in the log stands. */
export function siteVisitOf(portal: Portal, filing: Filing): SiteVisit | undefined {
  if (filingType(filing).afterFiling !== "site-visit" || !filing.filedOn) return undefined;
  const last = listEvents(portal.db, { applicationId: filing.id, type: EVENT }).at(-1);
  const { visitOn = null, letterOn = null, asks = "" } = (last?.details ?? {}) as Partial<Recorded>;
  const [today, expectedBy] = [portal.today(), addDays(filing.filedOn, USUAL_DAYS)];
  const stage = (): SiteVisit["stage"] => {
    if (letterOn) return "answered";
    if (visitOn) return visitOn > today ? "arranged" : "made";
    return today > expectedBy ? "overdue" : "awaited";
  };
  return { visitOn, letterOn, asks, expectedBy, stage: stage() };
}

export const siteVisitForm = (today: IsoDate, filedOn: IsoDate | null): z.ZodType<Recorded> =>
  z
    .object({
      // DNR often meets a farm before it files, so the visit has no earliest date.
      visitOn: field.optional(field.date("Give the date of the visit.")),
      letterOn: field.optional(
        field.pastDate("Give the date of DNR's letter.", today, {
          date: filedOn ?? undefined,
          what: "the filing",
        }),
      ),
      asks: field.optionalText(),
    })
    .refine(({ letterOn, asks }) => letterOn || !asks, {
      path: ["letterOn"],
      message: "Give the date of DNR's letter.",
    });

const preparerService = servicesUsing((portal, person, id) => requireAccess(portal, person, "prepare", id));

/** Records or corrects the visit and the letter. Blank fields take back what was recorded. */
export const recordSiteVisit = preparerService((portal, access, { visitOn, letterOn, asks }: Recorded) => {
  const before = isClosed(access.application.state) ? undefined : siteVisitOf(portal, access.application);
  if (!before)
    throw new InputError("A site visit can be recorded only for an open application that is filed.");
  if (before.visitOn === visitOn && before.letterOn === letterOn && before.asks === asks) return;
  const parts = [
    visitOn && `DNR's site visit on ${formatDate(visitOn)}`,
    letterOn && `DNR's letter of ${formatDate(letterOn)}`,
  ].filter(Boolean);
  addToTimeline(portal, access, {
    type: EVENT,
    summary: parts.length > 0 ? `Recorded ${parts.join(" and ")}` : "Took back the record of the site visit",
    details: { visitOn, letterOn, asks },
  });
});

/** The visit that followed the filing which this one was started from. */
export function siteVisitBefore(portal: Portal, { basedOnId }: Application): SiteVisit | undefined {
  const earlier = basedOnId ? readApplication(portal.db, basedOnId) : undefined;
  return earlier && siteVisitOf(portal, earlier);
}
