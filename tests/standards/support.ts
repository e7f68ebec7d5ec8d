import { attachSampleDocuments } from "#app/.server/demo/sample-documents.ts";
import { editApplication, startApplication } from "#server/applications";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { sampleAnswers } from "#forms";
import { withSampleStandards } from "#forms/standards";
import { screenField } from "#lib/standards";
import { withoutMaps } from "../filings/support.ts";
import { makeOperation, makePerson } from "../support/people.ts";

export const TODAY = "2026-12-01";
export const AGENCY = { PORTAL_MODE: "agency", AGENCY_NAME: "Sample Agency" };

export const findingIn = ({ findings }, id) => findings.find((finding) => finding.id === id);

/** One finding on a field of which only these facts are known. */
export const onField = (id, facts, setting = {}) =>
  findingIn(screenField({ field: "North", ...facts }, { today: TODAY, ...setting }), id);

export const VARIANCE = {
  id: "storage",
  requirement: "NR 243.17(3), 180 days of storage",
  source: "nr-243",
  reasons: "The new lagoon cannot be lined until the ground thaws.",
  safeguards: "A neighbor's permitted storage takes the excess meanwhile.",
};

/** A Kewaunee County farm with a draft. A preliminary needs no files, so it can be signed at once. */
export function startFarm(
  portal,
  {
    kind = "preliminary",
    screened = true,
    more = {},
    owner = makePerson(portal),
    operation = undefined,
  } = {},
) {
  operation ??= makeOperation(portal, owner, { county: "Kewaunee" });
  const sample = sampleAnswers({ kind });
  const answers = { ...(screened ? withSampleStandards(sample, portal.today()) : sample), ...more };
  const id = withoutMaps(portal, startApplication(portal, owner, { operationId: operation.id, kind }));
  return { owner, operation, application: editApplication(portal, owner, id, () => ({ answers })) };
}

export async function signFarm(portal, { owner, application }) {
  if (application.kind !== "preliminary") await attachSampleDocuments(portal, owner, application.id);
  signSample(portal, owner, application.id);
}

export function formOf(values) {
  const form = new FormData();
  for (const [name, value] of Object.entries(values))
    for (const each of [value].flat()) form.append(name, each);
  return form;
}

/** A sound livestock notice with no eligible costs, as it is answered. */
export const NOTICE = {
  standards: "NR 151.06",
  violation: "Roof water runs through the barnyard.",
  measures: "Fit gutters.",
  delivery: "certified",
  startsOn: "2026-11-16",
  complyBy: "2027-06-01",
  imminentThreat: "no",
  countyTold: "yes",
  contents: "standard,status,eligibility,period,consequences",
  cafo: "yes",
  facilityStatus: "existing",
  eligibleCosts: "no",
};

/** A request under NR 151.097 that claims all three conditions. */
export const REQUEST = {
  hardshipOnly: "no",
  research: "no",
  notFeasible: "yes",
  siteConditions: "Bedrock lies at the surface.",
  selfCreated: "no",
  origin: "It is natural.",
  comparableProtection: "yes",
  measures: "A roof over the barnyard.",
};
