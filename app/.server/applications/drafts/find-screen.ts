import { isEntryId, readAnswers, type FilledForm } from "#forms";
import { catalogOf, screenOf, stepOf, type List, type Screen, type Section } from "#forms/engine";
import type { IsoDate } from "#lib/dates";
import { notFound } from "#server/platform";

export interface PageAddress {
  page: string;
  entry?: string | undefined;
}

export interface FoundScreen extends Screen {
  section: Section;
  list: List | undefined;
  /** False for an entry that is not saved yet, or was removed. */
  exists: boolean;
  /** Saving this page may add its entry to the list. */
  adds: boolean;
}

/** The page with the rest of its step. "Not found" for a page that the application's form does not have. */
export function findScreen(filled: FilledForm, address: PageAddress, today?: IsoDate): FoundScreen {
  const farm = readAnswers(filled, today);
  const section =
    farm.form.sections.find(({ pages }) => pages.some(({ id }) => id === address.page)) ?? notFound();
  const declared = section.pages.find(({ id }) => id === address.page) ?? notFound();
  const { entry } = address;
  const list = declared.list === undefined ? undefined : catalogOf(farm.form).lists.get(declared.list);
  if (!list) {
    return entry === undefined
      ? { ...screenOf(stepOf(declared, farm), farm), section, list, exists: true, adds: false }
      : notFound();
  }
  if (entry === undefined || !isEntryId(entry)) notFound();
  const answers = farm.entry(list, entry);
  const page = stepOf(declared, answers);
  return {
    ...screenOf(page, answers),
    section,
    list,
    exists: farm.entries(list.id).some(({ id }) => id === entry),
    adds: farm.shows(list) && page.questions.some(({ id }) => id === list.nameQuestion),
  };
}

export function findList(filled: FilledForm, id: string): List {
  const list = catalogOf(readAnswers(filled).form).lists.get(id);
  return list && (!list.managedAt || list.cells) ? list : notFound();
}
