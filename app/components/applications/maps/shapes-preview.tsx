import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ShapesPreview } from "#server/applications/maps";
import type { Previewed } from "#server/platform";
import { LeftOut } from "#app/components/imports/accounting.tsx";
import { PreviewForm } from "#app/components/imports/import-forms.tsx";
import { plural } from "#lib/core";
import { Alert, Button, ButtonRow, RadioField, SelectField, TextField } from "#ui";
import { KindField, STAGES } from "./kind-field.tsx";

const LEAVE_OUT = { value: "leave-out", label: "Leave it out" };
const CHOOSE = { value: "", label: "Choose" };

function ProjectionQuestion({ text, choices }: NonNullable<ShapesPreview["question"]>): ReactNode {
  return (
    <>
      <Alert tone="warning" announce title="1 question to answer">
        {text} Whoever made the file can tell you its projection.
      </Alert>
      {choices.length > 0 && (
        <RadioField name="projection" label="Which projection is it in?" choices={choices} />
      )}
      <TextField
        name="otherProjection"
        label={choices.length > 0 ? "Or its EPSG code" : "Its EPSG code"}
        width="short"
        inputMode="numeric"
      />
    </>
  );
}

function Rows({ rows, kinds, projection }: ShapesPreview): ReactNode {
  const unknown = rows.filter(({ use }) => use === "").length;
  return (
    <>
      <input type="hidden" name="projection" value={projection ?? ""} />
      <p>
        {rows.length > 0
          ? `The file has ${plural(rows.length, "shape")} to choose from. Each new one joins your lists.`
          : "The file has no shape that can go on this map."}
      </p>
      {unknown > 1 && (
        <KindField
          name="rest"
          label={`What are the ${unknown} shapes that the portal could not tell?`}
          hint="You can also choose for each one below."
          kinds={kinds}
          first={[CHOOSE, { ...LEAVE_OUT, label: "Leave them out" }]}
        />
      )}
      {rows.map(({ place, name, about, listed, use, stage }) => (
        <fieldset key={place} className="usa-fieldset map-import">
          <legend>
            <strong>{name}</strong> <span className="muted">{about}</span>
          </legend>
          <KindField
            name={`use-${place}`}
            label="What is it?"
            kinds={kinds}
            first={[CHOOSE, LEAVE_OUT, ...listed]}
            defaultValue={use}
          />
          <SelectField
            name={`stage-${place}`}
            label="If it is new to your lists"
            choices={STAGES}
            defaultValue={stage}
          />
        </fieldset>
      ))}
    </>
  );
}

export function ShapesPreviewForm(previewed: Previewed<ShapesPreview>): ReactNode {
  const { question, notes, leftOut, rows } = previewed.preview;
  return (
    <PreviewForm {...previewed}>
      {notes.map((note) => (
        <Alert key={note} tone="info">
          {note}
        </Alert>
      ))}
      {question ? <ProjectionQuestion {...question} /> : <Rows {...previewed.preview} />}
      <LeftOut leftOut={leftOut} title="Left out" />
      <ButtonRow>
        {question && <Button>Continue</Button>}
        {rows.length > 0 && (
          <Button name="intent" value="import">
            Put them on the map
          </Button>
        )}
        <Link to="." reloadDocument>
          Choose another file
        </Link>
      </ButtonRow>
    </PreviewForm>
  );
}
