import type { ReactNode } from "react";
import { href } from "react-router";
import { Tag } from "#ui";
import type { SubmittedFile } from "#lib/review";
import { plural } from "#lib/core";

export function FileLink({ file }: { file: SubmittedFile }): ReactNode {
  const { fileId, name, pageCount, confidential } = file;
  return (
    <span className="file-link">
      <a
        href={href("/files/:fileId/:rendition?", { fileId, rendition: pageCount > 0 ? "view" : undefined })}
        target="_blank"
      >
        {name}
      </a>{" "}
      {pageCount > 0 && <span className="small muted nowrap">{plural(pageCount, "page")}</span>}{" "}
      {confidential && <Tag>Claimed confidential</Tag>}
    </span>
  );
}
