import type { ReactNode } from "react";
import { TextField } from "#ui";

export type TermsValues = Partial<
  Record<
    "number" | "effective" | "expires" | "maxAnimalUnits" | "printedDue" | "annualReportOn" | "planUpdateOn",
    string
  >
>;

export function TermsFields({ values }: { values: TermsValues }): ReactNode {
  const field = (name: keyof TermsValues) => ({ name, defaultValue: values[name] });
  return (
    <>
      <TextField
        {...field("number")}
        label="Permit number"
        hint="Like WI-0059536-04-2."
        width="medium"
        autoCapitalize="characters"
        spellCheck={false}
      />
      <TextField {...field("effective")} type="date" label="Date it took effect" />
      <TextField
        {...field("expires")}
        type="date"
        label="Date it expires"
        hint="A term is 5 years at most."
      />
      <h2>If the permit prints them</h2>
      <p>Leave blank what it does not print.</p>
      <TextField
        {...field("maxAnimalUnits")}
        label="Most animal units allowed"
        width="short"
        inputMode="decimal"
      />
      <TextField
        {...field("printedDue")}
        type="date"
        label="Date to reapply by"
        hint="If it is earlier than 180 days before expiration, reminders follow it."
      />
      <TextField
        {...field("annualReportOn")}
        type="date"
        label="Next annual report"
        hint="It repeats on that day each year. Without it, January 31."
      />
      <TextField
        {...field("planUpdateOn")}
        type="date"
        label="Next nutrient plan update"
        hint="It repeats on that day each year. Without it, March 31."
      />
    </>
  );
}
