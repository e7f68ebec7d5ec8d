import type { HerdEntry } from "#lib/animal-units";
import { formatNumber as n, type Step } from "#lib/core";
import { formatDate } from "#lib/dates";
import { storageFallsShortOn, type Outlook } from "#lib/growth";
import { readPit, type QueryProblem } from "#lib/herd/query";
import { adviseOnPit, estimateManure, type Pit, type StorageAdvice } from "#lib/manure";

/** The calculator's herd, with its site if that is one of several operations, or the planner's outlook. */
export type ManureSubject = { herd: HerdEntry[]; site?: string } | Outlook;

export interface ManureView {
  /** Which herd it is for, where that is not plain. */
  about: string;
  advice: StorageAdvice | undefined;
  /** More to say of the days. */
  remarks: string[];
  rows: { label: string; value: string }[];
  working: Step[];
  problems: QueryProblem[];
}

function whenShort({ plan, current }: Outlook, pit: Pit): string {
  const day = storageFallsShortOn(plan, pit);
  if (!day) return "Storage stays at 180 days or more throughout this plan.";
  return day > current.date
    ? `Storage falls under 180 days on ${formatDate(day)}.`
    : `Storage first fell under 180 days on or before ${formatDate(day)}.`;
}

function herdOf(subject: ManureSubject): [HerdEntry[], about: string] {
  if ("herd" in subject) return [subject.herd, subject.site ? `This is for ${subject.site}.` : ""];
  const { current, term } = subject;
  return term.peak.animalUnits > current.animalUnits
    ? [term.projected, `This is for the herd of ${n(term.peak.animalUnits)} AU that you plan.`]
    : [current.herd, "This is for today’s herd."];
}

/** A herd's manure and acres, and its days of storage once the pit is given. */
export function manureView(subject: ManureSubject, params: URLSearchParams): ManureView {
  const [herd, about] = herdOf(subject);
  const { gallonsPerYear, tonsPerYear, acresRange, working } = estimateManure(herd);
  const { pit, problems } = readPit(params);
  const advice = pit && adviseOnPit(herd, pit);
  const rows = [
    gallonsPerYear > 0 && {
      label: "Liquid manure, with wash water and bedding",
      value: `${n(gallonsPerYear)} gallons a year`,
    },
    tonsPerYear > 0 && { label: "Solid manure", value: `${n(Math.ceil(tonsPerYear))} tons a year` },
    { label: "Land to spread it on", value: `Roughly ${n(acresRange.low)} to ${n(acresRange.high)} acres` },
  ];
  const next = [
    about,
    pit && !advice && "Its manure counts as solid, so there are no days of liquid storage to count.",
    !pit && "plan" in subject && "Enter the size of your pit to see when storage falls under 180 days.",
  ];
  return {
    about: next.filter(Boolean).join(" "),
    advice,
    remarks: [
      ...(pit && "plan" in subject ? [whenShort(subject, pit)] : []),
      "The 180 days are required of a large CAFO. This count leaves out settled solids and the runoff from lots and feed pads, so you may have fewer.",
    ],
    rows: rows.filter((row) => row !== false),
    working: [...working, ...(advice?.working ?? [])],
    problems,
  };
}
