import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { formatDate } from "#lib/dates";
import { KIND_LABELS } from "#lib/log";
import type { LogPage, Today } from "#server/log";
import { Tag } from "#ui";

type Row = Today["own"][number] & Partial<LogPage["entries"][number]>;

export function EntryList({ operationId, entries }: { operationId: string; entries: Row[] }): ReactNode {
  return (
    <ul className="rows">
      {entries.map(({ id, date, kind, text, by, marks = [] }) => (
        <li key={id}>
          <div className="rows__head">
            <Link to={href("/operations/:id/log/entries/:entryId", { id: operationId, entryId: id })}>
              {formatDate(date, "short")}: {KIND_LABELS[kind]}
            </Link>
            {marks.length > 0 && <Tag>{marks.join(", ")}</Tag>}
          </div>
          <p>
            {text} {by && <span className="muted small">{by}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}
