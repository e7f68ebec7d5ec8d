import type { ApplicationInScope } from "#db/applications";
import { approvedDeferrals, dnrEquivalencies } from "#db/reviews";
import { printForms, type Assessment } from "#forms";
import { findAnimalType, nameKey } from "#lib/animal-units";
import { onRecord, type FilingDeadline, type Signature, type SubmittedResults } from "#lib/review";
import type { Portal } from "#server/platform";
import { changesDraft, concernsOf } from "#server/applications";
import type { Signable } from "./signable.ts";

export function deadlineOf({ filingDeadline }: Assessment): FilingDeadline | null {
  if (!filingDeadline) return null;
  const { title, due, citation } = filingDeadline;
  return { title, due, citation };
}

export function resultsOf(
  portal: Portal,
  application: ApplicationInScope,
  signable: Signable,
  signature?: Signature,
): SubmittedResults {
  const { assessment } = signable;
  const animals = assessment.facts.sites.flatMap((site) => [...site.current, ...site.projected]);
  const unlisted = animals.map(({ type }) => type).filter((type) => !findAnimalType(type));
  return {
    forms: printForms(application, assessment, signature),
    checklist: assessment.checklist,
    currentAnimalUnits: assessment.counted ? assessment.current.animalUnits : null,
    projectedAnimalUnits:
      assessment.counted && !assessment.facts.reportYear ? assessment.projected.animalUnits : null,
    unlistedTypes: [...new Map(unlisted.map((type) => [nameKey(type), type])).values()],
    approvedDeferrals: approvedDeferrals(portal.db, application.id),
    equivalencies: dnrEquivalencies(portal.db, application.operationId),
    deadline: deadlineOf(assessment),
    concerns: onRecord(concernsOf(portal, application, assessment)),
    flags: changesDraft(portal, application)?.flags ?? [],
  };
}
