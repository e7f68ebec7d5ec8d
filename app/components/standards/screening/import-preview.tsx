import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Previewed } from "#server/platform";
import type { FieldsPreview } from "#server/standards";
import { FileQuestions, LeftOut } from "#app/components/imports/accounting.tsx";
import { PreviewForm } from "#app/components/imports/import-forms.tsx";
import { Alert, Button, ButtonRow, CheckboxField, List, RadioField, SelectField } from "#ui";
import { formatNumber, plural } from "#lib/core";
import { FieldTable } from "./field-table.tsx";

/** The columns that still want a decision are in view, and those that were matched are folded away. */
function Columns({ headers, examples, mapping, choices, refusals }: FieldsPreview): ReactNode {
  const menus = (matched: boolean): ReactNode[] =>
    headers.flatMap((header, at) =>
      Boolean(mapping[at]) === matched && (header || examples[at]?.[0]) ? (
        <SelectField
          key={at}
          name={`column-${at}`}
          label={header || `Column ${at + 1}`}
          hint={examples[at]?.map((text) => text.slice(0, 30)).join(" · ") || "Empty"}
          choices={choices}
          blank="Leave it out"
          defaultValue={mapping[at]}
        />
      ) : (
        []
      ),
    );
  const [unmatched, matched] = [menus(false), menus(true)];
  return (
    <section>
      <h2>Columns</h2>
      {unmatched.length > 0 && (
        <>
          <p>Say what each of these holds, or leave it out.</p>
          <div className="column-map">{unmatched}</div>
        </>
      )}
      {matched.length > 0 && (
        <details className="details" open={refusals.length > 0}>
          <summary>{plural(matched.length, "column is matched", "columns are matched")}</summary>
          <div className="column-map">{matched}</div>
        </details>
      )}
    </section>
  );
}

/** What a file would bring in, with the way to change how its columns are read. */
export function ImportPreview(shown: Previewed<FieldsPreview>): ReactNode {
  const { preview, file } = shown;
  const { sheets, sheet, refusals, problemCount, notes, count, listed, questions } = preview;
  // The menus would settle a question about a column without the person noticing, so they wait for its answer,
  // and then take its place.
  const asking = questions.some(({ answer }) => answer === undefined);
  return (
    <PreviewForm {...shown}>
      {!asking && <input type="hidden" name="mappedSheet" value={sheet} />}
      <p>
        Read from <strong>{file.fileName || "pasted rows"}</strong>. Nothing is saved until you import it.
      </p>
      <FileQuestions
        questions={questions.filter(({ id }) => asking || !preview.choices.some(({ value }) => value === id))}
      />
      {refusals.length > 0 && (
        <Alert tone="error" title="The columns need fixing">
          <List items={refusals} />
        </Alert>
      )}
      {problemCount > 0 && (
        <Alert tone="warning" title={`${plural(problemCount, "cell")} cannot be read`}>
          <List items={preview.problems} />
          {problemCount > preview.problems.length && (
            <p>And {formatNumber(problemCount - preview.problems.length)} more.</p>
          )}
          <CheckboxField name="leaveBlank" label="Import the rest, and leave these out" />
        </Alert>
      )}
      {notes.length > 0 && (
        <Alert tone="info">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Alert>
      )}
      {sheets.length > 1 && (
        <SelectField
          name="sheet"
          label="Sheet"
          choices={sheets.map((label, at) => ({ value: String(at), label }))}
          defaultValue={String(sheet)}
        />
      )}
      {!asking && <Columns {...preview} />}
      <Button name="intent" value="preview" look={asking ? "primary" : "outline"}>
        {asking ? "Continue" : "Update the preview"}
      </Button>
      <LeftOut leftOut={preview.leftOut} />
      {count > 0 && (
        <>
          <h2>Preview</h2>
          <p>
            {preview.summary}{" "}
            {count > preview.rows.length && `These are the first ${preview.rows.length}, failures first.`}
          </p>
          <FieldTable caption="The first fields in the file" rows={preview.rows} />
          {listed > 0 && (
            <RadioField
              name="existing"
              label={`The application already lists ${plural(listed, "field")}`}
              defaultValue={preview.replace ? "replace" : "update"}
              choices={[
                {
                  value: "update",
                  label: "Add to them",
                  hint: "A field of the same name takes this file's columns, and keeps its other answers.",
                },
                { value: "replace", label: "Replace them all", hint: "Only what is in this file remains." },
              ]}
            />
          )}
        </>
      )}
      <ButtonRow>
        {count > 0 && (
          <Button name="intent" value="import">
            Import {plural(count, "field")}
          </Button>
        )}
        <Link to=".">Choose another file</Link>
      </ButtonRow>
    </PreviewForm>
  );
}
