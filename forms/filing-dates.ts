import { duringTerm, FILING_TYPES, type ApplicationKind } from "#lib/completeness";
import { addDays, type IsoDate } from "#lib/dates";
import { byDueDate, deadlinesFor, plansDeadline, yearlyDeadline, type Deadline } from "#lib/deadlines";
import { isLargeBefore } from "./3400-25a/index.ts";
import type { Reader } from "./engine/index.ts";
import { inventoryOf } from "./facts.ts";
import { reportDue } from "./term/index.ts";

export interface Construction {
  id: string;
  name: string;
  start: IsoDate;
  plansSentOn: IsoDate | undefined;
  /** The applicant asks to hand its plans in during the term, so filing the application does not file them. */
  deferred: boolean;
}

/** The answers that start a clock. Only those of the application's kind are ever set. */
export interface FilingDates {
  becomesLarge: IsoDate | undefined;
  preliminaryFiledOn: IsoDate | undefined;
  purchased: IsoDate | undefined;
  expires: IsoDate | undefined;
  printedDue: IsoDate | undefined;
  /** When the permit applied for is expected to start. */
  termStart: IsoDate | undefined;
  /** When an annual report falls due. */
  report: ReturnType<typeof reportDue>;
  /** Reviewable facilities that are to be built or changed. */
  constructions: Construction[];
}

export function datesOf(farm: Reader): FilingDates {
  const { structures, facilities } = inventoryOf(farm);
  const stated = farm.date("becomesLarge");
  // A date that the worksheets contradict starts no clock: the form questions it instead.
  const becomesLarge = stated && isLargeBefore(stated, farm) ? undefined : stated;
  const purchased = farm.date("purchased");
  const expires = farm.date("permitExpires");
  return {
    becomesLarge,
    preliminaryFiledOn: farm.date("preliminaryFiledOn"),
    purchased,
    expires,
    printedDue: farm.date("permitPrintedDue"),
    termStart: farm.date("permitStart") ?? becomesLarge ?? purchased ?? (expires && addDays(expires, 1)),
    report: reportDue(farm),
    constructions: [...structures, ...facilities].flatMap(
      ({ id, name, reviewable, constructionStart: start, plansSentOn, deferPlans }) =>
        reviewable && start ? [{ id, name, start, plansSentOn, deferred: deferPlans }] : [],
    ),
  };
}

interface Filing {
  kind: ApplicationKind;
  filedOn: IsoDate | undefined;
  /** Whether the application holds this facility's plans. */
  holdsPlans: (facilityId: string) => boolean;
}

export function deadlinesOf(
  dates: FilingDates,
  { kind, filedOn, holdsPlans }: Filing,
  today: IsoDate,
): Deadline[] {
  const filed = { preliminary: dates.preliminaryFiledOn, [FILING_TYPES[kind].deadline]: filedOn };
  // Plans that went to DNR earlier are no part of a filing of plans.
  const own = dates.constructions.filter(({ plansSentOn }) => !(plansSentOn && duringTerm({ kind })));
  const plans = own.map(({ id, name, start, plansSentOn }) => {
    const deadline = plansDeadline(start, today, plansSentOn ?? (holdsPlans(id) ? filedOn : undefined));
    return { ...deadline, title: `${deadline.title}: ${name}` };
  });
  const report =
    dates.report && yearlyDeadline("annual-report", dates.report.year, today, { ...dates.report, filedOn });
  return [...deadlinesFor({ ...dates, filed }, today), ...plans, ...(report ? [report] : [])].sort(byDueDate);
}
