import { useEffect, useRef, type MouseEvent, type ReactNode } from "react";
import { href, Link, useSearchParams } from "react-router";
import type { ItemView, ReviewScreen } from "#server/filings";
import { ComparisonView } from "#app/components/filings/signing/comparison-view.tsx";
import { ConcernList } from "#app/components/filings/signing/concern-list.tsx";
import { Exchange } from "#app/components/filings/signing/exchange.tsx";
import { PrintableView } from "#app/components/filings/signing/printable-view.tsx";
import { useRefused } from "#app/components/filings/signing/use-refused.ts";
import { ActionForm, Alert, Button, Citation, Facts, Tag, TextArea } from "#ui";
import { formatDate } from "#lib/dates";
import { MARK_LABELS } from "#lib/review";
import { reviewLink } from "./links.ts";
import { Notes } from "./notes.tsx";
import { PdfViewer } from "./pdf-viewer.tsx";

interface Props {
  screen: ReviewScreen;
  item: ItemView;
}

function Answers({ item: { answers, printed } }: Pick<Props, "item">): ReactNode {
  if (printed) return <PrintableView printable={printed} level={3} />;
  return answers.flatMap(({ groups }) =>
    groups.map(({ path, title, rows }) => (
      <section key={path}>
        <h3>{title}</h3>
        <Facts
          rows={rows.map(({ label, value }) => ({
            label,
            value: value || <span className="muted">Not given</span>,
          }))}
        />
      </section>
    )),
  );
}

function Documents({ screen: { row, part }, item }: Props): ReactNode {
  const [params] = useSearchParams();
  const file = item.files[Number(params.get("file"))] ?? item.files[0];
  if (!file) {
    const asked =
      item.listed?.deferralRequested && " The applicant asks to hand this in during the permit term.";
    return <p className="review-pane__empty">No document is attached.{asked}</p>;
  }
  return (
    <>
      {item.files.length > 1 && (
        <nav className="review-tabs" aria-label="Files of this item">
          {item.files.map((each, index) => (
            <Link
              key={index}
              to={reviewLink(row.applicationId, { part, item: item.id, file: index })}
              aria-current={each === file ? "page" : undefined}
              preventScrollReset
            >
              {each.name}
            </Link>
          ))}
        </nav>
      )}
      <p className="small review-pane__file">
        <a href={href("/files/:fileId/:rendition?", { fileId: file.fileId })}>Download {file.name}</a>{" "}
        {file.confidential && <Tag>Claimed confidential</Tag>}
      </p>
      {file.pageCount > 0 ? (
        <PdfViewer key={file.fileId} file={file} />
      ) : (
        <p className="review-pane__empty">This kind of file cannot be shown here. Download it to open it.</p>
      )}
    </>
  );
}

/** Marking moves on so fast that a double click would mark the next item unseen. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

function MarkForm({ screen: { mode }, item }: Props): ReactNode {
  const { earlier } = item;
  const forDnr = mode === "agency" && item.needsApproval;
  const hint = `If deficient, say what to fix: it goes into the letter.${forDnr ? " If deferred, give any conditions." : ""}`;
  return (
    <ActionForm intent="mark" hidden={{ item: item.id }} key={item.version}>
      <input type="hidden" name="seen" value={item.version} />
      <TextArea
        name="comment"
        label="Comment"
        hint={hint}
        rows={3}
        defaultValue={item.mark ? earlier?.comment : ""}
      />
      <div className="mark-buttons" onClick={ignoreSecondClick}>
        <Button name="mark" value={forDnr ? "defer" : "adequate"}>
          {forDnr ? "Approve deferral" : "Adequate"}
        </Button>
        <Button name="mark" value="deficient" look="danger">
          Deficient
        </Button>
        <Button name="mark" value="not-applicable" look="link">
          Not applicable
        </Button>
      </div>
    </ActionForm>
  );
}

const TONES = { adequate: "success", deficient: "error", "not-applicable": "info" } as const;

function Finding({ item: { earlier, mark, deferral } }: Pick<Props, "item">): ReactNode {
  if (deferral && mark === "adequate") {
    return (
      <Alert tone="success" title={`Deferral approved ${formatDate(deferral.approvedOn, "short")}`}>
        {deferral.conditions && <p className="typed-text">{deferral.conditions}</p>}
      </Alert>
    );
  }
  if (!earlier) return null;
  if (!mark) {
    return earlier.mark === "deficient" ? null : (
      <p className="small muted">
        This has changed since it was marked {MARK_LABELS[earlier.mark].toLowerCase()}.
      </p>
    );
  }
  return (
    <Alert tone={TONES[mark]} title={`Marked ${MARK_LABELS[mark].toLowerCase()}`}>
      {earlier.comment && <p className="typed-text">{earlier.comment}</p>}
      <p className="small">{earlier.signed}</p>
    </Alert>
  );
}

/** One checklist item: what answers it, beside the form that marks it. */
export function ItemPane({ screen, item }: Props): ReactNode {
  const { listed, files } = item;
  const vouched =
    listed?.confirmations.filter(({ id }) => files.some(({ confirmed }) => confirmed.includes(id))) ?? [];
  const heading = useRef<HTMLHeadingElement>(null);
  // The address changes only in its query, which the page frame does not take for a new page.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const markRefused = useRefused().intent === "mark";
  return (
    <>
      <section className="review-pane">
        <h2 ref={heading} tabIndex={-1}>
          {item.title} {item.citation && <Citation>{item.citation}</Citation>}
        </h2>
        {item.changes && <ComparisonView comparison={item.changes} />}
        {item.answers.length > 0 ? <Answers item={item} /> : <Documents screen={screen} item={item} />}
      </section>
      <section className="review-side" aria-label="Finding">
        {listed && listed.sort !== "form" && (
          <p className="small">
            <strong>The applicant was told:</strong> {item.description}{" "}
            {!listed.required && <Tag>Not required</Tag>}{" "}
            {listed.unconfirmed && <Tag>Unconfirmed requirement</Tag>}
          </p>
        )}
        {vouched.length > 0 && (
          <p className="small">
            <strong>They confirm:</strong> {vouched.map(({ label }) => `${label}.`).join(" ")}
          </p>
        )}
        <ConcernList concerns={item.concerns} title="Look at this" />
        {item.requests.map(({ id, request, response }) => (
          <Exchange key={id} request={request} response={response} />
        ))}
        <Finding item={item} />
        {(screen.row.state === "in-review" || markRefused) && <MarkForm screen={screen} item={item} />}
        {screen.row.state === "submitted" && (
          <p className="muted">Claim the application to mark its items.</p>
        )}
        <Notes notes={item.notes} itemId={item.id} />
      </section>
    </>
  );
}
