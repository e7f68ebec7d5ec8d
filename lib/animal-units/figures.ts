import { legalFigure, type LegalFigure } from "../core/index.ts";
import { FEDERAL_CITATION, FEDERAL_THRESHOLDS } from "./federal.ts";
import { STORAGE_REVIEW_AU, STORAGE_REVIEW_PERCENT } from "./flags.ts";
import {
  ANIMAL_TYPES,
  DETAILS_ON_REQUEST_AU,
  LARGE_CAFO_AU,
  MEDIUM_RANGE_AU,
  POUNDS_PER_AU,
  type AnimalType,
  type Factor,
} from "./table.ts";

const since = "2007-07-01";

function factorFigures({ id, label, combined, individual }: AnimalType): LegalFigure[] {
  const factor = (table: string, name: string, citation: string, { value, confirmed }: Factor): LegalFigure =>
    legalFigure(`table-${table}-${id}`, `${label}: ${name} factor`, value, citation, {
      unit: "AU per head",
      confirmed,
      since,
    });
  const together = factor("2a", "combined", "NR 243.05(2), Table 2A", combined);
  if (!individual) return [together];
  const { group, groupLabel } = individual;
  const grouping = group === id ? {} : { note: `Counted in one group (unconfirmed): ${groupLabel}.` };
  return [together, { ...factor("2b", "individual", "NR 243.05(3), Table 2B", individual), ...grouping }];
}

function listFigures(): LegalFigure[] {
  const size = { unit: "AU", since };
  const anyTime = { ...size, note: 'Read as "at any time", which is unconfirmed and the safe reading.' };
  const storage = (id: string, as: string, value: number, unit: string): LegalFigure =>
    legalFigure(id, `Growth that reopens manure storage, as a ${as}`, value, "NR 243.17(3)(c)4", {
      unit,
      confirmed: false,
      note: "The trigger is confirmed; the duty to show 180 days of storage again is not.",
    });
  const details = "Size from which DNR may ask for the math";
  const medium = "Size from which a discharge or designation makes a medium CAFO";
  const confined = "Confinement in any 12 months that makes a feeding operation";
  const liveWeight = "Live weight of one animal unit, for unlisted types";
  return [
    legalFigure("large-cafo", "Size of a large CAFO", LARGE_CAFO_AU, "NR 243.11(3)", anyTime),
    legalFigure("details-on-request", details, DETAILS_ON_REQUEST_AU, "NR 243.11(4)", size),
    legalFigure("medium-range", medium, MEDIUM_RANGE_AU, "NR 243.26", {
      unit: "AU",
      note: "A smaller farm is a CAFO only if DNR designates it, NR 243.03(59).",
    }),
    legalFigure("feeding-operation-days", confined, 45, "NR 243.03(4)", { unit: "days" }),
    legalFigure("live-weight", liveWeight, POUNDS_PER_AU, "NR 243.05(4)", { unit: "lb", since }),
    storage("storage-review-share", "share", STORAGE_REVIEW_PERCENT, "%"),
    storage("storage-review-size", "size", STORAGE_REVIEW_AU, "AU"),
    ...ANIMAL_TYPES.flatMap(factorFigures),
    ...FEDERAL_THRESHOLDS.map(({ id, label, head }) =>
      legalFigure(`federal-${id}`, `Federal large CAFO: ${label}`, head, FEDERAL_CITATION, { unit: "head" }),
    ),
  ];
}

/** Every legal number behind a size, for the public rules page. */
export const ANIMAL_UNIT_FIGURES: readonly LegalFigure[] = /* @__PURE__ */ listFigures();
