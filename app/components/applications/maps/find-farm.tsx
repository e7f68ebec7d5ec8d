import { useEffect, useState, type ReactNode } from "react";
import { href } from "react-router";
import type { LookUp } from "#server/applications/maps/services";
import { formatNumber } from "#lib/core";
import { centerOf, feetBetween, type Position } from "#lib/geometry";
import { Alert, Button, ButtonRow, Details, Facts, Submit, TextField, type Problem } from "#ui";
import { movedWhole, positionIn } from "./drawing.ts";
import { LocalForm } from "./local-form.tsx";
import type { Editor } from "./use-editor.ts";

const UNREACHABLE: LookUp = {
  values: {},
  matches: [],
  sample: false,
  faults: ["The portal cannot be reached."],
};
/** A position that is less sure than this could be on a neighbor's land. */
const SURE_WITHIN_FEET = 330;

const lookUp = (query: Record<string, string>): Promise<LookUp> =>
  fetch(`${href("/map/places")}?${new URLSearchParams(query).toString()}`)
    .then((response) => response.json() as Promise<LookUp>)
    .catch(() => UNREACHABLE);

function AddressSearch({ editor: { handle, start } }: { editor: Editor }): ReactNode {
  const [found, setFound] = useState<LookUp | "waiting">();
  function show({ address, position }: LookUp["matches"][number]): void {
    handle.current?.goTo(position, 3);
    handle.current?.focus();
    start({ is: "pin" }, `The map shows the road at ${address}.`);
  }
  function search({ address = "" }: Record<string, string>): Problem[] | void {
    if (!address.trim())
      return [{ field: "address", message: "Enter the street or fire number, and the post office." }];
    setFound("waiting");
    void lookUp({ address }).then((answer) => {
      setFound(answer);
      if (answer.matches[0]) show(answer.matches[0]);
    });
  }
  return (
    <LocalForm onSubmit={search}>
      <TextField
        name="address"
        label="Address of the site"
        hint="Street or fire number, and post office."
        autoComplete="off"
      />
      <Submit look="outline">Find the address</Submit>
      <div role="status">
        {found === "waiting"
          ? "Looking…"
          : found?.matches.length === 0 &&
            `${found.faults[0] ?? "That address was not found in Wisconsin."} Move the map, or type the latitude and longitude.`}
      </div>
      {typeof found === "object" && found.matches.length > 1 && (
        <div className="more">
          {found.matches.map((match) => (
            <Button key={match.address} type="button" look="link" onClick={() => show(match)}>
              {match.address}
            </Button>
          ))}
        </div>
      )}
    </LocalForm>
  );
}

export function PinPanel({ editor }: { editor: Editor }): ReactNode {
  const { map, drawing, placePin, start } = editor;
  const [said, setSaid] = useState("");
  function locate(): void {
    setSaid("Waiting for your position…");
    navigator.geolocation.getCurrentPosition(
      ({ coords: { longitude, latitude, accuracy } }) => {
        const feet = Math.round(accuracy / 0.3048);
        const isSure = feet <= SURE_WITHIN_FEET;
        setSaid(
          isSure
            ? ""
            : `This device knows its position only within ${formatNumber(feet)} ft, so the pin was not moved. Try outdoors with a phone.`,
        );
        if (isSure) placePin([longitude, latitude]);
      },
      () => setSaid("This device did not give its position. Allow that in the browser, or use another way."),
      { enableHighAccuracy: true, timeout: 20_000 },
    );
  }
  function typed({ latitude, longitude }: Record<string, string>): Problem[] | void {
    const position = positionIn(latitude, longitude);
    if (position) return placePin(position);
    return positionIn(latitude, "-90")
      ? [
          {
            field: "longitude",
            message: "Enter a longitude in Wisconsin, with its minus sign, like -87.6181.",
          },
        ]
      : [{ field: "latitude", message: "Enter a latitude in Wisconsin, like 44.5552." }];
  }
  return (
    <section>
      <h2>Find the farm</h2>
      {map.imageryCredit !== undefined && <AddressSearch editor={editor} />}
      <ButtonRow>
        <Button type="button" look="outline" onClick={locate}>
          I am there now: use my position
        </Button>
      </ButtonRow>
      <div role="status">{said}</div>
      <Details summary="Type the latitude and longitude" open={map.imageryCredit === undefined}>
        <LocalForm onSubmit={typed}>
          <div className="map-pair">
            <TextField name="latitude" label="Latitude" defaultValue={drawing.pin?.[1]} />
            <TextField name="longitude" label="Longitude" defaultValue={drawing.pin?.[0]} />
          </div>
          <Submit look="outline">Put the pin there</Submit>
        </LocalForm>
      </Details>
      {!drawing.located && (
        <p>
          <Button type="button" look="link" onClick={() => start({ is: "browse" })}>
            Skip this, and draw on a measured grid
          </Button>
        </p>
      )}
    </section>
  );
}

