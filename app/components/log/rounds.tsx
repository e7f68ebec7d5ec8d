import type { ReactNode } from "react";
import { formatDate } from "#lib/dates";
import { DUTIES, FREQUENCY_LABELS, spanOf, type Frequency, type Subject } from "#lib/log";
import { CheckboxField, Details, Panel, Submit, Tag, TextArea } from "#ui";
import { QueuedForm, type Barn } from "./queued-form.tsx";
import { LevelFields, PhotoField } from "./record-fields.tsx";

const BUTTONS: Record<Frequency, string> = {
  day: "I checked the water lines",
  week: "Save the weekly round",
  quarter: "Save the quarterly inspection",
};

function Check({ subject: { key, duty, label, every, structure } }: { subject: Subject }): ReactNode {
  const { lookFor } = DUTIES[duty];
  return (
    <div className="log-check">
      {structure ? (
        <LevelFields
          name={`${key}.level`}
          label={`${label}: level below the margin of safety`}
          hint={`Look for: ${lookFor}`}
        />
      ) : every === "day" ? (
        <p>Look for: {lookFor}</p>
      ) : (
        <CheckboxField
          name={`${key}.checked`}
          label={`I checked the ${label.toLowerCase()}`}
          hint={lookFor}
        />
      )}
      <Details summary="Add a problem or a photo">
        <TextArea
          name={`${key}.found`}
          label={`Problem found: ${label}`}
          hint="Say what is wrong, and what repair it needs."
          rows={2}
        />
        <PhotoField of={key} />
      </Details>
    </div>
  );
}

/** The inspections of one day, week or quarter. `due` are those still to be made. */
export function Round({ every, due, barn }: { every: Frequency; due: Subject[]; barn: Barn }): ReactNode {
  const by =
    every === "day" ? "today" : `by ${formatDate(spanOf(every, barn.today).to, "short").replace(/,.*/, "")}`;
  return (
    <Panel
      title={every === "day" ? "Daily: water lines" : FREQUENCY_LABELS[every]}
      aside={due.length > 0 ? <Tag tone="warning">Due {by}</Tag> : <Tag tone="success">Done</Tag>}
    >
      {due.length === 0 && every === "day" && (
        <p className="log-done">The water lines are logged for today.</p>
      )}
      {due.length > 0 && (
        <QueuedForm
          barn={barn}
          intent="round"
          hidden={every === "day" ? { every, "water-lines.checked": "yes" } : { every }}
        >
          {due.map((subject) => (
            <Check key={subject.key} subject={subject} />
          ))}
          <Submit look={every === "day" ? "primary" : "outline"}>{BUTTONS[every]}</Submit>
        </QueuedForm>
      )}
    </Panel>
  );
}
