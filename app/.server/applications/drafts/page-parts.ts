import type { List, Values } from "#forms/engine";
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
