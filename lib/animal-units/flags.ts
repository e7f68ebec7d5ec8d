import Big from "big.js";
import { formatNumber, type Flag } from "../core/index.ts";
import { CATTLE_WITH_CALVES, FEDERAL_CITATION, FEDERAL_THRESHOLDS, federalHead } from "./federal.ts";
import { DETAILS_ON_REQUEST_AU, findAnimalType, LARGE_CAFO_AU } from "./table.ts";
import type { AnimalUnitRow, Totals } from "./totals.ts";

export const STORAGE_REVIEW_PERCENT = 20;
export const STORAGE_REVIEW_AU = 1000;

function federalFlags(rows: readonly AnimalUnitRow[]): Flag[] {
  const met = FEDERAL_THRESHOLDS.filter((threshold) => federalHead(rows, threshold) >= threshold.head);
  const flags = met.map((threshold) => ({
    code: "federal-head-count",
    message: `${formatNumber(federalHead(rows, threshold))} ${threshold.label} meet the federal head count for a large CAFO (${formatNumber(threshold.head)}), though the animal units fall short. Treat the farm as large until DNR says otherwise.`,
    citation: FEDERAL_CITATION,
  }));
  const withCalves = federalHead(rows, CATTLE_WITH_CALVES);
  if (withCalves >= CATTLE_WITH_CALVES.head && !met.some(({ id }) => id === "other-cattle")) {
    flags.push({
      code: "federal-head-count-calves",
      message: `Counting calves, you have ${formatNumber(withCalves)} cattle other than dairy cows and veal calves. The federal head count for a large CAFO is 1,000, and it may take in calves. Ask DNR whether yours count.`,
      citation: FEDERAL_CITATION,
    });
  }
  return flags;
}

function unlistedFlag({ label, equivalency }: AnimalUnitRow): Flag {
  const basis =
    equivalency === undefined
      ? "The figure is an estimate from live weight. DNR sets the equivalency, and may base it on the manure instead."
      : `The figure uses the equivalency that you say DNR set, ${formatNumber(equivalency)} AU per head. Keep DNR's letter.`;
  return {
    code: "unlisted-type",
    message: `Table 2A does not list ${label}. ${basis}`,
    citation: "NR 243.05(4)",
  };
}

function unconfirmedFlags(rows: readonly AnimalUnitRow[]): Flag[] {
  const factors = rows.flatMap((row) => {
    const type = findAnimalType(row.type);
    const methods = [
      ...(type?.combined.confirmed === false ? ["combined"] : []),
      ...(type?.individual?.confirmed === false ? ["individual"] : []),
    ];
    return methods.length > 0 ? [`${row.label} (${methods.join(" and ")})`] : [];
  });
  if (factors.length === 0) return [];
  const message = `These factors could not be compared with an official copy of the tables, so confirm them with DNR: ${factors.join("; ")}.`;
  return [{ code: "unconfirmed-factor", message, citation: "NR 243.05, Tables 2A and 2B" }];
}

/** What to know about a size, most pressing first. */
export function flagsOf({ animalUnits, rows }: Totals): Flag[] {
  const under = animalUnits < LARGE_CAFO_AU;
  const flags = under ? federalFlags(rows) : [];
  if (under && animalUnits > LARGE_CAFO_AU - 1) {
    flags.push({
      code: "between-999-and-1000",
      message: `${formatNumber(animalUnits)} AU is under 1,000, but the rule speaks only of "999 or less" and "1,000 or more". Ask DNR how it treats a size between the two.`,
      citation: "NR 243.11(3)",
    });
  }
  if (animalUnits >= DETAILS_ON_REQUEST_AU) {
    flags.push({
      code: "details-on-request",
      message: `At ${DETAILS_ON_REQUEST_AU} AU or more, DNR may ask how you worked out the number. Keep this math and your head counts.`,
      citation: "NR 243.11(4)",
    });
  }
  return [...flags, ...rows.filter((row) => !row.listed).map(unlistedFlag), ...unconfirmedFlags(rows)];
}

/** For a permitted farm: a flag when growth from one size to another calls for a new look at manure storage. */
export function storageGrowthFlag(fromAu: number, toAu: number): Flag | undefined {
  const growth = new Big(toAu).minus(fromAu);
  const byShare = growth.gt(0) && growth.times(100).gte(new Big(fromAu).times(STORAGE_REVIEW_PERCENT));
  if (!byShare && growth.lt(STORAGE_REVIEW_AU)) return undefined;
  return {
    code: "storage-review",
    message: `Growing from ${formatNumber(fromAu)} to ${formatNumber(toAu)} AU adds ${byShare ? "20% or more" : "1,000 AU or more"}. Expect to show 180 days of manure storage again. That duty is unconfirmed: ask DNR.`,
    citation: "NR 243.17(3)(c)4",
  };
}
