import type { ReactNode } from "react";
import type { HerdPreview } from "#server/herd";
import { ANIMAL_TYPES } from "#lib/animal-units";
import {
  ALL_SHEETS,
  COLUMN_LABELS,
  DEFAULT_AGES,
  EACH_A_SITE,
  LEAVE_OUT,
  NO_COLUMN,
  type ColumnId,
} from "#lib/herd/choices";
import { formatNumber } from "#lib/core";
import { Details, RadioField, SelectField, TextField } from "#ui";

const LEAVE = { value: LEAVE_OUT, label: "Leave them out" };
const EVERY_TYPE = ANIMAL_TYPES.map(({ id, label }) => ({ value: id, label }));

/** The file's own names are keys here, and one may be "constructor". */
function chosen<Value>(record: Record<string, Value> = {}, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function Questions({ questions, mistyped, choices: { answers, weights } }: HerdPreview): ReactNode {
  return questions.map(({ name, head, where, choices, unlisted }, index) => {
    const at = `q${index + 1}`;
    const about = `${formatNumber(head)} head, in ${where}.`;
    return (
      <div key={name}>
        <input type="hidden" name={`${at}.name`} value={name} />
        {choices.length > 0 ? (
          <RadioField
            name={`${at}.answer`}
            label={`What does “${name}” mean?`}
            hint={`${about}${choices.length > 1 ? " If they are a mix, split them in the file, or choose one and correct the counts afterward." : ""}`}
            choices={[...choices, LEAVE]}
            defaultValue={chosen(answers, name)}
          />
        ) : (
          <>
            <SelectField
              name={`${at}.answer`}
              label={`What does “${name}” mean?`}
              hint={`${about} ${unlisted ? "The rule’s table does not list this animal, so it is counted by weight." : "This name is not known."}`}
              blank="Another animal, counted by weight"
              choices={[...EVERY_TYPE, LEAVE]}
              defaultValue={chosen(answers, name)}
            />
            <TextField
              name={`${at}.weight`}
              label={`Average weight of “${name}”, lb`}
              inputMode="decimal"
              width="short"
              defaultValue={mistyped[`${at}.weight`] ?? chosen(weights, name)}
            />
          </>
        )}
      </div>
    );
  });
}

export function SheetChoice({ sheets, choices }: HerdPreview): ReactNode {
  if (sheets.length === 0) return null;
  const all = { value: ALL_SHEETS, label: "All of them, added together" };
  return (
    <RadioField
      name="sheet"
      label="Which sheet holds the herd?"
      choices={[...sheets.map((value) => ({ value, label: value })), all]}
      defaultValue={choices.sheet}
    />
  );
}

export function PenChoices({ pens, choices }: HerdPreview): ReactNode {
  if (pens.length === 0) return null;
  return (
    <details className="details" open={Object.keys(choices.pens ?? {}).length > 0}>
      <summary>Put pens at different sites</summary>
      <p className="small">
        Name the site of each pen that is not at the main one. The total is the same, but each site has its
        own worksheet.
      </p>
      <div className="field-pair">
        {pens.map(({ pen, head }, index) => (
          <div key={pen}>
            <input type="hidden" name={`p${index + 1}.pen`} value={pen} />
            <TextField
              name={`p${index + 1}.site`}
              label={`Site of pen ${pen}`}
              hint={`${formatNumber(head)} head`}
              defaultValue={chosen(choices.pens, pen)}
            />
          </div>
        ))}
      </div>
    </details>
  );
}

export function AgeChoices({ layout, columns, choices, problems, mistyped }: HerdPreview): ReactNode {
  if (layout !== "animals") return null;
  const { countedOn, calfMonths, lightHeiferMonths, ageUnit } = choices;
  return (
    <Details summary="Change how ages become weight classes" open={problems.length > 0}>
      <TextField type="date" name="countedOn" label="Date of the count" defaultValue={countedOn} />
      <TextField
        name="calfMonths"
        label="Months of age at 400 lb"
        inputMode="decimal"
        width="short"
        defaultValue={mistyped.calfMonths ?? calfMonths ?? DEFAULT_AGES.calfMonths}
      />
      <TextField
        name="lightHeiferMonths"
        label="Months of age at 800 lb"
        inputMode="decimal"
        width="short"
        defaultValue={mistyped.lightHeiferMonths ?? lightHeiferMonths ?? DEFAULT_AGES.lightHeiferMonths}
      />
      {columns.age !== undefined && (
        <SelectField
          name="ageUnit"
          label="Unit of ages"
          blank="As the heading says"
          choices={["days", "months", "years"].map((value) => ({ value, label: value }))}
          defaultValue={ageUnit}
        />
      )}
    </Details>
  );
}

export function ColumnChoices({ headings, columns, choices, problems }: HerdPreview): ReactNode {
  const each = headings.map((heading, index) => ({
    value: String(index + 1),
    label: heading.slice(0, 60) || `Column ${index + 1}`,
  }));
  if (each.length === 0) return null;
  return (
    <details className="details" open={problems.length > 0 || Object.keys(choices.columns ?? {}).length > 0}>
      <summary>Say which column holds what</summary>
      <div className="field-pair field-pair--wide">
        {(Object.keys(COLUMN_LABELS) as ColumnId[]).map((id) => (
          <SelectField
            key={id}
            name={`column.${id}`}
            label={COLUMN_LABELS[id]}
            blank={
              choices.columns?.[id] ? "As found" : `As found: ${each[columns[id] ?? -1]?.label ?? "none"}`
            }
            choices={[
              ...each,
              ...(id === "head" ? [{ value: EACH_A_SITE, label: "Each column is a site" }] : []),
              { value: NO_COLUMN, label: "None" },
            ]}
            defaultValue={choices.columns?.[id]}
          />
        ))}
      </div>
    </details>
  );
}
