import { filingType, nounOf, type ApplicationKind } from "../completeness/index.ts";
import { formatDate, type IsoDate } from "../dates/index.ts";
import type { Mode, State } from "./states.ts";

export interface Turn {
  who: "preparer" | "signer" | "reviewer" | "dnr" | "nobody";
  /** For example "Signer". */
  label: string;
  /** What they have to do, for example "Review and sign". */
  task: string;
}

const LABELS: Record<Turn["who"], string> = {
  preparer: "Preparer",
  signer: "Signer",
  reviewer: "In-house reviewer",
  dnr: "DNR",
  nobody: "Nobody",
};

const turn = (who: Turn["who"], task: string): Turn => ({ who, label: LABELS[who], task });

interface Progress {
  kind?: ApplicationKind;
  state: State;
  filedOn: IsoDate | null;
  /** The latest signed version has not been filed, though an earlier one may have been. */
  awaitsFiling?: boolean;
}

export function whoseTurn(application: Progress, mode: Mode): Turn {
  const { kind, state, filedOn, awaitsFiling = false } = application;
  const visits = kind && filingType({ kind }).afterFiling === "site-visit";
  const noun = kind ? nounOf({ kind }) : "application";
  const toFile = mode === "preparer" && (filedOn === null || awaitsFiling);
  switch (state) {
    case "draft":
      return turn("preparer", `Finish the ${noun}`);
    case "awaiting-signature":
      return turn("signer", "Review and sign");
    case "changes-requested":
      return turn("preparer", "Make the changes and sign again");
    case "submitted":
      return toFile
        ? turn("preparer", "File the signed package with DNR")
        : turn("dnr", visits ? "Visit the farm, then write" : "Check completeness");
    case "in-review":
      return turn(mode === "agency" ? "dnr" : "reviewer", "Check completeness");
    case "complete":
      return toFile
        ? turn("preparer", "File the signed package with DNR")
        : turn("dnr", visits ? "Visit the farm, then write" : `Act on the ${noun}`);
    case "rejected":
    case "withdrawn":
      return turn("nobody", "Closed");
  }
}

/** Whether DNR has the application. A later version that is only signed is never called filed. */
export function filingLabel({ filedOn, awaitsFiling }: Omit<Progress, "state">): string {
  if (!filedOn) return "Not filed yet";
  const date = formatDate(filedOn, "short");
  return awaitsFiling ? `Signed, not filed (first filed ${date})` : `Filed ${date}`;
}
