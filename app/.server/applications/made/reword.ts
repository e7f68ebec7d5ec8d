import type { Application } from "#db/applications";
import { LONGEST_TEXT } from "#forms/engine";
import { withWording, worded, type WordedPassage } from "#forms/made";
import type { Person } from "#lib/access";
import { InputError } from "#lib/core";
import { digestOf, field, notFound, parseFields, type Portal } from "#server/platform";
import { z } from "zod";
import { editApplication } from "../drafts/edit-application.ts";
import { offeredPapers } from "./views.ts";

export interface Wording {
  title: string;
  /** `seen` stands for the text that the page showed, so that saving changes only what this person changed. */
  passages: (WordedPassage & { seen: string })[];
}

const seenAs = (text: string): string => digestOf(text.trim()).slice(0, 16);

export function wordingOf(portal: Portal, application: Application, paperId: string): Wording {
  const { paper, made } =
    offeredPapers(portal, application).find((each) => each.paper.id === paperId) ?? notFound();
  if ("needs" in made || !paper.passages) notFound();
  const passages = paper.passages().map((passage) => worded(application.answers, passage));
  return { title: paper.title, passages: passages.map((each) => ({ ...each, seen: seenAs(each.text) })) };
}

/** Each text is named for its passage, beside a hidden `seen.ID`. Someone else's wording is never overwritten unseen. */
export function reword(
  portal: Portal,
  person: Person,
  id: string,
  paperId: string,
  sent: Record<string, string>,
): void {
  editApplication(portal, person, id, (application) => {
    const { title, passages } = wordingOf(portal, application, paperId);
    const given = passages.filter((passage) => passage.id in sent);
    const typed = parseFields(
      z.object(Object.fromEntries(given.map((each) => [each.id, field.optionalText(LONGEST_TEXT)]))),
      sent,
    );
    let { answers } = application;
    for (const passage of given) {
      const [text = "", seen] = [typed[passage.id], sent[`seen.${passage.id}`]];
      const untouched = seenAs(text) === seen;
      // Saving a passage as it stands says that it was read beside the new draft.
      if (untouched ? !(passage.behind && seen === passage.seen) : text === passage.text) continue;
      if (passage.edited && seen !== passage.seen) {
        throw new InputError(
          `Someone else has reworded this meanwhile, to: “${passage.text}” Save again to replace theirs with yours.`,
          { field: passage.id },
        );
      }
      answers = withWording(answers, passage, text);
    }
    return (
      answers !== application.answers && {
        answers,
        event: { type: "document.reworded", summary: `Reworded “${title}”` },
      }
    );
  });
}
