import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { z } from "zod";
import {
  attachmentView,
  claimConfidential,
  moveAttachmentUp,
  openApplication,
  removeAttachment,
  uploadLimits,
  withUploads,
  type AttachmentView,
} from "#server/applications";
import { field, form, formAction } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { AttachmentCard } from "#app/components/applications/attachments/attachment-card.tsx";
import { UploadForm } from "#app/components/applications/attachments/upload-form.tsx";
import { ActionForm, Button, Citation, More, Submit, Tag } from "#ui";
import type { Route } from "./+types/attachment";

export function loader(args: Route.LoaderArgs) {
  const { portal, id, application, frame } = openApplication(args, "view");
  const view = attachmentView(portal, application, { ...args.params, applicationId: id });
  return { ...view, frame, limits: uploadLimits(portal) };
}

export const action = withUploads(
  formAction((args: Route.ActionArgs) => {
    const { portal, person, id } = openApplication(args, "prepare");
    const place = { ...args.params, applicationId: id };
    // A stray's item has left the checklist, so it has no page to go back to.
    const change = (run: (claimed: boolean) => void) =>
      form(z.object({ stray: field.checkbox(), claim: field.optionalText() }), ({ stray, claim }) => {
        run(claim === "yes");
        return redirect(
          stray
            ? href("/applications/:id/documents", place)
            : href("/applications/:id/documents/:itemId", place),
        );
      });
    return {
      remove: change(() => removeAttachment(portal, person, place)),
      "move-up": change(() => moveAttachmentUp(portal, person, place)),
      confidential: change((claimed) => claimConfidential(portal, person, place, claimed)),
    };
  }),
);

function Versions({ versions }: Pick<AttachmentView, "versions">): ReactNode {
  return (
    <section>
      <h2>Versions</h2>
      <ul className="rows">
        {versions.map(({ fileId, version, name, added, sha256 }, index) => (
          <li key={version}>
            <div className="item-row">
              <a href={href("/files/:fileId/:rendition?", { fileId })}>
                Download version {version}: {name}
              </a>
              {index === 0 && <Tag>Current</Tag>}
            </div>
            <p className="small muted">
              Added {added}
              <br />
              SHA-256 <code>{sha256}</code>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function Attachment({ loaderData, params }: Route.ComponentProps): ReactNode {
  const { frame, file, itemTitle, otherItems, first, versions, limits } = loaderData;
  const back = itemTitle
    ? { to: href("/applications/:id/documents/:itemId", params), label: itemTitle }
    : { to: href("/applications/:id/documents", params), label: "All documents" };
  const stray = { stray: itemTitle ? "" : "yes" };
  const shared = otherItems.length > 0;
  return (
    <ApplicationPage
      frame={frame}
      edits
      title={frame.canEdit ? "Replace or remove a file" : "About this file"}
      back={back}
    >
      <AttachmentCard file={file}>
        {shared && <p className="small">It also answers: {otherItems.join("; ")}.</p>}
      </AttachmentCard>
      {frame.canEdit && (
        <>
          <h2>Replace it</h2>
          <p>
            The new version takes its place {shared && "under every item that it answers, "}and the old one is
            kept below. Then <Link to={back.to}>go back</Link> to confirm what the new one shows.
          </p>
          <UploadForm
            label="New version"
            to={href("/applications/:id/uploads/:itemId/:documentId?", params)}
            limits={limits}
          />

          <h2>Remove it</h2>
          <ActionForm intent="remove" hidden={stray}>
            <p>
              {shared
                ? "It stays under the other items that it answers."
                : "You can undo this for a day. After that, the file and its earlier versions are deleted, except any that you have already signed for."}
            </p>
            <Button look="danger">Remove this file</Button>
          </ActionForm>
        </>
      )}
      {versions.length > 1 && <Versions versions={versions} />}
      <More open={file.confidential}>
        {frame.canEdit && (
          <div>
            <h2>Keep it confidential</h2>
            <ActionForm intent="confidential" hidden={{ ...stray, claim: file.confidential ? "no" : "yes" }}>
              <p>
                An application is a public record, but you may claim a separate document as confidential. It
                is then left out of the package's PDF and put apart in the ZIP. DNR decides on the claim.{" "}
                <Citation>NR 200.024(2)</Citation>
              </p>
              <Button look="outline">
                {file.confidential ? "Withdraw the claim" : "Claim it as confidential"}
              </Button>
            </ActionForm>

            {!first && itemTitle && (
              <ActionForm intent="move-up">
                <h2>Change the order</h2>
                <Submit look="outline">Move it up one place</Submit>
              </ActionForm>
            )}
          </div>
        )}
        {versions.length === 1 && <Versions versions={versions} />}
      </More>
    </ApplicationPage>
  );
}
