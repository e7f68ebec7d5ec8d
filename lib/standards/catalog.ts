import type { Finding } from "#lib/core";
import type { Determination } from "./check.ts";
import type { FieldFacts } from "./fields/facts.ts";
import { screenField } from "./fields/screen.ts";
import type { NoticeFacts } from "./notices/facts.ts";
import { screenNotice } from "./notices/screen.ts";
import { screenPermitVariance, screenStandardVariance } from "./notices/variances.ts";
import { BANDS } from "./silurian/figures.ts";
import { screenSite } from "./sites/site.ts";
import { screenStorageDays } from "./sites/storage-days.ts";
import { screenStructure } from "./sites/structure.ts";

export interface StatedRule {
  title: string;
  requires: string;
  citation: string;
  confirmed: boolean;
}

// No rule's wording depends on the date.
const ANY_DAY = "2027-01-01";

const inCodeOrder = new Intl.Collator("en", { numeric: true });

/** The first line of a result's math is the rule that it applied. */
function stated(results: (Finding | Determination)[]): StatedRule[] {
  const rules = results.map((result) => ({
    title: result.title,
    requires: result.working[0]?.text ?? "",
    citation: result.citation,
    confirmed: !("unconfirmed" in result),
  }));
  const distinct = new Map(rules.map((rule) => [rule.citation + rule.requires, rule]));
  return [...distinct.values()].sort((a, b) => inCodeOrder.compare(a.citation, b.citation));
}

const everything = (result: {
  determinations: Determination[];
  findings: Finding[];
}): (Finding | Determination)[] => [...result.determinations, ...result.findings];

/** Every rule of the screening, found by running it on facts that reach each one, so that no list can go stale. */
export function listStandards(): Record<"fields" | "silurian" | "sites" | "notices", StatedRule[]> {
  const onField = (facts: Partial<FieldFacts>): Finding[] =>
    screenField({ field: "", ...facts }, { today: ANY_DAY }).findings;
  const isSilurian = ({ id }: Finding): boolean => id.startsWith("silurian-");
  const general = onField({ bank_damage: false, sensitive_watershed: true });
  const banded = BANDS.flatMap(({ deepestFt }) =>
    (["liquid", "solid"] as const).flatMap((manure) => onField({ manure, silurian_depth_ft: deepestFt })),
  );
  const notices = (["cropland", "livestock"] as const).flatMap((subject) =>
    [true, false].map((eligibleCosts): NoticeFacts => ({
      subject,
      eligibleCosts,
      cafo: false,
      reserve: "enrolled",
      facilityStatus: "existing",
      ...(eligibleCosts && { extendedTo: ANY_DAY }),
    })),
  );
  return {
    fields: stated(general.filter((each) => !isSilurian(each))),
    silurian: stated(
      [...general, ...banded].filter((each) => isSilurian(each) && each.outcome !== "not-applicable"),
    ),
    sites: stated([
      ...everything(screenSite({})),
      ...everything(screenStructure({}, ANY_DAY)),
      {
        ...screenStorageDays({ structures: [], liquid: {} }, "current").finding,
        title: "Days of liquid storage",
      },
    ]),
    notices: stated([
      ...notices
        .flatMap((notice) => everything(screenNotice(notice)))
        .filter((each) => !("outcome" in each) || each.outcome !== "not-applicable"),
      ...screenStandardVariance({ requestedOn: ANY_DAY }),
      ...screenPermitVariance({}),
    ]),
  };
}
