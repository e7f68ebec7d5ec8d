import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { ListView } from "#server/applications";
import { StatusTag } from "./task-list.tsx";

interface Props {
  entries: ListView["entries"];
  params: { id: string; list: string };
  canEdit: boolean;
  /** False where the form does not know whether an entry is finished. */
  judged: boolean;
}

/** A list's entries where a table does not fit, each with links to its pages. */
export function EntryCards({ entries, params, canEdit, judged }: Props): ReactNode {
  if (entries.length === 0) return null;
  return (
    <ul className="rows">
      {entries.map(({ id, name, about, pages }) => (
        <li key={id}>
          <div className="rows__head">
            <strong className="entry-name">{name}</strong>
            {judged && <StatusTag status={pages.some(({ open }) => open) ? "started" : "done"} />}
          </div>
          {about && <p className="muted small">{about}</p>}
          <p className="entry-links">
            {pages.map(({ title, path, open }, index) => (
              <Link key={path} to={`${href("/applications/:id", params)}/${path}`}>
                {!canEdit ? "View" : open ? "Finish" : "Change"}
                {index > 0 && ` ${title.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase())}`}
                <span className="usa-sr-only">: {name}</span>
              </Link>
            ))}
            {canEdit && (
              <Link to={href("/applications/:id/lists/:list/:entry/remove", { ...params, entry: id })}>
                Remove<span className="usa-sr-only">: {name}</span>
              </Link>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}
