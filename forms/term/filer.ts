import { CONTACTS, TIMING } from "../3400-25/index.ts";
import type { Page, Question, QuestionId, Section } from "../engine/index.ts";

const ASKED = [...CONTACTS.pages, ...TIMING.pages].flatMap(({ questions }) => questions);
const asked = (...ids: QuestionId[]): Question[] => ASKED.filter(({ id }) => ids.includes(id));

/** Who files, in the permit application's own questions so that its answers carry over. */
export const filer = (...more: QuestionId[]): Page => ({
  id: "operation",
  title: "The operation and its permit",
  questions: asked("legalName", "entityType", "ownerName", "permitNumber", "permitMaxAu", ...more),
});

/** A section of the permit application, without some of its pages. */
export const without = (section: Section, ...pageIds: string[]): Section => ({
  ...section,
  pages: section.pages.filter(({ id }) => !pageIds.includes(id)),
});
