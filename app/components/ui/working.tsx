import type { ReactNode } from "react";
import { OUTCOME_LABELS, type Finding, type Flag, type Outcome, type Step } from "#lib/core";
import { citationParts } from "#lib/dnr";
import { Tag, type Tone } from "./display.tsx";
import { Advice, OutsideLink } from "./dnr.tsx";

/** Each section that it names links to the law, so keep it out of a link, a label or a summary. */
export function Citation({ children }: { children: string }): ReactNode {
  return (
    <cite className="citation">
      {citationParts(children).map(({ text, url }, index) =>
        url ? (
          <OutsideLink key={index} to={url}>
            {text}
          </OutsideLink>
        ) : (
          text
        ),
      )}
    </cite>
  );
}

interface WorkingProps {
  steps: Step[];
  summary?: string;
  open?: boolean;
}

/** How any result was reached, step by step. */
export function Working({ steps, summary = "Show the math", open }: WorkingProps): ReactNode {
  return steps.length > 0 && <Why steps={steps} summary={summary} open={open} />;
}

/** What stands behind an answer: citations, caveats that cannot change it, and then the math. */
export function Why(props: Partial<WorkingProps> & { children?: ReactNode }): ReactNode {
  const { steps = [], summary = "Why?", open, children } = props;
  return (
    <details className="details" open={open}>
      <summary>{summary}</summary>
      <div className="why">
        {children}
        {steps.length > 0 && (
          <ol className="working">
            {steps.map((step, index) => (
              <li key={index}>
                {step.text} {step.citation && <Citation>{step.citation}</Citation>}
              </li>
            ))}
          </ol>
        )}
      </div>
    </details>
  );
}

/** The rule that a result rests on, and how it was applied. */
export function WhyByRule({ citation, working }: Pick<Finding, "citation" | "working">): ReactNode {
  return (
    <Why steps={working}>
      <p>
        The rule: <Citation>{citation}</Citation>
      </p>
    </Why>
  );
}

export function FlagList({ flags }: { flags: Flag[] }): ReactNode {
  if (flags.length === 0) return null;
  return (
    <ul className="flags">
      {flags.map((flag, index) => (
        <li key={index}>
          <Advice>{flag.message}</Advice> <Citation>{flag.citation}</Citation>
        </li>
      ))}
    </ul>
  );
}

const OUTCOME_TONES: Record<Outcome, Tone> = {
  meets: "success",
  fails: "error",
  "needs-input": "warning",
  "ask-dnr": "info",
  "not-applicable": "neutral",
};

export function OutcomeTag({ outcome }: { outcome: Outcome }): ReactNode {
  return <Tag tone={OUTCOME_TONES[outcome]}>{OUTCOME_LABELS[outcome]}</Tag>;
}

export function FindingList({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ul className="rows">
      {findings.map((finding, index) => (
        <li key={index}>
          <div className="rows__head">
            <strong>{finding.title}</strong>
            <OutcomeTag outcome={finding.outcome} />
          </div>
          <p>
            <Advice>{finding.message}</Advice> {finding.unconfirmed && <Tag>Unconfirmed figure</Tag>}
          </p>
          {finding.fix && (
            <p>
              <strong>To fix it:</strong> <Advice>{finding.fix}</Advice>
            </p>
          )}
          <WhyByRule {...finding} />
        </li>
      ))}
    </ul>
  );
}
