import { listApplications } from "#db/applications";
import { currentPermit } from "#db/permits";
import { filingDates } from "#forms";
import type { Person } from "#lib/access";
import { filingType } from "#lib/completeness";
import { editApplication } from "../drafts/edit-application.ts";
import { startApplication, withMainSite, withPermit } from "../drafts/start-application.ts";
import { transact, type Portal } from "#server/platform";

export const hasApplications = (portal: Portal, operationId: string): boolean =>
  listApplications(portal.db, operationId).some((each) => filingType(each).describesFarm);

/**
 * Starts from the last application, or returns the draft that is open. A draft left over from an earlier term
 * is given the present permit, or it would be judged against the old one's deadline.
 * @returns the application's id.
 */
export function startReissuance(portal: Portal, person: Person, operationId: string): string {
  return transact(portal, () => {
    const application = startApplication(portal, person, {
      operationId,
      kind: "reissuance",
      answers: (start) => withMainSite(portal, person, operationId, start),
    });
    const permit = currentPermit(portal.db, operationId);
    if (permit && application.state === "draft" && filingDates(application).expires !== permit.expires) {
      editApplication(portal, person, application.id, ({ answers }) => ({
        answers: withPermit(portal, operationId, answers),
      }));
    }
    return application.id;
  });
}
