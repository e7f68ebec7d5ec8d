import { href } from "react-router";
import { attachmentEvidence } from "#db/attachments";
import { rememberer } from "#db/connection";
import { formOf, readAnswers, type Assessment, type FilledForm } from "#forms";
import {
  entriesOf,
  firstToAnswer,
  FormReader,
  listPath,
  statusOf,
  tasksOf,
  type Form,
  type TaskStatus,
  type Waiting,
} from "#forms/engine";
import { blockingItems } from "#lib/completeness";
import { formatNumber, plural } from "#lib/core";
import type { IsoDate } from "#lib/dates";
import type { Portal } from "#server/platform";
import { UNSORTED } from "../attachments/exhibits.ts";
import { newEntryId } from "./go-on.ts";

/** One without a status is only a link. */
export interface TaskLine {
  title: string;
  to: string;
  status?: TaskStatus;
  hint?: string;
}

export interface TaskList {
  /** One for each section of the forms, then the documents. */
  required: TaskLine[];
  advisory: TaskLine[];
  /** Each section counts once, and so does each required document. */
  done: number;
  total: number;
  next: TaskLine | undefined;
}

type Draft = FilledForm & { id: string };

const listed = (count: number): string => (count > 0 ? `${formatNumber(count)} listed` : "");

const requiredParts = new WeakMap<Form, Form>();

/** The advisory sections hold a page for every site and structure, and none of those is listed here. */
function requiredPartOf(form: Form): Form {
  const part = requiredParts.get(form) ?? {
    ...form,
    sections: form.sections.filter((section) => section.part !== "advisory"),
  };
  requiredParts.set(form, part);
  return part;
}

const readRequired = (draft: Draft, today: IsoDate): FormReader =>
  new FormReader(requiredPartOf(formOf(draft)), draft.kind, draft.answers, readAnswers(draft, today).today);

function sectionLines(draft: Draft, { problems, facts }: Assessment, today: IsoDate): TaskLine[] {
  const farm = readRequired(draft, today);
  const all = tasksOf(farm);
  const faulty = new Set(problems.map(({ path }) => path));
  const base = href("/applications/:id", draft);
  return farm.form.sections.flatMap((section): TaskLine | [] => {
    const { title, part } = section;
    if (part === "3400-25A" && facts.sites.length === 0)
      return {
        title,
        to: `${base}/lists/sites`,
        status: "not-started",
        hint: "Add a site first",
      };
    const tasks = all.filter((task) => task.section === section);
    const open = tasks.find(
      ({ path, screens }) => faulty.has(path) || screens.some((each) => faulty.has(each.path)),
    );
    const shown = open ?? tasks[0];
    if (!shown) return [];
    const status = !open ? "done" : open === tasks[0] ? statusOf(open, farm) : "started";
    const count = tasks.reduce((sum, { list }) => sum + (list ? farm.entries(list.id).length : 0), 0);
    return { title, to: `${base}/${shown.path}`, status, hint: listed(count) };
  });
}

function advisoryLines(draft: Draft): TaskLine[] {
  const sections = formOf(draft).sections.filter(({ part }) => part === "advisory");
  if (sections.length === 0) return [];
  const farm = readAnswers(draft);
  const lists = sections.flatMap((section) => section.lists ?? []).filter((list) => farm.shows(list));
  return [
    {
      title: "Map of the farm",
      to: href("/applications/:id/map/:site?", { id: draft.id }),
      hint: "Trace it once, and get its sizes and scaled drawings",
    },
    {
      title: "Screening against state standards",
      to: href("/applications/:id/standards", draft),
      hint: "Find what DNR would find, while there is time to fix it",
    },
    ...lists.map((list) => {
      const count = entriesOf(draft.answers, list.id).length;
      const to = `${href("/applications/:id", draft)}/${listPath(list)}`;
      return { title: list.title, to, hint: listed(count) };
    }),
  ];
}

const isOpen = ({ status }: TaskLine): boolean => status === "started" || status === "not-started";

const remember = rememberer<TaskLine[]>();

export function taskListOf(
  portal: Portal,
  draft: Draft,
  assessment: Assessment,
  waiting?: Waiting,
): TaskList {
  const { id, kind, formVersion, state, answers } = draft;
  const today = portal.today();
  const sections = remember(answers, [id, kind, formVersion, state, today, assessment.problems.length], () =>
    sectionLines(draft, assessment, today),
  );

  const documents = assessment.checklist.filter((item) => item.takesFiles && item.required);
  const given = documents.length - blockingItems(documents).length;
  const attached = attachmentEvidence(portal.db, id);
  const unsorted = attached.filter(({ itemId }) => itemId === UNSORTED).length;
  const status = (): TaskStatus => {
    if (attached.length === 0 && given === 0) return documents.length > 0 ? "not-started" : "optional";
    return unsorted > 0 || given < documents.length ? "started" : "done";
  };
  const hints = [
    documents.length > 0 && `${given} of ${plural(documents.length, "required document")} provided`,
    unsorted > 0 && `${plural(unsorted, "file")} to confirm`,
  ];
  const last = {
    title: "Documents",
    to: href("/applications/:id/documents", { id }),
    status: status(),
    hint: hints.filter(Boolean).join(", "),
  };
  // A link cannot know the window's width, and a list's own page suits both.
  const way = { newId: newEntryId(), wide: true, ...(waiting && { waiting }) };
  const first = sections.some(isOpen) ? firstToAnswer(readRequired(draft, today), way) : undefined;
  return {
    required: [...sections, last],
    advisory: advisoryLines(draft),
    done: sections.filter((line) => line.status === "done").length + given,
    total: sections.length + documents.length,
    next: first
      ? { title: first.title, to: `${href("/applications/:id", { id })}/${first.path}` }
      : [last, ...sections].find(isOpen),
  };
}
