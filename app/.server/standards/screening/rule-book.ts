import { checklistOf, sampleApplication } from "#forms";
import { ANIMAL_UNIT_FIGURES } from "#lib/animal-units";
import { APPLICATION_KINDS, COMPLETENESS_FIGURES, filingType } from "#lib/completeness";
import { DEADLINE_FIGURES } from "#lib/deadlines";
import { MANURE_FIGURES } from "#lib/manure";
import { PERMIT_FIGURES } from "#lib/permits";
import { SIGNING_FIGURES } from "#lib/review";
import type { LegalFigure } from "#lib/core";
import {
  FIELD_FIGURES,
  INCORPORATED_STANDARDS,
  listStandards,
  NOTICE_FIGURES,
  SILURIAN_FIGURES,
  SITE_FIGURES,
  type StatedRule,
} from "#lib/standards";
import { LOG_FIGURES } from "#lib/log";

export interface Chapter {
  id: string;
  title: string;
  rules: StatedRule[];
  figures: readonly LegalFigure[];
}

/** The checklists' items, read from the sample farm, whose answers call for every one of them. */
function checklistRules(): StatedRule[] {
  const items = APPLICATION_KINDS.filter((kind) => filingType({ kind }).seeksPermit).flatMap((kind) =>
    checklistOf(sampleApplication({ kind }), { attachments: [] }),
  );
  const rules = items
    .filter(({ required, unconfirmed, status }) => (required || unconfirmed) && status !== "not-applicable")
    .map(({ title, description, citation, unconfirmed }) => ({
      title: title.replace(/: .*/, ""),
      requires: description,
      citation,
      confirmed: !unconfirmed,
    }));
  return [...new Map(rules.map((rule) => [rule.citation + rule.title, rule])).values()];
}

function compile(): Chapter[] {
  const { fields, silurian, sites, notices } = listStandards();
  const chapter = (
    id: string,
    title: string,
    figures: readonly LegalFigure[],
    rules: StatedRule[] = [],
  ): Chapter => ({ id, title, figures, rules });
  return [
    chapter("animal-units", "Animal units", ANIMAL_UNIT_FIGURES),
    chapter("deadlines", "Deadlines", DEADLINE_FIGURES),
    chapter(
      "application",
      "A complete application",
      [...COMPLETENESS_FIGURES, ...SIGNING_FIGURES],
      checklistRules(),
    ),
    chapter("permits", "Permits", PERMIT_FIGURES),
    chapter("log", "Inspections and records", LOG_FIGURES),
    chapter("fields", "Fields", FIELD_FIGURES, fields),
    chapter("silurian", "Silurian bedrock", SILURIAN_FIGURES, silurian),
    chapter("sites", "Sites and storage", SITE_FIGURES, sites),
    chapter("manure", "Estimates of manure, storage and acres", MANURE_FIGURES),
    chapter("notices", "Notices and variances", NOTICE_FIGURES, notices),
    chapter("technical", "Technical standards of NR 243.07", INCORPORATED_STANDARDS),
  ];
}

let chapters: Chapter[] | undefined;

/** Every rule and figure that the portal applies, from the tables that the code reads. */
export const ruleBook = (): Chapter[] => (chapters ??= compile());

/** The entries that hold every word of `search`, without the chapters that have none. */
export function searchRuleBook(search: string, unconfirmedOnly: boolean): Chapter[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return ruleBook()
    .map((chapter) => {
      const matches = (entry: StatedRule | LegalFigure): boolean => {
        const text = [chapter.title, ...Object.values(entry).map(String)].join(" ").toLowerCase();
        return (
          !(unconfirmedOnly && entry.confirmed) &&
          words.every((word) => text.includes(word.replace(/(?<=\d),(?=\d)/g, "")) || text.includes(word))
        );
      };
      return { ...chapter, rules: chapter.rules.filter(matches), figures: chapter.figures.filter(matches) };
    })
    .filter(({ rules, figures }) => rules.length + figures.length > 0);
}
