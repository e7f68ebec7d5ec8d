import type { ReactNode } from "react";
import type { PermitsPreview } from "#server/permits";
import { Alert, ScrollTable, Tag } from "#ui";
import { formatDate } from "#lib/dates";
import { formatNumber, plural } from "#lib/core";

const firstOf = (shown: number, all: number): string =>
  shown < all ? `: the first ${shown} of ${formatNumber(all)}` : "";

export function ImportProblems({
  preview: { problems, problemCount },
  fileName,
}: {
  fileName: string | undefined;
  preview: PermitsPreview;
}): ReactNode {
  return (
    <>
      <Alert tone="error" title={`${fileName} has ${plural(problemCount, "problem")}`} announce>
        <p>Nothing was imported. Correct the file and check it again.</p>
      </Alert>
      <ScrollTable
        caption={`Problems${firstOf(problems.length, problemCount)}`}
        stacked
        columns={["Row", "Column", "Problem"]}
      >
        {problems.map(({ row, field, message }, index) => (
          <tr key={index}>
            <td data-label="Row">{row}</td>
            <td data-label="Column">{field}</td>
            <td>{message}</td>
          </tr>
        ))}
      </ScrollTable>
    </>
  );
}

export function ImportRows({
  preview: { rows, notes, noteCount, imported },
}: {
  preview: PermitsPreview;
}): ReactNode {
  return (
    <>
      {notes.length > 0 && (
        <ul className="flags">
          {notes.map(({ row, message }, index) => (
            <li key={index}>
              Row {row}: {message}
            </li>
          ))}
          {noteCount > notes.length && <li>And {plural(noteCount - notes.length, "more note")}.</li>}
        </ul>
      )}
      {rows.length > 0 && (
        <ScrollTable
          caption={`To be imported${firstOf(rows.length, imported)}`}
          stacked
          columns={["Row", "Permit", "Operation", "County", "Term", "Reminders to"]}
        >
          {rows.map(({ action, permit }) => (
            <tr key={permit.row}>
              <td data-label="Row">{permit.row}</td>
              <th scope="row">
                {permit.number}{" "}
                <Tag tone={action === "add" ? "neutral" : "info"}>{action === "add" ? "New" : "Changed"}</Tag>
              </th>
              <td data-label="Operation">{permit.operation}</td>
              <td data-label="County">{permit.county}</td>
              <td data-label="Term">
                {formatDate(permit.effective, "short")} to {formatDate(permit.expires, "short")}
              </td>
              <td data-label="Reminders to">{(!permit.ended && permit.email) || "Nobody"}</td>
            </tr>
          ))}
        </ScrollTable>
      )}
    </>
  );
}
