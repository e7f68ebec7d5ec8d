import { assessStored, editApplication, requireApplication, startApplication } from "#server/applications";
import { markItem, openReview, reviewItems, signableOf } from "#server/filings";
import { readApplication, updateApplication } from "#db/applications";
import { newId } from "#db/connection";
import { addVersion, insertAttachment, insertFile, listAttachments, saveAttachment } from "#db/attachments";
import { sampleAnswers } from "#forms";
import { blockingItems } from "#lib/completeness";
import { addMember, makeOperation, makePerson } from "../support/people.ts";
import { storeObject } from "../support/objects.ts";

export const AGENCY = { PORTAL_MODE: "agency", AGENCY_NAME: "Sample Agency" };

/** A farm with its people and a reviewer. Their addresses are `<role>@example.com` unless `prefix` is given. */
export function makeFarm(portal, { prefix = "", ...about } = {}) {
  const person = (role, more = {}) =>
    makePerson(portal, {
      name: `Sample ${role}`,
      email: `${prefix}${role.toLowerCase()}@example.com`,
      ...more,
    });
  const signer = person("Owner");
  const operation = makeOperation(portal, signer, about);
  const preparer = addMember(portal, operation, person("Consultant"), "preparer");
  return { operation, signer, preparer, reviewer: person("Reviewer", { staffRole: "reviewer" }) };
}

/** Puts a preliminary application on form version 1, where it needs no map and so can be signed at once. */
export function withoutMaps(portal, { id, kind }) {
  if (kind === "preliminary") updateApplication(portal.db, id, { formVersion: 1 });
  return id;
}

/** A draft with every answer given. A preliminary one is then ready to sign. */
export function makeDraft(
  portal,
  person,
  operation,
  { kind = "preliminary", date = undefined, change = (answers) => answers } = {},
) {
  const answers = change(sampleAnswers({ kind, date, name: operation.name, county: operation.county }));
  return withoutMaps(
    portal,
    startApplication(portal, person, { operationId: operation.id, kind, answers: () => answers }),
  );
}

/** Stores a few bytes as an item's file, in place of any that it has. It skips inspection, which is slow. */
export async function putFile(
  portal,
  person,
  id,
  itemId,
  { name = `${itemId}.dwg`, text = itemId, mediaType = "image/vnd.dwg" } = {},
) {
  const { operationId } = readApplication(portal.db, id);
  const object = await storeObject(portal, { folder: "originals", content: Buffer.from(text), operationId });
  editApplication(portal, person, id, (application) => {
    const fileId = newId();
    insertFile(portal.db, {
      id: fileId,
      operationId,
      name,
      kind: "dwg",
      mediaType,
      pages: 0,
      sheetSizes: "",
      notes: [],
      bytes: object.size,
      sha256: object.sha256,
      originalKey: object.key,
      uploadedBy: person.id,
      uploadedAt: portal.now(),
    });
    const old = listAttachments(portal.db, id).find((file) => file.itemId === itemId);
    if (old) addVersion(portal.db, old.documentId, fileId);
    const documentId = old?.documentId ?? insertAttachment(portal.db, id, fileId, false);
    const { confirmations } = assessStored(portal, application).checklist.find((item) => item.id === itemId);
    saveAttachment(
      portal.db,
      id,
      { documentId, itemId },
      confirmations.map((each) => each.id),
    );
  });
}

/** A final application that is ready to sign. */
export async function makeFinal(portal, { preparer, operation }, options = {}) {
  const id = makeDraft(portal, preparer, operation, { kind: "final", ...options });
  for (const item of blockingItems(assessStored(portal, readApplication(portal.db, id)).checklist)) {
    if (!item.deferralRequested && item.id !== "deferral-approval")
      await putFile(portal, preparer, id, item.id);
  }
  return id;
}

export const setAnswers = (portal, person, id, changed) =>
  editApplication(portal, person, id, ({ answers }) => ({ answers: { ...answers, ...changed } }));

export const sealOf = (portal, person, id) =>
  signableOf(portal, requireApplication(portal, person, "view", id)).seal;

export const itemsOf = (portal, reviewer, id) => reviewItems(portal, openReview(portal, reviewer, id));

export function markRestAdequate(portal, reviewer, id) {
  for (const item of itemsOf(portal, reviewer, id)) {
    if (item.needsMark && !item.mark) markItem(portal, reviewer, id, { itemId: item.id, mark: "adequate" });
  }
}
