import type { IsoDate } from "#lib/dates";
import { plural, type Finding, type Outcome } from "#lib/core";
import { failuresFirst, tally, worstOutcome } from "#lib/standards";
import { isScreened, type FilledForm } from "../versions.ts";
import { screenApplication, type Screening } from "./screening.ts";

export interface SummaryPart {
  id: "fields" | "sites" | "structures" | "storage" | "variances";
  title: string;
  /** Undefined while nothing has been answered. */
  outcome: Outcome | undefined;
  text: string;
}

/** A finding with the field, site or structure that it is about. */
export type PlacedFinding = Finding & { place: string; part: SummaryPart["id"]; fieldId?: string };

/** Small enough to send with any page. It advises, and never blocks. */
export interface StandardsSummary {
  parts: SummaryPart[];
  /** The first few. */
  failures: PlacedFinding[];
  failureCount: number;
}

const FAILURES_SHOWN = 5;

export function placedFindings({ fields, sites, structures, storage }: Screening): PlacedFinding[] {
  const at = (
    place: string,
    part: SummaryPart["id"],
    findings: Finding[],
    fieldId?: string,
  ): PlacedFinding[] => findings.map((finding) => ({ ...finding, place, part, fieldId }));
  return [
    ...at("Storage", "storage", [storage.current.finding, storage.projected.finding]),
    ...sites.flatMap(({ name, findings }) => at(name, "sites", findings)),
    ...structures.flatMap(({ name, findings }) => at(name, "structures", findings)),
    ...fields.flatMap(({ id, field, findings }) => at(field, "fields", findings, id)),
  ];
}

/** The days of the herd that the permit is for come first. Findings that an older release froze have no advice. */
function daysInWords({ current, projected }: Screening["storage"]): string | undefined {
  const { advice } = projected;
  if (advice) {
    const today = current.advice && current.advice.days !== advice.days && plural(current.advice.days, "day");
    return [
      `${advice.headline}, by an unconfirmed method.`,
      ...(today ? [`That is with the projected herd and storage. Today you have about ${today}.`] : []),
      ...(advice.shortfall?.sentences ?? []),
    ].join(" ");
  }
  const counted = Object.entries({ current, projected }).flatMap(([herd, { days }]) =>
    days === undefined ? [] : `${plural(days, "day")} with the ${herd} herd`,
  );
  return counted.length > 0 ? `${counted.join(" and ")}, by an unconfirmed method.` : undefined;
}

function storagePart({ storage }: Screening): SummaryPart {
  const outcome = worstOutcome([storage.current.finding, storage.projected.finding]);
  const otherwise = outcome === "not-applicable" ? "There is no liquid to store." : "Not counted yet.";
  return {
    title: "Days of liquid storage",
    id: "storage",
    outcome: storage.started || outcome === "not-applicable" ? outcome : undefined,
    text: daysInWords(storage) ?? otherwise,
  };
}

export function summaryParts(screening: Screening): SummaryPart[] {
  const { hasFields, fields, sites, structures, variances } = screening;
  const part = (
    title: string,
    noun: string,
    id: SummaryPart["id"],
    results: { outcome: Outcome; started?: boolean }[],
  ): SummaryPart =>
    results.some(({ started = true }) => started)
      ? { id, title, outcome: failuresFirst(results)[0]?.outcome, text: tally(results, noun) }
      : { id, title, outcome: undefined, text: "Not screened yet." };
  const requests = variances.map(({ findings }) => ({ outcome: worstOutcome(findings) }));
  return [
    ...(hasFields ? [part("Fields", "field", "fields", fields)] : []),
    part("Sites", "site", "sites", sites),
    ...(structures.length > 0 ? [part("Storage structures", "structure", "structures", structures)] : []),
    storagePart(screening),
    ...(variances.length > 0 ? [part("Variance requests", "request", "variances", requests)] : []),
  ];
}

/** For the task list and the reviewer's screen. */
export function standardsSummary(
  filled: FilledForm,
  today: IsoDate,
  screening: Screening = screenApplication(filled, today),
): StandardsSummary {
  if (!isScreened(filled)) return { parts: [], failures: [], failureCount: 0 };
  const failures = placedFindings(screening).filter(({ outcome }) => outcome === "fails");
  return {
    parts: summaryParts(screening),
    failures: failures.slice(0, FAILURES_SHOWN),
    failureCount: failures.length,
  };
}
