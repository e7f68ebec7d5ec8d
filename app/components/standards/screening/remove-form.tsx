import type { ReactNode } from "react";
import { ActionForm, Button, Details } from "#ui";

type Props = { intent: string; summary: string; children: ReactNode };

/** A button that deletes something, folded away so that it is not pressed by accident. */
export function RemoveForm({ intent, summary, children }: Props): ReactNode {
  return (
    <Details summary={summary}>
      <ActionForm intent={intent}>
        <Button look="danger">{children}</Button>
      </ActionForm>
    </Details>
  );
}
