import type { ReactNode } from "react";
import { FarmFields } from "#app/components/people/operations/farm-fields.tsx";
import { CheckboxField, RadioField, SelectField } from "#ui";

interface Props {
  farms: { id: string; name: string; county: string }[];
  /** A name for a new farm. */
  name?: string | undefined;
}

const MOST_RADIO_BUTTONS = 8;
const LABEL = "Which farm is it for?";

export function ForClientField(): ReactNode {
  return (
    <div className="usa-form-group">
      <CheckboxField
        name="forClient"
        label="I am preparing it for a client"
        hint="You fill it in, and invite the owner to sign."
      />
    </div>
  );
}

/** One of the person's farms, or a new one. Its form needs the class `questions`. */
export function FarmChoice({ farms, name }: Props): ReactNode {
  const choices = [
    ...farms.map((farm) => ({ value: farm.id, label: `${farm.name}, ${farm.county} County` })),
    { value: "new", label: "A farm that is not listed", className: "opens-0" },
  ];
  return (
    <>
      {farms.length === 0 ? (
        <input type="hidden" name="operation" value="new" />
      ) : farms.length > MOST_RADIO_BUTTONS ? (
        <SelectField name="operation" label={LABEL} choices={choices} blank="Choose a farm" />
      ) : (
        <RadioField
          name="operation"
          label={LABEL}
          choices={choices}
          defaultValue={farms.length === 1 ? farms[0]?.id : undefined}
        />
      )}
      <div className={farms.length > 0 ? "needs-0" : undefined}>
        <FarmFields name={name} />
        <ForClientField />
      </div>
    </>
  );
}
