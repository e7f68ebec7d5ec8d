import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { Route } from "./+types/submission";
import { recordFrameOf, requireRouteAccess, submissionPage } from "#server/filings";
import { ComparisonView } from "#app/components/filings/signing/comparison-view.tsx";
import { ContentsView } from "#app/components/filings/signing/contents-view.tsx";
import { PrintableView } from "#app/components/filings/signing/printable-view.tsx";
import { RecordPage } from "#app/components/filings/signing/record-page.tsx";
import { SigningPanel } from "#app/components/filings/signing/signing-panel.tsx";
import { More } from "#ui";

export function loader(args: Route.LoaderArgs) {
  const access = requireRouteAccess(args, "view-record");
  const { portal } = access;
  return {
    ...submissionPage(portal, access, Number(args.params.number)),
    frame: recordFrameOf(portal, access),
  };
}

export default function Submission({ loaderData, params }: Route.ComponentProps): ReactNode {
  const { frame, submissionId, receipt, contents, changes, standing, canRepudiate } = loaderData;
  // The panel says what the receipt's callout does.
  const blocks = receipt.blocks.filter(({ kind }) => !standing || kind !== "callout");
  return (
    <RecordPage frame={frame} title="Receipt and copy of record">
      {standing && <SigningPanel panel={standing} />}
      <PrintableView printable={{ ...receipt, blocks }} />
      <ul className="link-list">
        <li>
          <Link to={`${href("/applications/:id/package", params)}?submission=${submissionId}`}>
            Get the signed package
          </Link>
        </li>
        <li>
          <a href={href("/applications/:id/submissions/:number/receipt.pdf", params)}>
            Download the receipt (PDF)
          </a>
        </li>
        {loaderData.hasMap && (
          <li>
            <Link to={href("/applications/:id/submissions/:number/map/:site?", params)}>
              See the map as signed
            </Link>
          </li>
        )}
      </ul>
      {changes && (
        <>
          <h2>What changed from the version before</h2>
          <ComparisonView comparison={changes} />
        </>
      )}
      <h2>What was signed</h2>
      <p>This copy is frozen. Later changes to the {frame.noun} do not touch it.</p>
      <ContentsView contents={contents} />
      <More>
        <a href={href("/applications/:id/submissions/:number/record.json", params)}>
          Download the copy of record (JSON)
        </a>
        {canRepudiate && (
          <Link to={href("/applications/:id/submissions/:number/repudiate", params)}>
            I did not sign this
          </Link>
        )}
      </More>
    </RecordPage>
  );
}
