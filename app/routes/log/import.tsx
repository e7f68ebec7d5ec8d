import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { spreadingImport } from "#server/log";
import { requireOperation, requireVisit } from "#server/people";
import { importAction } from "#server/platform";
import { FileQuestions, LeftOut } from "#app/components/imports/accounting.tsx";
import { PreviewForm, UploadForm } from "#app/components/imports/import-forms.tsx";
import { Alert, Details, Page, Submit } from "#ui";
import { formatNumber, plural } from "#lib/core";
import type { Route } from "./+types/import";

export function loader(args: Route.LoaderArgs) {
  const { portal, person, params } = requireVisit(args);
  const { id, name } = requireOperation(portal, person, "prepare", params.id);
  return { id, name };
}

export const action = importAction((args: Route.ActionArgs) => {
  const { portal, person, params } = requireVisit(args);
  return spreadingImport(portal, person, params.id);
});

/** The first few of `count` lines. Two may read alike. */
function Lines({ lines, count = lines.length }: { lines: string[]; count?: number }): ReactNode {
  return (
    <ul>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {count > lines.length && <li>And {formatNumber(count - lines.length)} more.</li>}
    </ul>
  );
}

export default function ImportSpreading({
  loaderData: { id, name },
  actionData,
}: Route.ComponentProps): ReactNode {
  const previewed = actionData && "preview" in actionData ? actionData : undefined;
  const preview = previewed?.preview;
  const asks = preview?.accounting.questions.some(({ answer }) => answer === undefined);
  const log = href("/operations/:id/log", { id });
  return (
    <Page
      title={preview ? "Check the spreading records" : "Import a hauler's spreadsheet"}
      caption={name}
      back={{ to: log, label: "Back to the log" }}
    >
      {actionData && "added" in actionData && (
        <Alert tone="success" title={`${plural(actionData.added, "entry", "entries")} added`} announce>
          <p>
            <Link to={log}>See the log</Link>
          </p>
        </Alert>
      )}
      {previewed && preview && (
        <PreviewForm {...previewed}>
          <FileQuestions {...preview.accounting} />
          {preview.accounting.questions.length > 0 && (
            <Submit look={asks ? "primary" : "outline"}>Use these answers</Submit>
          )}
          {preview.problemCount > 0 && (
            <Alert
              tone="error"
              title={`Fix ${plural(preview.problemCount, "row")}, then check the file again`}
              announce
            >
              <Lines lines={preview.problems} count={preview.problemCount} />
            </Alert>
          )}
          {preview.problemCount === 0 && !asks && (
            <>
              <Alert
                tone="info"
                title={
                  preview.added > 0
                    ? `${plural(preview.added, "row")} to add: ${preview.total}`
                    : "There is nothing to add"
                }
                announce
              >
                {preview.known > 0 && <p>The log already has {plural(preview.known, "row")} of this file.</p>}
              </Alert>
              {preview.alike.length > 0 && (
                <Alert tone="warning" title="These could be counted twice">
                  <p>
                    The log has another amount for the same day and field. If it is the same spreading, strike
                    one out afterward.
                  </p>
                  <Lines lines={preview.alike} />
                </Alert>
              )}
              {preview.added > 0 && (
                <>
                  <Details summary="See the rows as they were read">
                    <Lines lines={preview.rows} count={preview.added} />
                  </Details>
                  <Submit name="confirm" value="yes">
                    Add {plural(preview.added, "row")} to the log
                  </Submit>
                </>
              )}
            </>
          )}
        </PreviewForm>
      )}
      {preview && <LeftOut {...preview.accounting} />}
      {preview && <h2>Check another file</h2>}
      <p>
        It needs a row for each spreading, with the date, field, acres and amount. The amount can be gallons,
        tons, or loads and their size. You see what would be added before anything is.
      </p>
      <UploadForm
        label="Spreading records"
        hint="CSV or Excel, up to 2 MB."
        accept=".csv,.tsv,.txt,.xlsx"
        paste={{ label: "Or paste the rows, with their headings" }}
      >
        <Submit look={preview ? "outline" : "primary"}>Check the file</Submit>
      </UploadForm>
    </Page>
  );
}
