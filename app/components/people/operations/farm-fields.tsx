import type { ReactNode } from "react";
import { useFormState } from "#app/components/ui/form-state.ts";
import { CheckboxField, SelectField, TextField } from "#ui";
import { COUNTIES } from "#lib/counties";

const COUNTY_CHOICES = COUNTIES.map((county) => ({ value: county, label: county }));

interface Props {
  name?: string;
  county?: string;
  /** What the farm's name is sent as, in a form that asks for a person's name too. */
  field?: string;
}

export function FarmFields({ name, county, field: nameField = "name" }: Props): ReactNode {
  const { problems, values } = useFormState();
  const asked = values?.namesake !== undefined || problems.some(({ field }) => field === "namesake");
  return (
    <>
      <TextField name={nameField} label="Farm name" autoComplete="off" defaultValue={name} />
      <SelectField
        name="county"
        label="County of the main site"
        blank="Choose a county"
        choices={COUNTY_CHOICES}
        defaultValue={county}
      />
      {asked && (
        <CheckboxField
          name="namesake"
          label="This is a different farm with the same name"
          hint="Adding its town to the name will help you tell the two apart."
        />
      )}
    </>
  );
}
