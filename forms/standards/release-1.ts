import type { Finding, Outcome } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import { NOT_FULLY_SCREENED, worstOutcome } from "#lib/standards";
import type { FilledForm } from "../versions.ts";
import { screenApplication, type Screening } from "./screening.ts";

const NOT_SCREENED_THEN =
  "Not fully screened: of NR 243.14, only the winter limits on liquid manure are checked. Its setbacks, rate limits and winter rules for solid manure are not, nor is NRCS 590.";

/** Every rule that was added after release 1.0.0 has an id that starts with "cafo-". */
function withoutLaterRules<Result extends { findings: Finding[]; outcome: Outcome }>(result: Result): Result {
  const findings = result.findings.filter(({ id }) => !id.startsWith("cafo-"));
  return { ...result, findings, outcome: worstOutcome(findings) };
}

/** Release 1.0.0 stored no findings with a submission, so they are worked out again, by the rules that it had. */
export function screenAsRelease1(content: FilledForm, signedOn: IsoDate): Screening {
  const screening = screenApplication({ ...content, estimates: {} }, signedOn);
  return {
    ...screening,
    notScreened: NOT_SCREENED_THEN,
    fields: screening.fields.map((field) => ({
      ...withoutLaterRules(field),
      notScreened: field.notScreened.replace(NOT_FULLY_SCREENED, NOT_SCREENED_THEN),
    })),
    sites: screening.sites.map(withoutLaterRules),
    structures: screening.structures.map(withoutLaterRules),
  };
}
