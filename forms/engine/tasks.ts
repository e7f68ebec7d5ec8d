import type { List, Page, Section } from "./declaration.ts";
import { noneKey, problemsOn, problemWithList, type Problem } from "./problems.ts";
import type { FormReader } from "./reader.ts";

/** One page as it is asked of the whole farm or of one entry. */
export interface Screen {
  page: Page;
  answers: FormReader;
  title: string;
  /** Under the application's own address. */
  path: string;
}

/** One line of the task list: a page, a list with its entries' pages, or a section's pages for one entry. */
export interface Task {
  section: Section;
  title: string;
  path: string;
  list?: List;
  screens: Screen[];
}

export type TaskStatus = "done" | "started" | "not-started" | "optional";

export interface PlacedProblem extends Problem {
  part: Section["part"];
  /** The title of its page. */
  where: string;
  path: string;
}

export const listPath = (list: List): string => list.managedAt ?? `lists/${list.id}`;

export function screenOf(page: Page, answers: FormReader): Screen {
  return answers.place
    ? { page, answers, title: `${page.title}: ${answers.name}`, path: `questions/${page.id}/${answers.id}` }
    : { page, answers, title: page.title, path: `questions/${page.id}` };
}

export function screensOf(pages: readonly Page[], answers: FormReader): Screen[] {
  return pages
    .filter((page) => answers.shows(page) && page.questions.some((question) => answers.asks(question)))
    .map((page) => screenOf(page, answers));
}

function tasksIn(section: Section, farm: FormReader): Task[] {
  const pagesFor = (list: string | undefined): Page[] => section.pages.filter((page) => page.list === list);
  const lists = section.lists ?? [];
  const run = (title: string, screens: Screen[]): Task[] =>
    screens[0]
      ? [{ section, title: screens.length > 1 ? title : screens[0].title, path: screens[0].path, screens }]
      : [];

  const tasksFor = (listId: string): Task[] => {
    const own = lists.find(({ id }) => id === listId);
    const entries = farm.entries(listId);
    if (!own)
      return entries.flatMap((entry) =>
        run(`${section.title}: ${entry.name}`, screensOf(pagesFor(listId), entry)),
      );
    const screens = entries.flatMap((entry) => screensOf(pagesFor(listId), entry));
    return farm.shows(own) ? [{ section, title: own.title, path: listPath(own), list: own, screens }] : [];
  };

  // In the order of the pages: a list stands where its first page does.
  const order = new Set([...section.pages.map((page) => page.list ?? page), ...lists.map(({ id }) => id)]);
  return [...order].flatMap((each) =>
    typeof each === "string" ? tasksFor(each) : run(each.title, screensOf([each], farm)),
  );
}

export function tasksOf(farm: FormReader): Task[] {
  return farm.form.sections.flatMap((section) => tasksIn(section, farm));
}

function problemsOf(task: Task, farm: FormReader): PlacedProblem[] {
  const { part } = task.section;
  const empty = task.list && problemWithList(task.list, farm);
  if (empty) return [{ ...empty, part, where: task.title, path: task.path }];
  return task.screens.flatMap(({ page, answers, title, path }) =>
    problemsOn(page, answers).map((problem) => ({ ...problem, part, where: title, path })),
  );
}

export function statusOf(task: Task, farm: FormReader): TaskStatus {
  const { list, screens, section } = task;
  const touched = list
    ? farm.entries(list.id).length > 0 || farm.typed[noneKey(list)] === "yes"
    : screens.some(({ page, answers }) => page.questions.some(({ id }) => answers.typed[id]));
  const open = problemsOf(task, farm).length > 0;
  if (touched) return open ? "started" : "done";
  return open && section.part !== "advisory" ? "not-started" : "optional";
}

/** Everything that keeps the forms, or `only` one of them, from being complete. */
export function formProblems(farm: FormReader, only?: Section["part"]): PlacedProblem[] {
  return farm.form.sections
    .filter(({ part }) => (only ? part === only : part !== "advisory"))
    .flatMap((section) => tasksIn(section, farm))
    .flatMap((task) => problemsOf(task, farm));
}
