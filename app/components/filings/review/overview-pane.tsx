import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { Overview, ReviewScreen } from "#server/filings";
import { ComparisonView } from "#app/components/filings/signing/comparison-view.tsx";
import { ConcernList } from "#app/components/filings/signing/concern-list.tsx";
import { EquivalencyFields } from "#app/components/filings/signing/equivalency-fields.tsx";
import { ExchangeList } from "#app/components/filings/signing/exchange.tsx";
import { History, PaperTrail } from "#app/components/filings/signing/history.tsx";
import { StandardsPanel } from "#app/components/standards/screening/standards-panel.tsx";
import { Alert, ButtonLink, ButtonRow, Facts, FlagList, SelectField, TextArea, TextField } from "#ui";
import { formatDate } from "#lib/dates";
import { PART_LABELS, PARTS } from "#lib/review";
import { formatNumber } from "#lib/core";
import { isClosed } from "#lib/workflow";
import { DETAILS_ON_REQUEST_AU } from "#lib/animal-units";
import { FoldedForm } from "#app/components/filings/signing/folded-form.tsx";
import { MailNote } from "#app/components/mail/mail-note.tsx";
import { reviewLink } from "./links.ts";
import { Notes } from "./notes.tsx";
import { ReviewerField } from "./reviewer-field.tsx";

interface Props {
  screen: ReviewScreen;
  overview: Overview;
}

function Tasks({ screen: { row, part }, overview }: Props): ReactNode {
  return (
    <>
      <FoldedForm
        intent="add-item"
        offered={row.state === "in-review"}
        summary="Add an item of your own"
        button="Add as deficient"
      >
        <TextField name="title" label="Title" />
        <TextArea name="request" label="What the applicant must provide" rows={3} />
        <TextField name="citation" label="Citation (optional)" />
        <SelectField
          name="part"
          label="Whose part is it?"
          defaultValue={part}
          choices={PARTS.map((value) => ({ value, label: PART_LABELS[value] }))}
        />
      </FoldedForm>
      <FoldedForm
        intent="details"
        offered={overview.canAskDetails}
        summary="Ask how the animal units were calculated"
        button="Send the request"
      >
        <TextArea
          name="request"
          label="What you need to know"
          hint={`NR 243.11(4), from ${DETAILS_ON_REQUEST_AU} AU.`}
          rows={3}
        />
        <TextField name="answerBy" type="date" label="Answer by" defaultValue={overview.usualAnswerBy} />
      </FoldedForm>
      {overview.unlistedTypes.map((type) => (
        <FoldedForm
          key={`${type.name} ${type.decided?.perHead}`}
          intent="equivalency"
          hidden={{ animalType: type.name }}
          summary={
            type.decided
              ? `Change the equivalency for ${type.name} (${formatNumber(type.decided.perHead)} AU a head)`
              : `Set the equivalency for ${type.name}`
          }
          button="Set the equivalency"
        >
          <EquivalencyFields type={type} />
        </FoldedForm>
      ))}
      <FoldedForm
        key={row.reviewerId}
        intent="reassign"
        offered={!isClosed(row.state)}
        summary="Reassign the review"
        button="Reassign"
      >
        <ReviewerField label="Give it to" reviewers={overview.reviewers} />
      </FoldedForm>
    </>
  );
}

const units = (count: number | null): string =>
  count === null ? "not counted" : `${formatNumber(count)} AU`;

/** What to know before marking: the filing, the portal's concerns, and what changed. */
export function OverviewPane({ screen, overview }: Props): ReactNode {
  const { row, part, firstUnmarked } = screen;
  const { filingStatus, herd, concerns, changes, requests, operationId } = overview;
  const id = row.applicationId;
  const asked = requests.map((each) => ({
    ...each,
    title: each.settled ? each.title : `${each.title} (answer due ${formatDate(each.due, "short")})`,
  }));
  return (
    <>
      <section className="review-pane">
        <h2>Overview</h2>
        <ButtonRow>
          {row.state === "in-review" && firstUnmarked && (
            <ButtonLink to={reviewLink(id, { part, item: firstUnmarked })}>Go to the next item</ButtonLink>
          )}
          {row.state === "complete" && row.seeksPermit && (
            <Link to={`${href("/operations/:id/permit/new", { id: operationId })}?application=${id}`}>
              Record the permit once it is issued
            </Link>
          )}
          <Link to={`${href("/applications/:id/package", { id })}?submission=${overview.submissionId}`}>
            The whole package
          </Link>
          {overview.hasMap && (
            <Link
              to={href("/applications/:id/submissions/:number/map/:site?", {
                id,
                number: String(row.submissionCount),
              })}
            >
              The map
            </Link>
          )}
        </ButtonRow>
        {overview.letterMail && (
          <MailNote mail={overview.letterMail} what="The latest letter's email" onlyProblems />
        )}
        <Alert tone={filingStatus.tone} title={filingStatus.title}>
          {filingStatus.text && <p>{filingStatus.text}</p>}
        </Alert>
        <ConcernList
          concerns={concerns.filter(({ code }) => code !== "late-filing" || !row.filedOn)}
          title="Look at this"
        />
        <FlagList flags={overview.flags} />
        <Facts
          rows={[
            {
              label: "Operation",
              value: (
                <Link to={href("/operations/:id", { id: operationId })}>
                  {row.operationName}, {row.county} County
                </Link>
              ),
            },
            ...(row.permitNumber ? [{ label: "Permit", value: row.permitNumber }] : []),
            {
              label: "Herd",
              value:
                herd.projected === null
                  ? units(herd.current)
                  : `Now ${units(herd.current)}; projected ${units(herd.projected)}`,
            },
            { label: "First received", value: formatDate(row.receivedOn) },
            { label: "Signed by", value: overview.signedBy },
          ]}
        />
        {changes && (
          <>
            <h3>What changed since version {row.submissionCount - 1}</h3>
            <ComparisonView comparison={changes} />
          </>
        )}
        {asked.length > 0 && (
          <>
            <h3>Requests and answers</h3>
            <ExchangeList items={asked} />
          </>
        )}
        <StandardsPanel summary={overview.standards} applicationId={id} submission={row.submissionCount} />
      </section>
      <section className="review-side" aria-label="Actions and history">
        <Tasks screen={screen} overview={overview} />
        <p>
          <Link to={href("/operations/:id/notices/draft", { id: operationId })}>Draft a notice</Link>
        </p>
        <Notes notes={overview.notes} />
        <h3>Lately</h3>
        <History entries={overview.timeline} />
        <PaperTrail applicationId={id} submissions={overview.submissions} letters={overview.letters} />
      </section>
    </>
  );
}
