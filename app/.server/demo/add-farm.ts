import { listApplications } from "#db/applications";
import { listInvitations } from "#db/operations";
import type { OperationRole, Person } from "#lib/access";
import { addDays } from "#lib/dates";
import { assessStored, requireApplication, startApplication } from "#server/applications";
import { acceptInvitation, createOperation, inviteToOperation } from "#server/people";
import { deliverMail, type Portal } from "#server/platform";
import { addSampleLog } from "./sample-log.ts";
import { addSampleNotice } from "./sample-notice.ts";
import { addSamplePermit } from "./sample-permits.ts";
import { driveApplication } from "./sample-states.ts";
import { attachSampleDocuments } from "./sample-documents.ts";
import { recordFiling } from "#server/filings";
import type { SamplePeople } from "./add-people.ts";
import { answersFor } from "./answers.ts";
import type { SampleFarm } from "./farms.ts";
import { pastPortal } from "./past-portal.ts";

const DAYS_BETWEEN_STEPS = 6;

/** The consultant sets the farm up, and hands it over if it has an owner. */
function setUp(portal: Portal, people: SamplePeople, farm: SampleFarm): string {
  const { id: operationId } = createOperation(portal, people.preparer, {
    ...farm,
    forClient: true,
    sample: true,
  });
  function letIn(person: Person, role: OperationRole): void {
    inviteToOperation(portal, people.preparer, { operationId, email: person.email, role });
    for (const { id } of listInvitations(portal.db, { operationId })) acceptInvitation(portal, person, id);
  }
  for (const role of farm.guests ?? []) letIn(people[role], role);
  if (farm.owner) letIn(people[farm.owner], "owner");
  return operationId;
}

async function attachDocuments(
  portal: Portal,
  consultant: Person,
  id: string,
  unfinished = false,
): Promise<void> {
  const { checklist } = assessStored(portal, requireApplication(portal, consultant, "prepare", id));
  const left = unfinished ? checklist.filter(({ sort }) => sort === "nutrient-plan") : [];
  await attachSampleDocuments(portal, consultant, id, { skip: left.map((item) => item.id) });
}

/** Lives through a farm's history, by the services that its people would use. */
export async function addFarm(portal: Portal, people: SamplePeople, farm: SampleFarm): Promise<void> {
  const { preparer, reviewer } = people;
  const past = pastPortal(portal, (farm.applications[0]?.startedDaysAgo ?? 0) + 10);
  const operationId = setUp(past, people, farm);
  if (farm.permitNumber) {
    addSamplePermit(
      past,
      { id: operationId },
      { number: farm.permitNumber, expires: addDays(portal.today(), farm.daysToDate) },
    );
  }

  if (farm.notice) addSampleNotice(portal, people.owner, operationId);

  for (const sample of farm.applications) {
    past.goBack(sample.startedDaysAgo);
    const filedOn = listApplications(portal.db, operationId)[0]?.filedOn;
    const answers = answersFor(farm, sample, portal.today());
    const { id } = startApplication(past, preparer, {
      operationId,
      kind: sample.kind,
      answers: () => ({ ...answers, ...(filedOn && { preliminaryFiledOn: filedOn }) }),
    });
    await attachDocuments(past, preparer, id, sample.unfinished);
    const signer = farm.guests?.includes("signer") ? people.signer : people[farm.owner ?? "client"];
    await driveApplication(past, id, sample.state, {
      signer,
      preparer,
      reviewer,
      between: () => past.passDays(DAYS_BETWEEN_STEPS),
    });
    // In preparer mode the review is in-house, and filing with DNR follows it.
    if (sample.state === "complete" && portal.settings.mode === "preparer") {
      recordFiling(past, preparer, id, { number: 1, filedOn: past.today() });
    }
    await deliverMail(past);
  }
  if (farm.guests?.includes("worker")) addSampleLog(portal, people.worker, operationId);
}
