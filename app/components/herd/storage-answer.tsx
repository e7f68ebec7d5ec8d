import type { ReactNode } from "react";
import type { StorageAdvice } from "#lib/manure";
import { Alert } from "#ui";

/** Days of storage as the first answer. It is an estimate, so it is never green. */
export function StorageAnswer({
  advice,
  children,
}: {
  advice: StorageAdvice;
  children?: ReactNode;
}): ReactNode {
  return (
    <Alert tone={advice.shortfall ? "warning" : "info"} title={advice.headline}>
      {advice.shortfall && <p>{advice.shortfall.sentences.join(" ")}</p>}
      {children}
    </Alert>
  );
}
