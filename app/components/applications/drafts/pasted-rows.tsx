import type { ReactNode } from "react";
import { Link } from "react-router";
import type { RowsPreview } from "#server/applications";
import type { Previewed } from "#server/platform";
import { FileQuestions, LeftOut } from "#app/components/imports/accounting.tsx";
import { PreviewForm, UploadForm } from "#app/components/imports/import-forms.tsx";
import { Button, ButtonRow, Details, ScrollTable, Submit, Tag } from "#ui";
import { plural } from "#lib/core";

interface PasteProps {
  headings: string[];
  open: boolean;
  /** For a list that has an import of its own. */
  action: string | undefined;
}

export function PasteRows({ headings, open, action }: PasteProps): ReactNode {
  return (
    <Details summary="Paste rows from a spreadsheet" open={open}>
      <UploadForm
        action={action}
        label="Spreadsheet"
        hint="CSV or Excel (.xlsx)."
        accept=".csv,.tsv,.txt,.xlsx"
        paste={{
          label: "Or paste rows",
          hint: action
            ? "Copy the headings too."
            : `Copy the headings too, in any order: ${headings.join("; ")}.`,
        }}
      >
        <Submit look="outline">Read the rows</Submit>
      </UploadForm>
    </Details>
  );
}

/** How each pasted cell was read. Nothing is saved until it is confirmed. */
export function PastedRowsPreview({ back, ...sent }: Previewed<RowsPreview> & { back: string }): ReactNode {
  const { headings, rows, questions, leftOut } = sent.preview;
  // An answer can change what is read, so the rows are shown again before they can be used.
  const open = questions.some(({ answer }) => answer === undefined);
  return (
    <PreviewForm {...sent}>
      <FileQuestions questions={questions} />
      <ScrollTable caption="The rows as they are read" columns={headings} stacked>
        {rows.map(({ updates, cells }, row) => (
          <tr key={row}>
            {cells.map(({ text, note }, column) => (
              <td key={column} data-label={text ? headings[column] : undefined}>
                {text} {column === 0 && updates && <Tag>Listed already</Tag>}
                {note && <span className="answer-problem">{note}</span>}
              </td>
            ))}
          </tr>
        ))}
      </ScrollTable>
      <LeftOut leftOut={leftOut} />
      <ButtonRow>
        {open ? (
          <Button>Read the rows again</Button>
        ) : (
          <Button name="confirmed" value="yes">
            Use {plural(rows.length, "row")}
          </Button>
        )}
        <Link to={back}>Start again</Link>
      </ButtonRow>
    </PreviewForm>
  );
}
