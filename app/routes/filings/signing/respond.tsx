import type { ReactNode } from "react";
import { href, Link, redirect, useSearchParams } from "react-router";
import type { Route } from "./+types/respond";
import { form, formAction } from "#server/platform";
import {
  answerRequests,
  answersForm,
  detailsAnswerForm,
  recordFrameOf,
  requireRouteAccess,
  respondPage,
  sendDetails,
  type OpenItem,
} from "#server/filings";
import { ComparisonView } from "#app/components/filings/signing/comparison-view.tsx";
import { Exchange, ExchangeList } from "#app/components/filings/signing/exchange.tsx";
import { RecordPage } from "#app/components/filings/signing/record-page.tsx";
import {
  ActionForm,
  Alert,
  Button,
  ButtonLink,
  ButtonRow,
  Citation,
  Panel,
  Submit,
  Tag,
  TextArea,
  TextField,
} from "#ui";
import { formatDate } from "#lib/dates";

export { alwaysReload as shouldRevalidate } from "#app/components/filings/signing/use-refused.ts";

export function loader(args: Route.LoaderArgs) {
  const access = requireRouteAccess(args, "view");
  return { ...respondPage(access.portal, access), frame: recordFrameOf(access.portal, access) };
}

export const action = formAction((args: Route.ActionArgs) => {
  const access = requireRouteAccess(args, "prepare");
  const { portal, person, id } = access;
  const here = href("/applications/:id/respond", { id });
  return {
    details: form(detailsAnswerForm(portal.today()), (answer) => {
      sendDetails(portal, person, id, answer);
      return redirect(here);
    }),
    answer: form(answersForm, ({ answers, next }) => {
      answerRequests(portal, person, id, answers);
      if (next === "sign") return redirect(href("/applications/:id/sign", { id }));
      return redirect(
        respondPage(portal, access).open.find((item) => item.id === next)?.fix.to ?? `${here}?saved`,
      );
    }),
  };
});

interface ItemProps {
  page: Route.ComponentProps["loaderData"];
  item: OpenItem;
  title: string;
  children: ReactNode;
}

function Item({ page: { frame, today, canAnswer }, item, title, children }: ItemProps): ReactNode {
  const { due, letterId, response } = item;
  return (
    <Panel
      title={title}
      aside={response ? <Tag tone="success">Answer saved</Tag> : <Tag tone="warning">To answer</Tag>}
    >
      <p className="small muted">
        {due < today ? <Tag tone="error">Was due {formatDate(due)}</Tag> : `Due ${formatDate(due)}`}
        {" · "}
        {letterId ? (
          <Link to={href("/applications/:id/letters/:letterId", { id: frame.id, letterId })}>Letter</Link>
        ) : (
          "DNR's letter"
        )}{" "}
        of {formatDate(item.sentOn)} {item.citation && <Citation>{item.citation}</Citation>}
      </p>
      <Exchange request={item.request} response={canAnswer ? undefined : response} />
      {item.changes && <ComparisonView comparison={item.changes} />}
      {canAnswer && children}
    </Panel>
  );
}

function DetailsForm({ item }: { item: OpenItem }): ReactNode {
  const outside = item.letterId === null;
  return (
    <ActionForm intent="details" hidden={{ request: item.id }}>
      <TextArea
        name="response"
        label={outside ? "What you told DNR" : "Your answer"}
        hint="This needs no new signature."
        rows={6}
        defaultValue={item.response}
      />
      {outside && <TextField name="answeredOn" type="date" label="Date you sent it to DNR" />}
      <Submit>{outside ? "Record the answer" : "Send to DNR"}</Submit>
    </ActionForm>
  );
}

/** One form, so that every button saves all that was typed. */
function AnswersForm({ page, items }: { page: ItemProps["page"]; items: OpenItem[] }): ReactNode {
  return (
    <ActionForm intent="answer">
      {items.map((item, index) => (
        <Item key={item.id} page={page} item={item} title={`${index + 1}. ${item.title}`}>
          <div key={item.response}>
            <input type="hidden" name={`was.${item.id}`} value={item.response} />
            <TextArea
              name={`response.${item.id}`}
              label="Your answer"
              hint="Say what you changed, or why no change is needed."
              defaultValue={item.response}
              rows={3}
            />
          </div>
          <Submit look="outline" name="then" value={item.id}>
            {item.fix.label}
          </Submit>
        </Item>
      ))}
      <p>Your answers reach nobody until you sign again. The first filing date stays.</p>
      {page.canAnswer && (
        <ButtonRow>
          <Button name="then" value="sign">
            Save and go on to signing
          </Button>
          <Button look="link">Save for later</Button>
        </ButtonRow>
      )}
    </ActionForm>
  );
}

export default function Respond({ loaderData: page, actionData }: Route.ComponentProps): ReactNode {
  const { frame, open, settled, fileBy } = page;
  const toSign = open.filter(({ kind }) => kind === "deficiency");
  const saved = useSearchParams()[0].has("saved") && !actionData;
  const intro =
    toSign.length > 0 ? "Fix only what is named here. Answer each item, then sign again." : undefined;
  return (
    <RecordPage frame={frame} edits={toSign.length > 0} title="Answer the letter" intro={intro}>
      {saved && <Alert tone="success" title="Your answers are saved" announce />}
      {fileBy && (
        <Alert tone="warning" title="Signed, not filed">
          <p>DNR does not have your answer yet. Its due date is {formatDate(fileBy, "weekday")}.</p>
          {page.canAnswer && (
            <ButtonRow>
              <ButtonLink to={href("/applications/:id/filing", { id: frame.id })}>
                How to file it with DNR
              </ButtonLink>
            </ButtonRow>
          )}
        </Alert>
      )}
      {open.length === 0 && !fileBy && <p>Nothing is waiting for an answer.</p>}
      {open
        .filter(({ kind }) => kind === "details")
        .map((item) => (
          <Item key={item.id} page={page} item={item} title={item.title}>
            <DetailsForm item={item} />
          </Item>
        ))}
      {toSign.length > 0 && <AnswersForm page={page} items={toSign} />}
      {settled.length > 0 && (
        <>
          <h2>{fileBy ? "Signed answers" : "Already answered"}</h2>
          <ExchangeList items={settled} />
        </>
      )}
    </RecordPage>
  );
}
