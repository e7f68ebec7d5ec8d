import type { List, Page, Section } from "./declaration.ts";
import { noneKey, problemsOn, problemWithList } from "./problems.ts";
import { catalogOf, type FormReader } from "./reader.ts";
import { listPath, screenOf, screensOf, tasksOf, type Screen, type Task } from "./tasks.ts";

/** The page of check boxes that starts every list with `kinds`. */
export const INVENTORY_PATH = "inventory";
export const INVENTORY_TITLE = "Which of these does the farm have?";
/** What follows the last question. */
const DOCUMENTS_PATH = "documents";

/** Several pages as one, which is read, saved and checked like any other. */
export function joinPages(title: string, first: Page, parts: readonly Page[]): Page {
  return { id: first.id, title, list: first.list, parts, questions: parts.flatMap((each) => each.questions) };
}

/** What is shown at a page's address: the page, with the others of its step that are asked. */
export function stepOf(page: Page, answers: FormReader): Page {
  const pages = answers.form.sections.flatMap((section) => section.pages);
  const together = pages.filter(({ step }) => page.step !== undefined && step === page.step);
  const parts = screensOf(together, answers).map((screen) => screen.page);
  return page.step && parts.length > 1 && parts.includes(page) ? joinPages(page.step, page, parts) : page;
}

/** The first page of an entry, which need not exist yet. */
export function entryPath(list: List, entryId: string, farm: FormReader): string {
  if (list.managedAt) return `${list.managedAt}/new`;
  const page = catalogOf(farm.form).questions.get(list.id)?.get(list.nameQuestion)?.page;
  return page ? screenOf(page, farm.entry(list, entryId)).path : listPath(list);
}

export const inventoryLists = (farm: FormReader): List[] =>
  [...catalogOf(farm.form).lists.values()].filter((list) => list.kinds && farm.shows(list));

/** What is shown at one time: a page, the pages of a step, or a list that has no entries. */
interface Stop {
  task: Task;
  screens: Screen[];
}

/** A step stands where its last page does, since its pages may rest on any answer before that. */
function stopsOf(tasks: Task[]): Stop[] {
  const stops = new Map<string, Stop>();
  for (const task of tasks) {
    if (task.screens.length === 0) stops.set(task.path, { task, screens: [] });
    for (const screen of task.screens) {
      const key = screen.page.step ? `${screen.page.step}/${screen.answers.id}` : screen.path;
      const screens = [...(stops.get(key)?.screens ?? []), screen];
      stops.delete(key);
      stops.set(key, { task, screens });
    }
  }
  return [...stops.values()];
}

/** Whether a question is left for the consultant. The entry's id is empty for the whole farm. */
export type Waiting = (entryId: string, question: string) => boolean;

/** A screen has a problem that is not left for the consultant. */
export const holdsUp = ({ page, answers }: Screen, waiting?: Waiting): boolean =>
  problemsOn(page, answers).some(({ question }) => !waiting?.(answers.id, question));

function isOpen({ task: { list }, screens }: Stop, farm: FormReader, { waiting }: Way): boolean {
  if (list && screens.length === 0)
    return problemWithList(list, farm) !== undefined && !waiting?.("", noneKey(list));
  return screens.some((screen) => holdsUp(screen, waiting));
}

export interface Way {
  /** For the first entry of a list that must have one. */
  newId: string;
  /** On a wide screen a list is filled in as a table, and on a narrow one an entry at a time. */
  wide?: boolean;
  waiting?: Waiting;
}

function pathTo({ task: { list, path }, screens: [screen] }: Stop, farm: FormReader, way: Way): string {
  if (!list) return screen?.path ?? path;
  const asTable = way.wide && list.columns && farm.entries(list.id).length !== 1;
  if (screen) return asTable ? path : screen.path;
  const untouched = inventoryLists(farm).every((each) => problemWithList(each, farm));
  if (list.kinds && (untouched || !asTable)) return INVENTORY_PATH;
  return asTable || list.none ? path : entryPath(list, way.newId, farm);
}

/** The page after this one, if it is about the same entry. */
function furtherPage({ task, screens }: Stop): Screen | undefined {
  const last = screens.at(-1);
  const next = last && task.screens[task.screens.indexOf(last) + 1];
  return next?.answers === last?.answers ? next : undefined;
}

function openStop(all: Stop[], farm: FormReader, way: Way, section?: Section): Stop | undefined {
  const stops = all.filter(({ task }) => task.section.part !== "advisory");
  const from = stops.findIndex(({ task }) => task.section === section);
  return [...stops.slice(Math.max(0, from)), ...stops].find((stop) => isOpen(stop, farm, way));
}

/** The first thing to answer, in the order of "Save and continue". */
export function firstToAnswer(farm: FormReader, way: Way): { title: string; path: string } | undefined {
  const stop = openStop(stopsOf(tasksOf(farm)), farm, way);
  if (!stop) return undefined;
  const [path, [screen]] = [pathTo(stop, farm, way), stop.screens];
  if (path === INVENTORY_PATH) return { path, title: INVENTORY_TITLE };
  const shown =
    screen?.path === path ? screenOf(stepOf(screen.page, screen.answers), screen.answers) : stop.task;
  return { path, title: shown.title };
}

/**
 * Where "Save and continue" leads from a page, a list or the inventory: the next thing to answer, from the
 * start of this section onward and then from the start of the form. With no path, the first such thing.
 * Empty for the task list.
 */
export function pathAfter(path: string | undefined, farm: FormReader, way: Way): string {
  const tasks = tasksOf(farm);
  const all = stopsOf(tasks);
  const here = all.find(({ screens }) => screens.some((screen) => screen.path === path));
  const task =
    here?.task ?? tasks.find((each) => (path === INVENTORY_PATH ? each.list?.kinds : each.path === path));
  const further = here && furtherPage(here);
  // An optional section has nothing that must be answered, so it is walked in order.
  if (task?.section.part === "advisory")
    return further?.path ?? (here && task.list ? task.path : (tasks[tasks.indexOf(task) + 1]?.path ?? ""));
  // An entry's further page is offered while it is blank, even if all its questions are optional.
  if (further && !further.page.questions.some(({ id }) => further.answers.typed[id])) return further.path;

  const next = openStop(all, farm, way, task?.section);
  return next ? pathTo(next, farm, way) : DOCUMENTS_PATH;
}
