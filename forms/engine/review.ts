import type { Section } from "./declaration.ts";
import { noneKey, problemWith, problemWithList } from "./problems.ts";
import type { FormReader } from "./reader.ts";
import { tasksOf, type Screen, type Task } from "./tasks.ts";
import { showAnswer } from "./values.ts";

export interface ReviewRow {
  /** The question's id, which is also the id of its field on the page. */
  question: string;
  label: string;
  /** As people read it, and marked if it is an estimate; as typed when malformed; empty when blank. */
  value: string;
  problem?: string;
  /** The problem without the question, where that is shorter. */
  cause?: string;
}

export interface ReviewGroup {
  title: string;
  /** The page that changes it, under the application's own address. Unique, and stable between versions. */
  path: string;
  rows: ReviewRow[];
  /** What the page as a whole still wants. */
  problem?: string;
}

export interface ReviewSection {
  id: string;
  title: string;
  part: Section["part"];
  groups: ReviewGroup[];
}

export function groupOf({ page, answers, title, path }: Screen): ReviewGroup {
  const rows = page.questions
    .filter((question) => answers.asks(question))
    .map((question): ReviewRow => {
      const value = answers.text(question.id);
      const problem = problemWith(question, answers);
      return {
        question: question.id,
        label: question.label,
        value:
          value === undefined
            ? (answers.typed[question.id]?.trim() ?? "")
            : showAnswer(question, value, answers) + (answers.isEstimate(question.id) ? " (estimate)" : ""),
        ...(problem && { problem: problem.message, cause: problem.cause }),
      };
    })
    .filter((row) => !page.sparse || answers.typed[row.question] || row.problem);
  const problem = rows.some((row) => row.problem) ? undefined : page.check?.(answers);
  return { title, path, rows, ...(problem && { problem }) };
}

function groupsOf({ list, screens, title, path }: Task, farm: FormReader): ReviewGroup[] {
  if (!list || screens.length > 0) return screens.map(groupOf);
  const count = farm.entries(list.id).length;
  if (count === 0 && (list.optional || list.managedAt)) return [];
  const problem = problemWithList(list, farm)?.message;
  const value = count > 0 ? `${count} listed` : "None";
  return [
    {
      title,
      path,
      rows: [{ question: noneKey(list), label: title, ...(problem ? { value: "", problem } : { value }) }],
    },
  ];
}

/** Every question that is asked, with its answer, in the order of the form. */
export function reviewOf(farm: FormReader): ReviewSection[] {
  const tasks = tasksOf(farm);
  return farm.form.sections
    .map((section) => ({
      id: section.id,
      title: section.title,
      part: section.part,
      groups: tasks.filter((task) => task.section === section).flatMap((task) => groupsOf(task, farm)),
    }))
    .filter(({ groups }) => groups.length > 0);
}
