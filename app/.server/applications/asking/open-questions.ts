import { href } from "react-router";
import {
  deleteAskedQuestion,
  listApplicationsWithQuestions,
  listAskedQuestions,
  type Application,
  type AskedKey,
} from "#db/applications";
import { readAnswers } from "#forms";
import { askablesOf, type Askable, type Waiting } from "#forms/engine";
import type { Person } from "#lib/access";
import { filingType } from "#lib/completeness";
import { wisconsinDate, type IsoDate } from "#lib/dates";
import { isEditable } from "#lib/workflow";
import { recordEvent, transact, type Portal } from "#server/platform";
import { requireApplication } from "../drafts/open-application.ts";

export type Asked = Pick<Application, "id" | "kind" | "formVersion" | "answers">;

export interface OpenQuestion extends Askable {
  note: string;
  askedBy: string;
  askerName: string;
  askedOn: IsoDate;
}

/** A marked question stays open until it gets a new answer that holds, or is no longer asked. */
export function openQuestions(portal: Portal, application: Asked): OpenQuestion[] {
  const marked = listAskedQuestions(portal.db, application.id);
  if (marked.length === 0) return [];
  return askablesOf(readAnswers(application, portal.today())).flatMap((askable) => {
    const mark = marked.find(
      ({ entryId, question }) => entryId === askable.entryId && question === askable.question,
    );
    if (!mark || (!askable.needed && askable.typed !== mark.typed)) return [];
    const { note, askedBy, askerName, askedAt } = mark;
    return { ...askable, note, askedBy, askerName, askedOn: wisconsinDate(askedAt) };
  });
}

/** What this person has left for the consultant, so that the form does not hold them up over it. */
export function waitingFor(portal: Portal, person: Person, application: Asked): Waiting {
  const own = openQuestions(portal, application).filter(({ askedBy }) => askedBy === person.id);
  return (entryId, question) => own.some((each) => each.entryId === entryId && each.question === question);
}

export interface ApplicationQuestions {
  id: string;
  farm: string;
  title: string;
  questions: (OpenQuestion & { to: string; own: boolean })[];
}

/** Every open question at every farm that a person prepares for. */
export function questionsFor(portal: Portal, person: Person): ApplicationQuestions[] {
  return listApplicationsWithQuestions(portal.db, person)
    .filter(({ state }) => isEditable(state))
    .map(({ id }) => {
      const application = requireApplication(portal, person, "prepare", id);
      const questions = openQuestions(portal, application).map((each) => ({
        ...each,
        to: `${href("/applications/:id", { id })}/${each.path}?from=questions#${each.question}`,
        own: each.askedBy === person.id,
      }));
      return { id, farm: application.operation.name, title: filingType(application).label, questions };
    })
    .filter(({ questions }) => questions.length > 0);
}

/** How many wait for this person's answer, and how many of their own wait for someone else's. */
export function countQuestions(portal: Portal, person: Person): { toAnswer: number; own: number } {
  const all = questionsFor(portal, person).flatMap(({ questions }) => questions);
  const own = all.filter((each) => each.own).length;
  return { toAnswer: all.length - own, own };
}

/** For a question whose answer is right as it stands, or that was marked by mistake. */
export function dropQuestion(portal: Portal, person: Person, key: AskedKey): void {
  transact(portal, () => {
    const { id, operationId } = requireApplication(portal, person, "prepare", key.applicationId);
    deleteAskedQuestion(portal.db, key);
    const summary = "Took a question off the consultant's list";
    recordEvent(portal, { type: "question.dropped", summary, actor: person, operationId, applicationId: id });
  });
}
