import type { ReactNode } from "react";
import { Advice, Details, FindingList, Tag, WhyByRule } from "#ui";
import { plural, type Finding } from "#lib/core";
import type { Determination } from "#lib/standards";

const ANSWERS = {
  yes: <Tag tone="info">Yes</Tag>,
  no: <Tag>No</Tag>,
  unknown: <Tag tone="warning">Needs input</Tag>,
  ask: <Tag tone="info">Ask DNR</Tag>,
};

/** Questions that the rules answer with yes or no, where neither is a failure. */
export function Determinations({ determinations }: { determinations: Determination[] }): ReactNode {
  return (
    <ul className="determinations">
      {determinations.map(({ title, answer, message, citation, working }) => (
        <li key={title}>
          <div className="rows__head">
            <strong>{title}</strong>
            {ANSWERS[answer]}
          </div>
          <p>
            <Advice>{message}</Advice>
          </p>
          <WhyByRule citation={citation} working={working} />
        </li>
      ))}
    </ul>
  );
}

/** What needs attention comes first, and the rest is folded away. */
export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  const having = (...outcomes: Finding["outcome"][]): Finding[] =>
    outcomes.flatMap((wanted) => findings.filter(({ outcome }) => outcome === wanted));
  const open = having("fails", "ask-dnr", "needs-input");
  const settled = having("meets", "not-applicable");
  return (
    <>
      {open.length > 0 && <FindingList findings={open} />}
      {settled.length > 0 && (
        <Details
          summary={plural(
            settled.length,
            "check that is met or does not apply",
            "checks that are met or do not apply",
          )}
        >
          <FindingList findings={settled} />
        </Details>
      )}
    </>
  );
}
