import { useState, type ReactNode } from "react";
import type { HerdEntry } from "#lib/animal-units";
import { formatNumber as n } from "#lib/core";
import { PIT_KINDS, readPit } from "#lib/herd/query";
import { adviseOnPit, DEFAULTS, estimateManure } from "#lib/manure";
import { Details, Facts, SelectField, TextField, Working } from "#ui";
import { FormStateContext, useFormState } from "../ui/form-state.ts";
import { FormButton } from "./live-form.tsx";
import { StorageAnswer } from "./storage-answer.tsx";

const KINDS = Object.entries(PIT_KINDS).map(([value, label]) => ({ value, label }));
const NUMBER = { inputMode: "decimal", width: "medium" } as const;

/** The storage, as typed into the calculator or the planner. A fault in it holds back no other result. */
export function PitFields({ params }: { params: URLSearchParams }): ReactNode {
  const form = useFormState();
  const [startsOpen] = useState(() => [...params.keys()].some((field) => field.startsWith("pit.")));
  return (
    <Details summary="Enter the size of your pit, to get its days of storage" open={startsOpen}>
      <FormStateContext value={{ ...form, problems: readPit(params).problems }}>
        <SelectField name="pit.type" label="Kind of storage" choices={KINDS} blank="Choose one" />
        <TextField name="pit.length" label="Length in feet" hint="Measure inside the top edge." {...NUMBER} />
        <TextField name="pit.width" label="Width in feet" {...NUMBER} />
        <TextField name="pit.diameter" label="Or the diameter in feet, if it is round" {...NUMBER} />
        <TextField name="pit.depth" label="Depth in feet" {...NUMBER} />
        <TextField
          name="pit.slope"
          label="Slope of the sides"
          hint={`Feet across for each foot down. If it is blank, we assume ${DEFAULTS.pondSlope.value} for a pond, and straight walls otherwise.`}
          {...NUMBER}
        />
        <TextField
          name="pit.gallons"
          label="Or the capacity in gallons, if you know it"
          hint="With several structures, add their gallons and leave the dimensions blank."
          {...NUMBER}
        />
      </FormStateContext>
      <p className="without-script">
        <FormButton name="show" then="manure" look="outline">
          Count the days of storage
        </FormButton>
      </p>
    </Details>
  );
}

interface Props {
  herd: readonly HerdEntry[];
  params: URLSearchParams;
  /** More to say of the days. */
  children?: ReactNode;
}

/** A herd's manure and acres, and its days of storage once the pit is given. */
export function ManureEstimate({ herd, params, children }: Props): ReactNode {
  const { gallonsPerYear, tonsPerYear, acresRange, working } = estimateManure(herd);
  const { pit } = readPit(params);
  const advice = pit && adviseOnPit(herd, pit);
  const rows = [
    gallonsPerYear > 0 && {
      label: "Liquid manure, with wash water and bedding",
      value: `${n(gallonsPerYear)} gallons a year`,
    },
    tonsPerYear > 0 && { label: "Solid manure", value: `${n(Math.ceil(tonsPerYear))} tons a year` },
    { label: "Land to spread it on", value: `Roughly ${n(acresRange.low)} to ${n(acresRange.high)} acres` },
  ];
  return (
    <>
      {advice && (
        <StorageAnswer advice={advice}>
          {children}
          <p>
            The 180 days are required of a large CAFO. This count leaves out settled solids and the runoff
            from lots and feed pads, so you may have fewer.
          </p>
        </StorageAnswer>
      )}
      {pit && !advice && (
        <p>This herd’s manure counts as solid, so there are no days of liquid storage to count.</p>
      )}
      <Facts rows={rows.filter((row) => row !== false)} />
      <p className="small muted">
        These are estimates from unconfirmed planning figures. Your planner’s or engineer’s figures replace
        them.
      </p>
      <Working
        steps={[...working, ...(advice?.working ?? [])]}
        summary="Show the math for manure and storage"
      />
    </>
  );
}
