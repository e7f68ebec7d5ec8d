import { noneKey, problemsOn, problemWith, problemWithList } from "./problems.ts";
import type { FormReader } from "./reader.ts";
import { tasksOf, type Screen } from "./tasks.ts";

/** Something that a farm can leave for its consultant: a question, a page of counts, or an empty list. */
export interface Askable {
  /** Empty for the whole farm. */
  entryId: string;
  question: string;
  label: string;
  /** The title of its page. */
  where: string;
  path: string;
  typed: string;
  /** The form cannot be finished without it. */
  needed: boolean;
}

function askablesOn({ page, answers, title: where, path }: Screen): Askable[] {
  const problems = problemsOn(page, answers);
  return page.questions.flatMap((question) => {
    const needed = problems.some((problem) => problem.question === question.id);
    // A page with a check of its own, such as a herd's counts, is asked about as a whole.
    if (!answers.asks(question) || (page.check && !needed)) return [];
    const label = needed && !problemWith(question, answers) ? page.title : question.label;
    const typed = answers.typed[question.id] ?? "";
    return { entryId: answers.id, question: question.id, label, where, path, typed, needed };
  });
}

/** In the order of the form, each with the id of the list that it belongs to, if any. */
export function askablesOf(farm: FormReader): (Askable & { list: string | undefined })[] {
  return tasksOf(farm).flatMap(({ list, screens, title, path }) => {
    const empty = list && problemWithList(list, farm);
    const found = empty
      ? [
          {
            entryId: "",
            question: noneKey(list),
            label: empty.message,
            where: title,
            path,
            typed: "",
            needed: true,
          },
        ]
      : screens.flatMap(askablesOn);
    return found.map((each) => ({ ...each, list: list?.id }));
  });
}
