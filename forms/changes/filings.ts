import { animalUnitTotals } from "#lib/animal-units";
import { filingType } from "#lib/completeness";
import { formatNumber, plural } from "#lib/core";
import { formatDate } from "#lib/dates";
import { wholeHerd } from "../3400-25a/index.ts";
import type { Filed } from "../carry.ts";
import { reportPeriod, toBuild } from "../term/index.ts";
import { readAnswers } from "../versions.ts";

/** What a filing during the term said, as a line of the statement of changes. */
export function describeFiling(filing: Filed): string {
  const farm = readAnswers(filing);
  const filed = `filed ${formatDate(filing.filedOn)}`;
  if (!reportPeriod(farm)) {
    const names = toBuild(farm).map(({ name }) => name);
    return `${filingType(filing).label} for ${new Intl.ListFormat("en-US").format(names)}, ${filed}.`;
  }
  const { animalUnits } = animalUnitTotals(wholeHerd(farm, "current"));
  const { length: discharges } = farm.entries("discharges");
  return `${filingType(filing).label} for ${farm.text("reportYear")}, ${filed}: ${formatNumber(animalUnits)} AU, and ${discharges > 0 ? plural(discharges, "discharge") : "no discharge"}.`;
}