// prettier-ignore
const LABELS: Record<string, string> = { county: "County", municipality: "Town, city or village", township: "Township", range: "Range", rangeDirection: "East or west", section: "Section", quarter: "Quarter", quarterQuarter: "Quarter-quarter" };

/** Offered after the pin is moved, and for the answers that are blank. It never overrules what was typed. */
function Suggestions({
  editor: { values, opened, change, drawing, start, handle },
  pin,
}: {
  editor: Editor;
  pin: Position;
}): ReactNode {
  const [found, setFound] = useState<LookUp>();
  const [longitude, latitude] = pin.map(String);
  const at = (answer: string): string => `${drawing.siteKey}/${answer}`;
  const isMoved = ["latitude", "longitude"].some((answer) => values[at(answer)] !== opened[at(answer)]);
  const isWanted = isMoved || Object.keys(LABELS).some((answer) => !opened[at(answer)]);
  useEffect(() => {
    let isCurrent = isWanted;
    setFound(undefined);
    if (isWanted && latitude && longitude)
      void lookUp({ latitude, longitude }).then((answer) => isCurrent && setFound(answer));
    return () => void (isCurrent = false);
  }, [latitude, longitude, isWanted]);

  const offered = Object.entries(found?.values ?? {}).filter(
    ([answer, value]) => value !== values[at(answer)] && (isMoved || !values[at(answer)]),
  );
  function use(): void {
    change(Object.fromEntries(offered.map(([answer, value = ""]) => [at(answer), value])));
    start({ is: "browse" }, "The site's answers are filled in.");
    handle.current?.focus();
  }
  const rows = offered.map(([answer, value]) => ({
    label: LABELS[answer] ?? answer,
    value: values[at(answer)] ? `${value} (you gave ${values[at(answer)]})` : value,
  }));
  return (
    <>
      {rows.length > 0 && (
        <Alert tone="info" title={`The pin suggests${found?.sample ? " (sample data)" : ""}`} announce>
          <Facts rows={rows} />
          <p className="small">Check them against your property tax bill.</p>
          <Button type="button" look="outline" onClick={use}>
            Use these answers
          </Button>
        </Alert>
      )}
      {found && found.faults.length > 0 && (
        <Alert tone="warning" announce>
          {found.faults.join(" ")} You can type the site’s legal description on its own page.
        </Alert>
      )}
    </>
  );
}

const FAR_FROM_PIN_FEET = 2640;

/** Where the site is, and what follows from that. */
export function SitePlace({ editor }: { editor: Editor }): ReactNode {
  const { drawing, start, change, handle } = editor;
  const { pin, shapes } = drawing;
  const center = shapes.length > 0 ? centerOf(shapes) : undefined;
  const feet = pin && center ? feetBetween(pin, center) : 0;
  function bringOver(): void {
    if (!pin || !center) return;
    change(movedWhole(drawing, center, pin));
    handle.current?.goTo(pin);
  }
  return (
    <section className="with-script">
      <p>
        {pin
          ? `The pin is at ${pin[1].toFixed(5)}, ${pin[0].toFixed(5)}.`
          : "The site has no pin yet. It gives the form your latitude and longitude."}{" "}
        <Button type="button" look="link" onClick={() => start({ is: "pin" })}>
          {pin ? "Move the pin" : "Find the farm"}
        </Button>
      </p>
      {pin && <Suggestions editor={editor} pin={pin} />}
      {feet > FAR_FROM_PIN_FEET && (
        <Alert
          tone="warning"
          title={`The drawing is ${formatNumber(Math.round(feet / 528) / 10)} miles from the pin`}
        >
          <Button type="button" look="link" onClick={bringOver}>
            Move the whole drawing to the pin
          </Button>
        </Alert>
      )}
    </section>
  );
}
