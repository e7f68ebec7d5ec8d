import type { Submission } from "#db/submissions";
import { readAnswers } from "#forms";
import { showAnswer, tasksOf, type FormReader, type Question } from "#forms/engine";
import { duringTerm, filingType } from "#lib/completeness";
import { partsOf } from "#lib/dates";

export interface CopyRow {
  label: string;
  /** As people read it. */
  value: string;
  /** As another form's field takes it: a number without its commas and unit, and a date in digits. */
  copy: string;
}

/** All that is needed to enter one signed version in DNR's ePermitting system. */
export interface Companion {
  submissionId: string;
  reference: string;
  /** What ePermitting asks before its forms. */
  project: CopyRow[];
  /** DNR's system takes a preliminary application first, so the package holds a preliminary copy of the forms. */
  preliminaryFirst: boolean;
  /** A report or plans, for which the steps in ePermitting are not known. */
  duringTerm: boolean;
  sections: { title: string; groups: { title: string; rows: CopyRow[] }[] }[];
  files: { fileId: string; name: string; confidential: boolean; items: string[] }[];
}

const plain = (label: string, value: string): CopyRow => ({ label, value, copy: value });

function rowOf(question: Question, answers: FormReader): CopyRow | [] {
  const answer = answers.text(question.id);
  if (answer === undefined) return [];
  const row = plain(question.label, showAnswer(question, answer, answers));
  if (question.type === "number") return { ...row, copy: answer };
  if (question.type !== "date") return row;
  const { year, month, day } = partsOf(answer);
  return { ...row, copy: [month, day, year].map((part) => String(part).padStart(2, "0")).join("/") };
}

/** It reads the copy of record, so that what is filed is what was signed. */
export function companionOf({ id, record }: Submission): Companion {
  const { content, operation, reference, results, signature } = record;
  const { label, prints } = filingType(content);
  const farm = readAnswers(content);
  const tasks = tasksOf(farm);
  const sections = farm.form.sections
    .filter(({ part }) => part !== "advisory")
    .map((section) => ({
      title: section.title,
      groups: tasks
        .filter((task) => task.section === section)
        .flatMap(({ title, list, screens }) =>
          list && screens.length === 0 && !list.optional && farm.entries(list.id).length === 0
            ? { title, rows: [plain(title, "None")] }
            : screens.map(({ page, answers, title }) => ({
                title,
                rows: page.questions.flatMap((question) => rowOf(question, answers)),
              })),
        )
        .filter(({ rows }) => rows.length > 0),
    }));

  const titles = new Map(results.checklist.map((item) => [item.id, item.title]));
  const files = new Map<string, Companion["files"][number]>();
  for (const { fileId, name, confidential, itemId } of content.files) {
    const items = [...(files.get(fileId)?.items ?? []), titles.get(itemId) ?? "Supporting documents"];
    files.set(fileId, { fileId, name, confidential, items: [...new Set(items)] });
  }
  const answered = content.responses.map(({ title, response }) => plain(title, response));
  return {
    submissionId: id,
    reference,
    project: [
      plain("A name for the project", `${operation.name}: ${label.toLowerCase()}`),
      plain("County", farm.entries("sites")[0]?.text("county") ?? operation.county),
    ],
    preliminaryFirst: prints.includes("preliminary-copies"),
    duringTerm: duringTerm(content),
    sections: [
      ...sections,
      { title: "Answers to the letter", groups: answered.length > 0 ? [{ title: "", rows: answered }] : [] },
      {
        title: "Signer",
        groups: [{ title: "", rows: [plain("Name", signature.name), plain("Title", signature.title)] }],
      },
    ].filter(({ groups }) => groups.length > 0),
    files: [...files.values()],
  };
}
