import { listFailingJobs } from "#db/jobs";
import type { Portal } from "../portal.ts";
import { MAIL_JOB } from "./mail.ts";

export interface MailFailure {
  jobId: string;
  operationId: string | null;
  /** The subject and the address. */
  label: string;
  error: string;
  willRetry: boolean;
}

/** Mail that has failed and not gone since: for one operation, or for all. */
export function listMailFailures(portal: Portal, operationId?: string): MailFailure[] {
  return listFailingJobs(portal.db, MAIL_JOB, operationId).map((job) => ({
    jobId: job.id,
    operationId: job.operationId,
    label: job.label,
    error: job.error ?? "",
    willRetry: job.state !== "failed",
  }));
}
