import { setImmediate as nextTurn } from "node:timers/promises";
import type { Application } from "#db/applications";
import { rememberer } from "#db/connection";
import { findSubmission } from "#db/submissions";
import { acresOf } from "#forms/estimates";
import { entriesOf } from "#forms/engine";
import {
  currentStorage,
  fieldSetting,
  projectedStorage,
  screenApplication,
  screenFieldEntry,
  standardsSummary,
  storageDoubts,
  uncounted,
  type ScreenedField,
  type StandardsSummary,
} from "#forms/standards";
import type { Step } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import type { StorageAdvice } from "#lib/manure";
import { isEditable } from "#lib/workflow";
import type { Portal } from "#server/platform";
import { sharedSource } from "../made/made-now.ts";
import { signedSummary } from "../signed-findings.ts";

/** Screening gives way to other requests after this long. */
const TURN_MS = 2;

const rememberField = rememberer<ScreenedField>();
const rememberSummary = rememberer<Promise<StandardsSummary>>();

/** An edit leaves the other fields' entries as they were, so only a field that changed is screened again. */
async function screenFields(draft: Application, today: IsoDate): Promise<ScreenedField[]> {
  const setting = fieldSetting(draft, today, true);
  const key = JSON.stringify(setting);
  const fields: ScreenedField[] = [];
  let turnEnds = performance.now() + TURN_MS;
  for (const entry of entriesOf(draft.answers, "fields")) {
    const field = entry.field?.trim() || `Unnamed field ${fields.length + 1}`;
    fields.push(
      rememberField(entry, entry.field?.trim() ? key : key + field, () => {
        const screened = screenFieldEntry({ ...entry, field }, setting);
        return { ...screened, findings: screened.findings.filter(({ outcome }) => outcome === "fails") };
      }),
    );
    if (performance.now() < turnEnds) continue;
    await nextTurn();
    turnEnds = performance.now() + TURN_MS;
  }
  return fields;
}

async function summarize(draft: Application, today: IsoDate): Promise<StandardsSummary> {
  const fields = await screenFields(draft, today);
  await nextTurn();
  const rest = screenApplication({ ...draft, answers: { ...draft.answers, fields: [] } }, today, true);
  return standardsSummary(draft, today, { ...rest, fields });
}

/** The findings in brief, for the signing page: the draft's as it stands, or those frozen at signing. */
export async function screeningSummary(portal: Portal, application: Application): Promise<StandardsSummary> {
  const { id, kind, formVersion, state, answers } = application;
  const submission = isEditable(state) ? undefined : findSubmission(portal.db, id);
  if (submission) return signedSummary(portal, submission);
  const today = portal.today();
  return rememberSummary(answers, [kind, formVersion, today], () => summarize(application, today));
}

export interface Estimates {
  /** For the projected herd and storage. */
  advice: StorageAdvice | undefined;
  /** Today's days, where they differ. */
  today: number | undefined;
  estimated: boolean;
  /** Why there may be fewer days. */
  doubts: string[];
  uncounted: string | undefined;
  acres: { low: number; high: number; listed: number; working: Step[] } | undefined;
}

const rememberEstimates = rememberer<Estimates>();

/** The days of storage and the acres of a draft. A signed application has its frozen findings instead. */
export function estimatesOf(application: Application): Estimates | undefined {
  if (!isEditable(application.state)) return undefined;
  return rememberEstimates(application.answers, [application.kind, application.formVersion], () => {
    const { farm } = sharedSource(application);
    const projected = projectedStorage(farm);
    const { result, estimated, manure } = projected;
    const today = currentStorage(farm).result.advice?.days;
    const acres = acresOf(farm);
    return {
      advice: result.advice,
      today: today === result.advice?.days ? undefined : today,
      estimated,
      doubts: storageDoubts(farm, projected),
      uncounted: uncounted(projected)?.message,
      acres: acres && { ...acres, working: manure?.working.slice(-1) ?? [] },
    };
  });
}
