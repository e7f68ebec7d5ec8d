import { useRef, type ReactNode, type RefObject } from "react";
import { Form, Link } from "react-router";
import type { PageState } from "#server/applications";
import { FormStateContext } from "#app/components/ui/form-state.ts";
import { Alert, ErrorSummary, Facts, FormGuard, useParkedValues } from "#ui";
import { AutosaveNotice } from "./autosave-notice.tsx";
import { QUESTIONS, useAutosave } from "./use-autosave.ts";

export interface SavingProps {
  state: PageState;
  /** The page's own address. */
  url: string;
  autosaveUrl: string | undefined;
}

interface Props extends SavingProps {
  className?: string;
  /** The fields and buttons, given the state to show. */
  children: (state: PageState) => ReactNode;
  /** Stays in view at the foot of the screen. */
  foot?: (form: RefObject<HTMLFormElement | null>) => ReactNode;
}

function Conflicts({
  conflicts,
  url,
}: {
  conflicts: NonNullable<PageState["conflicts"]>;
  url: string;
}): ReactNode {
  const rows = conflicts.map(({ label, theirs, yours }) => ({
    label,
    value: `Saved: ${theirs || "(blank)"}\nYours: ${yours || "(blank)"}`,
  }));
  return (
    <Alert tone="warning" title="Someone else changed this page while you had it open" announce>
      <p>It may have been you, in another window. The rest of your typing is saved, but you both changed:</p>
      <Facts rows={rows} />
      <p>
        Your answers are still in the form below. Save it to use them, or{" "}
        <Link to={url}>keep the saved ones</Link>.
      </p>
    </Alert>
  );
}

/** A form of answers that saves itself as it is typed. Give it the `key` of its state. */
export function SavingForm({ state, url, autosaveUrl, className, children, foot }: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const saveAt = state.autosave === "off" ? undefined : autosaveUrl;
  const parked = useParkedValues(QUESTIONS);
  const shown = { ...state, values: { ...state.values, ...parked } };
  const status = useAutosave(form, saveAt, shown);
  const besideFields = state.problems.map(({ field, message, cause }) => ({
    field,
    message: cause ?? message,
  }));
  return (
    <Form ref={form} method="post" noValidate className={className}>
      <FormStateContext value={{ idPrefix: "", problems: besideFields }}>
        <FormGuard name={QUESTIONS} autosaves={saveAt !== undefined} />
        <ErrorSummary problems={state.problems} />
        {state.conflicts && <Conflicts conflicts={state.conflicts} url={url} />}
        <input type="hidden" name="_seen" value={JSON.stringify(state.seen)} />
        {children(shown)}
        <AutosaveNotice status={status}>{foot?.(form)}</AutosaveNotice>
      </FormStateContext>
    </Form>
  );
}
