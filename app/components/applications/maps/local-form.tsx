import { useId, useState, type ReactNode } from "react";
import { FormStateContext, type Problem } from "#ui";
import { numberIn } from "./drawing.ts";

interface Props {
  /** Returns what is wrong, if anything is. */
  onSubmit: (typed: Record<string, string>) => Problem[] | void;
  children: ReactNode;
}

/** A form that is answered on the page, and posts nothing. */
export function LocalForm({ onSubmit, children }: Props): ReactNode {
  const idPrefix = useId();
  const [problems, setProblems] = useState<Problem[]>([]);
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const found =
          onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>) ?? [];
        setProblems(found);
        if (found[0]) document.getElementById(idPrefix + found[0].field)?.focus();
      }}
    >
      <FormStateContext value={{ idPrefix, problems }}>{children}</FormStateContext>
    </form>
  );
}

const MOST_FEET = 20_000;

export function feetIn(typed: string | undefined): number | undefined {
  const feet = numberIn(typed, "feet");
  return feet !== undefined && feet >= 1 && feet <= MOST_FEET ? feet : undefined;
}

export const askForFeet = (field: string): Problem => ({
  field,
  message: `Enter the ${field} in feet, from 1 to 20,000.`,
});
