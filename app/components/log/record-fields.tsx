import type { ReactNode } from "react";
import { DNR } from "#lib/dnr";
import { choicesOf, fieldsOf, type EntryKind, type LogField, type Setting, type Typed } from "#lib/log";
import { Alert, CheckboxField, Phone, SelectField, TextArea, TextField } from "#ui";

export function LevelFields(props: { name: string; label: string; hint?: string; typed?: Typed }): ReactNode {
  const { name, label, hint, typed = {} } = props;
  return (
    <fieldset className="usa-fieldset log-level">
      <legend className="usa-legend">{label}</legend>
      {hint && <div className="usa-hint">{hint}</div>}
      <div className="log-level__parts">
        {["Feet", "Inches"].map((unit) => {
          const part = `${name}.${unit.toLowerCase()}`;
          return (
            <TextField
              key={unit}
              name={part}
              label={unit}
              width="short"
              inputMode="decimal"
              autoComplete="off"
              defaultValue={typed[part]}
            />
          );
        })}
      </div>
      {name.endsWith("level") && (
        <CheckboxField
          name={`${name}.above`}
          label="It is above the margin of safety"
          defaultChecked={Boolean(typed[`${name}.above`])}
        />
      )}
    </fieldset>
  );
}

export function PhotoField({ of }: { of: string }): ReactNode {
  return <TextField type="file" name={`${of}.photo`} label="Photo (optional)" accept="image/*" />;
}

export function SpillHotline(): ReactNode {
  return (
    <Alert
      tone="error"
      title={
        <>
          First call DNR&apos;s spill hotline: <Phone>{DNR.spillHotline}</Phone>
        </>
      }
    >
      <p>It is answered 24 hours a day. An entry here does not tell DNR.</p>
    </Alert>
  );
}

interface Props extends Setting {
  /** The first answers. A required date starts at today. */
  typed?: Typed;
}

function Field({
  name,
  field,
  typed = {},
  today,
  structures,
}: Props & { name: string; field: LogField }): ReactNode {
  const { type, hint, ask } = field;
  const isOptional = !ask && type !== "box" && !["amount", "loads", "loadSize"].includes(name);
  const label = isOptional ? `${field.label} (optional)` : field.label;
  const shared = { name, label, hint, defaultValue: typed[name] };
  switch (type) {
    case "level":
      return <LevelFields name={name} label={label} hint={hint} typed={typed} />;
    case "box":
      return <CheckboxField name={name} label={label} defaultChecked={Boolean(typed[name])} />;
    case "long-text":
      return <TextArea {...shared} rows={2} />;
    case "date":
      return (
        <TextField
          {...shared}
          key={today}
          type="date"
          max={today}
          defaultValue={typed[name] ?? (ask && today)}
        />
      );
    case "time":
      return <TextField {...shared} type="time" width="medium" />;
    case "number":
      return <TextField {...shared} inputMode="decimal" width="medium" autoComplete="off" />;
    case "text":
      return <TextField {...shared} />;
    default:
      return <SelectField {...shared} blank="Choose" choices={choicesOf(field, structures)} />;
  }
}

/** The questions of one kind of record. */
export function RecordFields({ kind, ...props }: Props & { kind: EntryKind }): ReactNode {
  return fieldsOf(kind).map(([name, field]) => <Field key={name} name={name} field={field} {...props} />);
}
