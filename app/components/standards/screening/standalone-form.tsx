import type { ReactNode } from "react";
import { useActionData, useLocation } from "react-router";
import { QuestionForm } from "#app/components/applications/drafts/question-form.tsx";
import type { FieldView, PageState } from "#server/applications";
import type { Refusal } from "#server/platform";

export interface StandalonePage {
  fields: FieldView[];
  state: PageState;
  /** What "Save and add another" can add. */
  adds?: { id: string; noun: string }[];
}

/** A page of questions about a field, a notice or a variance. Its action sends back a state or a refusal. */
export function StandaloneForm({ fields, state: saved, adds = [] }: StandalonePage): ReactNode {
  const { pathname } = useLocation();
  const result = useActionData<PageState | Refusal>();
  const state = { ...saved, ...result };
  return (
    <QuestionForm
      key={pathname + state.key}
      parts={[{ id: "page", fields }]}
      state={state}
      url={pathname}
      autosaveUrl={undefined}
      herds={[]}
      adds={adds}
    />
  );
}
