import { href } from "react-router";
import { z } from "zod";
import { saveAskedQuestion, type ApplicationInScope } from "#db/applications";
import { listMembers, type Member } from "#db/operations";
import { readAnswers } from "#forms";
import { askablesOf, listPath, screenOf, type Askable } from "#forms/engine";
import { can, type Person } from "#lib/access";
import { InputError, plural } from "#lib/core";
import { isEditable } from "#lib/workflow";
import { inviteToOperation, sentInvitations } from "#server/people";
import { field, queueMail, recordEvent, transact, type Portal } from "#server/platform";
import { findList, findScreen, type PageAddress } from "../drafts/find-screen.ts";
import { requireApplication } from "../drafts/open-application.ts";
import { openQuestions } from "./open-questions.ts";

export const askForm = z.object({ note: field.optionalText(1000), email: field.optional(field.email()) });

/** A preparer is the consultant, so has nobody to ask. */
export const mayAsk = ({ operation }: ApplicationInScope): boolean => operation.role !== "preparer";

interface Choices {
  /** The page or list that they are on, under the application's own address. */
  path: string;
  /** `name` is that of its check box. */
  choices: (Askable & { name: string })[];
}

/** A list is addressed as the page `lists`, and offers only what it lacks. */
function choicesAt(portal: Portal, application: ApplicationInScope, address: PageAddress): Choices {
  const all = askablesOf(readAnswers(application, portal.today())).map((each) => ({
    ...each,
    name: `ask:${each.entryId}:${each.question}`,
  }));
  if (address.page === "lists") {
    const list = findList(application, address.entry ?? "");
    return { path: listPath(list), choices: all.filter((each) => each.list === list.id && each.needed) };
  }
  const { page, answers, path } = findScreen(application, address, portal.today());
  const paths = (page.parts ?? [page]).map((part) => screenOf(part, answers).path);
  return { path, choices: all.filter((each) => paths.includes(each.path)) };
}

const consultantsOf = (portal: Portal, person: Person, operationId: string): Member[] =>
  listMembers(portal.db, operationId).filter(({ id, role }) => role === "preparer" && id !== person.id);

interface AskPage extends Choices {
  consultants: string[];
  /** The addresses of consultants who have yet to accept. */
  invited: string[];
  mayInvite: boolean;
}

export function askPage(
  portal: Portal,
  person: Person,
  application: ApplicationInScope,
  address: PageAddress,
): AskPage {
  const { operation } = application;
  const mayInvite = can(person, "manage", operation);
  return {
    ...choicesAt(portal, application, address),
    consultants: consultantsOf(portal, person, operation.id).map(({ name }) => name),
    invited: (mayInvite ? sentInvitations(portal, operation.id) : [])
      .filter(({ role, expired }) => role === "preparer" && !expired)
      .map(({ email }) => email),
    mayInvite,
  };
}

function tellConsultants(
  portal: Portal,
  person: Person,
  { operation }: ApplicationInScope,
  labels: string[],
): void {
  for (const { email } of consultantsOf(portal, person, operation.id)) {
    queueMail(portal, {
      to: email,
      subject: `Questions for you from ${operation.name}`,
      body: [
        `${person.name} would like your help with:`,
        { list: labels },
        "Any more that they mark will join the same list.",
        { button: "See the questions", to: href("/questions") },
      ],
      operationId: operation.id,
    });
  }
}

/**
 * Marks the chosen questions, and invites the consultant at `email` if one is given. Only an application's
 * first open question sends mail. @returns the path of the page that they are on.
 */
export function askConsultant(
  portal: Portal,
  person: Person,
  address: PageAddress & { id: string },
  input: z.output<typeof askForm> & { chosen: (name: string) => boolean },
): string {
  return transact(portal, () => {
    const application = requireApplication(portal, person, "prepare", address.id);
    const { id: applicationId, operationId } = application;
    if (!isEditable(application.state))
      throw new InputError("This application is signed, so its answers cannot change.");
    const { path, choices } = choicesAt(portal, application, address);
    const chosen = choices.filter(({ name }) => input.chosen(name));
    if (chosen.length === 0)
      throw new InputError("Check at least one question.", { field: choices[0]?.name });

    if (openQuestions(portal, application).length === 0)
      tellConsultants(
        portal,
        person,
        application,
        chosen.map(({ where, label }) => `${where}: ${label}`),
      );
    const mark = { applicationId, note: input.note, askedBy: person.id, askedAt: portal.now() };
    for (const { entryId, question, typed } of chosen)
      saveAskedQuestion(portal.db, { ...mark, entryId, question, typed });
    const summary = `Left ${plural(chosen.length, "question")} for the consultant`;
    recordEvent(portal, { type: "question.asked", summary, actor: person, operationId, applicationId });
    if (input.email) inviteToOperation(portal, person, { operationId, email: input.email, role: "preparer" });
    return path;
  });
}
