import { href } from "react-router";
import { APPLICATION_KINDS, kindFor, type ApplicationKind, type Circumstances } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import { hasPlanProblems, readHandoff, type Handoff } from "#lib/growth";

/** The address's `kind` is a kind, `ask` to show the questions, or `answered`. A handoff may also give one. */
export function kindIn(query: URLSearchParams, handoff: Handoff | undefined): ReturnType<typeof kindFor> {
  const given = query.get("kind") ?? handoff?.kind;
  const kind = APPLICATION_KINDS.find((each) => each === given);
  const answerTo = (name: keyof Circumstances): boolean | undefined =>
    given === "answered" && query.has(name) ? query.get(name) === "yes" : undefined;
  return kind
    ? { kind }
    : kindFor({
        holdsPermit: answerTo("holdsPermit"),
        becameLargeByPurchase: answerTo("becameLargeByPurchase"),
        filedPreliminary: answerTo("filedPreliminary"),
      });
}

/** The application for a new farm that an address would start, if it leaves only the farm to ask. */
export function startAt(
  address: string | null | undefined,
  today: IsoDate,
): { kind: ApplicationKind; handoff: Handoff | undefined } | undefined {
  const { pathname, searchParams: query } = new URL(address ?? "/", "http://portal");
  if (pathname !== href("/start") || query.has("operation") || hasPlanProblems(query, today))
    return undefined;
  const handoff = readHandoff(query, today);
  const found = kindIn(query, handoff);
  return "needs" in found ? undefined : { kind: found.kind, handoff };
}
