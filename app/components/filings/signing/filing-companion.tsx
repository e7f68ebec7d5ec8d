import { useState, type ReactNode } from "react";
import { href, Link } from "react-router";
import type { Companion, CopyRow } from "#server/filings";
import { Button, CheckboxField, Details, Facts, OutsideLink, Phone, ReachDnr, Tag } from "#ui";
import { DNR } from "#lib/dnr";

/** It stays "Copied", which marks how far down the form the user has come. */
function CopyButton({ label, copy }: CopyRow): ReactNode {
  const [said, setSaid] = useState("Copy");
  async function write(): Promise<void> {
    try {
      await navigator.clipboard.writeText(copy);
      setSaid("Copied");
    } catch {
      setSaid("Select the answer to copy it");
    }
  }
  return (
    <Button type="button" look="link" className="copy-button with-script" onClick={() => void write()}>
      <span aria-live="polite">{said}</span>
      <span className="usa-sr-only">: {label}</span>
    </Button>
  );
}

function Answers({ rows }: { rows: CopyRow[] }): ReactNode {
  return (
    <Facts
      rows={rows.map((row) => ({
        label: row.label,
        value: <span className="copy-value">{row.value}</span>,
        action: <CopyButton {...row} />,
      }))}
    />
  );
}

interface Props {
  companion: Companion;
  applicationId: string;
  /** The form that records the date. */
  children: ReactNode;
}

/** Walks the user through DNR's ePermitting system, kept open in a tab beside it. */
export function FilingCompanion({ companion, applicationId: id, children }: Props): ReactNode {
  const { submissionId, reference, project, preliminaryFirst, duringTerm, sections, files } = companion;
  return (
    <ol className="filing-steps">
      <li>
        <h2>Sign in to ePermitting</h2>
        <p>
          <OutsideLink to={DNR.ePermitting} className="usa-button">
            Open ePermitting in a new tab
          </OutsideLink>
        </p>
        <p>
          You need your own <OutsideLink to={DNR.myWisconsinId}>MyWisconsin ID</OutsideLink>, which older
          guides call WAMS. For help with it, call <Phone>{DNR.myWisconsinIdPhone}</Phone>.
        </p>
        <Details summary="If the link or these steps do not match">
          <p>
            The steps come from an older DNR guide. Start from{" "}
            <OutsideLink to={DNR.cafoPage}>DNR's CAFO page</OutsideLink> instead.
          </p>
          <ReachDnr />
        </Details>
      </li>
      <li>
        <h2>Start {duringTerm ? "it" : "the application"} there</h2>
        {duringTerm ? (
          <p>
            Follow your permit and <OutsideLink to={DNR.forms}>DNR's page on forms and reporting</OutsideLink>
            , or <OutsideLink to={DNR.plansAndSpecifications}>its page on plans</OutsideLink>. We could not
            confirm where ePermitting keeps this kind of filing.
          </p>
        ) : (
          <p>
            Under <strong>My Permit Applications</strong>, choose <strong>Livestock Operations</strong>. Name
            the project, and pick the permit action, the activity and the county. Then pick your facility, if
            it shows a list: a preliminary application has none.
          </p>
        )}
        {preliminaryFirst && (
          <p>
            ePermitting takes this application only after a preliminary one. Enter a preliminary first, with
            the same answers.
          </p>
        )}
        <Answers rows={project} />
      </li>
      <li>
        <h2>Enter your answers</h2>
        <p>
          {duringTerm ? "ePermitting may ask these again." : "ePermitting has its own copy of the forms."}{" "}
          These are the answers that were signed.
        </p>
        {sections.map(({ title, groups }, at) => (
          <Details key={title} summary={title} open={at === 0}>
            {groups.map((group, index) => (
              <div key={index}>
                {group.title && group.title !== title && <h3>{group.title}</h3>}
                <Answers rows={group.rows} />
              </div>
            ))}
          </Details>
        ))}
      </li>
      <li>
        <h2>Upload your documents</h2>
        <ul className="rows">
          {files.map(({ fileId, name, confidential, items }) => (
            <li key={fileId} className="item-row entry-name">
              <CheckboxField
                name={fileId}
                label={name}
                hint={
                  <>
                    {items.join("; ")} {confidential && <Tag>Claimed confidential</Tag>}
                  </>
                }
              />
              <a className="nowrap" href={href("/files/:fileId/:rendition?", { fileId })}>
                Download<span className="usa-sr-only"> {name}</span>
              </a>
            </li>
          ))}
        </ul>
        <p>
          {files.length === 0 && "This application has no documents of its own. "}
          <Link to={`${href("/applications/:id/package", { id })}?submission=${submissionId}`}>
            Download the signed package
          </Link>
          , {reference}, for the forms and every file as one PDF or one ZIP.
        </p>
      </li>
      <li>
        <h2>Sign and submit there</h2>
        <p>
          ePermitting asks for its own signature. An application that still shows under{" "}
          <strong>Draft Permit Applications</strong> or <strong>Signature Confirmation Needed</strong> is not
          filed.
        </p>
      </li>
      <li>
        <h2 id="record">Record the date here</h2>
        <p>Only this stops the reminders.</p>
        {children}
      </li>
    </ol>
  );
}
