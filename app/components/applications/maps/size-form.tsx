import type { ReactNode } from "react";
import type { Dimensions } from "#lib/geometry";
import { Submit, TextField } from "#ui";
import { numberIn } from "./drawing.ts";
import { askForFeet, feetIn, LocalForm } from "./local-form.tsx";

interface Props {
  form: Dimensions["form"];
  now?: Dimensions;
  button: string;
  onSize: (dimensions: Dimensions) => void;
}

export function SizeForm({ form, now, button, onSize }: Props): ReactNode {
  const given: Record<string, unknown> = { bearing: 90, ...now };
  const box = (name: string, label: string, hint?: string): ReactNode => (
    <TextField
      name={name}
      label={label}
      hint={hint}
      inputMode="decimal"
      width="short"
      defaultValue={given[name] as number | undefined}
    />
  );
  function read(typed: Record<string, string>): ReturnType<typeof askForFeet>[] | void {
    const [length, width, diameter] = [typed.length, typed.width, typed.diameter].map(feetIn);
    if (form === "circle") return diameter ? onSize({ form, diameter }) : [askForFeet("diameter")];
    const bearing = numberIn(typed.bearing?.replace("°", ""), "degrees") ?? NaN;
    const isTurn = Math.abs(bearing) <= 360;
    if (length && width && isTurn) return onSize({ form, length, width, bearing });
    return [
      ...(length ? [] : [askForFeet("length")]),
      ...(width ? [] : [askForFeet("width")]),
      ...(isTurn ? [] : [{ field: "bearing", message: "Enter degrees from 0 to 360." }]),
    ];
  }
  return (
    <LocalForm onSubmit={read}>
      {form === "circle" ? (
        box("diameter", "Diameter in feet")
      ) : (
        <>
          <div className="map-pair">
            {box("length", "Length in feet")}
            {box("width", "Width in feet")}
          </div>
          {box(
            "bearing",
            "Direction of the length, in degrees",
            "0 is north to south, and 90 is east to west.",
          )}
        </>
      )}
      <Submit look="outline">{button}</Submit>
    </LocalForm>
  );
}
