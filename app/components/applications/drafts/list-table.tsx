import type { ClipboardEvent, ReactNode } from "react";
import { href, Link } from "react-router";
import type { FieldView, TableView } from "#server/applications";
import { Details, Facts, ScrollTable } from "#ui";
import { QuestionField } from "./question-field.tsx";

const MOST_IN_VIEW = 7;

interface Props {
  table: TableView;
  title: string;
  values: Record<string, string>;
  params: { id: string; list: string };
  /** Each saved entry's own page, by its id. */
  pageOf: (entryId: string) => string;
}

/** A box would run several cells together, so they go to the form that reads pasted rows. */
function pasteRows(event: ClipboardEvent): void {
  const text = event.clipboardData.getData("text/plain");
  const box = document.querySelector<HTMLTextAreaElement>("textarea[name=pasted]");
  const manyCells = event.target instanceof HTMLTextAreaElement ? /\t/ : /[\t\n]/;
  if (!box || !manyCells.test(text.trim())) return;
  event.preventDefault();
  box.value = text;
  box.closest("details")?.setAttribute("open", "");
  box.form?.requestSubmit();
}

const cellClass = ({ control, choices }: FieldView): string =>
  control === "select" && choices.every(({ label }) => label.length < 5) ? "cell--short" : `cell--${control}`;

/** A list's entries, edited in place. Each row hides the cells that its own answers do not call for. */
export function ListTable({ table, title, values, params, pageOf }: Props): ReactNode {
  const { columns, rows, suggested } = table;
  const scrolls = columns.length > MOST_IN_VIEW;
  const marked = (cell: FieldView): FieldView =>
    cell.id in suggested ? { ...cell, hint: "Filled in for you" } : cell;
  return (
    <div className={`list-table ${scrolls ? "list-table--long" : ""}`} onPaste={pasteRows}>
      <input type="hidden" name="_suggested" value={JSON.stringify(suggested)} />
      {scrolls && <p className="small muted">The table scrolls sideways. “Open” shows one row as a page.</p>}
      <ScrollTable
        caption={title}
        hideCaption
        columns={[...columns.map(({ heading }) => heading), "Actions"]}
      >
        {rows.map(({ id, name, exists, cells }) => (
          <tr key={id} className="questions">
            {cells.map((cell, index) => (
              <td key={index} className={cell && cellClass(cell)}>
                {cell && <QuestionField field={marked(cell)} value={values[cell.id] ?? ""} />}
              </td>
            ))}
            <td>
              {exists && (
                <span className="entry-links">
                  <Link to={pageOf(id)}>
                    Open<span className="usa-sr-only">: {name}</span>
                  </Link>
                  <Link to={href("/applications/:id/lists/:list/:entry/remove", { ...params, entry: id })}>
                    Remove<span className="usa-sr-only">: {name}</span>
                  </Link>
                </span>
              )}
            </td>
          </tr>
        ))}
      </ScrollTable>
      <Details summary="What the columns ask">
        <Facts
          rows={columns.map(({ heading, label, hint }) => ({
            label: heading,
            value: [label, hint].filter(Boolean).join("\n"),
          }))}
        />
      </Details>
    </div>
  );
}
