import type { ApplicationKind, ChecklistItem } from "../completeness/index.ts";
import type { IsoDate } from "../dates/index.ts";
import type { Printable } from "../printable/index.ts";
import type { Flag } from "../core/index.ts";
import type { Mode } from "../workflow/index.ts";
import type { Concern } from "./concerns.ts";

/** One file under one checklist item. A file given for two items is listed twice. */
export interface SubmittedFile {
  fileId: string;
  itemId: string;
  name: string;
  sha256: string;
  bytes: number;
  mediaType: string;
  /** 0 for a file that is kept as it is, such as a DWG. */
  pageCount: number;
  confidential: boolean;
  /** Ids of the item's confirmations that the applicant vouched for. */
  confirmed: string[];
}

/** The applicant's answer to one item of a letter. */
export interface SubmittedResponse {
  requestId: string;
  itemId: string | null;
  title: string;
  request: string;
  response: string;
}

/** Everything that a signature covers. */
export interface SignedContent {
  kind: ApplicationKind;
  formVersion: number;
  answers: Record<string, string | (Record<string, string> & { id: string })[]>;
  /** The portal's estimates for the answers that were left blank. Older submissions have none. */
  estimates?: Record<string, string>;
  files: SubmittedFile[];
  responses: SubmittedResponse[];
}

export interface FilingDeadline {
  title: string;
  due: IsoDate;
  citation: string;
}

/** What the portal worked out at signing, kept so that a later release cannot change what was certified. */
export interface SubmittedResults {
  forms: Printable[];
  checklist: ChecklistItem[];
  currentAnimalUnits: number | null;
  projectedAnimalUnits: number | null;
  /** Animal types that Table 2A does not list, as the applicant named them. */
  unlistedTypes: string[];
  approvedDeferrals: string[];
  /** DNR's animal units per head, by the lower-case name of the unlisted type. */
  equivalencies: Record<string, number>;
  deadline: FilingDeadline | null;
  concerns: Concern[];
  /** On a reissuance: growth since the last application, and against the permit. */
  flags: Flag[];
}

export interface Signature {
  personId: string;
  name: string;
  email: string;
  title: string;
  /** The signer's statement of authority, in the words they accepted. */
  authority: string;
  certification: string;
  /** As `toISOString` writes it. */
  signedAt: string;
  confirmedBy: string[];
}

/** The copy of record. Its JSON text is stored and hashed as it stands, so a new shape needs a new version. */
export interface SubmissionRecord {
  format: "cafo-submission";
  version: 1;
  /** The application's reference and this submission's number, such as `CAFO-7K2M-9QXD-2`. */
  reference: string;
  number: number;
  mode: Mode;
  operation: { id: string; name: string; county: string; sample: boolean };
  application: { id: string; reference: string };
  signature: Signature;
  content: SignedContent;
  results: SubmittedResults;
}

/** Animal units now or as projected, whichever is more. */
export function largestHerd({ currentAnimalUnits, projectedAnimalUnits }: SubmittedResults): number | null {
  const known = [currentAnimalUnits, projectedAnimalUnits].filter((units) => units !== null);
  return known.length > 0 ? Math.max(...known) : null;
}
