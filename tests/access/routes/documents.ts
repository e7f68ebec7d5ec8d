import { setTimeout as sleep } from "node:timers/promises";
import { attachFile, queuePackage, reuseFile, UNSORTED } from "#server/applications";
import { signSample } from "#app/.server/demo/sample-states.ts";
import { attachSampleDocuments } from "#app/.server/demo/sample-documents.ts";
import { listAttachments, listPackages } from "#db/attachments";
import { findSubmission } from "#db/submissions";
import { AERIAL, formWith, pdfSaying, SOIL, startDraft } from "../../applications/support.ts";
import { get, once, post } from "../tries.ts";

async function assembled({ db }, id, submissionId) {
  while (!listPackages(db, id, submissionId)[0].finishedAt) await sleep(100);
  return listPackages(db, id, submissionId)[0].id;
}

const draft = once(async ({ portal, operation, people: { owner } }) => {
  const { id } = startDraft(portal, { owner, operation });
  const { fileId } = await attachFile(portal, owner, id, {
    itemId: SOIL,
    name: "map.pdf",
    content: await pdfSaying(["Map"]),
  });
  return { id, fileId };
});

const signed = once(async ({ portal, operation, people: { owner } }) => {
  const { id } = startDraft(portal, { owner, operation, kind: "reissuance" });
  await attachSampleDocuments(portal, owner, id);
  signSample(portal, owner, id);
  const submissionId = findSubmission(portal.db, id).id;
  const [{ fileId }] = listAttachments(portal.db, id);
  return { id, submissionId, fileId, packageId: await assembled(portal, id, submissionId) };
});

/** Of an application that staff can see, because it was signed, and which is then assembled as a draft. */
const unsignedPackage = once(async (scene) => {
  const { id } = await signed(scene);
  queuePackage(scene.portal, { applicationId: id });
  return `/packages/${await assembled(scene.portal, id, null)}/zip`;
});

const inDraft = (path) => async (scene) => `/applications/${(await draft(scene)).id}/${path}`;

/** Attached again whenever a try has removed it. */
const aDocument = (under) => async (scene) => {
  const { id, fileId } = await draft(scene);
  const { documentId } = reuseFile(scene.portal, scene.people.owner, id, { itemId: AERIAL, fileId });
  return `/applications/${id}/${under}/${AERIAL}/${documentId}`;
};

async function withDroppedFile(scene) {
  const { id } = await draft(scene);
  const file = {
    itemId: UNSORTED,
    name: "Nutrient plan.csv",
    content: Buffer.from("field,acres\nNorth,40\n"),
  };
  if (!listAttachments(scene.portal.db, id).some(({ itemId }) => itemId === UNSORTED))
    await attachFile(scene.portal, scene.people.owner, id, file);
  return `/applications/${id}/documents`;
}

const signedPage = async (scene) => {
  const { id, submissionId } = await signed(scene);
  return `/applications/${id}/package?submission=${submissionId}`;
};

const anEmptyFile = () => formWith({ "empty.pdf": "" });
const item = inDraft(`documents/${AERIAL}`);
const aboutRemoved = (page) => ["undo", "delete"].map((intent) => post("prepare", { intent }, page));

export default {
  "/applications/:id/documents": [
    get("view", inDraft("documents")),
    ...aboutRemoved(inDraft("documents")),
    post("prepare", anEmptyFile, inDraft("documents")),
    post("prepare", { intent: "sort", vouched: "yes" }, withDroppedFile),
  ],
  "/applications/:id/documents/:itemId": [
    get("view", item),
    get("view", async (scene) => `/applications/${(await signed(scene)).id}/documents/${AERIAL}`),
    post("prepare", anEmptyFile, item),
    post("prepare", { intent: "confirm" }, item),
    post("prepare", { intent: "reuse" }, item),
    ...aboutRemoved(item),
  ],
  "/applications/:id/documents/:itemId/:documentId": [
    get("view", aDocument("documents")),
    post("prepare", anEmptyFile, aDocument("documents")),
    ...["move-up", "confidential", "remove"].map((intent) =>
      post("prepare", { intent }, aDocument("documents")),
    ),
  ],
  "/applications/:id/uploads/:itemId/:documentId?": [
    post("prepare", anEmptyFile, inDraft(`uploads/${AERIAL}`)),
    post("prepare", anEmptyFile, aDocument("uploads")),
  ],
  "/applications/:id/package": [
    get("view", inDraft("package")),
    get("view-record", signedPage),
    post("view", {}, inDraft("package")),
    post("view-record", {}, signedPage),
  ],
  "/packages/:packageId/:format": [
    get("view", unsignedPackage),
    get("view-record", async (scene) => `/packages/${(await signed(scene)).packageId}/pdf`),
  ],
  "/files/:fileId/:rendition?": [
    ...["", "/view", "/thumbnail"].map((rendition) =>
      get("view", async (scene) => `/files/${(await draft(scene)).fileId}${rendition}`),
    ),
    get("view-record", async (scene) => `/files/${(await signed(scene)).fileId}`),
  ],
};
