import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { DocumentsView } from "#server/applications";
import { ActionForm, CheckboxField, Details, Submit } from "#ui";
import { plural } from "#lib/core";
import { AttachmentCard } from "./attachment-card.tsx";

type Props = Pick<DocumentsView, "items" | "unsorted" | "later"> & { id: string };

function FileChoices({
  file,
  items,
  id,
}: Pick<Props, "items" | "id"> & { file: Props["unsorted"][number] }): ReactNode {
  const { documentId, version, suggested, possible } = file;
  const boxes = (listed: Props["items"]): ReactNode =>
    listed.map(({ id: itemId, title, confirmations }) => (
      <CheckboxField
        key={itemId}
        name={`${documentId}:${version}/${itemId}`}
        value={confirmations.map((each) => each.id).join(" ") || "yes"}
        label={title}
        hint={confirmations.map(({ label }) => `${label}.`).join(" ")}
        defaultChecked={suggested.includes(itemId)}
      />
    ));
  const likely = items.filter((item) => suggested.includes(item.id) || possible.includes(item.id));
  const others = items.filter((item) => !likely.includes(item));
  return (
    <AttachmentCard
      file={file}
      action={
        <Link to={href("/applications/:id/documents/:itemId/:documentId", { ...file, id })}>
          Replace or remove<span className="usa-sr-only"> {file.name}</span>
        </Link>
      }
    >
      <fieldset className="usa-fieldset">
        <legend className="usa-legend">
          {suggested.length > 0 ? "Suggested for" : "The portal cannot tell. What is it?"}
          <span className="usa-sr-only">: {file.name}</span>
        </legend>
        {boxes(likely)}
        <Details summary={likely.length > 0 ? "Use it for other items" : "Choose its items"}>
          {boxes(others)}
        </Details>
      </fieldset>
    </AttachmentCard>
  );
}

/** Every dropped file with the items that it seems to answer, confirmed all at once. */
export function SortingForm({ items, unsorted, later, id }: Props): ReactNode {
  return (
    <section className="sorting">
      <h2>Confirm {plural(unsorted.length + later, "file")}</h2>
      <p>
        Check every item that each file answers. A file with no item goes in the package as a supporting
        document.{later > 0 && ` The other ${later} come after these.`}
      </p>
      <ActionForm intent="sort">
        {unsorted.map((file) => (
          <FileChoices key={`${file.documentId}:${file.version}`} file={file} items={items} id={id} />
        ))}
        <CheckboxField
          // A file that arrives later has not been looked at, so it clears the box.
          key={unsorted.map(({ fileId }) => fileId).join()}
          name="vouched"
          label="What is stated under each checked item is true of its file"
        />
        <Submit>Confirm the files</Submit>
      </ActionForm>
    </section>
  );
}
