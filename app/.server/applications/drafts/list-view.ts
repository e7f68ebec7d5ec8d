import { readAnswers, type FilledForm } from "#forms";
import {
  groupOf,
  noneKey,
  problemsOn,
  stepOf,
  tasksOf,
  type List,
  type QuestionId,
  type Screen,
} from "#forms/engine";
import type { IsoDate } from "#lib/dates";
import { findList } from "./find-screen.ts";

/** The answers that tell one entry from another at a glance. */
const TELLING: QuestionId[] = ["type", "county", "site", "stage", "acres", "tenure", "current"];

interface EntryView {
  about: string;
  pages: { title: string; path: string; open: boolean }[];
}

function entryOf(screens: Screen[]): EntryView {
  const rows = screens.flatMap((screen) => groupOf(screen).rows);
  return {
    about: TELLING.flatMap(
      (id) => rows.find(({ question, problem }) => question === id && !problem)?.value || [],
    ).join(" · "),
    pages: screens
      .filter(({ page }, index) => !page.step || page.step !== screens[index - 1]?.page.step)
      .map(({ page, answers, path }) => ({
        title: page.title,
        path,
        open: problemsOn(stepOf(page, answers), answers).length > 0,
      })),
  };
}

export interface ListView {
  list: Pick<List, "id" | "title" | "noun" | "intro" | "none" | "managedAt">;
  statedNone: boolean;
  /** The list can be started from the inventory's check boxes. */
  hasKinds: boolean;
  entries: (EntryView & { id: string; name: string })[];
}

/** Undefined if this application does not ask for the list. `only` names the entries to show. */
export function listView(
  filled: FilledForm,
  listId: string,
  today: IsoDate,
  only?: string[],
): ListView | undefined {
  const list = findList(filled, listId);
  const farm = readAnswers(filled, today);
  const task = tasksOf(farm).find((each) => each.list === list);
  if (!task) return undefined;
  return {
    list: {
      id: list.id,
      title: list.title,
      noun: list.noun,
      intro: list.intro,
      none: list.none,
      managedAt: list.managedAt,
    },
    statedNone: farm.typed[noneKey(list)] === "yes",
    hasKinds: list.kinds !== undefined,
    entries: farm
      .entries(list.id)
      .filter(({ id }) => only?.includes(id) ?? true)
      .map(({ id, name }) => ({
        id,
        name,
        ...entryOf(task.screens.filter(({ answers }) => answers.id === id)),
        ...(list.managedAt && {
          pages: [{ title: list.title, path: `${list.managedAt}/${id}`, open: false }],
        }),
      })),
  };
}
