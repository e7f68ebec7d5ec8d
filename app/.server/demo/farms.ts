import type { Values } from "#forms/engine";
import type { ApplicationKind } from "#lib/completeness";
import type { SampleState } from "./sample-states.ts";

export interface SampleApplication {
  kind: ApplicationKind;
  state: SampleState;
  startedDaysAgo: number;
  /** Left without its nutrient plan, for the visitor to attach. */
  unfinished?: boolean;
  /** Answers for a reviewer to catch. */
  slips?: Values;
}

export interface SampleFarm {
  name: string;
  county: string;
  /** `owner` is the one on the demo's page. Null is a farm that the consultant has yet to hand over. */
  owner: "owner" | "client" | null;
  guests?: ("signer" | "viewer" | "worker")[];
  /** From today to the day that it becomes large, was bought, or its permit expires. */
  daysToDate: number;
  permitNumber?: string;
  /** It has had a notice under NR 151. */
  notice?: boolean;
  /** Beyond the sample dairy's 850. */
  moreCows: number;
  applications: SampleApplication[];
}

/** Between them, an application in every state and of every kind. */
// prettier-ignore
export const FARMS: SampleFarm[] = [
  { name: "Sample Creek Dairy", county: "Kewaunee", owner: "owner", guests: ["viewer"], daysToDate: 222, moreCows: 0,
    applications: [{ kind: "preliminary", state: "complete", startedDaysAgo: 180 }, { kind: "final", state: "draft", startedDaysAgo: 6, unfinished: true }] },
  { name: "Sample Prairie Holsteins", county: "Brown", owner: "owner", guests: ["signer", "worker"], daysToDate: 194, moreCows: 600, permitNumber: "WI-9100001-02-0", notice: true,
    applications: [{ kind: "reissuance", state: "awaiting-signature", startedDaysAgo: 3 }] },
  { name: "Sample Ridge Farms", county: "Clark", owner: "client", daysToDate: -112, moreCows: 150,
    applications: [{ kind: "purchase", state: "submitted", startedDaysAgo: 16, slips: { planAu: "1200" } }] },
  { name: "Sample Spring Dairy", county: "Dodge", owner: "client", daysToDate: 430, moreCows: 30,
    applications: [{ kind: "preliminary", state: "submitted", startedDaysAgo: 9 }] },
  { name: "Sample Orchard Farms", county: "Calumet", owner: "client", daysToDate: 610, moreCows: 320,
    applications: [{ kind: "preliminary", state: "submitted", startedDaysAgo: 2 }] },
  { name: "Sample Lakeshore Dairy", county: "Manitowoc", owner: "client", daysToDate: 208, moreCows: 1900, permitNumber: "WI-9100002-03-0",
    applications: [{ kind: "reissuance", state: "in-review", startedDaysAgo: 66 }] },
  { name: "Sample Valley Dairy", county: "Marathon", owner: "client", guests: ["signer"], daysToDate: 245, moreCows: 250,
    applications: [{ kind: "final", state: "changes-requested", startedDaysAgo: 21 }] },
  { name: "Sample Oak Grove Dairy", county: "Dane", owner: "client", daysToDate: 270, moreCows: 400,
    applications: [{ kind: "final", state: "resubmitted", startedDaysAgo: 30 }] },
  { name: "Sample Meadow Farms", county: "Fond du Lac", owner: "client", daysToDate: 520, moreCows: 50,
    applications: [{ kind: "preliminary", state: "rejected", startedDaysAgo: 48 }] },
  { name: "Sample Hilltop Dairy", county: "Door", owner: "client", daysToDate: 900, moreCows: 100,
    applications: [{ kind: "preliminary", state: "withdrawn", startedDaysAgo: 80 }] },
  { name: "Sample River Dairy", county: "Outagamie", owner: null, daysToDate: 205, moreCows: 0, permitNumber: "WI-9100003-01-0",
    applications: [] },
];
