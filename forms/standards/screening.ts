import type { IsoDate } from "#lib/dates";
import type { Finding, Flag, Outcome } from "#lib/core";
import {
  NOT_FULLY_SCREENED,
  readField,
  screenField,
  screenPermitVariance,
  screenSite,
  screenStructure,
  worstOutcome,
  type Determination,
  type FieldFacts,
  type FieldResult,
  type FieldSetting,
  type FieldValues,
  type PermitVariance,
} from "#lib/standards";
import type { FormReader, Section } from "../engine/index.ts";
import { readAnswers, type FilledForm } from "../versions.ts";
import { SITE_STANDARDS, siteFacts } from "./sites.ts";
import { storageCalculation, type AdvisedDays } from "./storage-calculation.ts";
import { storageWarnings, uncounted } from "./storage-doubts.ts";
import { STORAGE_DAYS } from "./storage.ts";
import { STRUCTURE_STANDARDS, structureFacts } from "./structures.ts";
import { varianceFacts } from "./variances.ts";

export type ScreenedField = FieldResult & { id: string; values: FieldValues; facts: FieldFacts };

/** A site or a storage structure. */
export interface ScreenedPlace {
  id: string;
  name: string;
  /** The id of the first page of its questions. */
  page: string;
  /** Some question of the screening has been answered for it. */
  started: boolean;
  outcome: Outcome;
  determinations: Determination[];
  findings: Finding[];
}

export interface ScreenedStorage {
  page: string;
  started: boolean;
  current: AdvisedDays;
  projected: AdvisedDays;
  flags: Flag[];
}

export interface ScreenedVariance extends PermitVariance {
  id: string;
  name: string;
  findings: Finding[];
}

export interface Screening {
  /** False for a farm that spreads nothing on land. */
  hasFields: boolean;
  fields: ScreenedField[];
  /** What the screening of fields leaves out. */
  notScreened: string;
  cropYear: FieldSetting["cropYear"];
  sites: ScreenedPlace[];
  structures: ScreenedPlace[];
  storage: ScreenedStorage;
  variances: ScreenedVariance[];
}

const started = (answers: FormReader, { pages }: Section): boolean =>
  pages.some(({ questions }) => questions.some(({ id }) => answers.typed[id]));

const firstPage = ({ pages }: Section): string => pages[0]?.id ?? "";

function place(
  entry: FormReader,
  section: Section,
  result: Pick<ScreenedPlace, "determinations" | "findings">,
): ScreenedPlace {
  const found = { ...result, outcome: worstOutcome(result.findings) };
  return {
    id: entry.id,
    name: entry.name,
    page: firstPage(section),
    started: started(entry, section),
    ...found,
  };
}

/** The farm's counties can rule Silurian bedrock out only if every site has its county. */
function settingOf(farm: FormReader, today: IsoDate, isDraft: boolean): FieldSetting {
  const counties = farm.entries("sites").map((site) => site.text("county"));
  const known = counties.filter((county) => county !== undefined);
  const cropYear = farm.number("cropYear") ?? (isDraft ? null : undefined);
  return { today, cropYear, counties: known.length === counties.length ? [...new Set(known)] : [] };
}

export const fieldSetting = (filled: FilledForm, today: IsoDate, isDraft: boolean = false): FieldSetting =>
  settingOf(readAnswers(filled), today, isDraft);

export function screenFieldEntry({ id = "", ...values }: FieldValues, setting: FieldSetting): ScreenedField {
  const { facts, problems } = readField(values);
  const result = screenField(facts, setting);
  const unusable = Object.values(problems).map((message) => ({
    code: "unusable-answer",
    message,
    citation: "Not used",
  }));
  return { ...result, flags: [...unusable, ...result.flags], id, values, facts };
}

function fieldsOf(farm: FormReader, setting: FieldSetting): ScreenedField[] {
  return farm
    .entries("fields")
    .map(({ typed, name }) => screenFieldEntry({ ...typed, field: name }, setting));
}

function variancesOf(farm: FormReader): ScreenedVariance[] {
  return farm.entries("variances").map((entry) => {
    const facts = varianceFacts(entry);
    return { id: entry.id, name: entry.name, ...facts, findings: screenPermitVariance(facts) };
  });
}

function storageOf(farm: FormReader, today: IsoDate): ScreenedStorage {
  const calculation = storageCalculation(farm, "projected", today);
  const [projected, none] = [calculation.result, uncounted(calculation)];
  return {
    page: firstPage(STORAGE_DAYS),
    started: started(farm, STORAGE_DAYS) || projected.days !== undefined,
    current: storageCalculation(farm, "current", today).result,
    projected,
    flags: [...storageWarnings(farm, calculation), ...(none ? [none] : [])],
  };
}

export const screenVariances = (filled: FilledForm): ScreenedVariance[] => variancesOf(readAnswers(filled));

/**
 * For a submission, `today` is the day it was signed, and a blank crop year is that day's year. A draft has no
 * such fixed day, so its P index waits for the crop year.
 */
export function screenApplication(filled: FilledForm, today: IsoDate, isDraft: boolean = false): Screening {
  const farm = readAnswers(filled);
  const setting = settingOf(farm, today, isDraft);
  return {
    hasFields: farm.yes("landApplies") !== false,
    fields: fieldsOf(farm, setting),
    notScreened: NOT_FULLY_SCREENED,
    cropYear: setting.cropYear,
    sites: farm.entries("sites").map((site) => place(site, SITE_STANDARDS, screenSite(siteFacts(site)))),
    structures: farm
      .entries("structures")
      .map((each) => place(each, STRUCTURE_STANDARDS, screenStructure(structureFacts(each), today))),
    storage: storageOf(farm, today),
    variances: variancesOf(farm),
  };
}
