import { FILING_TYPES, type FilingType, type ApplicationKind } from "#lib/completeness";
import { InputError } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import { isEditable, type State } from "#lib/workflow";
import {
  CONTACTS,
  FACILITIES,
  LAND,
  MANURE,
  MANURE_WITH_TYPED_AMOUNTS,
  REASON,
  SITES,
  TIMING,
} from "./3400-25/index.ts";
import { WORKSHEET } from "./3400-25a/index.ts";
import { CHANGES } from "./changes/section.ts";
import { catalogOf, FormReader, type Answers, type Form, type Values } from "./engine/index.ts";
import { EDITED_TEXT } from "./made/edited-text.ts";
import { STANDARDS_SECTIONS } from "./standards/sections.ts";
import { ANNUAL_REPORT, BUILDING_PLANS } from "./term/index.ts";

/** What it takes to read a set of answers. A stored application is one, and so is an export. */
export interface FilledForm {
  kind: ApplicationKind;
  formVersion: number;
  answers: Answers;
  /** A file has none. */
  state?: State;
  /** Only a submission has them: the estimates as they were signed. */
  estimates?: Values;
}

// Signed filings must stay complete, so a question or check added to a released version needs `today`.
const VERSION_2: Form = {
  version: 2,
  sections: [
    CONTACTS,
    TIMING,
    SITES,
    WORKSHEET,
    REASON,
    MANURE,
    FACILITIES,
    LAND,
    CHANGES,
    ...STANDARDS_SECTIONS,
    EDITED_TEXT,
  ],
};

/** The same questions, but the year's amounts must be typed, and a preliminary application needs no maps. */
const VERSION_1: Form = {
  version: 1,
  sections: VERSION_2.sections.map((section) => (section === MANURE ? MANURE_WITH_TYPED_AMOUNTS : section)),
};

/** Every released version of each form, newest first. */
export const FORMS: Record<FilingType["form"], readonly [Form, ...Form[]]> = {
  "permit-application": [VERSION_2, VERSION_1],
  "annual-report": [ANNUAL_REPORT],
  "building-plans": [BUILDING_PLANS],
};

/** The version that a new filing of this kind is made on. */
export const newestFormVersion = (kind: ApplicationKind): number => FORMS[FILING_TYPES[kind].form][0].version;

/** @throws InputError for a version that this program does not know. */
export function formOf({ kind, formVersion }: Omit<FilledForm, "answers">): Form {
  const form = FORMS[FILING_TYPES[kind].form].find(({ version }) => version === formVersion);
  if (form) return form;
  const message = `Form version ${formVersion} is unknown. This program reads up to ${newestFormVersion(kind)}: update it.`;
  throw new InputError(message, { field: "formVersion" });
}

/** Whether its form asks what the screening against state standards needs. */
export const isScreened = (filing: Omit<FilledForm, "answers">): boolean =>
  STANDARDS_SECTIONS.every((section) => formOf(filing).sections.includes(section));

/** With `today`, answers that can still be changed also get the checks that depend on the day. */
export function readAnswers(filled: FilledForm, today?: IsoDate): FormReader {
  const open = filled.state === undefined || isEditable(filled.state);
  return new FormReader(
    formOf(filled),
    filled.kind,
    filled.answers,
    open ? today : undefined,
    undefined,
    filled.estimates,
  );
}

/** Every estimate that stands for an answer. Signing keeps them, so that no later default changes what was signed. */
export function estimatesIn(filled: FilledForm): Values {
  const farm = readAnswers(filled);
  return Object.fromEntries(
    [...catalogOf(farm.form).questions].flatMap(([list, questions]) => {
      const offered = [...questions.values()].flatMap(({ question }) => (question.offer ? question.id : []));
      return (list ? farm.entries(list) : [farm]).flatMap((answers) =>
        offered
          .filter((id) => answers.isEstimate(id))
          .map((id) => [answers.keyOf(id), answers.text(id) ?? ""]),
      );
    }),
  );
}
