import { ANIMAL_TYPES } from "#lib/animal-units";
import { filingType, type FilingType, type ApplicationKind } from "#lib/completeness";
import type { IsoDate } from "#lib/dates";
import { isClosed, type State } from "#lib/workflow";
import { REASON, TIMING } from "./3400-25/index.ts";
import { headKey } from "./3400-25a/index.ts";
import { CHANGES } from "./changes/section.ts";
import {
  catalogOf,
  entriesOf,
  noneKey,
  withValues,
  type Answers,
  type Entry,
  type NamedValues,
  type QuestionId,
} from "./engine/index.ts";
import { isMapKey } from "./map/stored.ts";
import { reportPeriod, toBuild } from "./term/index.ts";
import { formOf, readAnswers, type FilledForm } from "./versions.ts";

const blanks = (ids: readonly QuestionId[]): NamedValues => Object.fromEntries(ids.map((id) => [id, ""]));

const OF_ONE_TERM = blanks(
  [...TIMING.pages, ...REASON.pages, ...CHANGES.pages].flatMap(({ questions }) =>
    questions.map(({ id }) => id),
  ),
);
const PLANNED = blanks(["stage", "constructionStart", "plansSentOn", "deferPlans", "approved", "approvedOn"]);

/** The herd that was projected is the best guess at today's. Whether it will change is asked again. */
function herdNow(site: NamedValues): NamedValues {
  const from = site.herdChanges === "yes" ? "projected" : "current";
  return {
    ...blanks(["herdChanges", "expansion1", "expansion2", "expansion3"]),
    ...Object.fromEntries(
      ANIMAL_TYPES.flatMap(({ id }) =>
        (["current", "projected"] as const).map((period) => [
          headKey(period, id),
          site[headKey(from, id)] ?? "",
        ]),
      ),
    ),
  };
}

/** Only the applicant knows whether what was proposed has been built. */
const builtNow = ({ stage }: NamedValues): NamedValues => ({
  deferEvaluation: "",
  ...(stage !== "existing" && PLANNED),
});

const NEXT_TERM: Record<string, (entry: NamedValues) => NamedValues> = {
  sites: herdNow,
  otherAnimals: ({ projected = "" }) => ({ current: projected }),
  structures: builtNow,
  facilities: builtNow,
  lots: builtNow,
};

function afterTime(answers: Answers): Answers {
  let carried = withValues(answers, undefined, { ...OF_ONE_TERM, cropYear: "" });
  for (const [list, valuesNow] of Object.entries(NEXT_TERM)) {
    for (const entry of entriesOf(answers, list)) {
      carried = withValues(carried, { list, entryId: entry.id }, valuesNow(entry));
    }
  }
  return carried;
}

type Earlier = FilledForm & { filedOn: IsoDate | null; state: State };

// A closed application counts as never filed, and it led to no permit, so no term has passed since it.
const STARTS: Record<FilingType["startsFrom"], (earlier: Earlier, kind: ApplicationKind) => Answers> = {
  "last-answers": ({ answers }) => answers,
  "previous-step": (earlier, kind) => {
    if (filingType(earlier).followedBy !== kind) return earlier.answers;
    const filedOn = isClosed(earlier.state) ? null : earlier.filedOn;
    return withValues(earlier.answers, undefined, { preliminaryFiledOn: filedOn ?? "" });
  },
  "last-term": ({ answers, ...earlier }, kind) =>
    isClosed(earlier.state) && earlier.kind === kind ? answers : afterTime(answers),
  "farm-today": ({ answers }) => afterTime(answers),
};

/** The answers that a new application of `kind` starts with, from an earlier one of the same operation. */
export function carryAnswers(earlier: Earlier, kind: ApplicationKind): Answers {
  // A request for a variance belongs to one filing.
  const { variances, ...answers } = earlier.answers;
  return STARTS[filingType({ kind }).startsFrom]({ ...earlier, answers }, kind);
}

/** A report or plans, as they were filed. */
export type Filed = FilledForm & { filedOn: IsoDate };

const pick = (answers: Answers, keys: string[]): Answers =>
  Object.fromEntries(Object.entries(answers).filter(([key]) => keys.includes(key)));

/** An annual report knows only the herd. A site that it leaves out has to be counted again. */
function afterReport(answers: Answers, report: Filed): Answers {
  const counted = entriesOf(report.answers, "sites");
  const uncounted = entriesOf(answers, "sites").filter(({ id }) => !counted.some((site) => site.id === id));
  const otherAnimals = entriesOf(report.answers, "otherAnimals").map((entry) => ({
    ...entry,
    projected: entry.current ?? "",
  }));
  return [...counted, ...uncounted.map(({ id }): Entry => ({ id }))].reduce<Answers>(
    (all, site) =>
      withValues(all, { list: "sites", entryId: site.id }, { name: site.name, ...herdNow(site) }),
    {
      ...answers,
      ...pick(report.answers, ["legalName", "entityType", "ownerName", "planAcres"]),
      otherAnimals,
    },
  );
}

/** Plans describe the whole farm. Whether what they cover was built is asked again, but not whether they were sent. */
function afterPlans(answers: Answers, plans: Filed): Answers {
  const { fields, variances, projectSummary, projectMeetsRules, ...described } = afterTime(plans.answers);
  const covered = new Set(toBuild(readAnswers(plans)).map(({ id }) => id));
  const {
    "structures.none": _structures,
    "facilities.none": _facilities,
    "lots.none": _lots,
    ...kept
  } = answers;
  const sent = (list: string): Entry[] =>
    entriesOf(described, list).map((entry) =>
      covered.has(entry.id) ? { ...entry, plansSentOn: plans.filedOn } : entry,
    );
  return { ...kept, ...described, structures: sent("structures"), facilities: sent("facilities") };
}

/** Answers that were carried over, brought up to date by each filing in turn. A late report on an earlier year is passed over. */
export function withFilings(answers: Answers, filings: Filed[]): Answers {
  let knownTo = "";
  return filings.reduce((all, filing) => {
    const period = reportPeriod(readAnswers(filing));
    if (!period) return afterPlans(all, filing);
    if (period.to < knownTo) return all;
    knownTo = period.to;
    return afterReport(all, filing);
  }, answers);
}

/** Only the answers that a form has a place for, since its file could not be read back with any other. */
export function keptBy(filled: FilledForm): Answers {
  const { lists, questions } = catalogOf(formOf(filled));
  const asked = (list: string, key: string): boolean => questions.get(list)?.has(key) ?? false;
  const statements = [...lists.values()].map(noneKey);
  const kept = Object.entries(filled.answers).flatMap(([key, value]): [string, Answers[string]][] => {
    if (typeof value === "string") return asked("", key) || statements.includes(key) ? [[key, value]] : [];
    const list = lists.get(key);
    const isKept = ([id]: [string, string]): boolean =>
      Boolean(list?.managedAt) || asked(key, id) || isMapKey(key, id);
    return list
      ? [
          [
            key,
            value.map((entry) => ({
              id: entry.id,
              ...Object.fromEntries(Object.entries(entry).filter(isKept)),
            })),
          ],
        ]
      : [];
  });
  return Object.fromEntries(kept);
}
