import type { ReactNode } from "react";
import { ActionForm, Details, Submit } from "#ui";
import { useRefused } from "./use-refused.ts";

interface Props {
  intent: string;
  hidden?: Record<string, string>;
  offered?: boolean;
  open?: boolean;
  summary: string;
  button: string;
  children: ReactNode;
}

/** A form that is seldom needed. It stays folded until it is opened or comes back with a problem. */
export function FoldedForm({ offered = true, open, summary, button, children, ...form }: Props): ReactNode {
  const refused = useRefused();
  const cameBack = Object.entries({ intent: form.intent, ...form.hidden }).every(
    ([name, value]) => refused[name] === value,
  );
  if (!offered && !cameBack) return null;
  return (
    <Details open={open || cameBack} summary={summary}>
      <ActionForm {...form}>
        {children}
        <Submit look="outline">{button}</Submit>
      </ActionForm>
    </Details>
  );
}
