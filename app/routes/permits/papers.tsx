import type { ReactNode } from "react";
import { href, Link, redirect } from "react-router";
import { formActionWithFiles, requireOperation, requireVisit } from "#server/people";
import {
  addScheduleDate,
  attachPermit,
  MOST_PERMIT_BYTES,
  paperForm,
  permitPapers,
  removePaper,
  scheduleForm,
} from "#server/permits";
import { form, noFields } from "#server/platform";
import { ActionForm, Button, Page, Panel, Submit, Tag, TextField } from "#ui";
import { formatDate } from "#lib/dates";
import type { Route } from "./+types/papers";

export function loader(args: Route.LoaderArgs) {
  const { portal, person, params } = requireVisit(args);
  return permitPapers(portal, person, params.id);
}

export const action = formActionWithFiles((args: Route.ActionArgs) => {
  const { portal, person, params } = requireVisit(args);
  const { id } = requireOperation(portal, person, "record-permit", params.id);
  const back = (): Response => redirect(href("/operations/:id/permit/papers", { id }));
  return {
    attach: form(noFields, (_, sent) => attachPermit(portal, person, id, sent.get("file")).then(back)),
    add: form(scheduleForm, (item) => {
      addScheduleDate(portal, person, id, item);
      return back();
    }),
    remove: form(paperForm, (paper) => {
      removePaper(portal, person, id, paper);
      return back();
    }),
  };
}, MOST_PERMIT_BYTES);

function Remove({ id, name }: { id: string; name: string }): ReactNode {
  return (
    <ActionForm intent="remove" hidden={{ id }}>
      <Button look="link">
        Remove<span className="usa-sr-only">: {name}</span>
      </Button>
    </ActionForm>
  );
}

export default function PermitPapers({ loaderData }: Route.ComponentProps): ReactNode {
  const { operation, files, schedule, records, mostBytes } = loaderData;
  const { id } = operation;
  return (
    <Page
      title="The permit and its schedule"
      caption={operation.name}
      back={{ to: href("/operations/:id/permit", { id }), label: "Back to the permit" }}
    >
      <Panel title="The permit as issued">
        {files.length === 0 && <p>No copy is attached.</p>}
        <ul className="rows">
          {files.map(({ id: fileId, name, addedOn }) => (
            <li key={fileId} className="rows__head">
              <span>
                <a href={href("/operations/:id/permit/papers/:fileId", { id, fileId })}>{name}</a>{" "}
                <span className="muted small">added {formatDate(addedOn, "short")}</span>
              </span>
              {records && <Remove id={fileId} name={name} />}
            </li>
          ))}
        </ul>
        {records && (
          <ActionForm key={files.length} intent="attach" encType="multipart/form-data">
            <TextField
              type="file"
              name="file"
              label="The permit's PDF"
              hint={`Up to ${mostBytes / 1e6} MB. The portal's staff can read it too.`}
              accept=".pdf,image/*"
            />
            <Submit look="outline">Attach it</Submit>
          </ActionForm>
        )}
      </Panel>
      <Panel title="Compliance schedule">
        <p>
          Copy each date from the permit&apos;s schedule. It joins the farm&apos;s deadlines, reminders and
          calendar.
        </p>
        <ul className="rows">
          {schedule.map(({ id: itemId, title, due, settled }) => (
            <li key={itemId} className="rows__head">
              <span>
                {settled === undefined ? (
                  <Link
                    to={href("/operations/:id/deadlines/:key", {
                      id,
                      key: encodeURIComponent(`schedule:${itemId}`),
                    })}
                  >
                    {title}
                  </Link>
                ) : (
                  title
                )}
                , by {formatDate(due, "short")} {settled && <Tag tone="success">Done</Tag>}
                {settled === null && <Tag>No longer applies</Tag>}
              </span>
              {records && <Remove id={itemId} name={title} />}
            </li>
          ))}
        </ul>
        {records && (
          <ActionForm key={schedule.length} intent="add">
            <TextField
              name="title"
              label="What the permit requires"
              hint="Such as: Submit the feed pad evaluation."
            />
            <TextField name="due" type="date" label="Due date" />
            <Submit>Add the date</Submit>
          </ActionForm>
        )}
      </Panel>
    </Page>
  );
}
