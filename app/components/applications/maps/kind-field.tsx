import type { ComponentProps, ReactNode } from "react";
import { FieldFrame, useField, type Choice, type FieldProps } from "#ui";

type Props = FieldProps &
  ComponentProps<"select"> & {
    kinds: readonly { key: string; label: string; group: string }[];
    first?: readonly Choice[];
  };

/** Everything that can stand on a map, under the titles of its lists. `first` comes before them. */
export function KindField({ name, label, hint, kinds, first = [], ...select }: Props): ReactNode {
  const field = useField({ name, hint });
  return (
    <FieldFrame field={field} label={label}>
      <select
        className={field.error ? "usa-select usa-input--error" : "usa-select"}
        id={field.id}
        name={name}
        aria-describedby={field.describedBy}
        {...select}
        {...(field.typed !== undefined && select.value === undefined && { defaultValue: field.typed })}
      >
        {first.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
        {[...new Set(kinds.map(({ group }) => group))].map((group) => (
          <optgroup key={group} label={group}>
            {kinds
              .filter((kind) => kind.group === group)
              .map((kind) => (
                <option key={kind.key} value={kind.key}>
                  {kind.label}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </FieldFrame>
  );
}

export const STAGES: Choice[] = [
  { value: "existing", label: "Existing" },
  { value: "modified", label: "Existing, with a proposed change" },
  { value: "proposed", label: "Proposed" },
];
