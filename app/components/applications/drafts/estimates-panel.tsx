import type { ReactNode } from "react";
import { href, Link } from "react-router";
import type { Estimates } from "#server/applications";
import { formatNumber as n, plural } from "#lib/core";
import { Working } from "#ui";
import { StorageAnswer } from "../../herd/storage-answer.tsx";

interface Props {
  estimates: Estimates | undefined;
  frame: { id: string };
}

/** Whether the pit is big enough, by the answers saved so far. */
export function DaysOfStorage({ estimates, frame }: Props): ReactNode {
  if (!estimates?.advice) return null;
  const { advice, today, estimated, doubts, uncounted } = estimates;
  return (
    <StorageAnswer advice={advice}>
      {doubts[0] && (
        <p>
          <strong>Check this before you rely on it.</strong> {doubts[0]}
        </p>
      )}
      <p>
        {today !== undefined &&
          `That is with the projected herd and storage. Today you have about ${plural(today, "day")}. `}
        {uncounted && `${uncounted} `}
        {estimated ? "It is an estimate, so" : "The way of counting is unconfirmed, so"} have your engineer
        check it.{" "}
        <Link to={`${href("/applications/:id/standards", frame)}#storage`}>
          See the math, or change what we assume
        </Link>
      </p>
    </StorageAnswer>
  );
}

export function AcresNeeded({ estimates }: Pick<Props, "estimates">): ReactNode {
  if (!estimates?.acres) return null;
  const { low, high, listed, working } = estimates.acres;
  return (
    <>
      <p>
        Your herd’s manure takes roughly{" "}
        <strong>
          {n(low)} to {n(high)} acres
        </strong>
        , and you have listed {n(listed)}. Many permitted dairies hold less than this estimate. Your nutrient
        plan decides.
      </p>
      <Working steps={working} />
    </>
  );
}
