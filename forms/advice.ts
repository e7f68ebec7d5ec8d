import { duringTerm, filingType, fitsGeneralPermit, GENERAL_PERMIT, renewsPermit } from "#lib/completeness";
import type { AnimalUnits } from "#lib/animal-units";
import { formatNumber, type Flag } from "#lib/core";
import type { ApplicationFacts } from "./facts.ts";
import type { FilingDates } from "./filing-dates.ts";

const flag = (code: string, citation: string, message: string): Flag => ({ code, message, citation });

const CALL_DNR = flag(
  "purchase-needs-preliminary",
  "NR 243.12(1)(c)",
  "Call DNR at once. Its system takes no first final application without a preliminary one, so file these forms as the preliminary too.",
);
const NO_PRELIMINARY = flag(
  "no-preliminary",
  "NR 243.12(1)(a)",
  "A final application follows a preliminary one, and no filing date is given for yours. If none is filed, file it first.",
);
const STORMWATER = flag(
  "stormwater",
  "Note to NR 243.12(2)(a)3",
  "Construction may also need a stormwater permit under ch. NR 216.",
);
const OTHER_APPROVALS = flag(
  "other-approvals",
  "Note to NR 243.11(1)",
  "Other state and local approvals, such as county siting, are separate from this permit.",
);

/** The rest of the advice asks the applicant to act. */
export const isBackground = ({ code }: Flag): boolean =>
  [STORMWATER, GENERAL_PERMIT, OTHER_APPROVALS].some((each) => each.code === code);

/** What to know about an application that neither blocks it nor changes a result. */
export function adviceOn(facts: ApplicationFacts, dates: FilingDates, size: AnimalUnits | undefined): Flag[] {
  const { sites, structures, facilities, lots, termAnimalUnits } = facts;
  const type = filingType(facts);
  const builds = [...structures, ...facilities, ...lots].some(({ stage }) => stage && stage !== "existing");
  const separate = sites.flatMap(({ name, link }) =>
    link?.outcome === "separate"
      ? flag(
          "separate-site",
          link.citation,
          `By your answers, ${name} is a separate operation. Its animals are counted here until you remove it or change them.`,
        )
      : [],
  );
  const understated =
    size && termAnimalUnits !== undefined && termAnimalUnits < Math.floor(size.animalUnits)
      ? [
          flag(
            "term-below-worksheets",
            "NR 243.12(2)(a)6",
            `You expect at most ${formatNumber(termAnimalUnits)} AU during the term, but your worksheets reach ${formatNumber(size.animalUnits)}. Check both.`,
          ),
        ]
      : [];
  return [
    ...(type.prints.includes("preliminary-copies") ? [CALL_DNR] : []),
    ...(type.startsFrom === "previous-step" && !dates.preliminaryFiledOn ? [NO_PRELIMINARY] : []),
    ...separate,
    ...understated,
    ...(builds ? [STORMWATER] : []),
    ...(size && fitsGeneralPermit(size) && !renewsPermit(facts) && !duringTerm(facts)
      ? [GENERAL_PERMIT]
      : []),
    ...(builds || !duringTerm(facts) ? [OTHER_APPROVALS] : []),
  ];
}
