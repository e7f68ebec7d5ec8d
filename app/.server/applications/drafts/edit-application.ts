import { updateApplication, type ApplicationInScope } from "#db/applications";
import { deleteSigningCodes } from "#db/submissions";
import { checkAnswersFit, type Answers } from "#forms";
import type { Person } from "#lib/access";
import { InputError } from "#lib/core";
import { isEditable, stateAfterEdit, stateLabel } from "#lib/workflow";
import { recordEvent, transact, type Portal } from "#server/platform";
import { requireApplication } from "./open-application.ts";
import { outdateDrawings, outdateStatement } from "./outdate.ts";

export interface Edit {
  /** All the answers, if any changed. */
  answers?: Answers;
  /** For the application's timeline. */
  event?: { type: string; summary: string; details?: Record<string, unknown> };
}

/** @throws InputError once the application is signed or closed. */
export function requireEditable(portal: Portal, person: Person, id: string): ApplicationInScope {
  const application = requireApplication(portal, person, "prepare", id);
  if (isEditable(application.state)) return application;
  const status = stateLabel(application.state, portal.settings.mode);
  throw new InputError(`This application's status is "${status}", so it cannot be changed.`);
}

/**
 * The one way to change what a signature would cover: answers, attachments or responses. In one
 * transaction it checks access and state, runs `change`, raises the revision and voids a pending signature.
 * `change` returns false when it found nothing to do.
 */
export function editApplication(
  portal: Portal,
  person: Person,
  id: string,
  change: (application: ApplicationInScope) => Edit | false | void,
): ApplicationInScope {
  return transact(portal, () => {
    const before = requireEditable(portal, person, id);
    const edit = change(before);
    if (edit === false) return before;
    if (edit?.answers) {
      checkAnswersFit({ ...before, answers: edit.answers });
      outdateDrawings(portal, before, edit.answers);
    }

    const changed = {
      ...(edit?.answers && { answers: outdateStatement(before, edit.answers) }),
      state: stateAfterEdit(before.state, before.submissionCount > 0),
      revision: before.revision + 1,
      updatedAt: portal.now(),
    };
    updateApplication(portal.db, id, changed);
    deleteSigningCodes(portal.db, id);

    const about = { actor: person, operationId: before.operationId, applicationId: id };
    if (edit?.event) recordEvent(portal, { ...about, ...edit.event });
    if (changed.state !== before.state) {
      const summary = "Changed the application, which canceled the request to sign it";
      recordEvent(portal, { ...about, type: "application.signature-voided", summary });
    }
    return { ...before, ...changed };
  });
}
