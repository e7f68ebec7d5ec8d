import { relative } from "@react-router/dev/routes";

const { route } = relative("app/routes/applications");

export default [
  route("applications/:id/documents", "attachments/documents.tsx"),
  route("applications/:id/documents/:itemId", "attachments/document.tsx"),
  route("applications/:id/documents/:itemId/:documentId", "attachments/attachment.tsx"),
  route("applications/:id/uploads/:itemId/:documentId?", "attachments/uploads.ts"),
  route("applications/:id/made", "made/made.tsx"),
  route("applications/:id/made/:paper/wording", "made/reword.tsx"),
  route("applications/:id/made/:paper/pdf", "made/made-pdf.ts"),
  route("applications/:id/package", "packages/package.tsx"),
  route("packages/:packageId/:format", "packages/package-file.ts"),
  route("files/:fileId/:rendition?", "attachments/file.ts"),
  route("start", "drafts/start.tsx"),
  route("start/import", "drafts/import.tsx"),
  route("applications/:id", "drafts/tasks.tsx"),
  route("applications/:id/questions/:page/:entry?", "drafts/question.tsx"),
  route("applications/:id/autosave/:page/:entry?", "drafts/autosave.ts"),
  route("applications/:id/ask/:page/:entry?", "asking/ask.tsx"),
  route("questions", "asking/questions.tsx"),
  route("applications/:id/inventory", "drafts/inventory.tsx"),
  route("applications/:id/lists/:list", "drafts/list.tsx"),
  route("applications/:id/lists/:list/:entry/remove", "drafts/remove-entry.tsx"),
  route("applications/:id/herd/:period/:site?", "drafts/herd.tsx"),
  route("applications/:id/answers", "drafts/answers.tsx"),
  route("applications/:id/checklist", "drafts/checklist.tsx"),
  route("applications/:id/application.json", "drafts/export.ts"),
  route("applications/:id/delete", "drafts/delete.tsx"),
  route("operations/:id/filings", "term/filings.tsx"),
  route("operations/:id/reapply", "reissuance/reapply.tsx"),
  route("applications/:id/reuse", "reissuance/reuse.tsx"),
];
