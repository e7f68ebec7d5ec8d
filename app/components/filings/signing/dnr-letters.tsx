import type { ComponentProps, ReactNode } from "react";
import { href } from "react-router";
import type { FilingPage } from "#server/filings";
import { ActionForm, Button, ButtonLink, ButtonRow, SelectField, Tag, TextArea, TextField } from "#ui";
import { formatDate } from "#lib/dates";
import { formatNumber } from "#lib/core";
import { EquivalencyFields } from "./equivalency-fields.tsx";
import { FoldedForm } from "./folded-form.tsx";

const LETTER_DATE = "Date of DNR's letter";

type Item = FilingPage["asked"][number];

function TakeBack({ children, ...form }: ComponentProps<typeof ActionForm>): ReactNode {
  return (
    <ActionForm {...form}>
      <Button look="link">{children}</Button>
    </ActionForm>
  );
}

function RequestFields({
  request,
  sentOn,
  due,
}: Partial<Pick<Item, "request" | "sentOn" | "due">>): ReactNode {
  return (
    <>
      <TextArea name="request" label="What DNR asks for" rows={3} defaultValue={request} />
      <TextField name="sentOn" type="date" label={LETTER_DATE} defaultValue={sentOn} />
      <TextField name="due" type="date" label="Date to answer by" defaultValue={due} />
    </>
  );
}

function AskedItem({ item }: { item: Item }): ReactNode {
  const { id, kind, title, request, sentOn, due, settled, awaitsFiling } = item;
  return (
    <li>
      <div className="rows__head">
        <strong>{title}</strong>
        <span>
          {awaitsFiling && <Tag tone="warning">Signed, not filed</Tag>}{" "}
          {settled && !awaitsFiling ? <Tag tone="success">Answered</Tag> : `Due ${formatDate(due, "short")}`}
        </span>
      </div>
      <p className="typed-text">{request}</p>
      <FoldedForm
        key={request + sentOn + due}
        intent="correct"
        hidden={{ about: id }}
        summary="Correct this item"
        button="Save the correction"
      >
        <RequestFields request={request} sentOn={sentOn} due={due} />
      </FoldedForm>
      {!settled && (
        <TakeBack intent="remove" hidden={{ request: id }}>
          Remove<span className="usa-sr-only"> {title}</span>
        </TakeBack>
      )}
      {settled && kind === "details" && (
        <TakeBack intent="take-back-answer" hidden={{ request: id }}>
          Take back the answer
        </TakeBack>
      )}
    </li>
  );
}

/** In preparer mode DNR writes by mail or email, and the farm enters what it said. */
export function DnrLetters({ applicationId, page }: { applicationId: string; page: FilingPage }): ReactNode {
  const { asked, subjects, unlistedTypes, dnrCompleteOn } = page;

  const last = asked.findLast(({ settled }) => !settled);
  return (
    <section id="letters">
      <h2>When DNR writes</h2>
      <p>
        Enter each thing that DNR asks for as an item of its own. Its date joins your deadlines and reminders.
      </p>
      {asked.length > 0 && (
        <ul className="rows">
          {asked.map((item) => (
            <AskedItem key={item.id} item={item} />
          ))}
        </ul>
      )}
      {last && (
        <ButtonRow>
          <ButtonLink to={href("/applications/:id/respond", { id: applicationId })}>
            Answer the letter
          </ButtonLink>
        </ButtonRow>
      )}
      <FoldedForm
        key={last?.id}
        intent="request"
        offered={page.canRecordRequest}
        open={last !== undefined}
        summary={last ? "Add another item" : "DNR asks for something"}
        button="Add the item"
      >
        <SelectField name="about" label="What is it about?" choices={subjects} blank="Something else" />
        <RequestFields sentOn={last?.sentOn} due={last?.due} />
      </FoldedForm>
      {dnrCompleteOn && (
        <>
          <p>
            <strong>DNR found it complete on {formatDate(dnrCompleteOn)}.</strong>
          </p>
          <TakeBack intent="take-back-complete">Take back this finding</TakeBack>
        </>
      )}
      <FoldedForm
        key={dnrCompleteOn}
        intent="complete"
        offered={page.canRecordComplete}
        summary={dnrCompleteOn ? "Correct the date of the finding" : "DNR found the application complete"}
        button="Record it as complete"
      >
        <TextField name="sentOn" type="date" label={LETTER_DATE} defaultValue={dnrCompleteOn} />
      </FoldedForm>
      {unlistedTypes.map((type) => (
        <FoldedForm
          key={`${type.name} ${type.decided?.perHead}`}
          intent="equivalency"
          hidden={{ animalType: type.name }}
          summary={
            type.decided
              ? `DNR counts ${type.name} at ${formatNumber(type.decided.perHead)} AU a head`
              : `DNR set an equivalency for ${type.name}`
          }
          button="Record the equivalency"
        >
          <EquivalencyFields type={type} />
          <TextField name="sentOn" type="date" label={LETTER_DATE} defaultValue={type.decided?.decidedOn} />
        </FoldedForm>
      ))}
      {unlistedTypes
        .filter(({ decided }) => decided)
        .map(({ name }) => (
          <TakeBack key={name} intent="take-back-equivalency" hidden={{ animalType: name }}>
            Take back the equivalency for {name}
          </TakeBack>
        ))}
    </section>
  );
}
