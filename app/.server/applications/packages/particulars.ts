import { type ApplicationFile, assessApplication, isScreened, printForms } from "#forms";
import { printStandards, type Screening } from "#forms/standards";
import type { Evidence } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import type { Concern } from "#lib/review";
import type { Particulars } from "./source.ts";

type Filing = Omit<ApplicationFile, "attachments"> &
  Pick<Evidence, "attachments" | "outdated"> & { reference: string };

/** Works out all that the package says of an application, as it stands on a day. */
export function particularsOf(filing: Filing, today: IsoDate, screening?: Screening): Particulars {
  const assessment = assessApplication(filing, filing, today);
  const { facts, current, projected, counted, verdict } = assessment;
  return {
    reference: filing.reference,
    kind: filing.kind,
    name: facts.legalName ?? "Operation not named yet",
    ownerName: facts.ownerName,
    permitNumber: facts.permitNumber,
    sites: facts.sites.map(({ name, county }) => ({ name, county })),
    herds: counted ? { current, projected } : undefined,
    verdict,
    planAnimalUnits: assessment.planAnimalUnits,
    deadlines: assessment.deadlines.map(({ daysLeft, ...deadline }) => deadline),
    notes: [...(verdict?.flags ?? []), ...assessment.advice],
    forms: printForms(filing, assessment),
    checklist: assessment.checklist,
    standards: isScreened(filing) ? printStandards(filing, today, screening) : [],
    filedOn: filing.filedOn ?? null,
  };
}

/** A count of days late would soon be wrong on paper, and the cover's deadlines already show a missed date. */
export const lasting = (concerns: Concern[]): Concern[] =>
  concerns.filter(({ code }) => code !== "late-filing");
