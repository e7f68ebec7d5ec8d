import { useEffect, useState, type ReactNode } from "react";
import { PIT_KINDS } from "#lib/herd/query";
import { Details, Facts, SelectField, TextField, Working } from "#ui";
import { FormStateContext, useFormState } from "../ui/form-state.ts";
import { FormButton } from "./live-form.tsx";
import type { ManureSubject, manureView, ManureView } from "./manure-view.ts";
import { StorageAnswer } from "./storage-answer.tsx";

const KINDS = Object.entries(PIT_KINDS).map(([value, label]) => ({ value, label }));

const FIELDS = [
  ["length", "Length in feet", "Measure inside the top edge."],
  ["width", "Width in feet"],
  ["diameter", "Or the diameter in feet, if it is round"],
  ["depth", "Depth in feet"],
  ["slope", "Slope of the sides", "Feet across for each foot down. Leave it blank if you do not know."],
  [
    "gallons",
    "Or the capacity in gallons",
    "With several structures, add their gallons and leave the rest blank.",
  ],
] as const;

interface Props {
  subject: ManureSubject | undefined;
  params: URLSearchParams;
  /** What the server worked out for the page's address. */
  first: ManureView | undefined;
}

/** A fault in the pit's size holds back no other result. */
export function ManureSection({ subject, params, first }: Props): ReactNode {
  const form = useFormState();
  const [startsOpen] = useState(() => [...params.keys()].some((field) => field.startsWith("pit.")));
  const [loaded, setLoaded] = useState<{ manureView: typeof manureView } | "failed">();
  // The sums arrive after the rest of the page works, so that they do not hold back the animal units.
  useEffect(() => void import("./manure-view.ts").then(setLoaded, () => setLoaded("failed")), []);
  const view =
    loaded === "failed" ? undefined : loaded ? subject && loaded.manureView(subject, params) : first;
  return (
    // Hidden, not removed, so that the answers outlast a count that is being retyped.
    <section id="manure" tabIndex={-1} hidden={!subject}>
      <h2>Is your pit big enough?</h2>
      {loaded === "failed" && <p>This part did not load. Load the page again when you have a signal.</p>}
      {view?.about && <p>{view.about}</p>}
      <Details summary="Enter the size of your pit, to get its days of storage" open={startsOpen}>
        <FormStateContext value={{ ...form, problems: view?.problems ?? [] }}>
          <SelectField name="pit.type" label="Kind of storage" choices={KINDS} blank="Choose one" />
          {FIELDS.map(([name, label, hint]) => (
            <TextField
              key={name}
              name={`pit.${name}`}
              label={label}
              hint={hint}
              inputMode="decimal"
              width="medium"
            />
          ))}
        </FormStateContext>
        <p className="without-script">
          <FormButton name="show" then="manure" look="outline">
            Count the days of storage
          </FormButton>
        </p>
      </Details>
      {view?.advice && (
        <StorageAnswer advice={view.advice}>
          {view.remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </StorageAnswer>
      )}
      {view && (
        <>
          <Facts rows={view.rows} />
          <p className="small muted">
            These are estimates from unconfirmed planning figures. Your planner’s or engineer’s figures
            replace them.
          </p>
          <Working steps={view.working} summary="Show the math for manure and storage" />
        </>
      )}
    </section>
  );
}
