import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { z } from "zod";
import {
  confirmationsForm,
  confirmAttachments,
  documentView,
  nextMissingDocument,
  openApplication,
  removedForms,
  reuseFile,
  uploadLimits,
  withUploads,
  type AttachmentSummary,
} from "#server/applications";
import { field, form, formAction } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { AttachmentCard } from "#app/components/applications/attachments/attachment-card.tsx";
import { ItemTag } from "#app/components/applications/attachments/item-tag.tsx";
import { MapHelp } from "#app/components/applications/attachments/map-help.tsx";
import { RemovedAttachments } from "#app/components/applications/attachments/removed-attachments.tsx";
import { UploadForm } from "#app/components/applications/attachments/upload-form.tsx";
import {
  ActionForm,
  Button,
  ButtonLink,
  ButtonRow,
  CheckboxField,
  Citation,
  Details,
  List,
  SelectField,
  Submit,
} from "#ui";
import type { ChecklistItem } from "#lib/completeness";
import type { Route } from "./+types/document";

export function loader(args: Route.LoaderArgs) {
  const { portal, application, frame } = openApplication(args, "view");
  return { ...documentView(portal, application, args.params.itemId), frame, limits: uploadLimits(portal) };
}

export const action = withUploads(
  formAction((args: Route.ActionArgs) => {
    const opened = openApplication(args, "prepare");
    const { portal, person, id, application } = opened;
    const { itemId } = args.params;
    const pageOf = (itemId: string | undefined): Response =>
      redirect(
        itemId
          ? href("/applications/:id/documents/:itemId", { id, itemId })
          : href("/applications/:id/documents", { id }),
      );
    return {
      ...removedForms(opened, href("/applications/:id/documents/:itemId", args.params)),
      reuse: form(z.object({ fileId: field.text("Choose a file from the list.") }), ({ fileId }) => {
        reuseFile(portal, person, id, { itemId, fileId });
        return pageOf(itemId);
      }),
      confirm: form(confirmationsForm, (confirmed) => {
        confirmAttachments(portal, person, { applicationId: id, itemId }, confirmed);
        return pageOf(nextMissingDocument(portal, application, itemId));
      }),
    };
  }),
);

/** The names of the boxes for one version of one attachment start with this. */
const keyOf = ({ documentId, version }: AttachmentSummary): string => `${documentId}:${version}`;

function Confirmations(props: { item: ChecklistItem; file: AttachmentSummary; canEdit: boolean }): ReactNode {
  const { item, file, canEdit } = props;
  if (item.confirmations.length === 0) return null;
  return (
    <fieldset className="usa-fieldset" disabled={!canEdit}>
      <legend className="usa-legend">
        Check what is true of this file<span className="usa-sr-only">, {file.name}</span>
      </legend>
      {item.confirmations.map(({ id, label }) => (
        <CheckboxField
          key={id}
          name={`${keyOf(file)}/${id}`}
          label={label}
          defaultChecked={file.confirmed.includes(id)}
        />
      ))}
    </fieldset>
  );
}

export default function Document({ loaderData, params }: Route.ComponentProps): ReactNode {
  const { frame, item, files, removed, reusable, limits } = loaderData;
  const base = href("/applications/:id/documents", params);
  const canEdit = frame.canEdit && item.takesFiles;
  // The unchecked boxes and the empty upload field already show that these two are missing.
  const wanted = item.missing.filter((text) => !/^(Confirm: |Attach a file\.$)/.test(text));
  return (
    <ApplicationPage
      key={item.id}
      frame={frame}
      edits
      title={item.title}
      back={{ to: base, label: "All documents" }}
    >
      <p>
        <ItemTag item={item} files={files.length} /> {item.description} <Citation>{item.citation}</Citation>
      </p>
      {frame.canEdit && <RemovedAttachments removed={removed} />}
      {item.unconfirmed && (
        <p className="small muted">This requirement is unconfirmed: ask DNR whether it applies to you.</p>
      )}
      {wanted.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {canEdit && files.length === 0 && (
        <MapHelp item={item} applicationId={frame.id} help={loaderData.mapHelp} />
      )}
      {files.length === 0 && item.confirmations.length > 0 && (
        <div>
          <p>You will be asked to confirm that:</p>
          <List items={item.confirmations.map(({ label }) => label)} />
        </div>
      )}

      <ActionForm id="confirmations" intent="confirm">
        <input type="hidden" name="shown" value={files.map(keyOf).join(" ")} />
        {files.map((file) => (
          <AttachmentCard
            key={keyOf(file)}
            file={file}
            action={
              <Link to={href("/applications/:id/documents/:itemId/:documentId", { ...file, ...params })}>
                {frame.canEdit ? "Replace or remove" : "Details"}
                <span className="usa-sr-only"> {file.name}</span>
              </Link>
            }
          >
            <Confirmations item={item} file={file} canEdit={canEdit} />
          </AttachmentCard>
        ))}
      </ActionForm>

      {canEdit && (
        <UploadForm
          label={files.length > 0 ? "Add more files" : "Add files"}
          to={href("/applications/:id/uploads/:itemId/:documentId?", params)}
          limits={limits}
          multiple
        />
      )}
      {canEdit && reusable.length > 0 && (
        <Details summary="Use a file that you have already added">
          <ActionForm intent="reuse">
            <SelectField name="fileId" label="File to use here too" choices={reusable} />
            <Submit look="outline">Use this file</Submit>
          </ActionForm>
        </Details>
      )}
      <ButtonRow>
        {canEdit ? (
          <Button form="confirmations" look={files.length > 0 ? "primary" : "outline"}>
            {files.length > 0 ? "Save and continue" : "Skip for now"}
          </Button>
        ) : (
          <ButtonLink look="outline" to={base}>
            Back to all documents
          </ButtonLink>
        )}
      </ButtonRow>
    </ApplicationPage>
  );
}
