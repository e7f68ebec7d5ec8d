import { entriesOf, withoutEntry, type Answers, type Section } from "../engine/index.ts";
import type { Passage } from "./declaration.ts";

const LIST = "editedText";

/** Reworded passages are kept with the answers, so they are signed and exported with them. No page of the form asks for them. */
export const EDITED_TEXT: Section = {
  id: "edited-text",
  title: "Edited text",
  part: "advisory",
  lists: [
    {
      id: LIST,
      title: "Edited text",
      noun: "passage",
      nameQuestion: "name",
      managedAt: "made",
      when: () => false,
    },
  ],
  pages: [],
};

export interface WordedPassage extends Passage {
  /** The applicant's wording if there is one, and otherwise the draft. */
  text: string;
  edited: boolean;
  /** The answers have changed the draft since the applicant reworded it. */
  behind: boolean;
}

export function worded(answers: Answers, passage: Passage): WordedPassage {
  const own = entriesOf(answers, LIST).find(({ id, text }) => id === passage.id && text);
  const behind = own !== undefined && own.draft !== passage.draft;
  return { ...passage, text: own?.text ?? passage.draft, edited: own !== undefined, behind };
}

/** A passage that is emptied, or that reads as its draft does, follows the answers again. */
export function withWording(answers: Answers, { id, draft }: Passage, text: string): Answers {
  const others = entriesOf(withoutEntry(answers, LIST, id), LIST);
  return { ...answers, [LIST]: text && text !== draft ? [...others, { id, text, draft }] : others };
}
