import type { ReactNode } from "react";
import type { FieldView, HerdContext, PageState, PartView } from "#server/applications";
import { ImportHerdLink } from "#app/components/herd/import-herd-link.tsx";
import { Button, ButtonRow, Citation } from "#ui";
import { AskButton } from "./asking.tsx";
import { ContinueButton } from "./continue-button.tsx";
import { HerdTotal } from "./herd-total.tsx";
import { QuestionField } from "./question-field.tsx";
import { SavingForm, type SavingProps } from "./saving-form.tsx";

interface Props extends SavingProps {
  parts: (PartView & { importTo?: string | undefined })[];
  herds: HerdContext[];
  /** The lists that the page can go on to add to. */
  adds: { id: string; noun: string }[];
  mayAsk?: boolean;
}

interface PartProps {
  part: Props["parts"][number];
  state: PageState;
}

function groupsOf(fields: FieldView[]): FieldView[][] {
  const groups: FieldView[][] = [];
  for (const field of fields) {
    if (field.heading || groups.length === 0) groups.push([]);
    groups.at(-1)?.push(field);
  }
  return groups;
}

function Fields({ part: { fields, sparse, title }, state }: PartProps): ReactNode {
  const Heading = title ? "h3" : "h2";
  const groups = groupsOf(fields);
  const inUse = ({ id, optional, control }: FieldView): boolean =>
    !optional ||
    control !== "whole" ||
    Boolean(state.values[id]) ||
    state.problems.some(({ field }) => field === id);
  const folding = groups.filter((group) => sparse && group[0]?.heading && group[0].control === "whole");
  const noneInUse = !folding.flat().some(inUse);

  return groups.map((group) => {
    const [first] = group;
    const body = group.map((field) => (
      <QuestionField
        key={field.id}
        field={field}
        value={state.values[field.id] ?? ""}
        sparse={folding.includes(group)}
      />
    ));
    const shared = group.every(({ needs }) => needs === first?.needs) ? (first?.needs ?? "") : "";
    return folding.includes(group) ? (
      <details
        key={first?.id}
        className={`question-group ${shared}`}
        open={group.some(inUse) || (noneInUse && group === folding[0])}
      >
        <summary>{first?.heading}</summary>
        {body}
      </details>
    ) : (
      <div key={first?.id} className={shared || undefined}>
        {first?.heading && <Heading>{first.heading}</Heading>}
        {body}
      </div>
    );
  });
}

function Part({ part, state }: PartProps): ReactNode {
  const { title, intro, citation, folded, fields, importTo } = part;
  const body = (
    <>
      {(intro ?? citation) && (
        <p className="question-part__intro">
          {intro} {citation && <Citation>{citation}</Citation>}
        </p>
      )}
      {importTo && <ImportHerdLink to={importTo} />}
      <Fields part={part} state={state} />
    </>
  );
  return folded ? (
    <details className="question-group question-group--part" open={fields.some(({ id }) => state.values[id])}>
      <summary>
        <h2>
          {title} <span className="question__note">(optional)</span>
        </h2>
      </summary>
      {body}
    </details>
  ) : (
    <section className="question-part">
      {title && <h2>{title}</h2>}
      {body}
    </section>
  );
}

/** One screen of questions. Give it the `key` of its state. */
export function QuestionForm({ parts, herds, adds, mayAsk, ...form }: Props): ReactNode {
  return (
    <SavingForm
      {...form}
      className="questions"
      foot={(ref) => herds.length > 0 && <HerdTotal form={ref} herds={herds} />}
    >
      {(state) => (
        <>
          {parts.map((part) => (
            <Part key={part.id} part={part} state={state} />
          ))}
          <ButtonRow>
            <ContinueButton />
            {adds.map(({ id, noun }) => (
              <Button key={id} name="intent" value={`add-${id}`} look="outline">
                Save and add another {noun}
              </Button>
            ))}
            {mayAsk && <AskButton />}
            <Button name="intent" value="return" look="link">
              Save and come back later
            </Button>
          </ButtonRow>
        </>
      )}
    </SavingForm>
  );
}
