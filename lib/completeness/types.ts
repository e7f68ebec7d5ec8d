import type { IsoDate } from "../dates/index.ts";
import type { ApplicationKind } from "./filing-types.ts";

export type ItemStatus = "met" | "missing" | "deferred" | "not-applicable";

export const STATUS_LABELS: Record<ItemStatus, string> = {
  met: "Provided",
  missing: "Missing",
  deferred: "Deferred",
  "not-applicable": "Does not apply",
};

/** What sort of thing answers an item. One file may fairly answer several items of one sort. */
export type ItemSort = "form" | "map" | "drawing" | "plans" | "evaluation" | "nutrient-plan" | "other";

/** Something the rule asks of a drawing, which only the applicant can vouch for. */
export interface Confirmation {
  id: string;
  label: string;
}

export interface ChecklistItem {
  /** Stable for the life of the site or facility, and safe in a URL: `aerial-map.s1`, `plans.f2`. */
  id: string;
  title: string;
  citation: string;
  status: ItemStatus;
  /** The heading it is listed under. */
  group: string;
  /** What to provide, in plain words; or why nothing is needed. */
  description: string;
  sort: ItemSort;
  /** False for what DNR usually asks for but the rule does not list. Those never block. */
  required: boolean;
  /** False for an item that the answers satisfy, and for one that does not apply. */
  takesFiles: boolean;
  confirmations: Confirmation[];
  /** What is still wanted, as instructions. Empty unless the status is `missing`. */
  missing: string[];
  /** The applicant asks to hand this in during the permit term, and the rule allows it once DNR approves. */
  deferralRequested?: boolean;
  /** A document that the portal made for it was accepted, and the answers have changed since. That makes it required. */
  outdated?: true;
  siteId?: string;
  facilityId?: string;
  /** The requirement could not be compared with an official copy of the rule. */
  unconfirmed?: boolean;
}

/** What has been given besides the answers. */
export interface Evidence {
  /** One entry for each file under each item. `confirmed` holds ids of the item's confirmations, and any `predates` or `made` notes. */
  attachments: readonly { itemId: string; confirmed: readonly string[] }[];
  /** Ids of the items whose made document is out of date. Those are not among the `attachments`. */
  outdated?: readonly string[];
  /** Ids of the items whose deferral DNR approved in the portal. Elsewhere its letter is an attachment. */
  approvedDeferrals?: readonly string[];
}

export interface FacilityFacts {
  id: string;
  name: string;
  siteId: string | undefined;
  /** The subdivision of NR 243.12(2)(a) that covers it: 2, 3, 4 or 5. */
  family: "housing" | "storage" | "system" | "area" | undefined;
  /** `modified` is an existing facility with a proposed change. */
  stage: "existing" | "modified" | "proposed" | undefined;
  /** DNR has reviewed and approved it as it stands today. */
  approved: boolean | undefined;
  constructionStart: IsoDate | undefined;
  deferPlans: boolean;
  deferEvaluation: boolean;
}

export interface ChecklistFacts extends Evidence {
  kind: ApplicationKind;
  /** What is still unanswered on each form, as instructions. */
  unanswered: { application: string[]; worksheet: string[]; changes: string[]; filing?: string[] };
  sites: readonly { id: string; name: string }[];
  facilities: readonly FacilityFacts[];
  /** Every structure, facility and lot is listed, or the applicant has said that there are none. */
  inventoryDone: boolean;
  /** Animal units expected by the end of the first permit year. */
  firstYearAnimalUnits: number | undefined;
  /** The day the permit is expected to start, from which its five years are counted. */
  termStart: IsoDate | undefined;
  usesOthersLand: boolean;
  /** For an annual report: some land was spread on. */
  spreadsLand?: boolean | undefined;
  /** For plans and specifications: what they cover, and whether there is liquid to store. */
  toBuild?: readonly FacilityFacts[];
  makesLiquid?: boolean | undefined;
  /** From form version 2, a preliminary application needs a map of each site. */
  needsSiteMaps?: boolean | undefined;
}
