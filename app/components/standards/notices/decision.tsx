import type { ReactNode } from "react";
import { Link } from "react-router";
import type { DecisionView } from "#server/standards";
import { ActionForm, Alert, CheckboxField, Details, RadioField, Submit, TextArea, TextField } from "#ui";
import { formatDate } from "#lib/dates";

interface Props extends DecisionView {
  /** Where the decision's letter is. */
  letterAt: string;
  /** Tells one request's form from another's. */
  hidden?: Record<string, string>;
}

const CHOICES = [
  { value: "granted", label: "Granted" },
  { value: "denied", label: "Denied" },
];

function DecisionForm({ may, conditions, hidden }: Props): ReactNode {
  return (
    <ActionForm intent="decide" hidden={hidden}>
      {may === "decide" && (
        <fieldset className="usa-fieldset usa-form-group">
          <legend className="usa-legend">What do you find? A grant needs every one.</legend>
          {conditions.map((label, index) => (
            <CheckboxField key={label} name={`condition-${index}`} label={label} />
          ))}
        </fieldset>
      )}
      <RadioField name="decision" label="Decision" choices={CHOICES} inline />
      {may === "record" && <TextField name="decidedOn" type="date" label="Date of DNR's decision" />}
      <TextArea
        name="reasons"
        label={
          may === "decide" ? "Reasons, for the letter" : "Reasons or conditions that DNR gave (optional)"
        }
      />
      <Submit>{may === "decide" ? "Send the decision" : "Record the decision"}</Submit>
    </ActionForm>
  );
}

/** DNR's decision on a variance, and the form by which it is made or recorded. */
export function Decision(props: Props): ReactNode {
  const { decided, may, letterAt } = props;
  if (!decided) return may && <DecisionForm {...props} />;
  return (
    <>
      <Alert
        tone={decided.granted ? "success" : "error"}
        title={`${decided.granted ? "Granted" : "Denied"} on ${formatDate(decided.on)}`}
      >
        {decided.reasons && <p className="keep-lines">{decided.reasons}</p>}
        {decided.hasLetter && (
          <p>
            <Link to={letterAt} reloadDocument>
              Download the decision
            </Link>
          </p>
        )}
      </Alert>
      {may && (
        <Details key={JSON.stringify(decided)} summary="Correct this record">
          <DecisionForm {...props} />
          <ActionForm intent="undecide" hidden={props.hidden}>
            <Submit look="outline">DNR has not decided: take this back</Submit>
          </ActionForm>
        </Details>
      )}
    </>
  );
}
