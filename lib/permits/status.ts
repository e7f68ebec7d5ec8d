import { daysBetween, formatDate, type IsoDate } from "../dates/index.ts";
import { reapplyBy } from "./terms.ts";

const PERMIT_STATUS_LABELS = {
  "not-yet-in-force": "Not yet in force",
  "in-force": "In force",
  "reapplication-due": "Reapplication due",
  "reapplication-late": "Reapplication late",
  continued: "Expired, continued",
  "in-doubt": "Expired, continuation in doubt",
  expired: "Expired, no timely application",
  ended: "Ended",
} as const;

export type PermitStatusId = keyof typeof PERMIT_STATUS_LABELS;

export interface PermitStatus {
  id: PermitStatusId;
  label: string;
  message: string;
  citation: string;
}

/** One term and what has happened to it. A date after the one asked about is ignored. */
export interface PermitHistory {
  effective: IsoDate;
  expires: IsoDate;
  printedDue?: IsoDate | null;
  /** The filing date of a reapplication that has not been rejected or withdrawn. */
  reappliedOn?: IsoDate | null;
  /** The date of a deficiency letter about it that is still unanswered. */
  deficientSince?: IsoDate | null;
  /** The date of the letter that completes the exemption of NR 243.12(1)(d). */
  exemptOn?: IsoDate | null;
  endedOn?: IsoDate | null;
  /** The effective date of the next term. */
  replacedOn?: IsoDate | null;
}

/** A reapplication counts as due for the last year before its date. */
export const DUE_WITHIN_DAYS = 365;

const REAPPLY = "NR 243.12(1)(d)";
const CONTINUATION = "Wis. Stat. 227.51(2)";
const TERM = "Wis. Stat. 283.53(1)";

function status(id: PermitStatusId, citation: string, message: string): PermitStatus {
  return { id, label: PERMIT_STATUS_LABELS[id], message, citation };
}

export function permitStatus(permit: PermitHistory, date: IsoDate): PermitStatus {
  const by = (event: IsoDate | null | undefined): IsoDate | undefined =>
    event && event <= date ? event : undefined;
  const { effective, expires, printedDue = null } = permit;
  const [ended, replaced] = [by(permit.endedOn), by(permit.replacedOn)];
  const expiration = formatDate(expires);

  if (ended) return status("ended", TERM, `The permit ended on ${formatDate(ended)}.`);
  if (replaced) return status("ended", TERM, `A new term replaced it on ${formatDate(replaced)}.`);
  if (date < effective)
    return status("not-yet-in-force", TERM, `It takes effect on ${formatDate(effective)}.`);
  if (by(permit.exemptOn)) {
    return date <= expires
      ? status("in-force", REAPPLY, `It runs to ${expiration}. An exemption from reapplying is recorded.`)
      : status("ended", REAPPLY, `It ran out on ${expiration}, with an exemption from reapplying recorded.`);
  }

  const due = reapplyBy({ expires, printedDue });
  const filed = by(permit.reappliedOn);
  if (date <= expires) return beforeExpiration(date, expiration, due, filed);

  if (!filed || filed > reapplyBy({ expires, printedDue: null })) {
    const cause = filed
      ? `the reapplication of ${formatDate(filed)} was late`
      : "no reapplication is on record";
    return status(
      "expired",
      CONTINUATION,
      `It expired on ${expiration}, and ${cause}. A large CAFO may not discharge without a permit: contact DNR now.`,
    );
  }
  if (by(permit.deficientSince)) {
    return status(
      "in-doubt",
      CONTINUATION,
      `It expired on ${expiration}. Only a complete reapplication keeps it in force, and DNR has found this one deficient. Answer DNR's letter.`,
    );
  }
  if (filed > due) {
    return status(
      "in-doubt",
      CONTINUATION,
      `It expired on ${expiration}. The reapplication met the 180-day rule but missed the date printed in the permit. Ask DNR whether the permit continues.`,
    );
  }
  return status(
    "continued",
    CONTINUATION,
    `It expired on ${expiration}. After a timely, complete reapplication it stays in force until DNR acts.`,
  );
}

/** Once the next term is on record, no reapplication is due under this one, whatever was filed. */
export function statusUntilNextTerm(permit: PermitHistory, date: IsoDate): PermitStatus {
  if (date > permit.expires || permit.endedOn) return permitStatus(permit, date);
  return status(
    "in-force",
    TERM,
    `It runs to ${formatDate(permit.expires)}, and the next term is on record.`,
  );
}

function beforeExpiration(
  date: IsoDate,
  expiration: string,
  due: IsoDate,
  filed: IsoDate | undefined,
): PermitStatus {
  const runs = `It runs to ${expiration}.`;
  if (filed && filed <= due)
    return status(
      "in-force",
      REAPPLY,
      `${runs} The reapplication was filed on time, on ${formatDate(filed)}.`,
    );
  if (filed) {
    return status(
      "reapplication-late",
      REAPPLY,
      `${runs} The reapplication was filed late, on ${formatDate(filed)}. Ask DNR what happens at expiration.`,
    );
  }
  if (date > due)
    return status(
      "reapplication-late",
      REAPPLY,
      `${runs} The reapplication was due ${formatDate(due)}. File it now.`,
    );
  const id = daysBetween(date, due) <= DUE_WITHIN_DAYS ? "reapplication-due" : "in-force";
  return status(id, REAPPLY, `${runs} The reapplication is due ${formatDate(due)}.`);
}
