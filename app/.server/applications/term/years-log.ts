import type { Application } from "#db/applications";
import { rememberer } from "#db/connection";
import { latestSequence } from "#db/log";
import { readAnswers, type FilledForm } from "#forms";
import { reportPeriod } from "#forms/term";
import { filingType } from "#lib/completeness";
import { summarizeLog, type FarmLog, type LogSummary } from "#lib/log";
import { readLog } from "#server/log";
import type { Portal } from "#server/platform";

type Report = FilledForm & Pick<Application, "operationId">;

export interface YearsLog {
  log: FarmLog;
  summary: LogSummary;
  /** Differs whenever the log could say something else. */
  version: string;
}

const remember = rememberer<YearsLog | undefined>();

/** The log of the year that an annual report covers. Undefined for any other filing, and until its year is given. */
export function yearsLog(portal: Portal, report: Report): YearsLog | undefined {
  if (!filingType(report).checklist.parts.includes("years-records")) return undefined;
  const { operationId, answers } = report;
  const today = portal.today();
  const version = `${operationId} ${latestSequence(portal.db, operationId)} ${today}`;
  return remember(answers, version, () => {
    const period = reportPeriod(readAnswers(report));
    const log = period && readLog(portal.db, operationId, period, today);
    return log && { log, summary: summarizeLog(log, period), version };
  });
}
