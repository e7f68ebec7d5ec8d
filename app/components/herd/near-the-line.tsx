import type { ReactNode } from "react";
import { formatNumber } from "#lib/core";
import { headToLarge } from "#lib/growth";
import type { SizedOperation } from "#lib/herd/query";
import { Alert, Why } from "#ui";

export function HeadToLarge({ herd }: Pick<SizedOperation, "herd">): ReactNode {
  const found = headToLarge(herd);
  if (!found) return null;
  const { head, type, label, limitedBy, working } = found;
  const animals = type === "dairy-cows" ? (head === 1 ? "cow" : "cows") : "head";
  return (
    <>
      <p className="verdict__room">
        <strong>
          {formatNumber(head)} more {animals}
        </strong>{" "}
        {type !== "dairy-cows" && `(${label}) `}
        would reach {limitedBy === "federal" ? "the federal head count for a large CAFO" : "1,000 AU"}.
      </p>
      <Why steps={working} />
    </>
  );
}

const YOUNG_STOCK = /(^|\.)(calves|heifers-[\d-]+)$/;

/** People who count only their cows get a size that is too small. A typed 0 is an answer. */
export function YoungStock(props: Pick<SizedOperation, "herd"> & { params: URLSearchParams }): ReactNode {
  const onlyCows = props.herd.every(({ type }) => type === "dairy-cows");
  if (!onlyCows || [...props.params.keys()].some((name) => YOUNG_STOCK.test(name))) return null;
  return (
    <Alert tone="warning" title="Do you keep calves or heifers too?">
      <p>
        Young stock count toward the farm's size, and only cows are entered. Add them to the head counts, or
        enter 0 calves if you keep none.
      </p>
    </Alert>
  );
}
