import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import {
  acceptDocuments,
  afterDocuments,
  acceptForm,
  madeViews,
  openApplication,
  type MadeState,
  type MadeView,
} from "#server/applications";
import { form, formAction } from "#server/platform";
import { ApplicationPage } from "#app/components/applications/drafts/application-page.tsx";
import { PrintableView } from "#app/components/filings/signing/printable-view.tsx";
import {
  ActionForm,
  Alert,
  Button,
  ButtonLink,
  ButtonRow,
  CheckboxField,
  Details,
  List,
  Panel,
  Tag,
  type Tone,
} from "#ui";
import type { Route } from "./+types/made";

export function loader(args: Route.LoaderArgs) {
  const { portal, application, frame } = openApplication(args, "view");
  return { frame, documents: madeViews(portal, application) };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, id, application } = openApplication(args, "prepare");
  return form(acceptForm, async (seen) => {
    await acceptDocuments(portal, person, id, seen);
    return redirect(afterDocuments(portal, application));
  });
});

const TAGS: Record<MadeState, [Tone, string]> = {
  ready: ["info", "Ready to accept"],
  accepted: ["success", "Accepted"],
  outdated: ["warning", "Changed"],
  "needs-answers": ["neutral", "Needs answers"],
  uploaded: ["success", "You added your own"],
  "to-sign": ["info", "Ready to sign"],
};

const pdfOf = (id: string, paper: string): string => href("/applications/:id/made/:paper/pdf", { id, paper });
const canAccept = ({ state, fingerprint }: MadeView): boolean =>
  fingerprint !== undefined && state !== "accepted" && state !== "to-sign";

function Document({ made, id, canEdit }: { made: MadeView; id: string; canEdit: boolean }): ReactNode {
  const { title, state, needs, preview, confirms, acceptedFileId: fileId, itemId } = made;
  const [tone, label] = TAGS[state];
  const which = <span className="usa-sr-only">: {title}</span>;
  const pdf =
    state === "accepted" && fileId
      ? href("/files/:fileId/:rendition?", { fileId, rendition: "view" })
      : pdfOf(id, made.id);
  return (
    <Panel id={made.id} title={title} aside={<Tag tone={tone}>{label}</Tag>}>
      {state === "outdated" && (
        <p>An answer has changed since you accepted this, so the one that you accepted no longer counts.</p>
      )}
      {needs.length > 0 && state !== "accepted" && (
        <>
          <p>The portal can make it once you have done this:</p>
          <List items={needs} />
        </>
      )}
      {made.behind.length > 0 && (
        <Alert tone="warning" title="Check your own wording">
          <p>
            Your answers have changed since you reworded these, and your text was left as it is:{" "}
            {made.behind.join("; ")}.
          </p>
        </Alert>
      )}
      {preview && (
        <Details summary={`Read “${title}” here`}>
          <PrintableView printable={preview} level={3} />
        </Details>
      )}
      <p className="made-links">
        {(made.fingerprint !== undefined || state === "accepted") && <a href={pdf}>Open the PDF{which}</a>}
        {canEdit && made.hasPassages && (
          <Link to={href("/applications/:id/made/:paper/wording", { id, paper: made.id })}>
            Change the wording{which}
          </Link>
        )}
        {canEdit && (
          <Link to={href("/applications/:id/documents/:itemId", { id, itemId })}>
            {fileId ? "Replace or remove" : "Use your own file"}
            {which}
          </Link>
        )}
      </p>
      {canEdit && canAccept(made) && (
        <CheckboxField
          key={made.fingerprint}
          name={made.id}
          value={made.fingerprint}
          label={<>Accept this document{which}</>}
          hint={confirms.length > 0 ? `That confirms: ${confirms.join(". ")}.` : undefined}
          defaultChecked={state !== "uploaded"}
        />
      )}
    </Panel>
  );
}

export default function Made({
  loaderData: { frame, documents },
  params: { id },
}: Route.ComponentProps): ReactNode {
  const toSign = documents.filter(({ state }) => state === "to-sign");
  const accepts = frame.canEdit && documents.some(canAccept);
  return (
    <ApplicationPage
      frame={frame}
      edits
      title="Documents made for you"
      intro="The portal makes these from your answers. Read each one, and accept it to put it in your package. If an answer changes, it is made again."
    >
      {documents.length === 0 && <p>The portal has no documents to make for this filing.</p>}
      <ActionForm>
        {documents.map(
          (made) =>
            made.state !== "to-sign" && (
              <Document key={made.id} made={made} id={id} canEdit={frame.canEdit} />
            ),
        )}
        {toSign[0] && (
          <Panel
            id={toSign[0].itemId}
            title="To print and sign"
            aside={<Tag tone="info">{TAGS["to-sign"][1]}</Tag>}
          >
            <p>
              These are filled in. Only a signed copy counts, so have each one signed, and then{" "}
              <Link to={href("/applications/:id/documents/:itemId", { id, itemId: toSign[0].itemId })}>
                add the signed copies
              </Link>
              .
            </p>
            <ul>
              {toSign.map((made) => (
                <li key={made.id}>
                  <a href={pdfOf(id, made.id)}>{made.title}</a>
                </li>
              ))}
            </ul>
          </Panel>
        )}
        <ButtonRow>
          {accepts && <Button>Accept the checked documents</Button>}
          <ButtonLink look={accepts ? "outline" : "primary"} to={href("/applications/:id/documents", { id })}>
            Go to all documents
          </ButtonLink>
        </ButtonRow>
      </ActionForm>
    </ApplicationPage>
  );
}
