import type { ReactNode } from "react";
import { Button } from "#ui";

/** The style sheet shows one of the two, so that even without script the server knows whether a table fits. */
export function ContinueButton(): ReactNode {
  return (
    <>
      <Button name="intent" value="continue" className="narrow-only">
        Save and continue
      </Button>
      <Button name="intent" value="continue-wide" className="wide-only">
        Save and continue
      </Button>
    </>
  );
}
