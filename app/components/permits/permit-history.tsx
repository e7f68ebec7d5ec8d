import type { ReactNode } from "react";
import type { PermitRecord } from "#server/permits";
import { ActionForm, Button, Panel } from "#ui";
import { formatDate } from "#lib/dates";

const KINDS: Record<PermitRecord["changes"][number]["kind"], string> = {
  modification: "Modification",
  correction: "Correction",
  "new-owner": "Change of owner",
  exemption: "Exemption",
  ending: "End of the permit",
  reinstatement: "Reinstated",
};

export function PermitHistory({
  changes,
  earlierTerms,
}: Pick<PermitRecord, "changes" | "earlierTerms">): ReactNode {
  if (changes.length + earlierTerms.length === 0) return null;
  return (
    <Panel title="History">
      <ul className="rows">
        {changes.map(({ id, kind, date, description, by }) => (
          <li key={id}>
            <div className="rows__head">
              <strong>{KINDS[kind]}</strong> <span className="muted small">{formatDate(date)}</span>
            </div>
            <p>{description}</p>
            {by && <p className="muted small">Recorded by {by}</p>}
          </li>
        ))}
        {earlierTerms.map(({ id, number, effective, expires, reappliedOn }) => (
          <li key={id}>
            <strong>Earlier term, {number}</strong>
            <p>
              {formatDate(effective)} to {formatDate(expires)}.
              {reappliedOn && ` Reapplied on ${formatDate(reappliedOn)}.`}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function SettledDeadlines({ settled, farm }: Pick<PermitRecord, "settled" | "farm">): ReactNode {
  if (settled.length === 0) return null;
  return (
    <Panel title="Settled outside the portal">
      <ul className="rows">
        {settled.map(({ key, title, filedOn, how }) => (
          <li key={key}>
            <p>
              <strong>{title}.</strong>{" "}
              {filedOn
                ? `${how.replace(/./, (first) => first.toUpperCase())} on ${formatDate(filedOn)}.`
                : "No longer applies."}
            </p>
            {farm.may.recordPermit && (
              <ActionForm intent="reopen" hidden={{ key }}>
                <Button look="link">
                  Open it again<span className="usa-sr-only">: {title}</span>
                </Button>
              </ActionForm>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
