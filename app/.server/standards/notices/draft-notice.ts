import { z } from "zod";
import { listApplications } from "#db/applications";
import { updateNotice } from "#db/notices";
import { findSubmission } from "#db/submissions";
import { LONGEST_TEXT } from "#forms/engine";
import { noticePages, placedFindings, type PlacedFinding } from "#forms/standards";
import type { Person } from "#lib/access";
import { filingType } from "#lib/completeness";
import { formatDate } from "#lib/dates";
import type { Printable } from "#lib/printable";
import { InputError, plural } from "#lib/core";
import {
  CITED_STANDARDS,
  noticeLetter,
  screenNotice,
  STANDARD_IDS,
  standardCited,
  type StandardId,
} from "#lib/standards";
import { signedScreening } from "#server/applications";
import { field, transact, type Portal } from "#server/platform";
import { requireOperation } from "#server/people";
import { problemsWith } from "../screening/standalone-page.ts";
import { noteOnRecord, openNotice, tellFarm, type NoticeAddress, type OpenNotice } from "./open-notice.ts";
import { addNotice, storedForm } from "./save-notice.ts";

interface Citable {
  /** The submission that the findings come from. */
  reference: string | undefined;
  standards: { id: StandardId; findings: PlacedFinding[] }[];
}

/** What fails in the operation's newest submission that was screened, by standard. Staff never see the findings of a draft. */
export function findingsToCite(portal: Portal, operationId: string): Citable {
  const [submission] = listApplications(portal.db, operationId)
    .filter((each) => filingType(each).form !== "annual-report")
    .flatMap(({ id }) => findSubmission(portal.db, id) ?? [])
    .sort((a, b) => b.submittedAt.getTime() - a.submittedAt.getTime());
  const screening = submission && signedScreening(portal, submission);
  const failures = screening ? placedFindings(screening).filter(({ outcome }) => outcome === "fails") : [];
  const standards = STANDARD_IDS.map((id) => ({
    id,
    findings: failures.filter(({ citation }) => standardCited(citation) === id),
  }));
  return { reference: submission?.reference, standards };
}

/** Joins as many lines as fit in an answer, and says how many were left out. */
function asAnswer(lines: string[]): string {
  let length = 0;
  const kept = lines.filter((line) => (length += line.length + 1) < LONGEST_TEXT - 100);
  const more = lines.length - kept.length;
  if (more > 0) kept.push(`And ${plural(more, "more finding")}, as listed in the application.`);
  return kept.join("\n");
}

/** One checkbox for each standard. */
export const draftForm: z.ZodType<StandardId[]> = z
  .object(Object.fromEntries(STANDARD_IDS.map((id) => [id, field.checkbox()])))
  .transform((checked) => STANDARD_IDS.filter((id) => checked[id]));

export function draftNotice(
  portal: Portal,
  person: Person,
  operationId: string,
  chosen: StandardId[],
): string {
  requireOperation(portal, person, "review", operationId);
  const { reference, standards } = findingsToCite(portal, operationId);
  const cited = standards.filter(({ id }) => chosen.includes(id));
  const [subject, other] = new Set(cited.map(({ id }) => CITED_STANDARDS[id].subject));
  if (!subject) throw new InputError("Choose at least one standard.");
  if (other) throw new InputError("Draft one notice for cropland and another for the livestock facility.");
  const findings = cited.flatMap((each) => each.findings);
  const answers = {
    standards: cited.map(({ id }) => id).join(","),
    violation: asAnswer(findings.map(({ place, message, citation }) => `${place}: ${message} (${citation})`)),
    measures: asAnswer(findings.flatMap(({ place, fix }) => (fix ? `${place}: ${fix}` : []))),
    ...(reference && { cafo: "yes" }),
  };
  return addNotice(portal, person, operationId, { subject, status: "drafted", answers });
}

/** The notice as it was issued or, until then, as it would read. A notice recorded from paper has none. */
export function letterOf(
  portal: Portal,
  { notice, operation, read }: OpenNotice,
  issued: boolean = false,
): Printable | undefined {
  if (notice.status !== "drafted") return notice.letter ?? undefined;
  const from = portal.settings.mode === "agency" ? portal.settings.agencyName : "In-house review, not DNR";
  const head = {
    from,
    to: `${operation.name}, ${operation.county} County`,
    date: issued ? read.facts.startsOn : undefined,
  };
  const words = {
    standards: read.standards,
    violation: read.reader.text("violation"),
    measures: read.reader.text("measures"),
  };
  return noticeLetter(head, read.facts, words);
}

/** What keeps a draft from being issued. */
export function obstaclesTo({ notice, read }: OpenNotice): string[] {
  const blanks = noticePages(notice).flatMap((page) => problemsWith(page, read.reader));
  if (blanks.length > 0) return blanks.map(({ message }) => message);
  const { determinations, findings } = screenNotice(read.facts);
  return [
    ...determinations.filter(({ answer }) => answer === "unknown" || answer === "ask").slice(0, 1),
    ...findings.filter(({ outcome }) => outcome === "fails" || outcome === "needs-input"),
  ].map(({ title, message }) => `${title}: ${message}`);
}

export function issueNotice(portal: Portal, person: Person, address: NoticeAddress): void {
  transact(portal, () => {
    const open = openNotice(portal, person, "review", address);
    const { notice, operation, read, path } = open;
    if (notice.status !== "drafted") return;
    if (portal.settings.mode !== "agency")
      throw new InputError("Only DNR issues a notice. This portal can only draft one.");
    const [obstacle] = obstaclesTo(open);
    if (obstacle) throw new InputError(obstacle);
    if ((read.facts.startsOn ?? "") > portal.today()) {
      throw new InputError("Its postmark or delivery is in the future. Issue it on the day it goes out.");
    }
    const issued = { ...notice, status: "issued" as const };
    updateNotice(portal.db, notice.id, {
      status: "issued",
      letter: letterOf(portal, open, true),
      ...storedForm(issued),
    });
    const served = openNotice(portal, person, "review", address);
    noteOnRecord(portal, served, "notice.issued", `Issued a notice under ${read.citation}`);
    tellFarm(portal, operation.id, `A notice for ${operation.name}: ${served.name}`, [
      `${portal.settings.agencyName} has issued ${operation.name} a notice under ${read.citation}. The notice itself comes by certified mail or in person.`,
      `The compliance period ends on ${formatDate(read.dueOn ?? portal.today())}.`,
      { button: "Read the notice", to: path },
    ]);
  });
}
