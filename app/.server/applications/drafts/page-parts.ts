import { tasksOf, type FormReader, type List, type Task, type Values } from "#forms/engine";
import type { FoundScreen } from "./find-screen.ts";
import { fieldsOf, type FieldView } from "./question-fields.ts";

/** One declared page, among those that are shown together. */
export interface PartView {
  id: string;
  /** Left out where the screen's own title says the same. */
  title?: string | undefined;
  intro?: string | undefined;
  citation?: string | undefined;
  folded?: boolean;
  sparse?: boolean;
  fields: FieldView[];
}

/** What the portal knows already, for the boxes that are blank. An estimate needs no typing, so it is not among them. */
export function offeredValues({ page, answers }: FoundScreen): Values {
  return Object.fromEntries(
    page.questions.flatMap(({ id, offer }) => {
      const offered = answers.typed[id] ? undefined : offer?.(answers);
      return offered && !offered.estimate ? [[id, String(offered.value)]] : [];
    }),
  );
}

export function partsOf(screen: FoundScreen): PartView[] {
  const { page, answers } = screen;
  const offered = offeredValues(screen);
  const fields = fieldsOf(screen).map((field) => {
    const note =
      field.id in offered && page.questions.find(({ id }) => id === field.id)?.offer?.(answers)?.note;
    return note ? { ...field, hint: [field.hint, note].filter(Boolean).join(" ") } : field;
  });
  return (page.parts ?? [page]).map(
    ({ id, title, intro, citation, folded = false, sparse = false, questions }) => ({
      id,
      title: title === page.title ? undefined : title,
      intro,
      citation,
      folded: folded && page.parts !== undefined,
      sparse,
      fields: fields.filter((field) => questions.some((question) => question.id === field.id)),
    }),
  );
}

/** The lists that saving this page can go on to add to: its own, and any that most farms skip. */
export function listsToAddTo({ page, section }: FoundScreen): List[] {
  if (page.list === undefined) return [];
  return (section.lists ?? []).filter((list) => list.id === page.list || list.optional);
}

/** The other tasks of the section that a page or a list is in. An optional section has its own overview. */
export function restOfSection(farm: FormReader, path: string): { title: string; path: string }[] {
  const tasks = tasksOf(farm);
  const here = tasks.find(
    (task) => task.path === path || task.screens.some((screen) => screen.path === path),
  );
  if (!here || here.section.part === "advisory") return [];
  const [first] = here.screens;
  const isShown = ({ screens }: Task): boolean =>
    first?.page.step !== undefined &&
    screens[0]?.page.step === first.page.step &&
    screens[0].answers === first.answers;
  return tasks
    .filter((task) => task.section === here.section && task !== here && !isShown(task))
    .map((task) => ({ title: task.title, path: task.path }));
}
