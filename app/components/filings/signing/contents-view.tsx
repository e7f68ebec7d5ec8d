import type { ReactNode } from "react";
import type { Contents } from "#server/filings";
import { Details } from "#ui";
import { ExchangeList } from "./exchange.tsx";
import { FileLink } from "./file-link.tsx";
import { PrintableView } from "./printable-view.tsx";

/** The forms, files and answers that a signature covers. */
export function ContentsView({ contents: { forms, items, responses } }: { contents: Contents }): ReactNode {
  return (
    <>
      <h3>Forms</h3>
      {forms.map((form) => (
        <Details key={form.title} summary={form.title}>
          <div className="panel">
            <PrintableView printable={form} level={3} />
          </div>
        </Details>
      ))}
      {items.length > 0 && (
        <>
          <h3>Documents</h3>
          <ul className="rows">
            {items.map(({ title, files, deferred }, index) => (
              <li key={index}>
                {title}
                {deferred && (
                  <p className="muted">To be handed in during the permit term, with DNR's approval.</p>
                )}
                {files.map((file, at) => (
                  <p key={at}>
                    <FileLink file={file} />
                  </p>
                ))}
              </li>
            ))}
          </ul>
        </>
      )}
      {responses.length > 0 && (
        <>
          <h3>Answers to the letter</h3>
          <ExchangeList items={responses} />
        </>
      )}
    </>
  );
}
