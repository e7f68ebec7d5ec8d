import type { ReactNode } from "react";
import type { Totals, Verdict } from "#lib/animal-units";
import { formatNumber } from "#lib/core";
import { Advice, Citation, FlagList, ReachDnr, Tag, Working } from "#ui";
import { TotalsPicture } from "./totals-picture.tsx";

interface Props {
  totals: Pick<Totals, "combined" | "individual" | "animalUnits" | "method">;
  verdict: Verdict;
  /** Small, above the headline: which herd this is. */
  caption?: string;
  level?: 2 | 3;
  /** Directly under the headline. */
  lead?: ReactNode;
  children?: ReactNode;
}

function toneOf({ size, permit }: Verdict): "large" | "near" | "under" {
  return permit === "ask-dnr" ? "near" : size === "large" ? "large" : "under";
}

/** A size and what follows from it, with the picture, every flag and the math. */
export function VerdictPanel({ totals, verdict, caption, level = 2, lead, children }: Props): ReactNode {
  const Heading = level === 2 ? "h2" : "h3";
  return (
    <section className={`verdict size--${toneOf(verdict)}`}>
      <div className="verdict__head">
        {caption && <p className="verdict__caption">{caption}</p>}
        <p className="verdict__size">
          <strong>{formatNumber(totals.animalUnits)}</strong> animal units <span className="muted">(AU)</span>
        </p>
        <Heading>{verdict.headline}</Heading>
        {lead}
        <p>
          <Advice>{verdict.message}</Advice> <Citation>{verdict.citation}</Citation>
        </p>
        {verdict.permit === "ask-dnr" && <ReachDnr />}
        {verdict.unconfirmed && <Tag>Has a factor to confirm with DNR</Tag>}
      </div>
      <div className="verdict__body">
        <p className="small">
          The rule counts a herd two ways, and the higher total is its size: here, the {totals.method} one.
        </p>
        <TotalsPicture totals={totals} />
        <FlagList flags={verdict.flags} />
        <Working steps={verdict.working} />
        {children}
      </div>
    </section>
  );
}
