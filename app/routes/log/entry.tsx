import type { ReactNode } from "react";
import { href, redirect } from "react-router";
import { correctionForms, openEntry } from "#server/log";
import { requireVisit } from "#server/people";
import { formAction } from "#server/platform";
import { RecordFields } from "#app/components/log/record-fields.tsx";
import { ActionForm, Alert, Details, List, Page, Submit, TextField } from "#ui";
import { formatDate } from "#lib/dates";
import { describeEntry, describeHistory, KIND_LABELS, typedOf } from "#lib/log";
import type { Route } from "./+types/entry";

export function loader(args: Route.LoaderArgs) {
  const { portal, person, params } = requireVisit(args);
  const open = openEntry(portal, person, params.id, params.entryId);
  return { ...open, history: describeHistory(open.entry, open.structures) };
}

export const action = formAction((args: Route.ActionArgs) => {
  const { portal, person, params } = requireVisit(args);
  return correctionForms(portal, person, params, () =>
    redirect(href("/operations/:id/log/entries/:entryId", params)),
  );
});

export default function EntryPage({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { operation, entry, history, today, structures, seesFarm, corrects } = loaderData;
  const { id } = operation;
  const { kind, photoId, struck } = entry;
  const refused = actionData?.values.intent;
  const version = <input type="hidden" name="version" value={entry.id} />;
  return (
    <Page
      title={`${KIND_LABELS[kind]}, ${formatDate(entry.date)}`}
      caption={operation.name}
      back={
        seesFarm
          ? { to: href("/operations/:id/log", { id }), label: "Back to the log" }
          : { to: href("/operations/:id/today", { id }), label: "Back to today" }
      }
    >
      {struck && <Alert tone="warning" title="This entry is struck out, and counts for nothing" />}
      <p>{describeEntry(entry, structures)}</p>
      {photoId && seesFarm && (
        <p>
          <a href={href("/files/:fileId/:rendition?", { fileId: photoId, rendition: "view" })}>
            <img
              className="log-photo"
              src={href("/files/:fileId/:rendition?", { fileId: photoId, rendition: "thumbnail" })}
              alt="Open the entry's photo"
            />
          </a>
        </p>
      )}
      <List className="rows small" items={history} />
      {corrects && (
        <div key={entry.id}>
          <Details
            summary={struck ? "Put it back" : "Correct it"}
            open={refused === "correct" || (kind === "structure" && history.length === 1)}
          >
            <p>The log keeps what it said before, with your name and reason.</p>
            <ActionForm intent="correct">
              {version}
              <RecordFields kind={kind} today={today} structures={structures} typed={typedOf(entry)} />
              <TextField name="reason" label="Reason for the change" />
              <Submit>Save the correction</Submit>
            </ActionForm>
          </Details>
          {!struck && kind !== "structure" && (
            <Details summary="It was entered by mistake" open={refused === "strike"}>
              <ActionForm intent="strike">
                {version}
                <TextField name="reason" label="Reason for striking it out" />
                <Submit look="danger">Strike it out</Submit>
              </ActionForm>
            </Details>
          )}
        </div>
      )}
    </Page>
  );
}
