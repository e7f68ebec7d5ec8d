import type { ReactNode } from "react";
import type { Comparison } from "#server/filings";
import { ScrollTable, Tag } from "#ui";
import type { FileChange } from "#lib/review";
import { FileLink } from "./file-link.tsx";

const CHANGES: Record<FileChange["change"], string> = {
  added: "Added",
  removed: "Removed",
  replaced: "Replaced",
  relabelled: "Same file, described again",
};

function Changes({
  caption,
  what,
  children,
}: {
  caption: string;
  what: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="comparison">
      <ScrollTable caption={caption} stacked columns={[what, "Before", "Now"]}>
        {children}
      </ScrollTable>
    </div>
  );
}

const NOTHING = <span className="muted">Nothing</span>;

export function ComparisonView({ comparison: { answers, files } }: { comparison: Comparison }): ReactNode {
  return (
    <>
      {answers.length === 0 && files.length === 0 && <p>No answer on the forms and no file has changed.</p>}
      {answers.length > 0 && (
        <Changes caption="Changed answers" what="Question">
          {answers.map(({ section, group, label, before, after }, index) => (
            <tr key={index}>
              <th scope="row">
                {label}
                <div className="comparison__place">{[...new Set([section, group])].join(" · ")}</div>
              </th>
              <td data-label="Before">{before ? <del>{before}</del> : NOTHING}</td>
              <td data-label="Now">{after ? <ins>{after}</ins> : NOTHING}</td>
            </tr>
          ))}
        </Changes>
      )}
      {files.length > 0 && (
        <Changes caption="Changed files" what="Item">
          {files.map(({ itemTitle, change, before, after }, index) => (
            <tr key={index}>
              <th scope="row">
                {itemTitle} <Tag>{CHANGES[change]}</Tag>
              </th>
              <td data-label="Before">{before ? <FileLink file={before} /> : NOTHING}</td>
              <td data-label="Now">{after ? <FileLink file={after} /> : NOTHING}</td>
            </tr>
          ))}
        </Changes>
      )}
    </>
  );
}
