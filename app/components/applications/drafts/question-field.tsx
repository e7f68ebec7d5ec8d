import type { ComponentProps, ReactNode } from "react";
import type { FieldView } from "#server/applications";
import { useField } from "#app/components/ui/field-frame.tsx";
import { Citation, RadioField, SelectField, TextArea, TextField, type Choice } from "#ui";
import { Understood } from "./understood.tsx";

const INPUTS = {
  text: {},
  email: { type: "email", autoComplete: "email", spellCheck: false },
  phone: { type: "tel", autoComplete: "tel", width: "medium" },
  // Plain text, because a browser's own date and number boxes throw away what they cannot read.
  date: { width: "medium" },
  whole: { inputMode: "numeric", width: "short" },
  decimal: { inputMode: "decimal", width: "medium" },
  // A phone's number pad has no minus sign.
  signed: { width: "medium" },
} satisfies Record<string, Partial<ComponentProps<typeof TextField>>>;

interface GroupProps {
  name: string;
  label: ReactNode;
  hint: ReactNode;
  choices: Choice[];
  defaultValue: string;
}

function CheckboxGroup({ name, label, hint, choices, defaultValue }: GroupProps): ReactNode {
  const field = useField({ name, hint });
  return (
    <div className={field.groupClass}>
      <fieldset className="usa-fieldset" aria-describedby={field.describedBy}>
        <legend className="usa-legend">{label}</legend>
        {field.notes}
        {choices.map((choice, index) => {
          const id = index === 0 ? field.id : `${field.id}-${index}`;
          return (
            <div className="usa-checkbox" key={choice.value}>
              <input
                className={`usa-checkbox__input ${choice.className ?? ""}`}
                type="checkbox"
                id={id}
                name={name}
                value={choice.value}
                defaultChecked={defaultValue.split(",").includes(choice.value)}
              />
              <label className="usa-checkbox__label" htmlFor={id}>
                {choice.label}
                {choice.hint && <span className="usa-checkbox__label-description">{choice.hint}</span>}
              </label>
            </div>
          );
        })}
      </fieldset>
    </div>
  );
}

interface Props {
  field: FieldView;
  value: string;
  /** One of a long run of counts, where most stay blank and nothing is marked optional. */
  sparse?: boolean;
}

function Control({ field, value, sparse }: Props): ReactNode {
  const { id, control, choices, optional, citation, unit, autoComplete, estimate } = field;
  const saysUnit =
    unit &&
    !sparse &&
    !new RegExp(`\\b(${unit}|animal units|percent|pounds|number)\\b`, "i").test(field.label);
  const notes = [saysUnit && unit.length > 1 && unit, optional && !sparse && "optional"]
    .filter(Boolean)
    .join(", ");
  const common = {
    name: id,
    defaultValue: value,
    label: notes ? (
      <>
        {field.label} <span className="question__note">({notes})</span>
      </>
    ) : (
      field.label
    ),
    hint: (estimate ?? field.hint ?? citation) && (
      <>
        {estimate ? (
          <>
            Leave this blank to use our estimate of <strong>{estimate.shown}</strong>. {estimate.note}
          </>
        ) : (
          field.hint
        )}{" "}
        {citation && <Citation>{citation}</Citation>}
      </>
    ),
  };
  // A radio button cannot be cleared, so an optional question needs a way back to no answer.
  const unsure = optional ? [{ value: "", label: "Not sure yet" }] : [];

  switch (control) {
    case "long-text":
      return <TextArea {...common} rows={Math.min(16, 4 + Math.floor(value.length / 60))} />;
    case "yes-no":
    case "radios":
      return (
        <RadioField
          {...common}
          choices={[...choices, ...unsure]}
          inline={choices.every(({ label }) => label.length < 5)}
        />
      );
    case "select":
      return <SelectField {...common} choices={choices} blank="Choose one" />;
    case "checkboxes":
      return <CheckboxGroup {...common} choices={choices} />;
    default:
      return <TextField autoComplete={autoComplete ?? "off"} {...INPUTS[control]} {...common} />;
  }
}

export function QuestionField(props: Props): ReactNode {
  const { field, sparse } = props;
  const classes = [field.needs, sparse && field.control === "whole" && "question--count"];
  return (
    <div className={classes.filter(Boolean).join(" ") || undefined}>
      {field.quantity || field.control === "date" ? (
        <Understood {...props}>
          <Control {...props} />
        </Understood>
      ) : (
        <Control {...props} />
      )}
    </div>
  );
}
