import type { ReactNode } from "react";
import { href } from "react-router";
import type { AttachmentSummary } from "#server/applications";
import { Tag } from "#ui";

export function Thumbnail({ file }: { file: AttachmentSummary }): ReactNode {
  return (
    <span className="thumbnail" aria-hidden="true">
      {file.hasThumbnail ? (
        <img
          src={href("/files/:fileId/:rendition?", { ...file, rendition: "thumbnail" })}
          alt=""
          loading="lazy"
        />
      ) : (
        file.extension
      )}
    </span>
  );
}

interface Props {
  file: AttachmentSummary;
  /** A link beside the file's name. */
  action?: ReactNode;
  children?: ReactNode;
}

export function AttachmentCard({ file, action, children }: Props): ReactNode {
  return (
    <div className="file-card">
      <Thumbnail file={file} />
      <div className="file-card__about">
        <a
          className="file-card__name"
          href={href("/files/:fileId/:rendition?", { ...file, rendition: "view" })}
          target="_blank"
          rel="noreferrer"
        >
          {file.name}
          {file.pages > 0 && <span className="usa-sr-only"> (opens in a new tab)</span>}
        </a>
        <p className="small muted">{file.facts}</p>
        <p className="file-card__tags">
          {file.version > 1 && <Tag>Version {file.version}</Tag>}
          {file.confidential && <Tag>Claimed confidential</Tag>}
          {action}
        </p>
      </div>
      <div className="file-card__more">
        {file.pages === 0 && (
          <p className="small">It is kept as it is: listed in the package, and put in the ZIP.</p>
        )}
        {file.notes.map((note) => (
          <p className="small" key={note}>
            {note}
          </p>
        ))}
        {children}
      </div>
    </div>
  );
}
