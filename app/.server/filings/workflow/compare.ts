import { compareAnswers, reviewSections, type AnswerChange, type ReviewSection } from "#forms";
import { FILING_FORM, type ChecklistItem } from "#lib/completeness";
import { compareFiles, type FileChange, type SignedContent } from "#lib/review";

export interface Comparison {
  answers: AnswerChange[];
  files: (FileChange & { itemTitle: string })[];
}

interface Version {
  content: SignedContent;
  results: { checklist: ChecklistItem[] };
}

/** Lists each answer and each file that differs. */
export function compareVersions(before: Version, after: Version): Comparison {
  const items = [...after.results.checklist, ...before.results.checklist];
  return {
    answers: compareAnswers(before.content, after.content),
    files: compareFiles(before.content.files, after.content.files).map((change) => ({
      ...change,
      itemTitle: items.find(({ id }) => id === change.itemId)?.title ?? "No longer on the checklist",
    })),
  };
}

const PART_OF_ITEM = new Map<string, ReviewSection["part"]>([
  ["form-3400-25", "3400-25"],
  ["form-3400-25a", "3400-25A"],
  ["changes", "changes"],
]);

/** The answers that make up a form's checklist item. Any other item has none. */
export function answersUnder(content: SignedContent, itemId: string): ReviewSection[] {
  if (itemId === FILING_FORM) return reviewSections(content).filter(({ part }) => part !== "advisory");
  const part = PART_OF_ITEM.get(itemId);
  return part ? reviewSections(content).filter((section) => section.part === part) : [];
}

/** The part of a comparison that belongs to one checklist item, or undefined if none does. */
export function changesUnder(whole: Comparison, itemId: string, versions: Version[]): Comparison | undefined {
  const sections = versions.flatMap(({ content }) => answersUnder(content, itemId)).map(({ title }) => title);
  const answers = whole.answers.filter(({ section }) => sections.includes(section));
  const files = whole.files.filter((change) => change.itemId === itemId);
  return answers.length + files.length > 0 ? { answers, files } : undefined;
}
