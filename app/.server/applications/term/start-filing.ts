import { listApplications, readApplication } from "#db/applications";
import { currentPermit, listSettled } from "#db/permits";
import { newestFormVersion, readAnswers, type Answers } from "#forms";
import { withValues } from "#forms/engine";
import { dueAfter, withLog, yearEnding } from "#forms/term";
import type { Person } from "#lib/access";
import { duringTerm, filingType } from "#lib/completeness";
import { InputError } from "#lib/core";
import { partsOf, type IsoDate } from "#lib/dates";
import { total } from "#lib/manure";
import { filingLabel, isEditable, stateLabel } from "#lib/workflow";
import { requireOperation } from "#server/people";
import { transact, type Portal } from "#server/platform";
import { editApplication } from "../drafts/edit-application.ts";
import { startApplication, withMainSite } from "../drafts/start-application.ts";
import { yearsLog } from "./years-log.ts";

const ANNUAL = { kind: "annual-report", formVersion: newestFormVersion("annual-report") } as const;

/** The month with which the farm's last report closed its year, unless that was the calendar year. */
function closingMonth({ db }: Portal, operationId: string): number | undefined {
  const last = listApplications(db, operationId).find(({ kind }) => kind === ANNUAL.kind);
  const report = last && readApplication(db, last.id);
  return report && readAnswers(report).number("reportEnds");
}

/** Drafts a year's report from the farm as it stands and from its log. @returns its id, or that of the open draft for the year. */
export function startAnnualReport(portal: Portal, person: Person, operationId: string, year: number): string {
  const draft = (start: Answers): Answers => {
    const monthDay = currentPermit(portal.db, operationId)?.annualReportOn;
    const month = closingMonth(portal, operationId);
    const land = readAnswers({
      kind: "reissuance",
      formVersion: newestFormVersion("reissuance"),
      answers: start,
    }).entries("land");
    const answers = withValues(withMainSite(portal, person, operationId, start), undefined, {
      reportYear: String(year),
      reportEnds: month?.toString(),
      reportDue: monthDay ? dueAfter(yearEnding(year, month), monthDay) : undefined,
      planAcres:
        start.planAcres === undefined && land.length > 0
          ? String(Number(total(land.map((each) => each.number("acres") ?? 0)).toFixed(4)))
          : undefined,
    });
    const logged = yearsLog(portal, { ...ANNUAL, operationId, answers });
    return logged ? withLog(answers, logged.summary) : answers;
  };
  const report = startApplication(portal, person, { operationId, kind: ANNUAL.kind, answers: draft });
  const open = readAnswers(report).number("reportYear") ?? year;
  if (open === year) return report.id;
  throw new InputError(`The report for ${open} is still open. Finish or delete it first.`, { field: "year" });
}

export function startBuildingPlans(portal: Portal, person: Person, operationId: string): string {
  // Its fields have no bearing on what is built.
  const answers = ({ fields, ...start }: Answers): Answers =>
    withMainSite(portal, person, operationId, start);
  return startApplication(portal, person, { operationId, kind: "plans", answers }).id;
}

/** Takes an open report's totals and discharges from the log again. */
export function retakeLog(portal: Portal, person: Person, id: string): void {
  transact(portal, () =>
    editApplication(portal, person, id, (report) => {
      const logged = yearsLog(portal, report);
      if (!logged) throw new InputError("Give the year that the report covers first.");
      const event = {
        type: "application.log-taken",
        summary: "Took the year's totals and discharges from the log",
      };
      return { answers: withLog(report.answers, logged.summary), event };
    }),
  );
}

export interface TermFilings {
  operation: { id: string; name: string };
  hasPermit: boolean;
  /** The years that a report can be started for, earliest first, and the one to offer. */
  years: { year: number; due: IsoDate; sent: boolean }[];
  nextYear: number | undefined;
  filings: { id: string; kind: string; title: string; state: string; filing: string; open: boolean }[];
}

export function termFilings(portal: Portal, person: Person, operationId: string): TermFilings {
  const { db } = portal;
  const { id, name } = requireOperation(portal, person, "prepare", operationId);
  const permit = currentPermit(db, id);
  const settled = new Set(listSettled(db, [id]).map(({ key }) => key));
  const { year: now } = partsOf(portal.today());
  const first = permit ? Math.max(partsOf(permit.permittedSince).year, now - 5) : Infinity;
  const month = closingMonth(portal, id);
  const years = Array.from({ length: Math.max(0, now - first + 1) }, (_, index) => {
    const due = dueAfter(yearEnding(first + index, month), permit?.annualReportOn ?? undefined);
    return { year: first + index, due, sent: settled.has(`annual-report:${partsOf(due).year}`) };
  });
  const filings = listApplications(db, id)
    .filter(duringTerm)
    .flatMap((each) => readApplication(db, each.id) ?? [])
    .map((filing) => {
      const year = readAnswers(filing).text("reportYear");
      return {
        id: filing.id,
        kind: filing.kind,
        title: `${filingType(filing).label}${year ? ` for ${year}` : `, ${filing.reference}`}`,
        state: stateLabel(filing.state, portal.settings.mode),
        filing: filingLabel(filing),
        open: isEditable(filing.state),
      };
    });
  // The portal cannot know what was sent before it had the permit.
  const next = years.find(({ sent, due }) => !sent && due >= (permit?.trackedSince ?? ""));
  return { operation: { id, name }, hasPermit: permit !== undefined, years, nextYear: next?.year, filings };
}
