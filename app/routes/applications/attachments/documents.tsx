import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import {
  afterDocuments,
  documentsView,
  madeDocuments,
  openApplication,
  removedForms,
  sortFiles,
  sortingForm,
  UNSORTED,
  uploadLimits,
  withUploads,
  type DocumentsView,
} from "#server/applications";
import { form, formAction } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { Thumbnail } from "#app/components/applications/attachments/attachment-card.tsx";
import { ItemTag } from "#app/components/applications/attachments/item-tag.tsx";
import { RemovedAttachments } from "#app/components/applications/attachments/removed-attachments.tsx";
import { SortingForm } from "#app/components/applications/attachments/sorting-form.tsx";
import { UploadForm } from "#app/components/applications/attachments/upload-form.tsx";
import { ButtonLink, ButtonRow, Details, More, Panel } from "#ui";
import { plural } from "#lib/core";
import { duringTerm, renewsPermit } from "#lib/completeness";
import type { Route } from "./+types/documents";

export function loader(args: Route.LoaderArgs) {
  const { portal, id, application, frame } = openApplication(args, "view");
  return {
    ...documentsView(portal, application),
    frame,
    limits: uploadLimits(portal),
    dropAt: href("/applications/:id/uploads/:itemId/:documentId?", { id, itemId: UNSORTED }),
    made: madeDocuments(portal, application).map(({ title, state }) => ({ title, state })),
    title: duringTerm(application) ? "Documents" : "Maps, drawings and plans",
    canReuse: renewsPermit(application),
  };
}

export const action = withUploads(
  formAction((args: Route.ActionArgs) => {
    const opened = openApplication(args, "prepare");
    const { portal, person, id, application } = opened;
    return {
      ...removedForms(opened, href("/applications/:id/documents", { id })),
      sort: form(sortingForm, (sorting) => {
        sortFiles(portal, person, id, sorting);
        return redirect(afterDocuments(portal, application));
      }),
    };
  }),
);

type Item = DocumentsView["items"][number];

const SHOWN = 4;
/** A list this short goes above the drop zone, where it says what to add. */
const FEW = 3;

function ItemRow({ item, id }: { item: Item; id: string }): ReactNode {
  const { files } = item;
  const to = item.outdated
    ? href("/applications/:id/made", { id })
    : href("/applications/:id/documents/:itemId", { id, itemId: item.id });
  const note = files.length > 0 ? item.missing.join(" ") : item.description;
  return (
    <li>
      <div className="item-row">
        <Link to={to}>{item.title}</Link>
        <ItemTag item={item} files={files.length} />
      </div>
      {note && <p className="small muted">{note}</p>}
      {files.length > 0 && (
        <ul className="file-chips">
          {files.slice(0, SHOWN).map((file) => (
            <li key={file.documentId}>
              <Thumbnail file={file} />
              {file.name}
            </li>
          ))}
          {files.length > SHOWN && <li>and {files.length - SHOWN} more</li>}
        </ul>
      )}
    </li>
  );
}

export default function Documents({ loaderData, params: { id } }: Route.ComponentProps): ReactNode {
  const { frame, items, unsorted, later, removed, required, missing, next, used, limit } = loaderData;
  const rows = (listed: Item[]): ReactNode => (
    <ul className="rows">
      {listed.map((item) => (
        <ItemRow key={item.id} item={item} id={id} />
      ))}
    </ul>
  );
  const wanted = items.filter((item) => item.required && item.status === "missing");
  const optional = items.filter((item) => !item.required && item.files.length === 0);
  const given = items.filter((item) => !wanted.includes(item) && !optional.includes(item));
  const offered = loaderData.made.filter(({ state }) => state === "ready" || state === "outdated");
  const stillNeeded = wanted.length > 0 && (
    <section>
      <h2>Still needed</h2>
      {rows(wanted)}
    </section>
  );
  const finished = next !== href("/applications/:id/documents", { id });
  return (
    <ApplicationPage frame={frame} edits title={loaderData.title}>
      {frame.canEdit && <RemovedAttachments removed={removed} />}
      {required > 0 && (
        <div>
          <label htmlFor="provided">
            <strong>
              {required - missing} of {required}
            </strong>{" "}
            required documents provided
          </label>
          <progress id="provided" max={required} value={required - missing} />
        </div>
      )}
      {frame.canEdit && finished && (
        <ButtonRow>
          <ButtonLink to={next}>Continue</ButtonLink>
        </ButtonRow>
      )}
      {wanted.length <= FEW && stillNeeded}
      {frame.canEdit && (
        <UploadForm
          // What it said of the last upload is old once the files are confirmed.
          key={missing}
          label="Add all your documents"
          to={loaderData.dropAt}
          limits={loaderData.limits}
          multiple
          sorts
        />
      )}
      {frame.canEdit && loaderData.canReuse && missing > 0 && (
        <p>
          <Link to={href("/applications/:id/reuse", { id })}>Reuse earlier documents</Link> from your last
          application.
        </p>
      )}
      {frame.canEdit && unsorted.length > 0 && (
        <SortingForm items={items} unsorted={unsorted} later={later} id={id} />
      )}
      {frame.canEdit && offered.length > 0 && (
        <Panel title={`The portal can make ${plural(offered.length, "document")} for you`}>
          <p>{offered.map(({ title }) => title).join("; ")}.</p>
          <Link to={href("/applications/:id/made", { id })}>Preview and accept</Link>
        </Panel>
      )}
      {wanted.length > FEW && stillNeeded}
      {given.length > 0 && (
        <section>
          <h2>In the {frame.noun}</h2>
          {rows(given)}
        </section>
      )}
      {!frame.canEdit && unsorted.length > 0 && (
        <p>Under no item: {unsorted.map(({ name }) => name).join(", ")}.</p>
      )}
      {optional.length > 0 && <Details summary="Optional documents">{rows(optional)}</Details>}
      <More>
        {loaderData.made.length > 0 && (
          <Link to={href("/applications/:id/made", { id })}>Documents that the portal makes</Link>
        )}
        <p>
          <Link to={href("/applications/:id/package", { id })}>Go to the package</Link>, which joins the forms
          and these files in one PDF.
        </p>
        <p className="small muted">
          These files take {used} of the {limit} that one {frame.noun} may hold.
        </p>
      </More>
    </ApplicationPage>
  );
}
