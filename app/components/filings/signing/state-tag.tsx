import type { ReactNode } from "react";
import { Tag, type Tone } from "#ui";
import type { State } from "#lib/workflow";

const TONES: Record<State, Tone> = {
  draft: "neutral",
  "awaiting-signature": "warning",
  submitted: "neutral",
  "in-review": "neutral",
  "changes-requested": "warning",
  complete: "success",
  rejected: "error",
  withdrawn: "neutral",
};

export function StateTag({ state, children }: { state: State; children: ReactNode }): ReactNode {
  return <Tag tone={TONES[state]}>{children}</Tag>;
}
